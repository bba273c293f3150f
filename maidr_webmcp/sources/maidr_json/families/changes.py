"""From one amount to another: candles, dumbbells, waterfalls, funnels and Gantt charts."""

from collections.abc import Mapping

import numpy as np
from matplotlib.colors import to_rgba_array

from ....errors import ChartError
from ....layers import changes
from ....layers.candles import PRICES, candles
from ....layers.series import differences
from ....layers.spans import spans
from ....model import Column, Layer
from ....phrases import phrase
from ..drawing import Cell, banded, named_bands
from ..plain import need_list, text
from ..spec import Spec
from .bars import category_and_value

_FALL_LEVEL_RISE = to_rgba_array(["tab:red", "tab:gray", "tab:green"])


def candlestick(spec: Spec, cell: Cell) -> Layer:
    along, across = spec.sides
    period = spec.column("value", "any", along)
    prices = {key: spec.column(key, "number", across) for key in PRICES}
    layer = candles(spec.whole({"value": period, **prices}, volume=phrase("families.volume")))
    pen = cell.pen(spec, places := banded(period), prices["close"], spec.horizontal)
    middle, half = pen.bands(places)
    low, opening, close, high = (prices[key].values for key in PRICES)
    colours = _FALL_LEVEL_RISE[np.nan_to_num(layer.columns["trend"].values, nan=1).astype(np.intp)]
    pen.strokes(middle, low, middle, high, colours, 1)
    pen.rects(middle - half, opening, middle + half, close, colours, edgecolors="face")
    layer.marks = {
        key: pen.strokes(middle - half, c.values, middle + half, c.values, "none") for key, c in prices.items()
    }
    return layer


def dumbbell(spec: Spec, cell: Cell) -> Layer:
    along, across = spec.sides
    category, ends = (
        spec.column("x", "any", along),
        {key: spec.column(key, "number", across) for key in ("start", "end")},
    )
    names = _setting(spec, "startLabel"), _setting(spec, "endLabel")
    layer = changes.dumbbells(spec.whole({"x": category, **ends}), names)
    pen = cell.pen(spec, places := banded(category), ends["end"], spec.horizontal)
    middle = pen.along.place(places)
    pen.strokes(middle, ends["start"].values, middle, ends["end"].values, "grey")
    for (key, column), name, size in zip(ends.items(), names, (10, 7), strict=True):
        layer.marks[key] = pen.dots(middle, column.values, pen.panel.colour(name or phrase(f"families.{key}")), size)
    return layer


def waterfall(spec: Spec, cell: Cell) -> Layer:
    (along, across), keys = spec.sides, spec.points.keys
    category, start, end = (
        spec.column("x", "any", along),
        *(spec.column(key, "number", across) for key in ("start", "end")),
    )
    delta = (
        spec.column("delta", "number", across) if "delta" in keys else end.like(differences(end.values, start.values))
    )
    kinds = {"kind": spec.column("kind", "text", required=False)} if "kind" in keys else {}
    layer = changes.waterfall(spec.whole({"x": category, "start": start, "end": end, "delta": delta, **kinds}))
    pen = cell.pen(spec, places := banded(category), end, spec.horizontal)
    middle, half = pen.bands(places)
    way = np.nan_to_num(np.sign(delta.values)).astype(np.intp)
    if kinds and "total" in kinds["kind"].labels:
        way[kinds["kind"].values == kinds["kind"].labels.index("total")] = 0
    layer.marks["point"] = pen.rects(middle - half, start.values, middle + half, end.values, _FALL_LEVEL_RISE[way + 1])
    pen.strokes(middle[:-1] + half, end.values[:-1], middle[1:] - half, end.values[:-1], "grey", 0.8)
    return layer


def funnel(spec: Spec, cell: Cell) -> Layer:
    columns = category_and_value(spec)
    stage, amount = columns.values()
    layer = changes.funnel(spec.whole(columns), horizontal=spec.horizontal)
    pen = cell.pen(spec, places := named_bands(stage), amount, spec.horizontal)
    pen.along.reverse = spec.horizontal
    middle, half = pen.bands(places)
    layer.marks["point"] = pen.rects(middle - half, 0, middle + half, amount.values, pen.panel.paint(layer)[0])
    return layer


def gantt(spec: Spec, cell: Cell) -> Layer:
    # Producers differ on which axis label is the lanes' unless they give an orientation, so neither is spoken then.
    along, across = ("", "") if spec.orientation is None else spec.sides
    lane = spec.column("x", "text", along or "lane")
    start, end = (spec.column(key, "position", across or "span") for key in ("start", "end"))
    kinds = {column.kind for column in (start, end) if not np.isnan(column.values).all()}
    if "text" in kinds or len(kinds) > 1:
        raise ChartError(f'{spec.points.place}: give every "start" and "end" as a number, or all as ISO 8601 dates.')
    layer = spans(spec.rows({"x": lane, "start": start, "end": end}), unit=_setting(spec, "unit"))
    given = spec.data.get("lanes") if isinstance(spec.data, Mapping) else None
    place = f"{spec.place}.data.lanes"
    lanes = [] if given is None else [text(name, f"{place}[]") for name in need_list(given, place, "a list of names")]
    if empty := [name for name in lanes if name not in set(lane.labels)]:
        spec.note("emptyLanes", names=", ".join(empty))
    pen = cell.pen(spec, lane, start, spec.orientation is not False)
    pen.along.place(Column.texts(lanes))
    middle, ends = pen.along.place(lane), (pen.across.place(start), pen.across.place(end))
    colours = pen.panel.paint_points(layer, "z" if "z" in layer.columns else "")
    layer.marks["point"] = pen.rects(middle - 0.35, ends[0], middle + 0.35, ends[1], colours, edgecolors="white")
    return layer


def _setting(spec: Spec, key: str) -> str:
    return text(spec.data.get(key), f"{spec.place}.data.{key}") if isinstance(spec.data, Mapping) else ""
