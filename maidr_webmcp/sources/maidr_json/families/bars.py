"""One value per category."""

import numpy as np

from ....errors import ChartError
from ....layers.bars import bars
from ....layers.histogram import histogram
from ....model import Column, Layer
from ..drawing import Cell, banded
from ..spec import Spec


def category_and_value(spec: Spec) -> dict[str, Column]:
    """`x` and `y` as they lie on the axes, the category first."""
    along, across = spec.sides
    category, value = spec.column(along), spec.column(across, "number")
    words = value.shown.labels if value.shown is not None and np.isnan(value.values).all() else ()
    if category.kind == "number" and len(words) > 1:
        raise ChartError(
            f'{spec.points.place}: "{across}" should hold the values, and has no number. '
            f'If they are in "{along}", set "orientation" to "{"vert" if spec.horizontal else "horz"}".'
        )
    return {along: category, across: value}


def bar(spec: Spec, cell: Cell) -> Layer:
    columns = category_and_value(spec)
    category, value = columns.values()
    layer = bars(spec.type, spec.whole(columns), horizontal=spec.horizontal, series_label=spec.label("z"))
    pen = cell.pen(spec, category := banded(category), value, spec.horizontal)
    (middle, half), (colour,) = pen.bands(category), pen.panel.paint(layer)
    if spec.type == "bar":
        layer.marks["point"] = pen.rects(middle - half, 0, middle + half, value.values, colour)
        return layer
    if spec.type == "lollipop":
        pen.strokes(middle, 0, middle, value.values, colour)
    layer.marks["point"] = pen.dots(middle, value.values, colour, 8)
    return layer


def hist(spec: Spec, cell: Cell) -> Layer:
    along, across = spec.sides
    low, high = (spec.column(f"{along}{end}", "position", along) for end in ("Min", "Max"))
    if low.kind != high.kind or low.kind == "text":
        raise ChartError(f'{spec.points.place}: give "{along}Min" and "{along}Max" as numbers, or both as dates.')
    middle = spec.column(along) if along in spec.points.keys else low.like((low.values + high.values) / 2)
    count = spec.column(across, "number")
    columns = {along: middle, across: count, f"{along}Min": low, f"{along}Max": high}
    layer = histogram(spec.whole(columns), horizontal=spec.horizontal, series_label=spec.label("z"))
    pen = cell.pen(spec, low, count, spec.horizontal)
    (colour,) = pen.panel.paint(layer)
    edges = pen.along.place(low), pen.along.place(high)
    layer.marks["point"] = pen.rects(edges[0], 0, edges[1], count.values, colour, edgecolors="white", alpha=0.85)
    return layer
