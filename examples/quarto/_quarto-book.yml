project:
  type: book

book:
  title: Charts for every reader
  chapters: [index.qmd, about.qmd]
