"""Vega marks as layers of MAIDR JSON."""

from collections import Counter
from dataclasses import replace
from math import fsum

from ...layers.series import listed
from ...phrases import phrase
from ..maidr_json.writing import (
    Json,
    View,
    as_shares,
    bar_layer,
    bin_name,
    heat_layer,
    layer,
    name_of,
    number_words,
    split,
    summed,
)
from .boxes import box_layer
from .fields import Fields
from .scene import Mark

_STEPS = {"step": "mid", "step-before": "vh", "step-after": "hv"}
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
        _as_bins(mark, ranged.pop())
    if len(ranged) == 1 and mark.type in ("rect", "rule", "area"):
        return _ranges(fields, ranged[0])
    if ranged:
        return None
    if mark.type in ("line", "trail", "area"):
        return _lines(fields)
    if mark.type == "rule" and not channels.keys() >= {"x", "y"}:
        axis = "x" if "x" in channels else "y"
        names = [" ".join(filter(None, [number_words(row[axis]), _aside(fields.series_of(row))])) for row in mark.rows]
        names = list(dict.fromkeys(names))
        label = channels[axis].label or phrase(f"layers.{axis}")
        view.notes += [phrase("families.referenceLine", label=label, values=listed(names))] * bool(names)
        return [] if len(names) <= _MOST_TEXTS else _scatter(fields)
    if "bar" in mark.styles or mark.type == "rule":
        return _bars(view, fields)
    return _heat(view, fields) if mark.type == "rect" else None


def _aside(name: str | None) -> str:
    return f"({name})" if name else ""


def _is_ranged(mark: Mark, axis: str) -> bool:
    """Whether the two ends are two fields, and not those of a bin, a period, a stack or a baseline."""
    start, end = mark.channels.get(axis), mark.channels.get(f"{axis}2")
    if start is None or end is None or start.value == end.value:
        return False
    return bool(end.field) or not (start.field and "0" in (end.value.rpartition(": ")[2], end.value))


def _as_bins(mark: Mark, axis: str) -> None:
    """For data that was binned before it reached the chart."""
    mark.channels[axis] = replace(mark.channels[axis], discrete=True, edges=("", ""))
    for row in mark.rows:
        ends = row[axis], row[f"{axis}2"]
        row[f"{axis}.low"], row[f"{axis}.high"] = ends if None in ends else sorted(ends)
        row[axis] = None if None in ends else bin_name(*sorted(ends))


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


def _lines(fields: Fields) -> list[Json] | None:
    mark, channels = fields.mark, fields.mark.channels
    if not channels.keys() >= {"x", "y"}:
        return None
    # One that lies sideways is read as if it stood upright.
    sideways = channels["x"].stack or "x2" in channels or (channels["y"].discrete and _holds_amounts(mark, "x"))
    turned = {"x": "y", "y": "x"} if sideways and "y2" not in channels else {}
    series, axes = fields.in_series(**({"x": "x", "y": "y"} | turned)), fields.axes(**turned)
    if turned and not channels["y"].discrete:
        series = [points[::-1] for points in series]
    stack = channels["x"].stack or channels["y"].stack
    if stack == "normalize":
        return [layer("stacked_normalized_area", series, as_shares(series, axes, "x", "y", _gross_total))]
    if stack and len(series) > 1:
        return [layer("stacked_area", series, axes)]
    if mark.type != "area" and mark.interpolate in _STEPS:
        return [layer("step", series, axes, stepDirection=_STEPS[mark.interpolate])]
    return [layer("area" if mark.type == "area" else "line", series, axes)]


def _holds_amounts(mark: Mark, axis: str) -> bool:
    return not mark.channels[axis].discrete and not any(isinstance(row[axis], str) for row in mark.rows)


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
        name = next(iter([point.pop("z", None) for point in points]), None)
        for point in points:
            if None not in (ends := (point["yMin"], point["yMax"])):
                point["yMin"], point["yMax"] = sorted(ends)
        layers.append(layer("error_bar", points, axes, horizontal, name=name))
    return layers


def _bars(view: View, fields: Fields) -> list[Json] | None:
    channels = fields.mark.channels
    amounts = [key for key in "yx" if key in channels and not (channels[key].discrete or channels[key].period)]
    based = [key for key in amounts if channels[key].stack or f"{key}2" in channels]
    if not (found := based or amounts) or (len(found) > 1 and not based):
        return None
    across = found[0]
    along, horizontal, stack = "y" if across == "x" else "x", across == "x", channels[across].stack
    if along in channels and channels[along].edges:
        _drop_unbinned(view, fields.mark, along)
        if not (stack and fields.series):
            keys = {across: across, f"{along}Min": f"{along}.low", f"{along}Max": f"{along}.high"}
            bins = [sorted(points, key=lambda point: point[f"{along}Min"]) for points in fields.in_series(**keys)]
            names = [next(iter([point.pop("z", None) for point in points]), None) for points in bins]
            return [
                layer("hist", points, fields.axes(), horizontal, name=n) for points, n in zip(bins, names, strict=True)
            ]
    kind = "dodged_bar" if "offset" in channels or not stack else "stacked_bar"
    wholes = _gross_total if stack == "normalize" else None
    series = fields.in_series(x="x", y="y")
    return [
        bar_layer(view, kind, series, fields.axes(), fields.order(along), horizontal, stacks=bool(stack), wholes=wholes)
    ]


def _gross_total(values: list[float]) -> tuple[float, float]:
    return (fsum(map(abs, values)),) * 2


def _drop_unbinned(view: View, mark: Mark, axis: str) -> None:
    if any(row[axis] is None for row in mark.rows):
        view.notes.append(phrase("families.unbinned", label=mark.channels[axis].label))
        mark.rows = [row for row in mark.rows if row[axis] is not None]


def _heat(view: View, fields: Fields) -> list[Json] | None:
    mark = fields.mark
    if "colour" not in mark.channels or mark.channels["colour"].discrete:
        return None
    for axis in "xy":
        if axis in mark.channels and mark.channels[axis].edges:
            _drop_unbinned(view, mark, axis)
    cells = {(point["x"], point["y"]): point["value"] for point in fields.points(x="x", y="y", value="colour")}
    if len(cells) < len(mark.rows):
        view.unread.append(phrase("families.coveredCells", count=len(mark.rows) - len(cells)))
    shade = mark.channels["colour"]
    axes, empty = fields.axes() | {"z": {"label": shade.label}}, 0 if shade.field == "__count" else None
    return [heat_layer(cells, fields.order("x"), fields.order("y"), axes, empty)]
