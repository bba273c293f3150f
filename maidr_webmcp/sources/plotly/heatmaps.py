"""Heatmap traces."""

from itertools import pairwise
from typing import Any

from ..maidr_json.writing import Json, View, bin_name, heat_layer, layer
from .order import in_order
from .trace import Trace


def heatmap_traces(view: View, traces: list[Trace]) -> list[Json]:
    return [_heat(trace) for trace in traces]


def _heat(trace: Trace) -> Json:
    z, axes = trace.array("z") or [], trace.axes()
    axes = {"x": axes["x"], "y": axes["y"], "z": {"label": trace.colour_title()}}
    if z and not isinstance(z[0], list):
        points = trace.rows({"z": z} | {axis: trace.named(axis, trace.positions(axis, len(z))) for axis in "xy"})
        cells = {(point["x"], point["y"]): point["z"] for point in points}
        xs, ys = (in_order(trace, axis, (point[axis] for point in points)) for axis in "xy")
        return heat_layer(cells, xs, ys[::-1], axes)
    width = max(map(len, z), default=0)
    z = [row + [None] * (width - len(row)) for row in z]
    if trace.get("transpose"):
        z, width = [list(row) for row in zip(*z, strict=True)], len(z)
    xs, ys = _names(trace, "x", width), _names(trace, "y", len(z))
    across, up = _places(trace, "x", xs), _places(trace, "y", ys)[::-1]
    rows = [[z[row][col] for col in across] for row in up]
    return layer("heat", {"x": [xs[col] for col in across], "y": [ys[row] for row in up], "points": rows}, axes)


def _names(trace: Trace, axis: str, count: int) -> list[Any]:
    """One number more than there are cells gives their edges."""
    names = trace.positions(axis, count)
    if len(names) > count and all(isinstance(name, int | float) for name in names):
        return [bin_name(*edges) for edges in pairwise(names[: count + 1])]
    return (trace.named(axis, names) + [None] * count)[:count]


def _places(trace: Trace, axis: str, names: list[Any]) -> list[int]:
    rank = {name: place for place, name in enumerate(in_order(trace, axis, names))}
    return sorted(range(len(names)), key=lambda index: rank[names[index]])
