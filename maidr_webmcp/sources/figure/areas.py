"""What `fill_between` draws: areas, stacks of areas, and bands."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.collections import FillBetweenPolyCollection
from matplotlib.lines import Line2D
from matplotlib.patches import Polygon

from ...layers.lines import lines, stacked_areas
from ...layers.series import Series
from ...model import Floats
from ...phrases import phrase
from .error_bars import Bounds, add_intervals
from .legend import own_label
from .numbers import largest, lookup, same, tidy
from .panel import Panel, turned
from .shapes import Fill, point_marks, points_of, stroke_marks
from .stacking import are_wholes
from .style import is_density, style_of
from .watchers import recorded

_MOST_INTERLEAVED = 50


class _Lines:
    """The unclaimed lines, searched by a point that they pass through."""

    def __init__(self, panel: Panel) -> None:
        self._panel, self._lines = panel, panel.plotted(Line2D)
        each = [points_of(line) for line in self._lines]
        self._points = np.concatenate([np.empty((0, 2)), *each]).T.copy()
        self._ends = np.cumsum([len(points) for points in each])

    def through(self, fill: Fill, top: Floats) -> list[Line2D]:
        """Those that touch the start of a fill's top."""
        at, values = turned(fill.horizontal, *self._points)
        level = np.flatnonzero(np.abs(values - top[0]) <= 1e-9 * largest(top))
        hits = level[np.abs(at[level] - fill.at[0]) <= 1e-9 * largest(fill.at)]
        found = (self._lines[number] for number in np.unique(np.searchsorted(self._ends, hits, side="right")))
        return [line for line in found if line in self._panel.pending]

    def along(self, fill: Fill, top: Floats) -> list[Line2D]:
        """Those that are drawn along the whole of it."""
        edge = np.column_stack(turned(fill.horizontal, fill.at, top))
        return [line for line in self.through(fill, top) if same(_finite(points_of(line)), edge)]


def read(panel: Panel) -> None:
    fills = [Fill.of(artist) for artist in panel.plotted(FillBetweenPolyCollection)]
    if not panel.x.angular:
        fills += [fill for polygon in panel.plotted(Polygon) if (fill := Fill.of_polygon(polygon))]
    if not fills:
        return
    drawn = _Lines(panel)
    areas: dict[tuple[bool, bool], list[tuple[Series, Fill, Floats]]] = {}
    for stack in _stacks(fills):
        fill = stack[0]
        flat = [not np.ptp(side) for side in (fill.first, fill.second)]
        if len(stack) > 1:
            _add_stack(panel, drawn, stack)
        elif flat[0] != flat[1] or (all(flat) and not (fill.first[0] and fill.second[0])):
            second_is_top = flat[0] and not (flat[1] and fill.first[0])
            top, base = (fill.second, fill.first) if second_is_top else (fill.first, fill.second)
            if series := _area(panel, drawn, fill, top, float(base[0])):
                areas.setdefault((fill.horizontal, is_density(fill.artist)), []).append((series, fill, top))
        elif not _bounds_a_line(panel, fill):
            _add_band(panel, fill)
    for (horizontal, density), found in areas.items():
        every = [series for series, _, _ in found]
        layer = lines("smooth" if density else "area", every, horizontal=horizontal, series_label=panel.heading(every))
        at, top = np.concatenate([fill.at for _, fill, _ in found]), np.concatenate([top for _, _, top in found])
        layer.marks["point"] = point_marks(panel, horizontal, at, top)
        panel.add(layer, [fill.artist for _, fill, _ in found])


def _stacks(fills: Sequence[Fill]) -> list[list[Fill]]:
    """Chains in which each band's foot is the top of another, from the bottom up."""

    def stands_on(upper: Fill, lower: Fill, chained: bool = False) -> bool:
        if upper.horizontal != lower.horizontal or len(upper.at) > len(lower.at):
            return False
        if upper.at[0] == lower.at[0] and not math.isclose(upper.first[0], lower.second[0], abs_tol=1e-9):
            return False
        below = lower.second if np.array_equal(upper.at, lower.at) else lookup(lower.at, lower.second, upper.at)
        # `fill_between(x, y)` has its flat foot second, and what shares that foot stands beside it.
        return same(upper.first, below) and (chained or bool(np.ptp(below)) or not np.ptp(lower.first))

    stacks: list[list[Fill]] = []
    for fill in fills:
        if under := next(
            (stack for stack in stacks[: -_MOST_INTERLEAVED - 1 : -1] if stands_on(fill, stack[-1], len(stack) > 1)),
            None,
        ):
            under.append(fill)
        elif stacks and stands_on(stacks[-1][0], fill):
            stacks[-1].insert(0, fill)
        else:
            stacks.append([fill])
    return stacks


def _finite(points: Floats) -> Floats:
    return points[np.isfinite(points).all(axis=1)]


def _series(panel: Panel, fill: Fill, at: Floats, values: Floats, edges: Sequence[Artist]) -> Series:
    along, across = panel.scales(fill.horizontal)
    if (given := recorded(fill.artist, "values")) is not None and given.shape == values.shape:
        values = given
    label = next((label for artist in (fill.artist, *edges) if (label := own_label(artist))), "")
    series = panel.series({along.name: along.column(at), across.name: across.lengths(values)}, fill.artist, label)
    panel.claim(edges)
    return series if series.name or not edges else replace(series, name=panel.key.name(edges[0]))


def _area(panel: Panel, drawn: _Lines, fill: Fill, top: Floats, base: float) -> Series | None:
    """None where the fill only shades part of a line, which holds the data."""
    along, across = panel.scales(fill.horizontal)
    edges = drawn.along(fill, top)
    if not edges or len(fill.pieces) > 1:
        for line in drawn.through(fill, top):
            if same(lookup(*turned(fill.horizontal, *points_of(line).T), fill.at), top):
                ends, foot = along.measure(fill.reach()), across.words(base)
                key = "shadedUnder" if len(fill.pieces) == 1 else "shadedUnderParts"
                panel.note(key, fill.artist, start=ends.words(0), end=ends.words(1), count=len(fill.pieces), value=foot)
                return None
    _note_gaps(panel, fill)
    series = _series(panel, fill, fill.at, top, edges[:1])
    if base:
        panel.note("baseline", value=across.measure([base]).words(0))
    return series


def _note_gaps(panel: Panel, fill: Fill) -> None:
    if len(fill.pieces) > 1:
        panel.note("gaps", count=len(fill.pieces))


def _add_stack(panel: Panel, drawn: _Lines, stack: Sequence[Fill]) -> None:
    horizontal, at = stack[0].horizontal, stack[0].at
    across = panel.scales(horizontal)[1]
    series, feet, tops = [], [], []
    for fill in stack:
        foot, top = (
            (side if len(side) == len(at) else lookup(fill.at, side, at)) for side in (fill.first, fill.second)
        )
        # A named line of another colour along a band's top is a series of its own, such as the total.
        colour = style_of(fill.artist).colour
        edges = [one for one in drawn.along(fill, fill.second) if not own_label(one) or style_of(one).colour == colour]
        one = _series(panel, fill, at, tidy(top - foot, np.fmax(abs(top), abs(foot))), edges[:1])
        if stack[0].first.any():
            one.columns["start"] = across.measure(tidy(foot)).named(phrase("figures.from"))
            one.columns["end"] = across.measure(tidy(top)).named(phrase("figures.to"))
        series.append(one)
        feet.append(foot)
        tops.append(top)
    kind = "stacked_normalized_area" if are_wholes(tops[-1] - feet[0]) else "stacked_area"
    if horizontal:
        layer = lines(kind, series, horizontal=True, series_label=panel.heading(series))
    else:
        layer = stacked_areas(kind, series, series_label=panel.heading(series))
    _note_gaps(panel, stack[0])
    layer.marks["point"] = stroke_marks(panel, horizontal, np.tile(at, len(stack)), np.ravel(feet), np.ravel(tops))
    panel.add(layer, [fill.artist for fill in stack])


def _bounds_a_line(panel: Panel, fill: Fill) -> bool:
    """An unnamed band about one line, in its colour and at its places, gives the bounds of its points."""

    def owns(line: Artist) -> bool:
        if not isinstance(line, Line2D) or line not in panel.pending or line in panel.bounds or not panel.is_data(line):
            return False
        at = points_of(line)[:, int(fill.horizontal)]
        return style_of(line).colour == colour and bool(np.isin(fill.at, at).all())

    # seaborn draws each band straight after its line, which settles it where several lines share a colour.
    colour, place = style_of(fill.artist).colour, panel.order[fill.artist]
    before = panel.children[max(place - 1, 0) : place]
    owners: list[Any] = list(filter(owns, before)) or list(islice(filter(owns, panel.children), 2))
    if len(owners) != 1 or own_label(fill.artist) or len(np.unique(fill.at)) < len(fill.at):
        return False
    line = owners[0]
    at, values = turned(fill.horizontal, *points_of(line).T)
    low, high = (lookup(fill.at, pick(fill.first, fill.second), at) for pick in (np.minimum, np.maximum))
    if line.get_linestyle() == "None" or same(values, low) or same(values, high):
        return False
    if ((values < low) | (values > high)).sum() > len(fill.at) / 2:
        return False
    panel.bounds[line] = [Bounds(panel.scales(fill.horizontal)[1], low, high)]
    panel.bands[line] = fill.artist
    return True


def _add_band(panel: Panel, fill: Fill) -> None:
    low, high = np.minimum(fill.first, fill.second), np.maximum(fill.first, fill.second)
    bounds = Bounds(panel.scales(fill.horizontal)[1], low, high)
    layer = add_intervals(panel, fill.at, None, bounds, panel.series({}, fill.artist), [fill.artist])
    layer.name = phrase("figures.band")
    _note_gaps(panel, fill)
