"""Where each point is drawn."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

import numpy as np
from numpy.typing import ArrayLike

from .column import Floats

if TYPE_CHECKING:
    from matplotlib.transforms import Transform


@dataclass(frozen=True, eq=False)
class Marks:
    """One mark per point, in coordinates that `transform` takes to the figure's pixels.

    The transform is applied after the figure is drawn, so marks may be made before layout.
    NaN in one coordinate highlights the line across the plot at the other.
    """

    shape: Literal["point", "rect", "segment", "polygon"]
    corners: Sequence[Floats]
    """One (n, 2) array for points and polygons, two for rectangles and segments."""
    transform: Transform
    sizes: Sequence[int] = ()
    """How many of the vertices each polygon has."""

    @staticmethod
    def points(x: ArrayLike, y: ArrayLike, transform: Transform) -> Marks:
        return Marks("point", [_pairs(x, y)], transform)

    @staticmethod
    def rects(x0: ArrayLike, y0: ArrayLike, x1: ArrayLike, y1: ArrayLike, transform: Transform) -> Marks:
        return Marks("rect", np.broadcast_arrays(_pairs(x0, y0), _pairs(x1, y1)), transform)

    @staticmethod
    def segments(x0: ArrayLike, y0: ArrayLike, x1: ArrayLike, y1: ArrayLike, transform: Transform) -> Marks:
        return Marks("segment", np.broadcast_arrays(_pairs(x0, y0), _pairs(x1, y1)), transform)

    @staticmethod
    def polygons(outlines: Sequence[ArrayLike], transform: Transform) -> Marks:
        rings = [np.asarray(outline, dtype=np.float64).reshape(-1, 2) for outline in outlines]
        return Marks("polygon", [np.concatenate([np.empty((0, 2)), *rings])], transform, [len(r) for r in rings])


def _pairs(x: ArrayLike, y: ArrayLike) -> Floats:
    both = np.broadcast_arrays(*(np.ma.filled(np.ma.asarray(v, dtype=np.float64), np.nan) for v in (x, y)))
    return np.column_stack([part.ravel() for part in both])
