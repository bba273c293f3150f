"""The figure: a cell for each subplot, laid out by arithmetic so that it is drawn only once."""

from __future__ import annotations

from matplotlib.figure import Figure

from ....errors import ChartError
from ....model import Column, Picture, Subplot
from ..spec import Spec
from .lettering import LITERAL, SMALL, lettered
from .panel import Panel
from .pen import Pen
from .scale import Scale

_MOST_PANELS = 400
_LARGEST = 40.0
_LINE = 0.3


class Cell:
    """Layers whose axes agree share a panel. Others get a panel below it, since one scale would misplace them."""

    def __init__(self, figure: Figure, subplot: Subplot) -> None:
        self.figure, self.subplot = figure, subplot
        self.panels: list[Panel] = []

    def pen(self, spec: Spec, along: Column, across: Column, horizontal: bool = False, *, alone: bool = False) -> Pen:
        """The columns stand for the kind of each axis."""
        x, y = (across, along) if horizontal else (along, across)
        x_label, y_label = (spec.label(axis, "title") or spec.label(axis) for axis in "xy")
        for panel in [] if alone else self.panels:
            if not panel.bare and panel.x.takes(x, x_label) and panel.y.takes(y, y_label):
                panel.x.label, panel.y.label = panel.x.label or x_label, panel.y.label or y_label
                return Pen(panel, horizontal)
        if len(self.figure.axes) >= _MOST_PANELS:
            raise ChartError(f"The chart needs over {_MOST_PANELS} pairs of axes, which is the limit. Split it up.")
        scales = Scale(x, x_label, spec.axes.get("x", {})), Scale(y, y_label, spec.axes.get("y", {}))
        self.panels.append(Panel(self.figure.add_axes((0, 0, 1, 1)), *scales))
        return Pen(self.panels[-1], horizontal)

    def bare(self, spec: Spec, *, square: bool = False) -> Pen:
        """A panel without axes, for a diagram."""
        pen = self.pen(spec, Column.blank(0), Column.blank(0), alone=True)
        pen.panel.bare, pen.panel.square = True, square
        pen.along.options = pen.across.options = {}
        pen.along.reverse = pen.across.reverse = False
        return pen

    def draw(self, left: float, bottom: float, width: float, height: float, chart_title: str) -> None:
        titles = [self.subplot.title, *(layer.title for layer in self.subplot.layers)]
        title = next((title for title in titles if title), "")
        each = height / max(len(self.panels), 1)
        before, after = (max((panel.margins()[side] for panel in self.panels), default=0) for side in (0, 1))
        for number, panel in enumerate(self.panels):
            heading = "" if number or title == chart_title else title
            panel.draw((left, bottom + height - each * (number + 1), width, each), (before, after), heading)
        if len(self.panels) == 1:
            self.subplot.axes = self.panels[0].axes
        else:
            page_width, page_height = self.figure.get_size_inches()
            place = (left / page_width, bottom / page_height, width / page_width, height / page_height)
            self.subplot.axes = self.figure.add_axes(place, visible=False)


class Sheet:
    def __init__(self) -> None:
        self.figure = Figure(dpi=100, layout="none")  # type: ignore[arg-type]
        self.cells: list[Cell] = []

    def cell(self, subplot: Subplot) -> Cell:
        self.cells.append(Cell(self.figure, subplot))
        return self.cells[-1]

    def picture(self, title: str, subtitle: str, caption: str) -> Picture:
        rows = max(cell.subplot.row for cell in self.cells) + 1
        cols = max(cell.subplot.col for cell in self.cells) + 1
        panels = max(1, *(len(cell.panels) for cell in self.cells))
        width = min(6.8 if cols == 1 else 4.8, _LARGEST / cols)
        height = min(4.4 if rows * panels == 1 else 3.0 * panels, _LARGEST / rows)
        above, below = _LINE * (bool(title) + bool(subtitle)), _LINE * bool(caption)
        page_width, page_height = width * cols, height * rows + above + below
        self.figure.set_size_inches(page_width, page_height)
        lines = [(title, page_height - 0.22, 12), (subtitle, page_height - above + 0.1, 10), (caption, 0.17, SMALL)]
        for text, level, size in lines:
            if text:
                line = lettered(text, int(page_width * 120 / size))
                self.figure.text(0.5, level / page_height, line, size=size, ha="center", va="center", **LITERAL)
        for cell in self.cells:
            cell.draw(cell.subplot.col * width, below + (rows - 1 - cell.subplot.row) * height, width, height, title)
        return Picture.of(self.figure)
