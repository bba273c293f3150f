"""Statistics of a layer's measure. The description and maidr_describe_layer both use these."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from ..model import Column, Floats, Indices, Layer
from .colours import colour_name

MAX_SERIES = 24
_LISTED_OUTLIERS = 5

Points = range | Indices
Stats = dict[str, Any]
"""JSON. A point is given as `{"at": its number in the table}`."""


@dataclass(frozen=True)
class Summary:
    stats: Stats
    series: list[dict[str, Any]]
    """The name, colour and statistics of the first `MAX_SERIES` series."""
    series_count: int


def summarise(layer: Layer) -> Summary:
    members, count = _members(layer)
    with np.errstate(all="ignore"):
        everything = range(layer.total)
        whole = _stats(layer, layer.measure, everything, sequence=count <= 1)
        if others := layer.other_measures:
            whole["field"] = layer.measure
            whole["otherFields"] = {key: _stats(layer, key, everything, sequence=False) for key in others}
        series = []
        for points in members:
            name = layer.columns[str(layer.series)].item(int(points[0]))
            stats = whole if len(points) == layer.total else _stats(layer, layer.measure, points, sequence=True)
            series.append({"name": name, "colour": _colour(layer, name), "stats": stats})
    if layer.series is None:
        series = [{"name": None, "colour": _colour(layer, ""), "stats": whole}]
    return Summary(whole, series, count)


def _colour(layer: Layer, name: object) -> str | None:
    return colour_name(layer.colours[name]) if isinstance(name, str) and name in layer.colours else None


def _members(layer: Layer) -> tuple[list[Points], int]:
    """The points of the first series, in order of appearance, and how many series there are."""
    if layer.series is None or not layer.total:
        return [], 0
    codes = layer.columns[layer.series].values[: layer.total]
    if (unnamed := np.isnan(codes)).any():
        codes = np.where(unnamed, -np.inf, codes)
    starts = np.flatnonzero(np.append(True, codes[1:] != codes[:-1]))
    _, firsts = np.unique(codes[starts], return_index=True)
    if len(firsts) == len(starts):
        ends = np.append(starts[1:], layer.total)
        return [range(a, b) for a, b in zip(starts[:MAX_SERIES], ends, strict=False)], len(starts)
    return [np.flatnonzero(codes == code) for code in codes[starts[np.sort(firsts)[:MAX_SERIES]]]], len(firsts)


def _stats(layer: Layer, field: str | None, points: Points, *, sequence: bool) -> Stats:
    if field is None:
        return {"count": len(points), "missing": 0}
    measure, total = layer.columns[field], len(points)
    values = measure.at(points)
    if (missing := np.isnan(values)).any():
        known = np.flatnonzero(~missing)
        points, values = known + points.start if isinstance(points, range) else points[known], values[known]
    stats: Stats = {"count": len(values), "missing": total - len(values)}
    if not len(values) or measure.kind == "text":
        return stats | dict.fromkeys(("min", "max", "sum", "mean", "median", "q1", "q3"))
    for key, at in (("min", values.argmin()), ("max", values.argmax())):
        stats[key] = {"at": int(points[at]), "ties": int(np.count_nonzero(values == values[at])) - 1}
    if measure.kind == "date":
        return stats
    (q1, median, q3), whole = _quartiles(values), values.sum()
    numbers = {"sum": whole, "mean": whole / len(values), "median": median, "q1": q1, "q3": q3}
    stats |= {key: _finite(number) for key, number in numbers.items()}
    category = None if layer.category is None else layer.columns[layer.category]
    if layer.ordered and sequence and category is not None:
        stats |= _course(category, points, values)
    if category is not None and category.kind == "number" and (layer.paired or layer.ordered):
        stats |= _correlation(category.at(points), values)
    if len(values) >= 4 and layer.type != "hist":
        stats["outliers"] = _outliers(points, values, q1, q3)
    return stats


def _finite(number: float) -> float | None:
    return float(number) if np.isfinite(number) else None


def _quartiles(values: Floats) -> list[float]:
    """Three selections, each among the values above the last, take half the time of a sort."""
    found, rest, passed = [], values.copy(), 0
    for share in (0.25, 0.5, 0.75):
        rank, fraction = divmod(share * (len(values) - 1), 1)
        rest.partition(int(rank) - passed)
        rest, passed = rest[int(rank) - passed :], int(rank)
        low, high = rest[0], rest[1:].min() if fraction else rest[0]
        found.append(float(low + (high - low) * fraction))
    return found


def _course(category: Column, points: Points, values: Floats) -> Stats:
    """From the lowest x to the highest, stepping over gaps. A line that doubles back has no such course."""
    if category.kind != "text":
        along = category.at(points)
        along = along[~missing] if (missing := np.isnan(along)).any() else along
        if (along[1:] < along[:-1]).any():
            if (along[1:] > along[:-1]).any():
                return {}
            points, values = points[::-1], values[::-1]
    if len(values) < 2:
        return {}
    course: Stats = {"first": {"at": int(points[0])}, "last": {"at": int(points[-1])}}
    course["change"] = _finite(values[-1] - values[0])
    steps = np.diff(values)
    for key, at, sign in (("largestRise", steps.argmax(), 1), ("largestFall", steps.argmin(), -1)):
        step = {"from": {"at": int(points[at])}, "to": {"at": int(points[at + 1])}, "change": _finite(steps[at])}
        course[key] = step if steps[at] * sign > 0 else None
    return course


def _correlation(x: Floats, y: Floats) -> Stats:
    known = ~np.isnan(x)
    if not known.all():
        x, y = x[known], y[known]
    if len(x) < 3 or x.min() == x.max() or y.min() == y.max():
        return {}
    x, y = x - x.mean(), y - y.mean()
    joint = (x * y).sum()
    spread = np.sqrt(np.square(x, out=x).sum()) * np.sqrt(np.square(y, out=y).sum())
    return {"correlation": float(np.clip(joint / spread, -1, 1))} if 0 < spread < np.inf else {}


def _outliers(points: Points, values: Floats, q1: float, q3: float) -> Stats:
    """Values more than 1.5 interquartile ranges outside the quartiles; the farthest are listed."""
    low, high = q1 - 1.5 * (q3 - q1), q3 + 1.5 * (q3 - q1)
    outside = np.flatnonzero((values < low) | (values > high))
    distance = np.maximum(low - values[outside], values[outside] - high)
    farthest = outside[np.argsort(-distance, kind="stable")[:_LISTED_OUTLIERS]]
    listed = [{"at": int(points[at])} for at in farthest]
    return {"count": len(outside), "below": _finite(low), "above": _finite(high), "farthest": listed}
