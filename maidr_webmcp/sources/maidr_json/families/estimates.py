"""An estimate between bounds: error bars and forest plots."""

import numpy as np

from ....layers.intervals import intervals
from ....model import Column, Layer
from ....phrases import phrase
from ..drawing import Cell, banded
from ..spec import Spec
from .flags import flag, yes_or_no


def estimates(spec: Spec, cell: Cell) -> Layer:
    keys = spec.flat().keys
    # The estimate is in "y" whichever way the layer lies, unless only "x" has bounds.
    sideways = bool(keys.keys() & {"xMin", "xMax"}) and not keys.keys() & {"yMin", "yMax"}
    horizontal = sideways or spec.horizontal
    (category, measure), (along, across) = "yx" if sideways else "xy", "yx" if horizontal else "xy"
    columns = {category: spec.column(category, "any", along)}
    for key in (f"{measure}Min", f"{measure}Max"):
        columns[key] = spec.column(key, "number", across, required=False)
    if measure in keys or not keys:
        columns[measure] = spec.column(measure, "number", across)
    low, high = (columns[f"{measure}{end}"].values for end in ("Min", "Max"))
    null = spec.option("forestOptions", "nullValue")
    if not np.isnan(null):
        columns["crosses"] = yes_or_no(
            (low <= null) & (null <= high), ~np.isnan(low + high), "crosses", value=f"{null:.15g}"
        )
    columns |= flag(spec, "pooled")
    label = spec.label(along) or phrase("layers.x")
    bounds = {
        f"{category}Min": phrase("layers.lower", label=label),
        f"{category}Max": phrase("layers.upper", label=label),
    }
    series = spec.whole(columns, weight=phrase("families.weight"), **bounds)
    layer = intervals(series, kind=spec.type, horizontal=sideways, series_label=spec.label("z"))
    if horizontal and not sideways:
        layer.name = phrase("layers.horizontal", name=layer.name)

    places = (
        columns[category] if columns[category].kind != "text" and spec.type != "forest" else banded(columns[category])
    )
    pen = cell.pen(spec, places, columns[f"{measure}Min"], horizontal)
    pen.along.reverse |= spec.type == "forest" and horizontal
    middle, colour = pen.along.place(places), pen.panel.paint(layer)[0]
    cap = "|" if horizontal else "_"
    pen.rule(null)
    pen.strokes(middle, low, middle, high, colour)
    layer.marks = {"lower": pen.dots(middle, low, colour, 8, cap), "upper": pen.dots(middle, high, colour, 8, cap)}
    if measure in columns:
        layer.marks["point"] = pen.dots(middle, columns[measure].values, colour)
    if measure in columns and "pooled" in columns:
        pooled = ~np.isnan(columns["pooled"].values)
        pen.dots(middle[pooled], columns[measure].values[pooled], "black", 9, "D")
    sides: list[Column | None] = [series.columns.get(key) for key in bounds]
    if (
        sides[0] is not None
        and sides[1] is not None
        and measure in columns
        and places.kind == sides[0].kind == "number"
    ):
        pen.strokes(sides[0].values, columns[measure].values, sides[1].values, columns[measure].values, colour)
    return layer
