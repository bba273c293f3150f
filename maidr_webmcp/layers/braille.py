"""A braille cell for each point of each row."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from ..model import Floats, Layer

ZERO, MISSING = "⠀", "⠭"
# By the band of the point before (line) and of the point itself (place in the line), lowest first.
_SLOPES = ("⣀⡠⡰⡸", "⢄⠤⠔⠜", "⢆⠢⠒⠊", "⢇⠣⠑⠉")
_BANDS = {"bars": "⣀⠤⠒⠉", "heat": "⠤⠒⠉"}


def cells(layer: Layer) -> NDArray[np.uint8]:
    """The dots of each cell, row after row. A heatmap's bands span the layer; other bands span the row."""
    rows = [layer.measures(row) for row in layer.rows]
    if not rows:
        return _dots("")
    if layer.braille == "heat":
        return _levels(np.concatenate(rows), _BANDS["heat"])
    return np.concatenate([_slopes(row) if layer.braille == "line" else _levels(row, _BANDS["bars"]) for row in rows])


@cache
def _dots(text: str) -> NDArray[np.uint8]:
    return np.array([ord(cell) - ord(ZERO) for cell in text], dtype=np.uint8)


def _bands(values: Floats, count: int) -> NDArray[np.uint8]:
    low, high = np.fmin.reduce(values, initial=np.nan), np.fmax.reduce(values, initial=np.nan)
    band = np.zeros(len(values), dtype=np.uint8)
    for step in range(1, count if low < high else 0):
        band += values > low + (high / count - low / count) * step
    return band


def _levels(values: Floats, alphabet: str) -> NDArray[np.uint8]:
    found = _dots(alphabet).take(_bands(values, len(alphabet)))
    found[values == 0], found[np.isnan(values)] = _dots(ZERO + MISSING)
    return found


def _slopes(values: Floats) -> NDArray[np.uint8]:
    band, missing = _bands(values, 4), np.isnan(values)
    before = band.copy()
    before[1:] = np.where(missing[:-1], band[1:], band[:-1])
    found: NDArray[np.uint8] = _dots("".join(_SLOPES)).take(before * 4 + band)
    found[missing] = _dots(MISSING)
    return found
