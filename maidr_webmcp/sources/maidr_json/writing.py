"""Writes MAIDR JSON, for the sources that are read by way of it."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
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

_MOMENT = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?")
_NUMBERS = Column.blank(0)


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
    return phrase("families.bin", low=number_words(low), high=number_words(high))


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
    stacks: bool = True,
) -> Json:
    """Bars in the `order` of their categories. Series that share no category make one plain row."""
    along, across = "yx" if horizontal else "xy"
    rank = {category: place for place, category in enumerate(order)}
    series = [_summed(view, points, along, across) if stacks else points for points in series]
    shared = Counter(category for points in series for category in {point[along] for point in points})
    if plain := max(shared.values(), default=1) == 1:
        series = [[point for points in series for point in points]]
    series = [sorted(points, key=lambda point: rank[point[along]]) for points in series]
    if kind == "stacked_normalized_bar":
        axes = as_shares(series, axes, along, across)
    axes = axes | {along: axes.get(along, {}) | {"categories": list(order), "reverse": horizontal}}
    if plain and not axes.get("z", {}).get("label"):
        axes["z"] = {"label": phrase("layers.group")}
    return layer("bar" if plain else kind, series[0] if plain else series, axes, horizontal)


def _summed(view: View, points: list[Point], along: str, across: str) -> list[Point]:
    """Rows that stack into one bar are read as that bar. Rows that differ in sign, or are missing, stay apart."""
    merged = []
    for rows in split(points, along).values():
        values = [number(row[across]) for row in rows]
        if len(rows) > 1 and (all(value >= 0 for value in values) or all(value <= 0 for value in values)):
            common = {key: value for key, value in rows[0].items() if all(row.get(key) == value for row in rows)}
            rows = [common | {across: fsum(values)}]
            view.notes.append(phrase("families.stackedRows"))
        merged += rows
    return merged


def as_shares(series: Sequence[list[Point]], axes: Json, along: str, across: str) -> Json:
    """Turns each value into its share of its stack, keeps it as `amount`, and returns the axes for that."""
    for stack in split((point for points in series for point in points), along).values():
        values = [number(point[across]) for point in stack]
        total = fsum(abs(value) for value in values if value == value)
        for point, value in zip(stack, values, strict=True):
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
