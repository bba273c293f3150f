-- Takes out the scripts that Quarto added for a notebook's widgets, where notebook.lua has left none that needs them.
local has_widgets, has_scripts = false, false

local function note_needs(raw)
  has_widgets = has_widgets or raw.text:find("widget%-view%+json") ~= nil
  has_scripts = has_scripts or raw.text:find("<script") ~= nil
end

local function without_cdn(raw)
  local unwanted = has_widgets and {}
    or { '<script src="[^"]*/@jupyter%-widgets/html%-manager[^>]*>', "<script type=[^>]*widget%-state%+json>.-" }
  if not has_scripts then
    table.insert(unwanted, '<script src="[^"]*/requirejs@[^>]*>')
    table.insert(unwanted, '<script src="[^"]*/jquery@[^>]*data%-relocate%-top[^>]*>')
    table.insert(unwanted, "<script[^>]*>define%('jquery'.-")
  end
  for _, start in ipairs(unwanted) do
    raw.text = raw.text:gsub(start .. "</script>", "")
  end
  return raw
end

function Pandoc(doc)
  if not doc.meta["maidr-webmcp-replaced-widgets"] then return nil end
  doc.blocks:walk({ RawBlock = note_needs, RawInline = note_needs })
  for _, place in ipairs({ "header-includes", "include-after" }) do
    doc.meta[place] = doc.meta[place]
      and doc.meta[place]:map(function(part) return part:walk({ RawBlock = without_cdn }) end)
  end
  return doc
end
