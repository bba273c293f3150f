"""Charts drawn around a centre: pies, radars and polar areas."""

import numpy as np
from matplotlib.ticker import MaxNLocator

from ....layers.lines import lines
from ....layers.pie import pie
from ....model import Layer
from ..drawing import Cell
from ..drawing.geometry import around, label_rim, sectors
from ..spec import Spec
from ..values import number


def slices(spec: Spec, cell: Cell) -> Layer:
    names, amounts = spec.column("x"), spec.amounts("y")
    layer = pie(spec.whole({"x": names, "y": amounts}))
    shares = np.nan_to_num(layer.columns["share"].values)
    ends = np.cumsum(shares) + np.nan_to_num(number(spec.layer.get("startAngle"))) % 360 / 360
    pen = cell.bare(spec, square=True)
    colours = pen.panel.cycle(np.arange(len(names)))
    layer.marks["point"] = pen.shapes(sectors(ends - shares, ends, 0, 1), colours, edgecolors="white")
    label_rim(pen, {ends[i] - shares[i] / 2: names.words(int(i)) for i in np.flatnonzero(shares > 0.015)})
    return layer


def spokes(spec: Spec, cell: Cell) -> Layer:
    names, values = spec.column("x", "text"), spec.column("y", "number")
    layer = lines(spec.type, spec.series({"x": names, "y": values}), series_label=spec.label("z"))
    layer.ordered, layer.vertical = False, "rows"
    pen = cell.bare(spec, square=True)
    known = np.clip(np.r_[0, values.values[~np.isnan(values.values)]], -1e150, 1e150)
    rings = np.asarray(MaxNLocator(4).tick_values(known.min(), known.max() if np.ptp(known) > 1e-150 else 1))
    radii, count = np.interp(values.values, rings[[0, -1]], [0, 1]), max(len(names.labels), 1)
    turns = names.values / count
    for radius, ring in zip(np.linspace(0, 1, len(rings)), rings, strict=True):
        x, y = around(np.linspace(0, 1, 73), radius).T
        pen.line(x, y, "0.85", lw=0.8, zorder=0)
        pen.word(0.02, radius, values.number_words(ring), ha="left", va="top", size=8, color="0.35")
    every = range(0, len(names.labels), count // 36 + 1)
    x, y = around(np.array(every) / count, 1).T
    pen.strokes(0, 0, x, y, "0.85", 0.8)
    label_rim(pen, {place / count: names.labels[place] for place in every})
    if spec.type == "polar_area":
        wedges = sectors(turns - 0.5 / count, turns + 0.5 / count, 0, radii)
        layer.marks["point"] = pen.shapes(wedges, pen.panel.paint_points(layer), alpha=0.6, edgecolors="white")
        return layer
    corners = around(turns, radii)
    for span, colour in zip(spec.points.spans, pen.panel.paint(layer), strict=False):
        x, y = np.r_[corners[span], corners[span][:1]].T
        pen.line(x, y, colour, marker="o", ms=4)
    layer.marks["point"] = pen.spots(*corners.T)
    return layer
