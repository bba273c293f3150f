"""Error bars: alone, or as the bounds of the bars and points that they stand on."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.collections import PathCollection
from matplotlib.container import ErrorbarContainer
from matplotlib.lines import Line2D
from matplotlib.markers import CARETDOWNBASE, CARETLEFTBASE, CARETRIGHTBASE, CARETUPBASE

from ...layers.intervals import intervals
from ...layers.series import Series
from ...model import Column, Floats, Layer
from ...phrases import phrase
from .legend import own_label
from .loops import sort_out
from .numbers import close, floats, largest, tidy
from .panel import Panel, turned
from .scale import Scale
from .shapes import Strokes, paths_of, point_marks, points_of
from .slots import settle
from .style import has_markers

_ARROWS = {True: (CARETLEFTBASE, CARETRIGHTBASE), False: (CARETUPBASE, CARETDOWNBASE)}


@dataclass(frozen=True, eq=False)
class Bounds:
    scale: Scale
    low: Floats
    high: Floats

    def columns(self) -> dict[str, Column]:
        label, size = self.scale.label or phrase(f"layers.{self.scale.name}"), largest(self.low, self.high)
        return {
            f"{self.scale.name}{key}": self.scale.measure(tidy(ends, size)).named(phrase(f"layers.{word}", label=label))
            for key, word, ends in (("Min", "lower", self.low), ("Max", "upper", self.high))
        }

    def take(self, index: Any) -> "Bounds":
        return Bounds(self.scale, self.low[index], self.high[index])


def spread(parts: Sequence[tuple[slice, Bounds]], count: int) -> list[Bounds]:
    """Bounds for `count` points on each axis, from those of stretches of them."""
    found: dict[Scale, Bounds] = {}
    for own, part in parts:
        if part.scale not in found:
            found[part.scale] = Bounds(part.scale, np.full(count, np.nan), np.full(count, np.nan))
        found[part.scale].low[own], found[part.scale].high[own] = part.low, part.high
    return list(found.values())


def in_container(panel: Panel, group: ErrorbarContainer, x: Floats | None, y: Floats | None) -> list[Bounds]:
    """The bounds of the points at `x`, `y`. With `errorevery`, only some points have them."""
    found = []
    ways = [True] * group.has_xerr + [False] * group.has_yerr
    for horizontal, collection in zip(ways, group.lines[2], strict=True):
        strokes = Strokes.of(paths_of(collection), horizontal)
        at = turned(horizontal, x, y)[0]
        if strokes is None or not collection.get_visible():
            continue
        low, high = np.minimum(strokes.start, strokes.end), np.maximum(strokes.start, strokes.end)
        for cap in group.lines[1]:
            if cap.get_marker() in _ARROWS[horizontal]:
                tips = points_of(cap) @ turned(horizontal, 1, 1j)
                low, high = (np.where(np.isin(strokes.at + 1j * end, tips), np.nan, end) for end in (low, high))
                panel.note("limits")
        if at is not None and len(at) != len(low):
            drawn = np.isin(at, strokes.at)
            (low, high), (some_low, some_high) = np.full((2, len(at)), np.nan), (low, high)
            low[drawn], high[drawn] = some_low, some_high
        found.append(Bounds(panel.scales(horizontal)[1], low, high))
    panel.claim([*group.lines[1], *group.lines[2]])
    return found


def in_lines(panel: Panel, lines: Sequence[Artist], at: Floats, horizontal: bool) -> list[Bounds]:
    """seaborn draws one plain line for each bar or point. A capped one has eight vertices."""
    ends = []
    for line in lines:
        if (
            not isinstance(line, Line2D)
            or line not in panel.pending
            or has_markers(line)
            or own_label(line)
            or not panel.is_data(line)
        ):
            return []
        points = points_of(line)
        ends.append(points[3:5] if len(points) == 8 and np.isnan(points[[2, 5]]).all() else points)
    strokes = Strokes.of(ends, horizontal)
    if strokes is None or len(lines) < len(at) or not (close(strokes.at, at) | np.isnan(strokes.at)).all():
        return []
    panel.claim(lines)
    return [Bounds(panel.scales(horizontal)[1], strokes.start, strokes.end)] if np.isfinite(strokes.start).any() else []


def attach(panel: Panel) -> None:
    """Claims the plain lines that are error bars, before they are taken for data.

    seaborn's point plots draw them after their estimates, and its regressions before.
    """
    for line in panel.plotted(Line2D):
        for horizontal in (False, True):
            at = turned(horizontal, *points_of(line).T)[0]
            if line in panel.pending and (has_markers(line) or panel.scales(horizontal)[0].slotted):
                lines = panel.after(line, len(at))
                if (
                    len(lines) == len(at)
                    and len(np.unique(at)) == len(at)
                    and (bounds := in_lines(panel, lines, at, horizontal))
                ):
                    panel.bounds[line] = bounds
    for markers in panel.plotted(PathCollection):
        at, place = floats(markers.get_offsets())[:, 0], panel.order[markers]
        if 1 < len(at) <= place and (bounds := in_lines(panel, panel.children[place - len(at) : place], at, False)):
            panel.bounds[markers] = bounds


def read(panel: Panel) -> None:
    """Calls that each draw one point make one layer."""
    batches: dict[object, list[ErrorbarContainer]] = {}
    for call in panel.ax.containers:
        if isinstance(call, ErrorbarContainer) and any(bars in panel.pending for bars in call.lines[2]):
            line, _, collections = call.lines
            single = len(collections[-1].get_paths() if line is None else points_of(line)) == 1
            batches.setdefault((call.has_yerr, line is None) if single else id(call), []).append(call)
    for calls in batches.values():
        _add(panel, calls)


def _add(panel: Panel, calls: Sequence[ErrorbarContainer]) -> None:
    horizontal, places, estimates, parts, marks, artists = not calls[0].has_yerr, [], [], [], [], []
    for number, call in enumerate(calls):
        line, _, collections = call.lines
        x, y = (None, None) if line is None else points_of(line).T
        at, estimate = turned(horizontal, x, y)
        if at is None:
            at = turned(horizontal, *np.array([path[0] for path in paths_of(collections[-1])]).T)[0]
        places.append(at)
        estimates += [] if estimate is None else [estimate]
        parts += [(slice(number, number + len(at)), bounds) for bounds in in_container(panel, call, x, y)]
        marks.append(line if line in panel.pending else collections[-1])
        artists += [marks[-1], *collections]
    at = np.concatenate(places)
    labels = [own_label(call) or panel.key.of_error_bars(mark) for call, mark in zip(calls, marks, strict=True)]
    looks, true = sort_out(panel, panel.scales(horizontal)[0], at, marks, labels)
    *crosswise, bounds = sorted(spread(parts, len(at)), key=lambda one: one.scale is panel.scales(horizontal)[1])
    columns = {key: column for other in crosswise for key, column in other.columns().items()}
    series = panel.gathered(columns, looks)
    layer = add_intervals(panel, at, np.concatenate(estimates) if estimates else None, bounds, series, artists, true)
    panel.tell_apart(layer, {look.name: look.colour for look in looks})


def add_intervals(
    panel: Panel,
    at: Floats,
    estimate: Floats | None,
    bounds: Bounds,
    look: Series,
    artists: Sequence[Artist],
    true: Floats | None = None,
) -> Layer:
    """`look` has the name, the colour and any further columns. `true` has the places, where `at` is off them."""
    horizontal = bounds.scale is panel.x
    along, across = panel.scales(horizontal)
    true = at if true is None else true
    columns = {along.name: along.column(settle(along, true) if along.names else true)}
    if estimate is not None:
        columns[across.name] = across.measure(estimate)
    columns |= {key: column.named(across.label) for key, column in bounds.columns().items()}
    series = replace(look, columns=columns | look.columns)
    layer = intervals(series, horizontal=horizontal, series_label=panel.heading([series]))
    places = {"lower": bounds.low, "point": bounds.high if estimate is None else estimate, "upper": bounds.high}
    layer.marks = {key: point_marks(panel, horizontal, at, values) for key, values in places.items()}
    layer.ordered = along.continuous and bool((np.diff(at) > 0).all())
    panel.add(layer, artists)
    return layer
