-- {{< maidr-webmcp chart.json alt="..." width="..." >}} shows the charts of a MAIDR JSON file.
local options = require("./options")

local function figures(path)
  local ok, result = pcall(pandoc.pipe, "maidr-webmcp", { "quarto-figures", "--", path }, "")
  if ok then return pandoc.json.decode(result, false) end
  if type(result) == "table" and result.error_code then options.stop("The shortcode could not show " .. path .. ".") end
  options.stop("The shortcode needs the `maidr-webmcp` command on the PATH. Run `pip install maidr-webmcp`.")
end

local function show(args, kwargs)
  if #args ~= 1 then options.stop("The shortcode takes one file: {{< maidr-webmcp chart.json >}}.") end
  local alt, width = pandoc.utils.stringify(kwargs.alt), pandoc.utils.stringify(kwargs.width)
  local images = pandoc.Inlines({})
  for _, figure in ipairs(figures(pandoc.utils.stringify(args[1]))) do
    local image = pandoc.Image({}, "data:image/png;base64," .. figure.png)
    image.attributes.width = width ~= "" and width or figure.width
    image.attributes["fig-alt"] = alt ~= "" and alt or nil
    images:insert(image)
  end
  return images
end

return { ["maidr-webmcp"] = show }
