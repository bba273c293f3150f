"""Arithmetic on drawn coordinates."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...model import Floats, Indices

_NOISE = 4 * np.finfo(np.float64).eps


def floats(values: Any) -> Floats:
    if isinstance(values, np.ma.MaskedArray):
        filled: Floats = np.ma.filled(values.astype(np.float64), np.nan)
        return filled
    return np.asarray(values, dtype=np.float64)


def joined(parts: Sequence[object], *fields: str) -> list[Floats]:
    """Each named array of the parts, end to end."""
    return [np.concatenate([getattr(part, field) for part in parts]) for field in fields]


def largest(*arrays: Any) -> float:
    sizes = (np.abs(floats(array)) for array in arrays)
    return max(float(np.maximum.reduce(size, None, initial=0, where=np.isfinite(size))) for size in sizes)


def tidy(values: Any, magnitude: Any = None) -> Floats:
    """Undoes the rounding error of a sum or difference of numbers as large as `magnitude`: 0.3 - 0.1 is 0.2.

    A value moves only if a shorter decimal lies within that error.
    """
    values = floats(values)
    size = largest(values) if magnitude is None else np.maximum(np.abs(magnitude), np.abs(values))
    with np.errstate(all="ignore"):
        decimals = 13 - np.floor(np.log10(size))
        power = 10.0 ** np.abs(decimals)
        short = np.where(decimals >= 0, np.round(values * power) / power, np.round(values / power) * power)
        return floats(np.where(np.abs(short - values) <= _NOISE * size, short + 0.0, values))


def close(a: Any, b: Any) -> NDArray[np.bool_]:
    """Equal but for rounding error, on the scale of the largest value. Missing equals missing."""
    with np.errstate(invalid="ignore"):
        return np.asarray((np.abs(a - b) <= 1e-12 * largest(a, b)) | (np.isnan(a) & np.isnan(b)) | (a == b))


def same(a: Any, b: Any) -> bool:
    return (np.ndim(b) == 0 or np.shape(a) == np.shape(b)) and bool(close(a, b).all())


def whole(values: Floats) -> bool:
    return same(values, np.round(values))


def nearest(ascending: Floats, values: Floats) -> Indices:
    return np.searchsorted((ascending[1:] + ascending[:-1]) / 2, values)


def rising(values: Floats) -> bool:
    """Sorted one way or the other, gaps aside."""
    steps = np.diff(values[np.isfinite(values)])
    return bool((steps >= 0).all() or (steps <= 0).all())


def lookup(keys: Floats, values: Floats, wanted: Floats) -> Floats:
    """The value at each wanted key, or NaN."""
    order = np.argsort(keys, kind="stable")
    index = order[np.searchsorted(keys[order], wanted).clip(max=len(keys) - 1)]
    return np.where(keys[index] == wanted, values[index], np.nan)


def unlogged(values: Floats) -> Floats:
    """seaborn takes values to their logarithm and back. If all are short decimals but for that error, it is undone."""
    with np.errstate(all="ignore"):
        power = 10.0 ** np.clip(9 - np.floor(np.log10(np.abs(values))), 0, 22)
        short = np.round(values * power) / power
        return values if (np.abs(short - values) > 8 * _NOISE * np.abs(values)).any() else floats(short)
