"""Fewer marks that ink the same pixels, so that drawing a million points is quick."""

import numpy as np

from ....model import Floats, Indices

CROWD = 4000
_PIXELS = 800


def _pixels(values: Floats, log: bool) -> Indices:
    values = np.log(values) if log else values
    low, high = (
        pick(values, where=np.isfinite(values), initial=end) for pick, end in ((np.min, np.inf), (np.max, -np.inf))
    )
    scaled = np.nan_to_num((values - low) / ((high - low) or 1.0), nan=-1 / _PIXELS, posinf=1, neginf=0)
    pixels: Indices = (scaled * _PIXELS + 1).astype(np.intp)
    return pixels


def distinct_dots(a: Floats, b: Floats, logs: tuple[bool, bool]) -> Indices:
    """One point for each pixel that has any."""
    owner = np.full((_PIXELS + 2) ** 2, -1)
    owner[_pixels(a, logs[0]) // 2 * (_PIXELS + 2) + _pixels(b, logs[1]) // 2] = np.arange(len(a))
    return np.sort(owner[owner >= 0])


def envelope(a: Floats, low: Floats, high: Floats, log: bool) -> tuple[Floats, Floats, Floats]:
    """The lowest and highest value in each run of points that lie in one pixel along the axis."""
    starts = np.flatnonzero(np.diff(_pixels(a, log), prepend=-1))
    return a[starts], np.fmin.reduceat(low, starts), np.fmax.reduceat(high, starts)


def sample(count: int, most: int) -> Indices:
    """At random but always the same, since a fixed stride would draw patterns that the data does not have."""
    return np.sort(np.random.default_rng(0).permutation(count)[:most])
