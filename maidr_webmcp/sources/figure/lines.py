"""Lines, steps, fitted curves and radar outlines."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.collections import LineCollection, PathCollection
from matplotlib.lines import Line2D
from matplotlib.patches import Polygon
from matplotlib.text import Text

from ...layers.lines import lines
from ...layers.series import Series
from ...model import Column, Floats, Marks
from ...phrases import phrase
from .annotations import anchor
from .colours import colour_column
from .legend import own_label
from .mark_labels import repeats
from .numbers import floats, rising, same, tidy
from .panel import Panel, turned
from .shapes import paths_of, points_of, true_points
from .speech import words
from .style import has_arrow, is_density, is_stroked, style_of, styles_of
from .watchers import recorded

_MOST_PATHS = 1000
_FIT_POINTS = 100


@dataclass(eq=False)
class Curve:
    artists: list[Artist]
    points: Floats
    name: str | None
    colour: str | None
    kind: str = "line"
    horizontal: bool = False
    given: tuple[Any, Any] = (None, None)
    extras: dict[str, Column] = field(default_factory=dict)
    amounts: Floats | None = None
    """Its own values, where it is drawn at a running total."""
    true: Floats | None = None
    """Its points before they were dodged or jittered."""
    dates: Any = None
    """Its own dates, where it is drawn at others."""


def read(panel: Panel) -> None:
    curves = [*_lines(panel), *_collections(panel), *_outlines(panel)]
    for curve in curves:
        curve.horizontal = _is_sideways(panel, curve)
        if panel.x.angular and not panel.x.continuous:
            _open_radar(curve)
    _name_by_end_labels(panel, [curve for curve in curves if curve.name is None and len(curves) > 1])
    add_curves(panel, curves)


def _name_by_end_labels(panel: Panel, curves: Sequence[Curve]) -> None:
    """In place of a legend, a name may stand at the very height at which its line ends."""
    plain = (text for text in panel.unclaimed(Text) if curves and not has_arrow(text))
    texts = {text: at for text in plain if (at := anchor(panel, text)) is not None}
    ends = {
        curve: points[-1]
        for curve in curves
        if texts and len(points := curve.points[np.isfinite(curve.points).all(axis=1)])
    }
    heights = [y for _, y in ends.values()]
    for curve, (x, y) in ends.items():
        beside = [text for text, at in texts.items() if at[1] == y and at[0] >= x and not repeats(words(text), [y])]
        if len(beside) == 1 and heights.count(y) == 1:
            curve.name = words(beside[0])
            curve.artists += beside


def add_curves(panel: Panel, every: Sequence[Curve]) -> None:
    groups: dict[tuple[str, bool, str, str], dict[Curve, Series]] = {}
    for curve in every:
        one = _series(panel, curve)
        groups.setdefault((curve.kind, curve.horizontal, one.columns["x"].kind, one.columns["y"].kind), {})[curve] = one
    for (kind, horizontal, _, _), curves in groups.items():
        series = list(curves.values())
        layer = lines(kind, series, horizontal=horizontal, series_label=panel.heading(series))
        if panel.heading(series) and not all(one.name for one in series) and len(series) > 1:
            panel.note("unnamedSeries", variable=panel.heading(series))
        layer.marks["point"] = Marks("point", [np.concatenate([c.points for c in curves])], panel.ax.transData)
        panel.add(layer, [artist for curve in curves for artist in curve.artists])


def _series(panel: Panel, curve: Curve) -> Series:
    horizontal, points = curve.horizontal, curve.points if curve.true is None else curve.true
    along, across = panel.scales(horizontal)
    (at, values), (given_at, given) = turned(horizontal, *points.T), turned(horizontal, *curve.given)
    if curve.amounts is not None:
        values, given = curve.amounts, None
        panel.note("stackedLines")
    columns = {along.name: along.course(at, given_at), across.name: across.course(values, given)}
    if curve.dates is not None:
        columns["x"] = Column.dates(curve.dates, panel.x.label)
    return Series({"x": columns["x"], "y": columns["y"], **curve.extras}, curve.name, curve.colour)


def coarser_lines(panel: Panel) -> set[Artist]:
    """On pandas' axis of periods, those with longer steps than another line. pandas moves their dates."""
    if panel.x.frequency is None:
        return set()
    shared = panel.ax.get_shared_x_axes().get_siblings(panel.ax)
    steps = {line: _first_step(line) for ax in shared for line in ax.lines if line.get_transform() is ax.transData}
    finest = min((step for step in steps.values() if step > 0), default=np.inf)
    return {line for line, step in steps.items() if step > 1.5 * finest}


def _first_step(line: Line2D) -> float:
    return float(np.abs(np.diff(points_of(line)[:2, 0])).sum())


def _is_sideways(panel: Panel, curve: Curve) -> bool:
    x, y = curve.points.T
    if is_density(curve.artists[0]):
        return np.inf in curve.artists[0].sticky_edges.x
    if panel.x.dated or not panel.x.continuous or panel.x.angular:
        return False
    return panel.y.dated or (panel.y.slotted and len(np.unique(y)) == len(y)) or (not rising(x) and rising(y))


def _lines(panel: Panel) -> Iterator[Curve]:
    coarser = coarser_lines(panel)
    for line in panel.plotted(Line2D):
        if not is_stroked(line):
            continue
        points, given = points_of(line), (line.get_xdata(), line.get_ydata())
        curve = Curve([line], points, panel.key.name(line), style_of(line).colour, given=given)
        curve.amounts = recorded(line, "values")
        curve.dates = recorded(line, "dates") if line in coarser else None
        if recorded(line, "true"):
            curve.true = true_points(line, points)
        if (below := recorded(line, "below")) is not None:
            tops = turned(np.inf in line.sticky_edges.x, *points.T)[1]
            curve.amounts = tidy(tops - below, tops)
        if line.get_drawstyle() != "default":
            curve.kind = "step"
            # seaborn starts a cumulative distribution at minus infinity, or at zero on a log axis.
            if np.isneginf(points[0]).any():
                curve.points, curve.given = points[1:], (None, None)
        elif is_density(line):
            curve.kind = "smooth"
        elif is_fit(panel, line):
            curve.kind, curve.name = "smooth", curve.name or panel.key.name(panel.children[panel.order[line] - 1])
        for bounds in panel.bounds.get(line, ()):
            curve.extras |= bounds.take(slice(-len(curve.points), None)).columns()
        curve.artists += [panel.bands[line]] if line in panel.bands else []
        yield curve


def is_fit(panel: Panel, line: Line2D) -> bool:
    """seaborn's regression: evenly spaced, after the markers of its own colour."""
    x, before = points_of(line)[:, 0], panel.children[panel.order[line] - 1]
    if len(x) != _FIT_POINTS or not isinstance(before, PathCollection) or own_label(line):
        return False
    return style_of(before).colour == style_of(line).colour and bool(np.allclose(np.diff(x), x[1] - x[0]))


def _collections(panel: Panel) -> Iterator[Curve]:
    for collection in panel.plotted(LineCollection):
        paths, values = paths_of(collection), collection.get_array()
        if np.any(collection.get_offsets()) or (values is not None and len(values) < len(paths)):
            continue
        shade = None if values is None else colour_column(collection, values[: len(paths)], "colourValue")
        if len(paths) > 1 and all(len(path) == 2 for path in paths) and same(*_joints(np.array(paths))):
            curve = Curve([collection], np.array([*(path[0] for path in paths), paths[-1][1]]), None, None)
            curve.name = panel.key.name(collection)
            curve.extras = {} if shade is None else {"colour": Column.join([shade, Column.blank(1)])}
            yield curve
        elif all(_is_link(path) for path in paths):
            panel.unread.append(phrase("figures.dendrogram"))
            panel.claim([collection])
        elif len(paths) <= _MOST_PATHS:
            for number, (path, style) in enumerate(zip(paths, styles_of(collection, len(paths)), strict=True)):
                curve = Curve([collection], path, panel.key.name_of(own_label(collection), style), style.colour)
                curve.extras = {} if shade is None else {"colour": shade.take(np.full(len(path), number))}
                yield curve


def _joints(pieces: Floats) -> tuple[Floats, Floats]:
    return pieces[1:, 0], pieces[:-1, 1]


def _is_link(path: Floats) -> bool:
    """The bracket that joins two branches of a dendrogram."""
    steps = np.diff(path, axis=0) != 0
    return len(path) == 4 and any(not steps[[0, 2], axis].any() and not steps[1, 1 - axis] for axis in (0, 1))


def _outlines(panel: Panel) -> Iterator[Curve]:
    """`fill` inside a line only shades it. On polar axes a fill alone is a series."""
    polygons = panel.plotted(Polygon)
    drawn = [points_of(line) for line in panel.children if polygons and isinstance(line, Line2D)]
    for polygon in polygons:
        ring = floats(polygon.get_xy())
        if any(same(points, ring) or same(points, ring[:-1]) or same(points[:-1], ring[:-1]) for points in drawn):
            panel.claim([polygon])
        elif panel.x.angular:
            yield Curve([polygon], ring, panel.key.name(polygon), style_of(polygon).colour)


def _open_radar(curve: Curve) -> None:
    """The point that closes the outline repeats the first."""
    first, last = curve.points[0], curve.points[-1]
    if (
        len(curve.points) > 3
        and same(first[1], last[1])
        and np.isclose(np.cos(first[0] - last[0]), 1)
        and not curve.extras
    ):
        curve.points, curve.given, curve.kind = curve.points[:-1], (None, None), "radar"
