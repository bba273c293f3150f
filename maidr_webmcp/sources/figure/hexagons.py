"""Hexagonal bins."""

import numpy as np
from matplotlib.collections import PolyCollection

from ...layers.hexbin import hexbin
from ...layers.series import Series
from ...model import Marks
from .colours import colour_column
from .numbers import floats, tidy
from .panel import Panel
from .shapes import paths_of
from .watchers import recorded


def read(panel: Panel) -> None:
    for cells in panel.plotted(PolyCollection):
        if type(cells) is PolyCollection and cells.get_array() is not None:
            _add(panel, cells)


def _add(panel: Panel, cells: PolyCollection) -> None:
    shapes, offsets, values = paths_of(cells), floats(cells.get_offsets()), cells.get_array()
    if values is None or len(shapes) != 1 or len(shapes[0]) != 7 or len(offsets) != len(values):
        return
    # One hexagon is moved to each bin. On a log axis the offsets are exponents.
    scale, unscale = panel.ax.transScale, panel.ax.transScale.inverted()
    corners = (offsets[:, None] + scale.transform(shapes[0][:6])).reshape(-1, 2)
    rings = unscale.transform(corners).reshape(-1, 6, 2)
    x, y = (tidy(middles) for middles in unscale.transform(offsets).T)
    order = np.lexsort((x, y))
    counts = colour_column(cells, values, "count" if recorded(cells, "counts") else "value")
    columns = {"x": panel.x.measure(x), "y": panel.y.measure(y), "count": counts}
    rows = np.split(order, np.flatnonzero(np.diff(y[order])) + 1)
    layer = hexbin([Series({key: column.take(row) for key, column in columns.items()}) for row in rows])

    layer.marks["point"] = Marks("polygon", [rings[order].reshape(-1, 2)], panel.ax.transData, [6] * len(rings))
    panel.add(layer, [cells])
