"""The artists that draw bars or bins, each read into runs."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.collections import FillBetweenPolyCollection, PatchCollection, PolyCollection
from matplotlib.container import BarContainer
from matplotlib.lines import Line2D
from matplotlib.patches import Polygon, Rectangle, StepPatch

from ...model import Column, Floats
from . import error_bars
from .legend import own_label
from .numbers import floats, largest, same, tidy
from .panel import Panel, turned
from .runs import Run
from .shapes import Fill, paths_of, points_of
from .style import Style, style_of, styles_of
from .watchers import recorded


def find_runs(panel: Panel) -> list[Run]:
    found = [*_containers(panel), *_outlines(panel), *_stairs(panel), *_collections(panel)]
    ordered = (run.in_order() for run in sorted(found, key=lambda run: panel.order[run.artists[0]]))
    return [run for run in ordered if len(run.value)]


def _containers(panel: Panel) -> Iterator[Run]:
    for group in panel.ax.containers:
        if not isinstance(group, BarContainer):
            continue
        shown = np.array([bar in panel.order for bar in group.patches], dtype=bool)
        bars: list[Any] = [bar for bar in group.patches if bar in panel.order]
        if not bars or not isinstance(bars[0], Rectangle) or not panel.is_data(bars[0]):
            continue
        horizontal = group.orientation == "horizontal"
        x, y, width, height = floats([(*bar.get_xy(), bar.get_width(), bar.get_height()) for bar in bars]).T
        (start, base), (span, value) = turned(horizontal, x, y), turned(horizontal, width, height)
        if base.any():
            value = tidy(value, largest(base))
        if (missing := recorded(bars[0], "missing")) is not None:
            value = np.where(missing[shown] & (value == 0), np.nan, value)
        labels = [own_label(bar) for bar in bars]
        label = own_label(group) or (labels[0] if not any(labels[1:]) else "")
        run = _run(panel, bars, horizontal, start, start + span, base, value, label)
        if panel.key.sections or any(labels[1:]):
            looks = [(own or label, style_of(bar)) for own, bar in zip(labels, bars, strict=True)]
            _name_each(panel, run, looks)
        elif len({(bar.get_facecolor(), bar.get_edgecolor())[not bar.get_fill()][:3] for bar in bars}) > 1:
            run.colour = None
        if shown.all():
            run.given = None if group.datavalues is None else np.resize(np.asarray(group.datavalues), len(bars))
            run.edges = recorded(bars[0], "edges")
            if (from_edge := recorded(bars[0], "from_edge")) is None and _begins_as_given(bars[0], horizontal):
                from_edge = True
            run.anchors, run.placed = tidy(start) if from_edge else None, from_edge is not None
            if group.errorbar is not None:
                run.bounds = error_bars.in_container(
                    panel, group.errorbar, *turned(horizontal, run.middle, base + value)
                )
            else:
                run.bounds = error_bars.in_lines(panel, panel.after(bars[-1], len(bars)), run.middle, horizontal)
        yield run


def _begins_as_given(bar: Rectangle, horizontal: bool) -> bool:
    """Centring a bar subtracts half its width, which never leaves an integer type."""
    return isinstance(turned(horizontal, *bar.get_xy())[0], int | np.integer)


def _run(
    panel: Panel, artists: list[Any], horizontal: bool, start: Any, end: Any, base: Any, value: Any, label: Any = None
) -> Run:
    name, colour = panel.key.name(artists[0], label), style_of(artists[0]).colour
    return Run(artists, horizontal, start, end, base, value, name, colour)


def _name_each(panel: Panel, run: Run, looks: list[tuple[str, Style]]) -> None:
    names = {look: panel.key.name_of(*look) for look in set(looks)}
    if len(set(names.values())) > 1:
        run.name, run.names = None, Column.texts(names[look] for look in looks)
    if len({style.colour for _, style in names}) > 1:
        run.colour = None


def _bins(panel: Panel, artist: Artist, horizontal: bool, edges: Floats, base: Any, top: Floats) -> Run:
    base = np.broadcast_to(floats(base), top.shape)
    value = tidy(top - base, largest(top, base)) if base.any() else top
    return replace(_run(panel, [artist], horizontal, edges[:-1], edges[1:], base, value), edges=edges)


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
        run = _run(panel, [collection], horizontal, start, end, base, tidy(top - base, largest(top, base)))
        _name_each(panel, run, [(own_label(collection), style) for style in styles_of(collection, len(rings))])
        yield run
