"""Box plots, which matplotlib leaves as loose lines: a box, two whiskers, caps, a median, a mean and outliers."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.lines import Line2D
from matplotlib.patches import PathPatch

from ...layers.boxes import FIVE, boxes
from ...layers.series import Series
from ...model import Column, Floats, Layer, Marks
from ...phrases import phrase
from .legend import own_label
from .numbers import floats, same
from .panel import Panel, turned
from .shapes import Strokes, box_marks, points_of, stroke_marks
from .slots import settle
from .style import has_markers, is_stroked, style_of


@dataclass(eq=False)
class Box:
    artists: list[Artist]
    horizontal: bool
    at: float
    width: float
    five: list[float]
    name: str | None = None
    colour: str | None = None
    outliers: Floats | None = None
    """None where they are not drawn, so that it is not known whether there are any."""
    extras: dict[str, float] = field(default_factory=dict)


def read(panel: Panel) -> None:
    found, children, index = [], panel.children, 0
    while index < len(children) - 2:
        box = _box_at(panel, children, index)
        index = index + 1 if box is None else max(panel.order[artist] for artist in box.artists) + 1
        found += [box] if box else []
    for horizontal in (False, True):
        if own := [box for box in found if box.horizontal == horizontal]:
            add_boxes(panel, own, "box")


def _stroke(artist: Any, horizontal: bool | None = None) -> Strokes | None:
    short = isinstance(artist, Line2D) and np.shape(artist.get_xydata()) == (2, 2)
    return Strokes.of([points_of(artist)], horizontal) if short else None


def _box_at(panel: Panel, children: Sequence[Artist], index: int) -> Box | None:
    """The box whose lower whisker is `children[index]`."""
    for horizontal in (False, True):
        low = _stroke(children[index], horizontal)
        high = low and _stroke(children[index + 1], horizontal)
        if low is None or high is None or not same(low.at, high.at) or children[index] not in panel.pending:
            continue
        if low.end[0] > low.start[0] or high.end[0] < high.start[0] or low.start[0] > high.start[0]:
            continue
        at, rest = float(low.at[0]), list(children[index + 2 : index + 7])
        crossing: list[tuple[Artist, Strokes]] = []
        while rest and (across := _stroke(rest[0], not horizontal)) and _centred(across, at) and len(crossing) < 4:
            crossing.append((rest.pop(0), across))
        heights = [float(across.at[0]) for _, across in crossing]
        capped = len(crossing) > 2 and same(floats(heights[:2]), floats([low.end[0], high.end[0]]))
        inner = crossing[2:] if capped else crossing
        if not inner or len(inner) > 2 or not panel.is_data(children[index]):
            continue
        median = inner[0][1]
        five = [float(value[0]) for value in (low.end, low.start, median.at, high.start, high.end)]
        if five[2] < five[1] or five[2] > five[3]:
            continue
        parts = [*children[index : index + 2], *(line for line, _ in crossing)]
        box = Box(parts, horizontal, at, float(abs(median.end[0] - median.start[0])), five)
        if len(inner) == 2:
            box.extras["mean"] = float(inner[1][1].at[0])
        _take_markers(box, rest[:2])
        _take_body(panel, box, children[index - 1] if index else None, own_label(inner[0][0]))
        if capped or box.colour or inner[0][0].get_zorder() > children[index].get_zorder():
            return box
    return None


def _centred(stroke: Strokes, at: float) -> bool:
    return bool(min(stroke.start[0], stroke.end[0]) < at < max(stroke.start[0], stroke.end[0]))


def _take_markers(box: Box, following: Sequence[Artist]) -> None:
    sets = []
    for line in following:
        if not isinstance(line, Line2D) or is_stroked(line):
            break
        at, values = turned(box.horizontal, *points_of(line).T)
        if not same(at, box.at):
            break
        sets.append((line, values))
    for number, (line, values) in enumerate(sets):
        beyond = (values < box.five[0]) | (values > box.five[4])
        mean_like = len(values) == 1 and (not beyond[0] or line.get_marker() == "^")
        if not number and mean_like and "mean" not in box.extras:
            box.extras["mean"] = float(values[0])
        elif beyond.all() and box.outliers is None:
            box.outliers = values if has_markers(line) or len(values) == 0 else None
        else:
            break
        box.artists.append(line)


def _take_body(panel: Panel, box: Box, body: Artist | None, label: str) -> None:
    box.name = label or None
    if isinstance(body, Line2D | PathPatch):
        corners = points_of(body) if isinstance(body, Line2D) else floats(body.get_path().vertices)
        at, reach = turned(box.horizontal, *corners[:11].T)
        if len(corners) in (5, 6, 11, 12) and same(reach[0], box.five[1]):
            box.artists.append(body)
            box.width, box.colour = float(np.ptp(at[:5])), style_of(body).colour
            box.name = panel.key.name(body, own_label(body) or label)
            if len(corners) > 6:
                box.extras |= {"notchLow": float(reach[2]), "notchHigh": float(reach[4])}


def group_columns(panel: Panel, found: Sequence[Box]) -> dict[str, Column]:
    """`z`, the place that each box stands at, and `group`, its name in the legend where that says more."""
    along = panel.scales(found[0].horizontal)[0]
    at = np.array([box.at for box in found])
    along.slotted |= along.is_complete
    beside = along.snap(at) if along.names else np.round(at)
    told_apart = len({(box.name, place) for box, place in zip(found, beside, strict=True)}) == len(found)
    dodged = told_apart and len(set(beside)) < len(found) and all(box.name for box in found)
    places = beside if dodged else settle(along, at)
    columns = {"z": along.places(places)}
    if any(box.name and box.name != columns["z"].item(n) for n, box in enumerate(found)):
        title = panel.key.title(box.name for box in found) or panel.variable or phrase("layers.level")
        columns["group"] = Column.texts((box.name for box in found), title)
    return columns


def split_outliers(found: Sequence[Box]) -> tuple[list[Floats], list[Floats]]:
    sets = [np.sort(box.outliers) if box.outliers is not None else np.empty(0) for box in found]
    lower = [values[values < box.five[2]] for box, values in zip(found, sets, strict=True)]
    return lower, [values[len(below) :] for values, below in zip(sets, lower, strict=True)]


def outlier_marks(panel: Panel, layer: Layer, found: Sequence[Box]) -> None:
    """Around all of a box's outliers on one side, or at the whisker's end where it has none."""
    at, half = np.array([(box.at, box.width / 8) for box in found]).T
    for key, sets, end in zip(("lowerOutliers", "upperOutliers"), split_outliers(found), (0, 4), strict=True):
        reach = np.array(
            [(v[0], v[-1]) if len(v) else (box.five[end],) * 2 for box, v in zip(found, sets, strict=True)]
        )
        layer.marks[key] = box_marks(panel, found[0].horizontal, at - half, at + half, *reach.T)


def cross_marks(panel: Panel, found: Sequence[Box], values: Floats) -> Marks:
    at, half = np.array([(box.at, box.width / 2) for box in found]).T
    return stroke_marks(panel, not found[0].horizontal, values, at - half, at + half)


def add_boxes(panel: Panel, found: Sequence[Box], kind: str) -> None:
    found = sorted(found, key=lambda box: box.at)
    horizontal = found[0].horizontal
    across = panel.scales(horizontal)[1]
    five = np.array([box.five for box in found]).T
    columns = group_columns(panel, found) | {key: across.measure(row) for key, row in zip(FIVE, five, strict=True)}
    for key in dict.fromkeys(key for box in found for key in box.extras):
        values = np.array([box.extras.get(key, np.nan) for box in found])
        columns[key] = across.measure(values).named(phrase(f"figures.{key}"))
    colours = {box.colour for box in found}
    layer = boxes(
        Series(columns, None, colours.pop() if len(colours) == 1 and "group" not in columns else None),
        *([across.measure(own).values if len(own) else own for own in side] for side in split_outliers(found)),
        kind=kind,
        horizontal=horizontal,
        by="group" if "group" in columns else None,
        outliers_shown=all(box.outliers is not None for box in found),
    )
    panel.tell_apart(layer, {box.name: box.colour for box in found})
    layer.marks = {key: cross_marks(panel, found, row) for key, row in zip(FIVE, five, strict=True)}
    layer.marks["point"] = layer.marks["q2"]
    outlier_marks(panel, layer, found)
    panel.add(layer, [artist for box in found for artist in box.artists])
