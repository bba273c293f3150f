"""Contour lines, and the borders between filled contours."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from matplotlib.contour import ContourSet
from matplotlib.path import Path

from ...layers.contour import contour
from ...layers.series import Series
from ...model import Floats, Marks
from ...phrases import phrase
from .colours import colour_column
from .numbers import floats, tidy
from .panel import Panel


def read(panel: Panel) -> None:
    for contours in panel.plotted(ContourSet):
        _add(panel, contours)


def _pieces(path: Path) -> list[Floats]:
    vertices = floats(path.vertices)
    starts = [0] if path.codes is None else np.flatnonzero(np.asarray(path.codes) == Path.MOVETO)
    return np.split(vertices, starts[1:]) if len(vertices) else []


def _keys(vertices: Floats) -> Any:
    """Two bands work out a vertex that they share with different rounding errors."""
    return vertices.astype(np.float32) @ np.array([1, 1j])


def _borders(contours: Any) -> Iterator[tuple[float, Floats]]:
    """The outline of a filled band also runs along the edge of the data. A level is where two bands meet."""
    paths, levels = contours.get_paths(), contours._levels
    for level, below, above in zip(levels[1:], paths, paths[1:], strict=False):
        theirs = _keys(floats(below.vertices))
        for ring in _pieces(above):
            shared = np.isin(_keys(ring), theirs)
            for part in np.split(np.arange(len(ring)), np.flatnonzero(np.diff(shared)) + 1):
                if shared[part[0]] and len(part) > 1:
                    yield level, ring[part]


def _add(panel: Panel, contours: ContourSet) -> None:
    if contours.filled:
        curves = list(_borders(contours))
    else:
        by_level = zip(floats(contours.levels), contours.get_paths(), strict=True)
        curves = [(level, piece) for level, path in by_level for piece in _pieces(path)]
    if not curves:
        return
    lengths = [len(points) for _, points in curves]
    x, y = np.concatenate([points for _, points in curves]).T
    levels = colour_column(contours, np.repeat(tidy([level for level, _ in curves]), lengths), "level")
    columns = {"x": panel.x.measure(x), "y": panel.y.measure(y), "level": levels}
    parts = np.split(np.arange(len(x)), np.cumsum(lengths)[:-1])
    layer = contour([Series({key: column.take(part) for key, column in columns.items()}) for part in parts])
    if name := panel.key.name(contours):
        layer.name = phrase("figures.labelled", name=layer.name, labels=name)
    if contours.filled:
        ends = levels.like(tidy(floats(contours.levels)[[0, -1]]))
        layer.notes.append(phrase("figures.bands", low=ends.words(0), high=ends.words(1)))
    layer.marks["point"] = Marks.points(x, y, panel.ax.transData)
    panel.add(layer, [contours, *contours.labelTexts])
