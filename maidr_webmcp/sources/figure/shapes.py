"""The coordinates that artists keep, and marks for them."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.collections import Collection, FillBetweenPolyCollection
from matplotlib.lines import Line2D
from matplotlib.patches import Polygon

from ...model import Floats, Marks
from .numbers import floats, largest, same, tidy
from .panel import Panel, turned
from .watchers import recorded

_ARC = np.linspace(0, 1, 9)


def points_of(line: Line2D) -> Floats:
    return floats(line.get_xydata())


def true_points(artist: Artist, drawn: Floats) -> Floats:
    """Where the points lay before they were jittered or dodged, if that was recorded."""
    if not (true := recorded(artist, "true")):
        return drawn
    return np.column_stack(
        [np.broadcast_to(true.get(key, own), own.shape) for key, own in zip("xy", drawn.T, strict=True)]
    )


def paths_of(collection: Collection) -> list[Floats]:
    return [np.asarray(path.vertices, dtype=np.float64) for path in collection.get_paths()]


@dataclass(frozen=True, eq=False)
class Strokes:
    """Straight lines that all run along one axis, each at its own place on the other."""

    horizontal: bool
    at: Floats
    start: Floats
    end: Floats

    @staticmethod
    def of(ends: Any, horizontal: bool | None = None) -> "Strokes | None":
        if not len(ends) or any(len(pair) != 2 for pair in ends):
            return None
        both = floats(np.array(ends))
        for lying in (False, True) if horizontal is None else (horizontal,):
            at, reach = turned(lying, both[..., 0], both[..., 1])
            if not (np.abs(at[:, 0] - at[:, 1]) > 0).any():
                return Strokes(lying, np.fmax(at[:, 0], at[:, 1]), reach[:, 0], reach[:, 1])
        return None


@dataclass(frozen=True, eq=False)
class Fill:
    """The two curves that `fill_between` was given, without the places where either was missing."""

    artist: FillBetweenPolyCollection | Polygon
    horizontal: bool
    at: Floats
    first: Floats
    second: Floats
    pieces: list[int]
    """The length of each unbroken stretch."""

    @staticmethod
    def of(artist: FillBetweenPolyCollection) -> "Fill":
        horizontal = artist.t_direction == "y"  # type: ignore[attr-defined]
        step = artist._step  # type: ignore[attr-defined]
        stride = 1 if step is None else 2
        outward, back = [], []
        for ring in paths_of(artist):
            count = (len(ring) - 3) // 2
            outward.append(ring[1 : count + 1][::stride].copy())
            if step == "mid":
                outward[-1][:, int(horizontal)] = _from_midpoints(outward[-1][:, int(horizontal)])
            back.append(ring[count + 2 : 2 * count + 2][::-stride])
        at, first = turned(horizontal, *np.concatenate(outward).T)
        second = turned(horizontal, *np.concatenate(back).T)[1]
        return Fill(artist, horizontal, at, first, second, [len(piece) for piece in outward])

    @staticmethod
    def of_polygon(artist: Polygon) -> "Fill | None":
        """An outline that goes out along one curve, and comes back along another by the same places."""
        ring = floats(artist.get_xy())
        count = len(ring) // 2
        for horizontal in (False, True):
            (at, first), (back, second) = (
                turned(horizontal, *side.T) for side in (ring[:count], ring[count : 2 * count][::-1])
            )
            if count > 3 and artist.get_fill() and np.array_equal(at, back) and (np.diff(at) > 0).all():
                return Fill(artist, horizontal, at, first, second, [count])
        return None

    def reach(self) -> Floats:
        """Where the shading begins and ends, which `interpolate` puts beyond the places."""
        rings = [self.artist.get_xy()] if isinstance(self.artist, Polygon) else paths_of(self.artist)
        places = np.concatenate(rings)[:, int(self.horizontal)]
        return floats([places.min(), places.max()])


def _from_midpoints(places: Floats) -> Floats:
    """Given the first place and then those halfway between neighbours, every place."""
    steps = np.diff(places, prepend=places[0])
    signs = np.resize([1, -1], len(places))
    found = places + signs * np.cumsum(signs * steps)
    even = np.linspace(found[0], found[-1], len(found))
    return tidy(even if same(found, even) else found, 16 * largest(found))


def point_marks(panel: Panel, horizontal: bool, along: Any, across: Any) -> Marks:
    return Marks.points(*turned(horizontal, along, across), panel.ax.transData)


def stroke_marks(panel: Panel, horizontal: bool, at: Any, start: Any, end: Any) -> Marks:
    return Marks.segments(*turned(horizontal, at, start), *turned(horizontal, at, end), panel.ax.transData)


def box_marks(panel: Panel, horizontal: bool, start: Any, end: Any, base: Any, top: Any) -> Marks:
    """Rectangles, cut to the plot. On polar axes they are sectors."""
    (x0, y0), (x1, y1) = turned(horizontal, start, base), turned(horizontal, end, top)
    x0, x1, y0, y1 = panel.x.clip(x0), panel.x.clip(x1), panel.y.clip(y0), panel.y.clip(y1)
    if not panel.x.angular:
        return Marks.rects(x0, y0, x1, y1, panel.ax.transData)
    x0, x1, y0, y1 = (np.ravel(edge)[:, None] for edge in np.broadcast_arrays(x0, x1, y0, y1))
    angles = x0 + (x1 - x0) * np.concatenate([_ARC, _ARC[::-1]])
    radii = np.where(np.arange(2 * len(_ARC)) < len(_ARC), y0, y1)
    rings = np.stack([angles, radii], axis=-1)
    return Marks("polygon", [rings.reshape(-1, 2)], panel.ax.transData, [rings.shape[1]] * len(rings))
