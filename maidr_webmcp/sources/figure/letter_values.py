"""seaborn's letter-value plots: a column of ever narrower boxes, a median line, then the outliers."""

import numpy as np
from matplotlib.collections import PatchCollection, PathCollection
from matplotlib.lines import Line2D

from ...layers.boxen import boxen, level_keys
from ...layers.boxes import hide_outliers
from ...layers.series import Series
from ...model import Floats
from .boxes import Box, cross_marks, group_columns, outlier_marks, split_outliers
from .numbers import floats, same, tidy
from .panel import Panel, turned
from .shapes import Strokes, paths_of, points_of
from .style import styles_of


def read(panel: Panel) -> None:
    parsed = [one for boxes in panel.plotted(PatchCollection) if (one := _parse(panel, boxes))]
    if not parsed:
        return
    parsed.sort(key=lambda pair: pair[0].at)
    found, horizontal = [box for box, _ in parsed], parsed[0][0].horizontal
    medians = np.array([box.five[2] for box in found])
    columns = group_columns(panel, found) | {"median": panel.scales(horizontal)[1].measure(medians)}
    levels = [
        {0.5 ** (len(edges) // 2 + 1 - n): (float(edges[n]), float(edges[-1 - n])) for n in range(len(edges) // 2)}
        for _, edges in parsed
    ]
    by = "group" if "group" in columns else None
    layer = boxen(Series(columns), levels, *split_outliers(found), horizontal=horizontal, by=by)
    panel.tell_apart(layer, {box.name: box.colour for box in found})
    for key in (key for p in {p for own in levels for p in own} for key in level_keys(p)):
        layer.marks[key] = cross_marks(panel, found, layer.columns[key].values)
    layer.marks["point"] = cross_marks(panel, found, medians)
    outlier_marks(panel, layer, found)
    if any(box.outliers is None for box in found):
        hide_outliers(layer)
    panel.add(layer, [artist for box in found for artist in box.artists])


def _parse(panel: Panel, boxes: PatchCollection) -> tuple[Box, Floats] | None:
    rings, (line, *rest) = paths_of(boxes), [*panel.after(boxes, 2), None]
    if len(rings) % 2 == 0 or any(len(ring) != 5 for ring in rings) or not isinstance(line, Line2D):
        return None
    if (median := Strokes.of([points_of(line)])) is None:
        return None
    horizontal = not median.horizontal
    at, reach = turned(horizontal, *np.array(rings).transpose(2, 0, 1))
    middles, low, high = (at.min(axis=1) + at.max(axis=1)) / 2, reach.min(axis=1), reach.max(axis=1)
    if not same(middles, middles[0]) or not same(low[1:], high[:-1]):
        return None
    edges, style = tidy(np.append(low, high[-1])), styles_of(boxes, len(rings))[len(rings) // 2]
    five = [edges[0], np.nan, float(median.at[0]), np.nan, edges[-1]]
    box = Box([boxes, line], horizontal, middles[0], np.ptp(at), five, panel.key.match(style), style.colour)
    if isinstance(rest[0], PathCollection):
        places, values = turned(horizontal, *floats(rest[0].get_offsets()).T)
        if same(places, box.at):
            box.outliers = values
            box.artists.append(rest[0])
    return box, edges
