"""Markers: scatter, strip, swarm and dot plots."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.collections import PathCollection
from matplotlib.lines import Line2D

from ...layers.bars import bars
from ...layers.scatter import scatter
from ...layers.series import Series
from ...model import Floats, Marks
from ...phrases import phrase
from .encodings import Encoding, decode, size_column
from .numbers import floats
from .panel import Panel
from .shapes import points_of, true_points
from .style import is_stroked, style_of


def positions(markers: Artist) -> Floats:
    """matplotlib masks a whole point when one of its values is missing. The other value is still known."""
    if isinstance(markers, Line2D):
        return points_of(markers)
    offsets: Any = markers.get_offsets()  # type: ignore[attr-defined]
    if not np.ma.is_masked(offsets):
        return np.asarray(offsets, dtype=np.float64)
    return np.where(np.isfinite(offsets.data).all(axis=1, keepdims=True), floats(offsets), offsets.data)


def markers_in(panel: Panel, artists: Sequence[Artist]) -> list[Artist]:
    """Those of the artists that are unclaimed sets of markers."""
    found = (
        one for one in artists if isinstance(one, PathCollection) or (isinstance(one, Line2D) and not is_stroked(one))
    )
    return [one for one in found if one in panel.pending and panel.is_data(one)]


def read(panel: Panel) -> None:
    every = markers_in(panel, panel.children)
    # Estimates that `plot` draws over a cloud of observations are not more observations.
    for kind in (PathCollection, Line2D):
        if artists := [artist for artist in every if isinstance(artist, kind)]:
            _add(panel, artists)


def _add(panel: Panel, artists: Sequence[Artist]) -> None:
    clouds = [positions(artist) for artist in artists]
    points = np.concatenate(clouds)
    true = np.concatenate([true_points(artist, cloud) for artist, cloud in zip(artists, clouds, strict=True)])
    x, y = panel.x.column(true[:, 0]), panel.y.column(true[:, 1])
    strips = [column for column, scale in ((x, panel.x), (y, panel.y)) if scale.slotted and column.kind == "text"]
    parts, codings, start = [], [], 0
    for artist, cloud in zip(artists, clouds, strict=True):
        own, start = slice(start, start + len(cloud)), start + len(cloud)
        coding = decode(panel, artist, len(cloud), strips[0].values[own] if strips else None)
        columns = {"x": x.take(own), "y": y.take(own), **coding.columns}
        if isinstance(artist, Line2D):
            for key, scale, given in (("x", panel.x, artist.get_xdata()), ("y", panel.y, artist.get_ydata())):
                if columns[key].kind == "number" and not scale.angular:
                    columns[key] = scale.lengths(columns[key].values, given)
        for bounds in panel.bounds.get(artist, ()):
            columns |= bounds.columns()
        parts.append(Series(columns, coding.name, coding.colours.get(coding.name)))
        codings.append(coding)
    if not strips or _vary_within(parts, "x" if strips[0] is x else "y"):
        parts = _numbered(parts, artists, codings)
    echo = next((key for key, column in (("x", x), ("y", y)) if strips and column is strips[0]), None)
    series = panel.merged(parts, [coding.names for coding in codings], slice(None), echo)
    if "size" not in series.columns and len(areas := _lone_areas(artists, clouds)) and np.ptp(areas):
        series.columns["size"] = size_column(panel, areas)
    if (levels := series.columns.get("z")) and not np.isnan(levels.values).any():
        # Where the legend names every value of a colour or size, it is said once.
        twice = [
            key for key in ("colour", "size") if key in series.columns and series.columns[key].label == levels.label
        ]
        series.columns.update({key: series.columns[key].named("") for key in twice})
    heading = panel.heading([series])
    if len(strips) == 1 and len(np.unique(strips[0].values)) == len(points):
        layer = bars("dot", series, horizontal=echo == "y", series_label=heading)
    else:
        layer = scatter(series, series_label=heading)
    colours = {name: colour for coding in codings for name, colour in coding.colours.items()}
    panel.tell_apart(layer, colours | {part.name: part.colour for part in parts if part.colour})
    layer.marks["point"] = Marks("point", [points], panel.ax.transData)
    panel.add(layer, artists)


def _lone_areas(artists: Sequence[Artist], clouds: Sequence[Floats]) -> Floats:
    """The sizes of markers that `scatter` drew with a call each."""
    lone = all(isinstance(one, PathCollection) and len(cloud) == 1 for one, cloud in zip(artists, clouds, strict=True))
    return floats([style_of(artist).size for artist in artists] if lone else [])


def _vary_within(parts: list[Series], key: str) -> bool:
    """Some category holds markers of several colours, which therefore say more than the category does."""
    pairs = {(part.colour, place) for part in parts for place in np.unique(part.columns[key].values).tolist()}
    return len(pairs) > len({place for _, place in pairs})


def _numbered(parts: list[Series], artists: Sequence[Artist], codings: list[Encoding]) -> list[Series]:
    """Unnamed sets of markers that look different are different series."""
    styles = zip(map(style_of, artists), codings, strict=True)
    looks = [(one.family, one.marker, None if "colour" in coding.columns else one.colour) for one, coding in styles]
    numbers = {look: number for number, look in enumerate(dict.fromkeys(looks), 1)}
    if len(numbers) == 1:
        return parts
    return [
        part if part.name or coding.names else replace(part, name=phrase("layers.series", number=numbers[look]))
        for part, look, coding in zip(parts, looks, codings, strict=True)
    ]
