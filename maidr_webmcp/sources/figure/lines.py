"""Lines."""

import numpy as np
from matplotlib.lines import Line2D

from ...layers.lines import lines
from ...model import Marks
from .panel import Panel


def read(panel: Panel) -> None:
    if drawn := panel.plotted(Line2D):
        points = [np.asarray(line.get_xydata()) for line in drawn]
        series = [
            panel.series({"x": panel.x.column(xy[:, 0]), "y": panel.y.column(xy[:, 1])}, line)
            for line, xy in zip(drawn, points, strict=True)
        ]
        layer = lines("line", series, series_label=panel.heading(series))
        layer.marks["point"] = Marks("point", [np.concatenate(points)], panel.ax.transData)
        panel.add(layer, drawn)
