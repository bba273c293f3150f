"""Writes MAIDR JSON, for the sources that are read by way of it."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from ...errors import check_size
from ...model import Column
from ...phrases import phrase
from .plain import spelled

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


def heat_layer(
    cells: Mapping[tuple[Any, Any], Any], xs: Sequence[Any], ys: Sequence[Any], axes: Json, empty: int | None = None
) -> Json:
    """`ys` go from the top."""
    check_size(len(xs) * len(ys))
    return layer(
        "heat", {"x": list(xs), "y": list(ys), "points": [[cells.get((x, y), empty) for x in xs] for y in ys]}, axes
    )
