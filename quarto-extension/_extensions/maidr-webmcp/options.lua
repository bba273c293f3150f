-- The options under `maidr-webmcp:`.
local options = {}

local USAGE = "The options are `tools: false` and `origin-trial: TOKEN`."

--- Stops the render. A misspelt `tools: false` must not publish a page whose tools are on.
function options.stop(message)
  io.stderr:write("ERROR: maidr-webmcp: ", message, "\n")
  os.exit(1)
end

--- The meta tags that the options ask for.
function options.tags(meta)
  local given, tags = meta["maidr-webmcp"], pandoc.List()
  if given == nil then return tags end
  if pandoc.utils.type(given) ~= "table" then options.stop("`maidr-webmcp:` takes a map of options. " .. USAGE) end
  for name, value in pairs(given) do
    if name == "tools" then
      if type(value) ~= "boolean" then options.stop("`tools` is neither true nor false. Give one, without quotes.") end
      if not value then tags:insert('<meta name="maidr-webmcp" content="off">') end
    elseif name == "origin-trial" then
      local token = pandoc.utils.stringify(value)
      if not token:match("^[%w+/=]+$") then options.stop("`origin-trial` is not a token. Paste it as it was issued.") end
      tags:insert('<meta http-equiv="origin-trial" content="' .. token .. '">')
    else
      options.stop("`" .. name .. "` is not an option. " .. USAGE)
    end
  end
  tags:sort()
  return tags
end

return options
