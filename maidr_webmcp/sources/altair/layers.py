"""Vega marks as layers of MAIDR JSON."""

from collections import Counter

from ...layers.series import MOST_LISTED, listed
from ...phrases import phrase
from ..maidr_json.stacks import summed
from ..maidr_json.writing import Json, View, layer, name_of, number_words, split
from .boxes import box_layer
from .fields import Fields, take_name
from .lines import line_layers
from .rects import as_bins, bar_layers, heat_layers
from .scene import Mark

_MOST_TEXTS = 10


def add_layers(view: View, marks: list[Mark]) -> None:
    parts: list[Mark] = []
    for before, mark in zip([None, *marks], marks, strict=False):
        if any(style.startswith("boxplot") for style in mark.styles):
            parts.append(mark)
            if "boxplot-median" not in mark.styles:
                continue
            found, parts = box_layer(parts), []
        elif "errorbar-ticks" in mark.styles or "errorband-borders" in mark.styles or _decorates(mark, before):
            continue
        else:
            found = _layers(view, Fields(mark))
        if found is None:
            view.unread.append(phrase("families.unreadMark", kind=(mark.styles or [mark.type])[0]))
        view.layers += found or []
    view.unread += [phrase("families.unreadMark", kind="boxplot")] * bool(parts)


def _decorates(mark: Mark, line: Mark | None) -> bool:
    """Whether a mark only puts a dot on each point of the line before it."""
    if line is None or line.type not in ("line", "area") or mark.type != "symbol":
        return False
    keys = list(mark.channels)
    if not line.channels.keys() >= set(keys):
        return False
    dots, points = (Counter(tuple(row[key] for key in keys) for row in one.rows) for one in (mark, line))
    return dots == points


def _layers(view: View, fields: Fields) -> list[Json] | None:
    """None for a mark that is not read."""
    mark, channels = fields.mark, fields.mark.channels
    if mark.type == "text":
        return _texts(view, mark)
    if mark.type == "arc":
        return _pie(view, fields)
    if not channels.keys() & {"x", "y"}:
        return None
    if mark.type == "symbol" or "tick" in mark.styles:
        return _scatter(fields)
    ranged = [axis for axis in "xy" if _is_ranged(mark, axis)]
    if "bar" in mark.styles and len(ranged) == 1 and channels.keys() >= {"x2", "y2"}:
        as_bins(mark, ranged.pop())
    if len(ranged) == 1 and mark.type in ("rect", "rule", "area"):
        return _ranges(fields, ranged[0])
    if ranged:
        return None
    if mark.type in ("line", "trail", "area"):
        return line_layers(view, fields)
    if mark.type == "rule" and not channels.keys() >= {"x", "y"}:
        return _reference_lines(view, fields)
    if "bar" in mark.styles or mark.type == "rule":
        return bar_layers(view, fields)
    return heat_layers(view, fields) if mark.type == "rect" else None


def _reference_lines(view: View, fields: Fields) -> list[Json]:
    """Too many to list are also a layer."""
    axis = "x" if "x" in fields.mark.channels else "y"
    lines = ((number_words(row[axis]), fields.series_of(row)) for row in fields.mark.rows)
    names = list(dict.fromkeys(f"{value} ({series})" if series else value for value, series in lines))
    label = fields.mark.channels[axis].label or phrase(f"layers.{axis}")
    view.notes += [phrase("families.referenceLine", label=label, values=listed(names))] * bool(names)
    return [] if len(names) <= MOST_LISTED else _scatter(fields)


def _is_ranged(mark: Mark, axis: str) -> bool:
    """Whether the two ends are two fields, and not those of a bin, a period, a stack or a baseline."""
    start, end = mark.channels.get(axis), mark.channels.get(f"{axis}2")
    if start is None or end is None or start.value == end.value:
        return False
    return bool(end.field) or not (start.field and "0" in (end.value.rpartition(": ")[2], end.value))


def _texts(view: View, mark: Mark) -> list[Json]:
    texts = [name_of(row["text"]) for row in mark.rows if row.get("text") is not None]
    texts = [text for text in texts if text.strip()]
    if len(texts) > _MOST_TEXTS:
        view.unread.append(phrase("families.unreadText", count=len(texts)))
    elif texts:
        view.notes.append(phrase("families.textMarks", texts="; ".join(texts)))
    return []


def _pie(view: View, fields: Fields) -> list[Json] | None:
    theta = fields.mark.channels.get("theta")
    if theta is None or not theta.stack or any((row["theta"] or 0) < 0 for row in fields.mark.rows):
        return None
    points = [point for series in fields.in_series(y="theta") for point in series]
    points = summed(view, points, "z", "y") if fields.series else points
    slices = [{"x": point.pop("z", None) or number} | point for number, point in enumerate(points, 1)]
    axes = fields.axes(y="theta")
    return [layer("pie", slices, {"x": axes.pop("z", {})} | axes)]


def _scatter(fields: Fields) -> list[Json]:
    shade = {"z": "colour"} if "colour" in fields.others and not fields.series else {}
    return [layer("point", fields.points(x="x", y="y", **shade), fields.axes(**shade))]


def _ranges(fields: Fields, across: str) -> list[Json] | None:
    channels, along = fields.mark.channels, "y" if across == "x" else "x"
    if along not in channels and fields.mark.type == "rect" and "bar" not in fields.mark.styles:
        return None
    axes, horizontal = fields.axes(), across == "x"
    if channels[across].discrete or channels[across].period:
        return None
    if fields.mark.type == "rect" or any(isinstance(row[across], str) for row in fields.mark.rows):
        points = fields.points(x=along, start=across, end=f"{across}2")
        found = split(points, "x")
        lanes = [found[lane] for lane in fields.order(along)]
        lanes = [[span for (span,) in lanes]] if len(lanes) == len(points) else lanes[:: -1 if horizontal else 1]
        return [layer("gantt", lanes, axes, horizontal)]
    layers = []
    for points in fields.in_series(x=along, yMin=across, yMax=f"{across}2"):
        for point in points:
            if None not in (ends := (point["yMin"], point["yMax"])):
                point["yMin"], point["yMax"] = sorted(ends)
        layers.append(layer("error_bar", points, axes, horizontal, name=take_name(points)))
    return layers
