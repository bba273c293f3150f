"""The spread of each group: boxes, letter values, violins and ridgelines."""

from bisect import bisect_right
from itertools import accumulate, pairwise
from typing import Any

import numpy as np

from ....errors import ChartError
from ....layers.boxen import Levels, boxen, level_keys
from ....layers.boxes import FIVE, boxes, extremes
from ....layers.densities import densities
from ....model import Column, Floats, Layer
from ....phrases import phrase
from ..drawing import Cell, Pen, named_bands
from ..plain import need_object, wrong
from ..points import Points
from ..spec import Spec
from ..values import number

_MOST_LEVELS = 40


def box(spec: Spec, cell: Cell) -> Layer:
    names, lower, upper = _groups(spec)
    five = {key: spec.column(key, "number", spec.sides[1]) for key in FIVE}
    series = spec.whole({"z": names, **five})
    by = "group" if "group" in series.columns and series.columns["group"].kind == "text" else None
    layer = boxes(series, lower, upper, kind=spec.type, horizontal=spec.horizontal, by=by, raw=spec.points.items)
    pen = cell.pen(spec, places := named_bands(names), five["q2"], spec.horizontal)
    middle, half = pen.bands(places)
    half *= 0.2 if spec.type == "violin_box" else 0.75
    low, q1, _, q3, high = (five[key].values for key in FIVE)
    pen.strokes(np.r_[middle, middle], np.r_[low, q3], np.r_[middle, middle], np.r_[q1, high], "black", 1)
    pen.rects(middle - half, q1, middle + half, q3, pen.panel.paint_points(layer), edgecolors="black", zorder=1.5)
    for key, column in five.items():
        reach = half / 2 if key in ("min", "max") else half
        layer.marks[key] = pen.strokes(middle - reach, column.values, middle + reach, column.values, "black", 1)
    _draw_outliers(layer, pen, middle, half, lower, upper)
    return layer


def letter_values(spec: Spec, cell: Cell) -> Layer:
    names, lower, upper = _groups(spec)
    median = spec.column("median", "number", spec.sides[1])
    levels = [
        _levels(own, f"{spec.points.at(i)}.levels") for i, own in enumerate(spec.points.lists("levels", "a list"))
    ]
    tails = sorted({p for own in levels for p in own})
    if len(tails) > _MOST_LEVELS:
        raise ChartError(f'{spec.points.place} has over {_MOST_LEVELS} values of "p". Use the same in every group.')
    series = spec.whole({"z": names, "median": median})
    layer = boxen(series, levels, lower, upper, horizontal=spec.horizontal, raw=spec.points.items)
    pen = cell.pen(spec, places := named_bands(names), median, spec.horizontal)
    (middle, half), colours = pen.bands(places), pen.panel.paint_points(layer)
    for rank, p in enumerate(tails, 1):
        reach, ends = half * rank / len(tails), [layer.columns[key].values for key in level_keys(p)]
        pen.rects(middle - reach, ends[0], middle + reach, ends[1], colours, alpha=0.5, edgecolors="white")
        for key, end in zip(level_keys(p), ends, strict=True):
            layer.marks[key] = pen.strokes(middle - reach, end, middle + reach, end, "none")
    layer.marks["median"] = pen.strokes(middle - half, median.values, middle + half, median.values, "black")
    _draw_outliers(layer, pen, middle, half / 4, lower, upper)
    return layer


def density(spec: Spec, cell: Cell) -> Layer:
    ridge = spec.type == "ridgeline"
    horizontal = spec.horizontal or (ridge and spec.orientation is None)
    along, across = "yx" if horizontal else "xy"
    key = "density" if "density" in spec.points.keys else "width"
    names, values, sizes = (
        spec.column("x", "text", along),
        spec.column("y", "number", across),
        spec.column(key, "number"),
    )
    series = spec.series({"x": names, "y": values, key: sizes})
    layer = densities(spec.type, series, horizontal=horizontal, series_label=spec.label("z"))
    spans = [span for span in spec.points.spans if span.stop > span.start]
    places = named_bands(names.take(np.array([span.start for span in spans], dtype=np.intp)))
    pen = cell.pen(spec, places, values, horizontal)
    middle = np.repeat(pen.along.place(places), [span.stop - span.start for span in spans])
    reach = sizes.values / (np.nanmax(np.abs(sizes.values), initial=0) or 1) * (1.1 if ridge else 0.45)
    near, far = middle if ridge else middle - reach, middle + reach
    known = ~np.isnan(far + values.values)
    orders = [span.start + np.argsort(values.values[span], kind="stable") for span in spans]
    rings = [
        np.c_[np.r_[far[o], near[o[::-1]]], values.values[np.r_[o, o[::-1]]]] for o in (o[known[o]] for o in orders)
    ]
    layer.colours = {"": pen.panel.colour()}
    pen.shapes(rings, layer.colours[""], alpha=0.55, edgecolors="black")
    layer.marks["point"] = pen.strokes(near, values.values, far, values.values, "none")
    if len(values) and np.array_equal(values.values[::2], values.values[1::2]):
        spec.note("twoSides")
    return layer


def _groups(spec: Spec) -> tuple[Column, list[Floats], list[Floats]]:
    """Each group's name, lower outliers and upper outliers."""
    points = spec.flat()
    if key := next((key for key in ("z", "fill", "x") if key in points.keys), None):
        names = spec.column(key, "any", spec.sides[0])
    else:
        names = Column.texts(
            (phrase("layers.series", number=n + 1) for n in range(len(points))), spec.label(spec.sides[0])
        )
    return names, _outliers(points, "lowerOutliers"), _outliers(points, "upperOutliers")


def _outliers(points: Points, key: str) -> list[Floats]:
    given = points.lists(key, "a list of numbers")
    values = np.array([number(value) for own in given for value in own], dtype=np.float64)
    ends = list(accumulate(map(len, given), initial=0))
    if (bad := np.isnan(values)).any():
        index = bisect_right(ends, bad.argmax()) - 1
        place = bad.argmax() - ends[index]
        raise wrong(f"{points.at(index)}.{key}[{place}]", given[index][place], "a number")
    return [values[start:end] for start, end in pairwise(ends)]


def _levels(given: list[Any], place: str) -> Levels:
    levels = {}
    for index, level in enumerate(given):
        need_object(level, f"{place}[{index}]", 'an object with "p", "lo" and "hi"')
        p, low, high = (number(level.get(key)) for key in ("p", "lo", "hi"))
        if not 1e-9 < p < 0.5 or round(p, 10) in levels:
            raise ChartError(f"{place}[{index}].p is the share in one tail. Give each level its own, from 0 to 0.5.")
        levels[round(p, 10)] = low, high
    return levels


def _draw_outliers(
    layer: Layer, pen: Pen, middle: Floats, half: float, lower: list[Floats], upper: list[Floats]
) -> None:
    for key, sets in (("lowerOutliers", lower), ("upperOutliers", upper)):
        pen.dots(np.repeat(middle, [len(found) for found in sets]), np.concatenate([[], *sets]), "black", 4)
        low, high = extremes(sets)
        place = np.where(np.isnan(low), np.nan, middle)
        layer.marks[key] = pen.areas(place - half / 2, low, place + half / 2, high)
