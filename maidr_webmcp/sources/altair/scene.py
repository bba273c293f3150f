"""The rows that each mark draws, view by view."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from ...errors import check_size
from ...phrases import phrase
from ..maidr_json.writing import Json, Point, View, name_of, short_dates
from .channels import Channel, Encodings

_SCAFFOLD = ("_brush", "_brush_bg", "_voronoi")


@dataclass(eq=False)
class Mark:
    type: str
    styles: list[str]
    channels: dict[str, Channel]
    interpolate: str
    rows: list[Point] = field(default_factory=list)
    """A value for each channel, and its place under "<channel>.order"."""


def views(vega: Json, evaluate: Callable[[Json], Json]) -> dict[View, list[Mark]]:
    """Each mark is made to carry its channels' values in its description, which is all that Vega hands back.

    Nothing is drawn, so axes, legends and most of each mark's properties are taken out first.
    """
    specs: dict[str, tuple[Json, dict[str, Channel]]] = {}
    _ask(vega, Encodings(vega), specs, {})
    found: dict[View, dict[str, Mark]] = {}
    _collect(evaluate(vega)["items"][0], View(0, 0), specs, found)
    for mark in (mark for marks in found.values() for mark in marks.values()):
        check_size(len(mark.rows))
        for key in mark.channels:
            for row, value in zip(mark.rows, short_dates([row[key] for row in mark.rows]), strict=True):
                row[key] = value
    return {view: list(marks.values()) for view, marks in found.items()}


def title_of(title: Any, part: str = "text") -> str:
    text = title.get(part) if isinstance(title, dict) else title if part == "text" else None
    return " ".join(text) if isinstance(text, list) else text if isinstance(text, str) else ""


def _expressions(channels: dict[str, Channel]) -> dict[str, str]:
    found: dict[str, str] = {}
    for key, channel in channels.items():
        found |= {key: channel.value, f"{key}.order": channel.order}
        found |= zip((f"{key}.low", f"{key}.high"), channel.edges or (), strict=False)
    return found


def _ask(group: Json, encodings: Encodings, specs: dict[str, Any], details: dict[str, Channel]) -> None:
    group["axes"] = group["legends"] = []
    for mark in group.get("marks", []):
        name, channels = mark.get("name", ""), {}
        if mark["type"] == "group":
            by = mark.get("from", {}).get("facet", {}).get("groupby", [])
            keys = {f"detail{n}": encodings.field(key) for n, key in enumerate(by)}
            path = name.endswith("pathgroup")
            _ask(mark, encodings, specs, keys if path else {})
            if path:
                continue
            channels = keys
        elif name.endswith(_SCAFFOLD):
            continue
        else:
            channels = encodings.channels(mark)
            drawn = {channel.field for channel in channels.values()}
            channels |= {key: detail for key, detail in details.items() if detail.field not in drawn}
        encode = mark.setdefault("encode", {}).setdefault("update", {})
        if mark["type"] != "group":
            kept = ("opacity", "interpolate", mark.get("sort", {}).get("field"))
            encode = mark["encode"]["update"] = {key: rule for key, rule in encode.items() if key in kept}
        values = ", ".join(f"({expression})" for expression in _expressions(channels).values())
        encode["description"] = {"signal": f"[{values}]"}
        specs[name] = mark, channels


def _collect(item: Json, view: View, specs: dict[str, Any], found: dict[View, dict[str, Mark]]) -> None:
    for drawn in item.get("items", []):
        name = drawn.get("name", "")
        if name.endswith("pathgroup"):
            for path in drawn["items"]:
                _collect(path, view, specs, found)
        if name not in specs or drawn["role"] not in ("mark", "scope"):
            continue
        spec, channels = specs[name]
        keys = list(_expressions(channels))
        items = [one for one in drawn["items"] if one.get("opacity") != 0]
        rows = [dict(zip(keys, map(_scalar, one["description"]), strict=True)) for one in items]
        if spec["type"] == "group":
            for one, row in zip(items, rows, strict=True):
                facets = (
                    phrase("families.facet", label=channel.label, value=name_of(short_dates([row[key]])[0]))
                    for key, channel in channels.items()
                )
                title = ", ".join(filter(None, [view.title, title_of(spec.get("title")), *dict.fromkeys(facets)]))
                inner = View(view.top + round(one.get("y", 0)), view.left + round(one.get("x", 0)), title)
                _collect(one, inner, specs, found)
        elif items or not drawn["items"]:
            interpolate = items[0].get("interpolate", "") if items else ""
            mark = Mark(spec["type"], spec.get("style", []), channels, interpolate)
            found.setdefault(view, {}).setdefault(name, mark).rows += rows


def _scalar(value: Any) -> Any:
    return (
        ", ".join(map(name_of, value)) if isinstance(value, list) else str(value) if isinstance(value, dict) else value
    )
