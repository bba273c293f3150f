project:
  type: website
  render: ["*.qmd", "*.ipynb"]

website:
  title: Charts for every reader
  navbar:
    left: [index.qmd, data.qmd, slides.qmd, dashboard.qmd, about.qmd]

filters: [maidr-webmcp]

execute:
  freeze: auto
  echo: false
  daemon: false
