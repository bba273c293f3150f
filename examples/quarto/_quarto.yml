project:
  type: website

website:
  title: Charts for every reader
  navbar:
    left: [index.qmd, data.qmd, notebook.ipynb, slides.qmd, dashboard.qmd, about.qmd]

filters: [maidr-webmcp]

execute:
  freeze: auto
  echo: false
  daemon: false
