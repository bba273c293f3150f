-- Makes the charts of a notebook that was run elsewhere into the pictures that Quarto's own run would have left.
local png = require("./png")

local STORED, WIDGET = "application/x-maidr-webmcp+json", "application/vnd.jupyter.widget-view+json"

local by_widget, by_picture, loaded = {}, {}, {}
local converted = false

local function joined(text)
  return type(text) == "table" and table.concat(text) or text or ""
end

local function widget_key(view)
  return tostring(view.model_id) .. "/" .. tostring(view.maidr_webmcp)
end

--- Quarto applies `fig-alt` only to an output that it takes for a picture.
local function fig_alt(cell, number)
  local lines = pandoc.List()
  for line in joined(cell.source):gmatch("[^\r\n]+") do
    if not line:match("^#%s*|") then break end
    lines:insert((line:gsub("^#%s*| ?", "")))
  end
  local yaml = "---\n" .. table.concat(lines, "\n") .. "\n---\n"
  local alt = pandoc.read(yaml, "commonmark+yaml_metadata_block").meta["fig-alt"] or cell.metadata["fig-alt"]
  if pandoc.utils.type(alt) == "List" or pandoc.utils.type(alt) == "table" then alt = alt[number] end
  return alt and pandoc.utils.stringify(alt)
end

local function load(path)
  local file = path and path:match("%.ipynb$") and not loaded[path] and io.open(path, "rb")
  if not file then return end
  loaded[path] = true
  local notebook = pandoc.json.decode(file:read("a"), false)
  file:close()
  for _, cell in ipairs(notebook.cells) do
    for number, output in ipairs(cell.outputs or {}) do
      local stored = output.data and output.data[STORED]
      if stored then
        local payload = type(stored.payload) == "string" and stored.payload or nil
        local chart = {
          version = stored.version,
          payload = payload,
          alt = payload and stored.alt or table.concat(stored.description, " "),
          png = quarto.base64.decode((joined(output.data["image/png"]):gsub("%s", ""))),
          width = (output.metadata["image/png"] or {}).width,
          fig_alt = fig_alt(cell, number),
        }
        local key = widget_key(output.data[WIDGET] or {})
        by_widget[key] = by_widget[key] or pandoc.List()
        by_widget[key]:insert(chart)
        by_picture[chart.png] = chart
      end
    end
  end
end

local function as_picture(output)
  local raw = output.classes:includes("cell-output-display") and output.content[1]
  local json = raw and raw.t == "RawBlock" and raw.text:match('widget%-view%+json">%s*({.*})%s*</script>')
  local charts = json and by_widget[widget_key(pandoc.json.decode(json, false))]
  if not charts then return nil end
  -- Outputs that show one widget have the same data, but each cell has its own `fig-alt`.
  local chart = #charts > 1 and charts:remove(1) or charts[1]
  local image = pandoc.Image({}, png.url(png.write(chart)))
  image.attributes.width, image.attributes["fig-alt"] = chart.width and ("%d"):format(chart.width), chart.fig_alt
  local caption = output.identifier == "" and output.content[2]
  if caption then
    output.content = { pandoc.Figure({ pandoc.Plain({ image }) }, { long = { pandoc.Plain(caption.content) } }) }
  else
    output.content[1] = pandoc.Para({ image })
  end
  converted = true
  return output
end

--- In formats other than HTML, Quarto has chosen the picture itself.
local function with_chart(image)
  local chart = next(by_picture) and by_picture[png.fetch(image.src)]
  if not chart then return nil end
  image.src = png.url(png.write(chart))
  return image
end

function Pandoc(doc)
  load(quarto.doc.input_file)
  doc.blocks:walk({ Div = function(embedded) load(embedded.attributes.notebook) end })
  if not next(by_picture) then return nil end
  doc.blocks = doc.blocks:walk({ Image = with_chart }):walk({ Div = as_picture })
  doc.meta["maidr-webmcp-replaced-widgets"] = converted
  return doc
end
