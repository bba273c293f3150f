title: maidr-webmcp
author: maidr-webmcp contributors
version: 0.2.0
quarto-required: ">=1.9.0"
contributes:
  filters:
    - path: notebook.lua
      at: pre-ast
    # After shortcodes are expanded, so that one in a chart's text stays text.
    - path: filter.lua
      at: post-quarto
    - path: cdn.lua
      at: post-quarto
  shortcodes:
    - shortcode.lua
