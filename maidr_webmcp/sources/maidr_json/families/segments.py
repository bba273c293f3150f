"""Several bars per category."""

from dataclasses import replace

import numpy as np

from ....layers.segments import segments
from ....model import Column, Floats, Indices, Layer
from ....phrases import phrase
from ..drawing import Cell, banded
from ..spec import Spec
from .bars import category_and_value


def segmented(spec: Spec, cell: Cell) -> Layer:
    columns = category_and_value(spec)
    category, value = columns.values()
    # The two sides of a diverging chart have opposite signs only so that they are drawn apart.
    sums = spec.type != "diverging_bar"
    series = spec.series(columns)
    layer = segments(spec.type, series, horizontal=spec.horizontal, series_label=spec.label("z"), sums=sums)
    firsts = _order_places(layer, spec, category)
    place = layer.columns["place"].values[: layer.total].astype(np.intp)
    places = banded(category.take(firsts))
    pen = cell.pen(spec, places, value, spec.horizontal)
    middles, half = pen.bands(places)
    start, colours = middles[place] - half, pen.panel.paint(layer)
    if spec.type == "dodged_bar":
        width = 2 * half / len(series)
        start, base = start + width * np.repeat(np.arange(len(series)), list(map(len, series))), np.zeros(len(value))
    else:
        width, base = 2 * half, stacked(value.values, place, spec.points.spans)
    for span, colour in zip(spec.points.spans, colours, strict=False):
        pen.rects(start[span], base[span], start[span] + width, (base + value.values)[span], colour)
    layer.marks["point"] = pen.areas(start, base, start + width, base + value.values)
    return layer


def _order_places(layer: Layer, spec: Spec, category: Column) -> Indices:
    """The first point at each place. Where a series skips places, first appearance is not the order of the axis."""
    place = layer.columns["place"].values.astype(np.intp)
    firsts = np.unique(place[: layer.total], return_index=True)[1]
    ranks = category.values
    if category.kind == "text" and "categories" not in spec.axes.get(spec.sides[0], {}):
        return firsts
    if not all((np.diff(ranks[span]) > 0).all() for span in spec.points.spans):
        return firsts
    order = np.argsort(ranks[firsts], kind="stable")
    layer.columns["place"] = Column.numbers(np.argsort(order)[place])
    layer.rows = [row if row.primary else replace(row, points=layer.total + order) for row in layer.rows]
    return firsts[order]


def stacked(values: Floats, place: Indices, spans: list[slice]) -> Floats:
    """Where each segment starts. Negative values stack downwards from zero."""
    reached = np.zeros((2, place.max(initial=0) + 1))
    bases, side, steps = np.zeros(len(values)), (values < 0).astype(np.intp), np.nan_to_num(values)
    for span in spans:
        bases[span] = reached[side[span], place[span]]
        reached[side[span], place[span]] += steps[span]
    return bases


def mosaic(spec: Spec, cell: Cell) -> Layer:
    category, share = spec.column("x", "text"), spec.amounts("y")
    width = spec.amounts("width", required=False).named(phrase("families.columnWidth"))
    series = spec.series({"x": category, "y": share, "width": width}, count=phrase("families.count"))
    layer = segments(spec.type, series, series_label=spec.label("z"), sums=False)
    place = layer.columns["place"].values.astype(np.intp)
    firsts = np.unique(place, return_index=True)[1]
    widths = np.ones(len(firsts)) if np.isnan(width.values[firsts]).any() else width.values[firsts]
    edges = np.r_[0, np.cumsum(widths / (widths.max(initial=0) or 1))]
    edges /= edges[-1] or 1
    pen = cell.pen(spec, Column.blank(0, "text"), share, alone=True)
    pen.along.tight = True
    base, colours = stacked(share.values, place, spec.points.spans), pen.panel.paint_points(layer)
    layer.marks["point"] = pen.rects(
        edges[place], base, edges[place + 1], base + share.values, colours, edgecolors="white"
    )
    wide = np.flatnonzero(np.diff(edges) > 0.04)
    pen.along.ticks = {(edges[n] + edges[n + 1]) / 2: category.words(int(firsts[n])) for n in wide}
    return layer
