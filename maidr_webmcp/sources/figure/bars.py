"""Bars."""

import numpy as np
from matplotlib.container import BarContainer

from ...layers.bars import bars
from ...layers.histogram import histogram
from ...model import Marks
from .legend import own_label
from .numbers import same, tidy
from .panel import Panel, turned


def read(panel: Panel) -> None:
    for group in panel.ax.containers:
        if not isinstance(group, BarContainer) or not len(group):
            continue
        horizontal = group.orientation == "horizontal"
        along, across = panel.scales(horizontal)
        x, y, width, height = np.array([(*p.get_xy(), p.get_width(), p.get_height()) for p in group], dtype=float).T
        (start, _), (span, value) = turned(horizontal, x, y), turned(horizontal, width, height)
        middle = tidy(start + span / 2)
        columns = {along.name: along.places(along.snap(middle)), across.name: across.lengths(value)}
        binned = len(group) > 1 and not along.names and same(start[1:], (start + span)[:-1])
        if binned:
            columns |= {
                f"{along.name}Min": along.measure(tidy(start)),
                f"{along.name}Max": along.measure(tidy(start + span)),
            }
        series = panel.series(columns, group[0], own_label(group))
        layer = histogram(series, horizontal=horizontal) if binned else bars("bar", series, horizontal=horizontal)
        layer.marks["point"] = Marks.rects(x, y, x + width, y + height, panel.ax.transData)
        panel.add(layer, group.patches)
