"""Writes bars and shares from long data, whose rows a library stacks."""

from collections import Counter
from collections.abc import Callable, Sequence
from math import fsum
from typing import Any

from ...phrases import phrase
from .values import number
from .writing import Json, Point, View, layer, name_of, split

Wholes = Callable[[list[float]], tuple[float, float]]
"""From the values of a stack, what its negative and its positive values are shares of."""

_MOST_SHADES = 24


def bar_layer(
    view: View,
    kind: str,
    series: Sequence[list[Point]],
    axes: Json,
    order: Sequence[Any],
    horizontal: bool,
    *,
    stacks: bool,
    wholes: Wholes | None,
) -> Json:
    """Bars in `order`, normalized if `wholes` is given. Series that share no category make one plain row."""
    along, across = "yx" if horizontal else "xy"
    rank = {category: place for place, category in enumerate(order)}
    if stacks:
        series, axes = _by_shade(series, axes, along)
        series = [summed(view, points, along, across) for points in series]
    shared = Counter(category for points in series for category in {point[along] for point in points})
    if plain := max(shared.values(), default=1) == 1:
        series = [[point for points in series for point in points]]
    series = [sorted(points, key=lambda point: rank[point[along]]) for points in series]
    if wholes:
        kind, axes = "stacked_normalized_bar", as_shares(series, axes, along, across, wholes)
    axes = axes | {along: axes.get(along, {}) | {"categories": list(order), "reverse": horizontal}}
    if plain and not axes.get("z", {}).get("label"):
        axes["z"] = {"label": phrase("layers.group")}
    return layer("bar" if plain else kind, series[0] if plain else series, axes, horizontal)


def _by_shade(series: Sequence[list[Point]], axes: Json, along: str) -> tuple[Sequence[list[Point]], Json]:
    """Bars that stack a few shades of a numeric colour, such as years, have a series for each."""
    points = series[0]
    if len(series) > 1 or "colour" not in axes or not 1 < len(shades := split(points, "colour")) <= _MOST_SHADES:
        return series, axes
    if len({(point[along], point["colour"]) for point in points}) == len(split(points, along)):
        return series, axes
    for point in points:
        point["z"] = name_of(point.pop("colour"))
    return list(shades.values()), {key: axis for key, axis in axes.items() if key != "colour"} | {"z": axes["colour"]}


def summed(view: View, points: list[Point], along: str, across: str) -> list[Point]:
    """Rows that stack into one bar or slice are read as that. Rows that differ in sign, or are missing, stay apart."""
    merged = []
    for rows in split(points, along).values():
        values = [number(row[across]) for row in rows] if len(rows) > 1 else []
        if values and (all(value >= 0 for value in values) or all(value <= 0 for value in values)):
            common = {key: value for key, value in rows[0].items() if all(row.get(key) == value for row in rows)}
            rows = [common | {across: fsum(values)}]
            view.notes.append(phrase("families.stackedRows"))
        merged += rows
    return merged


def as_shares(series: Sequence[list[Point]], axes: Json, along: str, across: str, wholes: Wholes) -> Json:
    """Turns each value into its share of its stack, keeps it as `amount`, and returns the axes for that."""
    for stack in split((point for points in series for point in points), along).values():
        values = [number(point[across]) for point in stack]
        totals = wholes([value for value in values if value == value])
        for point, value in zip(stack, values, strict=True):
            total = totals[value >= 0]
            point["amount"], point[across] = point[across], value / total if total else None
    label = axes.get(across, {}).get("label") or phrase("families.amount")
    share = {"label": phrase("families.shareOf", label=label), "format": {"type": "percent", "decimals": 1}}
    return axes | {across: share, "amount": {"label": label}}


def gross_total(values: list[float]) -> tuple[float, float]:
    return (fsum(map(abs, values)),) * 2


def net_total(values: list[float]) -> tuple[float, float]:
    return (abs(fsum(values)),) * 2


def totals_by_sign(values: list[float]) -> tuple[float, float]:
    return fsum(-value for value in values if value < 0), fsum(value for value in values if value > 0)
