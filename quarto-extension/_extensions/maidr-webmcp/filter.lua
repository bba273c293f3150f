-- Turns each picture that carries a chart into that chart in HTML, and gives it alternative text in every format.
local options, png = require("./options"), require("./png")

local VERSION = 1
local LONGEST_ATTRIBUTE = 100000

local is_html = quarto.doc.is_format("html:js")
local has_chart = false
local written = {}

--- Pandoc takes a third of a second for each megabyte of an attribute, so a long payload goes at the end of the page.
local function attribute_for(payload)
  if #payload <= LONGEST_ATTRIBUTE or not payload:match("^[%w+/=]*$") then return payload end
  local id = "maidr-webmcp-" .. pandoc.utils.sha1(payload)
  if not written[id] then
    quarto.doc.include_text("after-body", '<script type="text/plain" id="' .. id .. '">' .. payload .. "</script>")
  end
  written[id] = true
  return "#" .. id
end

local function make_explorable(image, chart)
  if not chart.payload then
    return quarto.log.warning(
      "maidr-webmcp: a chart was saved without its data, so only its picture is shown. Render with --execute."
    )
  end
  if (tonumber(chart.version) or VERSION) > VERSION then
    quarto.log.warning(
      "maidr-webmcp: a chart is newer than this extension, so only its picture is shown. "
        .. "Run `maidr-webmcp quarto-add` to upgrade the extension."
    )
  end
  has_chart = true
  image.attributes["data-maidr-webmcp"] = attribute_for(chart.payload)
  image.classes:insert("nolightbox")
end

local function convert(image)
  local chart = png.read(png.fetch(image.src))
  if not chart then return nil end
  local author_alt = image.attributes["fig-alt"] or image.attributes.alt
  local alt = author_alt or chart.alt or ""
  -- The picture alone, so that a page holds the data once, and other formats not at all.
  image.src = "maidr-webmcp-" .. pandoc.utils.sha1(chart.png) .. ".png"
  pandoc.mediabag.insert(image.src, "image/png", chart.png)
  if is_html then
    image.attributes["fig-alt"], image.attributes["data-author-alt"] = alt, author_alt and "true"
    -- Quarto stretches a slide's only picture unless it has a height, which follows from its width anyway.
    if image.attributes.width then image.attributes.height = nil end
    make_explorable(image, chart)
  elseif quarto.doc.is_format("latex") or quarto.doc.is_format("typst") then
    image.attributes["fig-alt"], image.attributes.alt = nil, alt
  elseif quarto.doc.is_format("pptx") then
    -- A slide would show a caption.
    image.title = alt
  else
    image.attributes["fig-alt"], image.caption = nil, { pandoc.Str(alt) }
  end
  return image
end

local function finish(meta)
  local tags = options.tags(meta)
  if is_html and #tags > 0 then quarto.doc.include_text("in-header", table.concat(tags, "\n")) end
  if has_chart then
    quarto.doc.add_html_dependency({
      name = "maidr-webmcp",
      version = tostring(VERSION),
      scripts = { "maidr-webmcp.js" },
      stylesheets = { "maidr-webmcp.css" },
    })
  end
end

return { { Image = convert }, { Meta = finish } }
