"""The artists that draw bars or bins, each read into runs."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.collections import FillBetweenPolyCollection, PatchCollection, PolyCollection
from matplotlib.container import BarContainer
from matplotlib.lines import Line2D
from matplotlib.patches import Polygon, Rectangle, StepPatch

from ...model import Floats
from . import error_bars
from .legend import own_label
from .numbers import floats, largest, same, tidy
from .panel import Panel, turned
from .regrouping import regroup
from .runs import Run
from .shapes import Fill, paths_of, points_of
from .style import Style, style_of, styles_of
from .watchers import recorded

_GEOMETRY = (Rectangle.get_x, Rectangle.get_y, Rectangle.get_width, Rectangle.get_height)


def find_runs(panel: Panel) -> list[Run]:
    found = [*_containers(panel), *_outlines(panel), *_stairs(panel), *_collections(panel)]
    ordered = (run.in_order() for run in sorted(found, key=lambda run: panel.order[run.artists[0]]))
    return [run for run in ordered if len(run.value)]


def _containers(panel: Panel) -> Iterator[Run]:
    kinds: dict[tuple[bool, bool | None], list[BarContainer]] = {}
    for call in panel.ax.containers:
        if isinstance(call, BarContainer) and (bar := next((one for one in call if one in panel.order), None)):
            if not isinstance(bar, Rectangle) or not panel.is_data(bar):
                continue
            if all(map(_is_clear, call)):
                panel.claim(call)
            else:
                horizontal = call.orientation == "horizontal"
                kinds.setdefault((horizontal, _from_edge(call[0], horizontal)), []).append(call)
    for (horizontal, from_edge), calls in kinds.items():
        together = len(kinds) == 1 and len(calls) > 1 and all(map(_is_loose, calls))
        for batch in [calls] if together else [[call] for call in calls]:
            run = _rectangles(panel, batch, horizontal)
            run.anchors, run.placed = tidy(run.start) if from_edge else None, from_edge is not None
            numbers = np.repeat(np.arange(len(batch)), [len(call) for call in batch])
            if len(shown := np.flatnonzero([bar in panel.order for bar in run.artists])) < len(numbers):
                run, numbers = run.part(shown), numbers[shown]
            elif (edges := recorded(run.artists[0], "edges")) is not None:
                run.edges = edges
            if run.edges is None and (together or run.names or run.colours):
                yield from regroup(panel.scales(horizontal)[0], run, numbers)
            else:
                yield run


def _is_clear(bar: Rectangle) -> bool:
    """Such bars only hold others up, as in a waterfall chart."""
    face, edge = (colour[3] for colour in _paint(bar)[:2])
    return not (face or (edge and bar.get_linewidth()) or bar.get_hatch())


def _paint(bar: Rectangle) -> tuple[Any, Any, str | None]:
    return bar.get_facecolor(), bar.get_edgecolor(), bar.get_hatch()


def _is_loose(call: BarContainer) -> bool:
    """One bar, or bars of several colours, need not be one whole series."""
    varied = len(call) == 1 or any(_paint(bar) != _paint(call[0]) for bar in call)
    return varied and recorded(call[0], "edges") is None


def _from_edge(bar: Rectangle, horizontal: bool) -> bool | None:
    """None where it is not known. Centring a bar subtracts half its width, which never leaves an integer type."""
    known: bool | None = recorded(bar, "from_edge")
    return True if known is None and isinstance(bar.get_y() if horizontal else bar.get_x(), int | np.integer) else known


def _rectangles(panel: Panel, calls: Sequence[BarContainer], horizontal: bool) -> Run:
    bars: list[Any] = [bar for call in calls for bar in call]
    x, y, width, height = (floats(list(map(getter, bars))) for getter in _GEOMETRY)
    (start, base), (span, value) = turned(horizontal, x, y), turned(horizontal, width, height)
    value = tidy(value, largest(base)) if base.any() else value
    run = Run(bars, horizontal, start, start + span, base, value)
    styles, name_of = _styles(bars), cache(panel.key.name_of)
    names, given, bounds, first = [], [], [], 0
    for call in calls:
        own, first = slice(first, first + len(call)), first + len(call)
        names += _names(panel, call, styles[own], name_of)
        given.append(np.asarray(call.datavalues).ravel())
        if (missing := recorded(call[0], "missing")) is not None:
            value[own][missing & (value[own] == 0)] = np.nan
        bounds += [(own, found) for found in _error_bars(panel, call, run, own)]
    run.describe(names, [style.colour for style in styles])
    if {part.dtype.kind for part in given} in ({"i"}, {"u"}) and sum(map(len, given)) == len(bars):
        run.given = np.concatenate(given)
    run.bounds = error_bars.spread(bounds, len(bars))
    return run


def _styles(bars: Sequence[Rectangle]) -> list[Style]:
    known: dict[object, Style] = {}
    return [known.get(paint := _paint(bar)) or known.setdefault(paint, style_of(bar)) for bar in bars]


def _names(
    panel: Panel, call: BarContainer, styles: Sequence[Style], name_of: Callable[[str, Style], str | None]
) -> list[str | None]:
    if call[0] in panel.key.in_order and len(set(styles)) == 1:
        return [panel.key.in_order[call[0]]] * len(call)
    labels = [own_label(bar) for bar in call]
    common = own_label(call) or (labels[0] if not any(labels[1:]) else "")
    names = [name_of(label or common, style) for label, style in zip(labels, styles, strict=True)]
    if names[0] != common or len(set(names)) == 1:
        return names
    # The legend shows only the first bar of each call, so a later bar may have the colour of another call's entry.
    rivals = {own_label(other) for other in panel.ax.containers if len(other) > 1}
    return [common if name in rivals and not label else name for name, label in zip(names, labels, strict=True)]


def _error_bars(panel: Panel, call: BarContainer, run: Run, own: slice) -> list[error_bars.Bounds]:
    lines = panel.after(call[-1], len(call)) if call[-1] in panel.order else []
    if call.errorbar is None and not (lines and isinstance(lines[0], Line2D)):
        return []
    if not all(bar in panel.order for bar in call):
        return []
    middles, tops = (run.start[own] + run.end[own]) / 2, run.base[own] + run.value[own]
    if call.errorbar is None:
        return error_bars.in_lines(panel, lines, middles, run.horizontal)
    return error_bars.in_container(panel, call.errorbar, *turned(run.horizontal, middles, tops))


def _bins(panel: Panel, artist: Artist, horizontal: bool, edges: Floats, base: Any, top: Floats) -> Run:
    base = np.broadcast_to(floats(base), top.shape)
    value = tidy(top - base, largest(top, base)) if base.any() else top
    name, colour = panel.key.name(artist), style_of(artist).colour
    return Run([artist], horizontal, edges[:-1], edges[1:], base, value, name, colour, edges=edges)


def _outlines(panel: Panel) -> Iterator[Run]:
    """`hist(histtype="step")` goes up, along and down; "stepfilled" then comes back along the foot."""
    for polygon in panel.plotted(Polygon):
        corners = floats(polygon.get_xy())
        filled = len(corners) % 4 == 1 and same(corners[0], corners[-1])
        count = (len(corners) - 1) // 4 if filled else len(corners) // 2 - 1
        for horizontal in (False, True):
            at, reach = turned(horizontal, *corners[: 2 * count + 2].T)
            sticky = turned(horizontal, polygon.sticky_edges.x, polygon.sticky_edges.y)[1]
            if count < 1 or not same(at[::2], at[1::2]) or not same(reach[1:-1:2], reach[2::2]):
                continue
            if (np.diff(at[::2]) > 0).all() and (sticky or count > 2):
                if filled:
                    base = turned(horizontal, *corners[:-1].T)[1][[0, *range(-2, -2 * count, -2)]]
                else:
                    base = below if (below := recorded(polygon, "below")) is not None else 0.0
                    if below is None and not same(reach[[0, -1]], 0.0):
                        panel.note("outlineTops")
                yield _bins(panel, polygon, horizontal, at[::2], base, reach[1:-1:2])
                break


def _stairs(panel: Panel) -> Iterator[Run]:
    for patch in panel.plotted(StepPatch):
        values, edges, baseline = patch.get_data()
        base = baseline if np.ndim(baseline) else 0.0
        yield _bins(panel, patch, patch.orientation == "horizontal", floats(edges), base, floats(values))
    # seaborn's stepped histograms repeat the last height at the last edge, and stick to the axis.
    for artist in panel.plotted(FillBetweenPolyCollection):
        if artist._step == "post" and (artist.sticky_edges.x or artist.sticky_edges.y):  # type: ignore[attr-defined]
            fill = Fill.of(artist)
            yield _bins(panel, artist, fill.horizontal, fill.at, fill.first[:-1], fill.second[:-1])
    for line in panel.plotted(Line2D):
        horizontal = line.get_drawstyle() == "steps-pre"
        sticky = turned(horizontal, line.sticky_edges.x, line.sticky_edges.y)[1]
        if line.get_drawstyle() != "default" and list(sticky) == [0, np.inf]:
            edges, top = turned(horizontal, *points_of(line).T)
            if np.isfinite(edges).all() and top[-1] == top[-2]:
                below = recorded(line, "below")
                yield _bins(panel, line, horizontal, edges, 0.0 if below is None else below[:-1], top[:-1])


def _collections(panel: Panel) -> Iterator[Run]:
    """`broken_barh`, and the bars of seaborn's objects interface."""
    collections: list[Any] = [*panel.plotted(PolyCollection), *panel.plotted(PatchCollection)]
    for collection in collections:
        if type(collection) not in (PolyCollection, PatchCollection) or collection.get_array() is not None:
            continue
        rings = paths_of(collection)
        if any(len(ring) != 5 for ring in rings) or np.any(collection.get_offsets()):
            continue
        corners = np.array(rings)
        if (np.diff(corners, axis=1) != 0).all(axis=2).any():
            continue
        low, high = corners.min(axis=1), corners.max(axis=1)
        if type(collection) is PolyCollection and not (np.ptp(low[:, 1]) or np.ptp(high[:, 1])):
            horizontal = True
        elif collection.sticky_edges.x or collection.sticky_edges.y:
            horizontal = bool(collection.sticky_edges.x)
        else:
            continue
        (start, base), (end, top) = turned(horizontal, *low.T), turned(horizontal, *high.T)
        if type(collection) is PatchCollection:
            base, top = (turned(horizontal, *corners[:, corner].T)[1] for corner in (0, 2))
        run = Run([collection], horizontal, start, end, base, tidy(top - base, largest(top, base)))
        styles, label = styles_of(collection, len(rings)), own_label(collection)
        names = {style: panel.key.name_of(label, style) for style in set(styles)}
        run.describe([names[style] for style in styles], [style.colour for style in styles])
        yield from regroup(panel.scales(horizontal)[0], run, np.zeros(len(rings), dtype=np.intp))
