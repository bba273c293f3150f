"""Markers."""

from matplotlib.collections import PathCollection

from ...layers.scatter import scatter
from ...model import Marks
from .numbers import floats
from .panel import Panel


def read(panel: Panel) -> None:
    for cloud in panel.plotted(PathCollection):
        x, y = floats(cloud.get_offsets()).T
        layer = scatter(panel.series({"x": panel.x.column(x), "y": panel.y.column(y)}, cloud))
        layer.marks["point"] = Marks.points(x, y, panel.ax.transData)
        panel.add(layer, [cloud])
