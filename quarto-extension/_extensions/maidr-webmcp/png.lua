-- The chunks that maidr_webmcp/payload/png.py adds to a picture.
local png = {}

local SIGNATURE, KEYWORD, URL = "\137PNG\r\n\26\n", "maidr-webmcp\0", "data:image/png;base64,"

function png.url(bytes)
  return URL .. quarto.base64.encode(bytes)
end

--- The bytes of a local PNG file, or else an empty string.
function png.fetch(src)
  if src:sub(1, #URL) == URL then return quarto.base64.decode(src:sub(#URL + 1)) end
  if src:match("^%a[%w+.-]+:") or src:match("^//") or not src:lower():match("%.png$") then return "" end
  local ok, _, bytes = pcall(pandoc.mediabag.fetch, src)
  return ok and bytes or ""
end

--- The chart in a PNG file, as { version, alt, payload, png }, or nil. `png` is the picture alone.
function png.read(bytes)
  if bytes:sub(1, 8) ~= SIGNATURE then return nil end
  local kept, chart, payload, at = { SIGNATURE }, nil, nil, 9
  while at + 11 <= #bytes do
    local length, kind = string.unpack(">I4c4", bytes, at)
    local data = bytes:sub(at + 8, at + 7 + length)
    if kind == "tEXt" and data:sub(1, #KEYWORD) == KEYWORD then
      local ok, about = pcall(pandoc.json.decode, data:sub(#KEYWORD + 1), false)
      chart = ok and type(about) == "table" and about or {}
    elseif kind == "mwCp" then
      payload = data
    else
      kept[#kept + 1] = bytes:sub(at, at + 11 + length)
    end
    at = at + 12 + length
  end
  if chart then chart.payload, chart.png = payload, table.concat(kept) end
  return chart
end

--- The opposite of `read`. The new chunks have no checksums, since `read` takes them out again.
function png.write(chart)
  local function chunk(kind, data)
    return data and string.pack(">I4c4", #data, kind) .. data .. "\0\0\0\0" or ""
  end
  local about = pandoc.json.encode({ version = chart.version, alt = chart.alt })
  return chart.png .. chunk("tEXt", KEYWORD .. about) .. chunk("mwCp", chart.payload)
end

return png
