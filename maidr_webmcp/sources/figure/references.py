"""Reference lines, shaded stretches and small tables, which are told in a sentence each."""

from typing import Any

import numpy as np
from matplotlib.axes._secondary_axes import SecondaryAxis
from matplotlib.collections import Collection, LineCollection
from matplotlib.inset import InsetIndicator
from matplotlib.lines import AxLine, Line2D
from matplotlib.patches import Rectangle
from matplotlib.table import Table

from ...phrases import phrase
from .numbers import tidy
from .panel import Panel
from .scale import Scale
from .shapes import Strokes, paths_of, points_of
from .speech import words

_MOST = 30


def read(panel: Panel) -> None:
    for child in panel.ax.child_axes:
        if isinstance(child, SecondaryAxis):
            panel.note(
                "secondary", label=words(child.xaxis.label) or words(child.yaxis.label) or phrase("figures.unnamed")
            )
    for artist in list(panel.pending):
        if isinstance(artist, AxLine):
            _slanted(panel, artist)
        elif isinstance(artist, Table):
            _table(panel, artist)
        elif isinstance(artist, InsetIndicator):
            panel.note("inset")
            panel.claim([artist])
        elif (name := panel.spans_plot(artist)) is not None:
            scale, axis = (panel.x, 0) if name == "x" else (panel.y, 1)
            _across(panel, artist, scale, [outline[:, axis] for outline in _outlines(artist)])
        elif isinstance(artist, LineCollection) and panel.is_data(artist):
            strokes = Strokes.of(paths_of(artist))
            if strokes is not None and len(strokes.at) <= 3:
                along, across = panel.scales(strokes.horizontal)
                for at, *ends in zip(strokes.at, strokes.start, strokes.end, strict=True):
                    start, end = (across.words(value) for value in ends)
                    panel.note(
                        "stroke",
                        artist,
                        axis=along.spoken,
                        at=along.words(at),
                        other=across.spoken,
                        start=start,
                        end=end,
                    )


def _table(panel: Panel, table: Table) -> None:
    rows: dict[int, list[str]] = {}
    for (row, _), cell in sorted(table.get_celld().items()):
        rows.setdefault(row, []).append(words(cell.get_text()) or phrase("figures.emptyCell"))
    if len(rows) <= _MOST:
        for number, cells in enumerate(rows.values(), 1):
            panel.note("tableRow", table, number=number, cells="; ".join(cells))


def _outlines(artist: Any) -> list[np.ndarray]:
    if isinstance(artist, Line2D):
        return [points_of(artist)]
    if isinstance(artist, Rectangle):
        return [tidy(artist.get_bbox().get_points())]
    return paths_of(artist) if isinstance(artist, Collection) else []


def _across(panel: Panel, artist: Any, scale: Scale, reaches: list[np.ndarray]) -> None:
    stroked = isinstance(artist, Line2D | LineCollection)
    if isinstance(artist, Line2D) and all(len(reach) < 2 for reach in reaches):
        return
    if len(reaches) > _MOST or (stroked and any(np.ptp(reach) for reach in reaches)):
        return
    for reach in reaches:
        start = scale.words(reach.min())
        end = start if stroked else scale.words(reach.max())
        panel.note("reference" if stroked else "shaded", artist, axis=scale.spoken, start=start, end=end)


def _slanted(panel: Panel, line: AxLine) -> None:
    if line._transform == panel.ax.transData:  # type: ignore[attr-defined]
        (x, y), second = line.get_xy1() or (0, 0), line.get_xy2()
        first = {"x": panel.x.words(x), "y": panel.y.words(y)}
        if second is None:
            panel.note("slope", line, slope=f"{line.get_slope():.6g}", **first)
        else:
            panel.note("through", line, x2=panel.x.words(second[0]), y2=panel.y.words(second[1]), **first)
