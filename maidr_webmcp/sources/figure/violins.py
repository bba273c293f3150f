"""Violins: a filled outline about a place on one axis, and the marks drawn inside it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from matplotlib.collections import FillBetweenPolyCollection, LineCollection
from matplotlib.lines import Line2D

from ...layers.bars import bars
from ...layers.densities import densities
from ...layers.series import Series
from ...model import Column, Floats
from ...phrases import phrase
from .boxes import Box, add_boxes, cross_marks, group_columns
from .numbers import joined, same
from .panel import Panel, turned
from .shapes import Fill, Strokes, paths_of, points_of, stroke_marks
from .style import style_of
from .watchers import recorded

_DEFAULT_POINTS, _DEFAULT_WIDTH = 100, 0.5
_ROLES = {"cmedians": "median", "cmeans": "mean", "cmaxes": "maximum", "cmins": "minimum"}


@dataclass(eq=False)
class Violin:
    values: Floats
    first: Floats
    second: Floats
    """The two sides of the outline at each value."""
    box: Box


def read(panel: Panel) -> None:
    fills = [Fill.of(artist) for artist in panel.plotted(FillBetweenPolyCollection)]
    for horizontal in (False, True):
        found = [violin for fill in fills if fill.horizontal != horizontal and (violin := _violin(panel, fill))]
        halves = all(not np.ptp(v.first) or not np.ptp(v.second) for v in found)
        certain = any(_has_statistics(panel, fill) for fill in fills if halves and fill.horizontal != horizontal)
        if found and (
            not halves or certain or len({v.box.at for v in found}) > 1 or panel.scales(horizontal)[0].slotted
        ):
            _read_inner_lines(panel, found)
            add_violins(
                panel,
                sorted(found, key=lambda violin: violin.box.at),
                "ridgeline" if halves and horizontal else "violin_kde",
            )


def _violin(panel: Panel, fill: Fill) -> Violin | None:
    horizontal = not fill.horizontal
    along, across = panel.scales(horizontal)
    middles, widths = (fill.first + fill.second) / 2, np.abs(fill.second - fill.first)
    steps = np.diff(across.axis.get_transform().transform(fill.at))
    if len(fill.at) < (10 if along.names else 20) or len(fill.pieces) > 1 or not np.ptp(widths):
        return None
    if not any(np.allclose(step, step[0], rtol=1e-6, atol=0) for step in (steps, np.diff(fill.at))):
        return None
    flat = [side[0] for side in (fill.first, fill.second) if not np.ptp(side)]
    if same(middles, middles[0]) and (
        along.names or same(widths.max(), _DEFAULT_WIDTH) or _has_statistics(panel, fill)
    ):
        at = middles[0]
    elif flat and ((along.names and not along.continuous) or _has_statistics(panel, fill)):
        at = flat[0]
    else:
        return None
    style = style_of(fill.artist)
    return Violin(
        fill.at,
        fill.first,
        fill.second,
        Box([fill.artist], horizontal, at, widths.max() / 2, [], panel.key.name(fill.artist), style.colour),
    )


def _has_statistics(panel: Panel, fill: Fill) -> bool:
    """`violinplot` drew it: that was recorded, or a stem runs its whole length."""
    if recorded(fill.artist, "role") == "bodies":
        return True
    stems = (Strokes.of(paths_of(lines), fill.horizontal) for lines in panel.plotted(LineCollection))
    spanned = any(s is not None and ((s.start == fill.at[0]) & (s.end == fill.at[-1])).any() for s in stems)
    two_sided = bool(np.ptp(fill.first) and np.ptp(fill.second))
    return spanned and (two_sided or len(fill.at) == _DEFAULT_POINTS)


def add_violins(panel: Panel, found: Sequence[Violin], kind: str) -> None:
    horizontal = found[0].box.horizontal
    across = panel.scales(horizontal)[1]
    groups = group_columns(panel, [violin.box for violin in found])
    series = []
    for number, violin in enumerate(found):
        widths, each = np.abs(violin.second - violin.first), np.full(len(violin.values), number)
        columns = {"x": groups["z"].take(each), "y": across.measure(violin.values), "width": Column.numbers(widths)}
        series.append(Series(columns | ({"group": groups["group"].take(each)} if "group" in groups else {})))
    layer = densities(kind, series, horizontal=horizontal)
    panel.tell_apart(layer, {violin.box.name: violin.box.colour for violin in found})
    layer.notes.append(phrase("figures.violinWidths"))
    at, first, second = joined(found, "values", "first", "second")
    layer.marks["point"] = stroke_marks(panel, not horizontal, at, first, second)
    panel.add(layer, [violin.box.artists[0] for violin in found if violin.box.artists])
    if boxed := [violin.box for violin in found if violin.box.five]:
        add_boxes(panel, boxed, "violin_box")
    if marked := [violin.box for violin in found if violin.box.extras]:
        _add_marked(panel, marked)


def _read_inner_lines(panel: Panel, found: Sequence[Violin]) -> None:
    """seaborn follows each body with its lines. matplotlib follows the last with a collection for each statistic."""
    call: list[Violin] = []
    for violin in found:
        following = panel.after(violin.box.artists[0], 6)
        lines = [points_of(line) for line in following[:3] if isinstance(line, Line2D)]
        box, call = violin.box, [*call, violin]
        values = [turned(box.horizontal, *points.T)[1] for points in lines]
        if [len(points) for points in lines] == [2, 2, 1] and Strokes.of(lines[:2], box.horizontal):
            box.five = [values[0][0], values[1][0], values[2][0], values[1][1], values[0][1]]
            box.artists += following[:3]
        elif len(lines) == 3 and Strokes.of(lines, not box.horizontal):
            box.extras = {"median": values[1][0], "lowerQuartile": values[0][0], "upperQuartile": values[2][0]}
            box.artists += following[:3]
        elif following and isinstance(following[0], LineCollection):
            _read_statistics(call, following)
        if not following or not isinstance(following[0], FillBetweenPolyCollection):
            call = []


def _read_statistics(found: Sequence[Violin], following: Sequence[Any]) -> None:
    horizontal, sets = found[0].box.horizontal, []
    for artist in following:
        if not isinstance(artist, LineCollection) or (strokes := Strokes.of(paths_of(artist))) is None:
            break
        sets.append((artist, strokes))
    # The order is mean, maximum, minimum, the stem between those two, median, quantiles. Any may be left out.
    stem = next((n for n, (_, strokes) in enumerate(sets) if strokes.horizontal == horizontal and n > 1), None)
    by_place = {} if stem is None else {stem - 3: "cmeans", stem - 2: "cmaxes", stem - 1: "cmins", stem: "cbars"}
    places = np.array([violin.box.at for violin in found])
    for number, (artist, strokes) in enumerate(sets):
        role = recorded(artist, "role") or by_place.get(number)
        if role is None and stem == number - 1 and len(strokes.at) == len(found) and _halve(found, strokes.at):
            role = "cmedians"
        if role != "cbars":
            owners = np.abs((strokes.start + strokes.end)[:, None] / 2 - places).argmin(axis=1)
            if strokes.horizontal == horizontal or np.bincount(owners).max() > 9:
                continue
            for owner, value in zip(owners, strokes.at, strict=True):
                extras = found[owner].box.extras
                extras[_ROLES.get(role or "") or f"line{sum(key.startswith('line') for key in extras) + 1}"] = value
        found[0].box.artists.append(artist)


def _halve(found: Sequence[Violin], values: Floats) -> bool:
    """Tells the medians from a lone quantile, which is drawn the same way."""
    widths = [np.abs(violin.second - violin.first) for violin in found]
    shares = [w[v.values < value].sum() / w.sum() for v, w, value in zip(found, widths, values, strict=True)]
    return bool(abs(np.mean(shares) - 0.5) < 0.15)


def _add_marked(panel: Panel, found: Sequence[Box]) -> None:
    horizontal = found[0].horizontal
    along, across = panel.scales(horizontal)
    keys = list(dict.fromkeys(key for box in found for key in box.extras))
    keys.sort(key=lambda key: (key != "median", key != "mean", not key.startswith("line")))
    groups = group_columns(panel, found)
    columns = {along.name: groups.pop("z"), **groups}
    for key in keys:
        word = phrase("figures.innerLine", number=key[4:]) if key.startswith("line") else phrase(f"figures.{key}")
        values = across.measure(np.array([box.extras.get(key, np.nan) for box in found]))
        columns[across.name if key == keys[0] else key] = values.named(f"{word} {across.label}".strip())
    layer = bars("dot", Series(columns), horizontal=horizontal)
    layer.name = phrase("figures.violinLines")
    setattr(layer, f"{across.name}_label", across.label)
    panel.tell_apart(layer, {box.name: box.colour for box in found})
    layer.marks["point"] = cross_marks(panel, found, columns[across.name].values)
    panel.add(layer, [artist for box in found for artist in box.artists])
