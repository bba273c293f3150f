"""Writes MAIDR JSON, for the sources that are read by way of it."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from math import fsum
from typing import Any

from ...errors import check_size
from ...model import Column
from ...phrases import phrase
from .plain import spelled
from .values import number

Point = dict[str, Any]
Json = dict[str, Any]
Wholes = Callable[[list[float]], tuple[float, float]]
"""From the values of a stack, what its negative and its positive values are shares of."""

_MOMENT = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?")
_NUMBERS = Column.blank(0)
_MOST_SHADES = 24


@dataclass(eq=False)
class View:
    """A subplot. `top` and `left` only put it in order."""

    top: float
    left: float
    title: str = ""
    layers: list[Json] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)


def subplots(views: Iterable[View]) -> list[list[Json]]:
    rows: dict[float, list[Json]] = {}
    for view in sorted(views, key=lambda view: (view.top, view.left)):
        notes = list(dict.fromkeys(view.notes))
        rows.setdefault(view.top, []).append(
            {"title": view.title, "layers": view.layers, "notes": notes, "unread": view.unread}
        )
    return list(rows.values()) or [[{"layers": []}]]


def layer(kind: str, data: Any, axes: Json, horizontal: bool = False, **more: Any) -> Json:
    return {"type": kind, "data": data, "axes": axes, "orientation": "horz" if horizontal else "vert", **more}


def split(points: Iterable[Point], key: str) -> dict[Any, list[Point]]:
    groups: dict[Any, list[Point]] = {}
    for point in points:
        groups.setdefault(point.get(key), []).append(point)
    return groups


def name_of(value: Any) -> str:
    return phrase("layers.missing") if value is None else spelled(value)


def number_words(value: Any) -> str:
    return _NUMBERS.number_words(value) if isinstance(value, int | float) else name_of(value)


def bin_name(low: Any, high: Any) -> str:
    return phrase("families.bin", low=_edge_words(low), high=_edge_words(high))


def _edge_words(edge: str | float) -> str:
    """Not rounded, or narrow bins would share a name."""
    return edge if isinstance(edge, str) else format(edge + 0, ",.15g" if abs(edge) >= 10_000 else ".15g")


def short_dates(values: list[Any]) -> list[Any]:
    """ISO 8601 moments without the zeros that all of them end in."""
    given = [value for value in values if value is not None]
    if not given or not all(isinstance(value, str) and _MOMENT.fullmatch(value) for value in given):
        return values
    for length, zeros in ((19, {"", "."}), (10, {"T00:00:"})):
        if not {value[length:].rstrip("0") for value in values if value} <= zeros:
            break
        values = [value and value[:length] for value in values]
    return values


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


def heat_layer(
    cells: Mapping[tuple[Any, Any], Any], xs: Sequence[Any], ys: Sequence[Any], axes: Json, empty: int | None = None
) -> Json:
    """`ys` go from the top."""
    check_size(len(xs) * len(ys))
    return layer(
        "heat", {"x": list(xs), "y": list(ys), "points": [[cells.get((x, y), empty) for x in xs] for y in ys]}, axes
    )
