"""Marks as places in the picture."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from ..model import Floats, Layer, Marks, Picture, Subplot
from .container import Writer

_FEW = 64
_TOLERANCE = 1e-5


def subplot_box(subplot: Subplot, picture: Picture) -> list[float]:
    """Left, top, right and bottom."""
    if subplot.axes is None:
        return [0, 0, 1, 1]
    corners = picture.place(np.array([[0.0, 1.0], [1.0, 0.0]]), subplot.axes.transAxes)
    return [round(float(edge), 5) for edge in np.nan_to_num(corners).ravel()]


def encode_marks(marks: Marks, layer: Layer, picture: Picture, out: Writer) -> dict[str, Any]:
    corners = [picture.place(corner, marks.transform) for corner in marks.corners]
    if marks.shape == "polygon":
        ends = np.cumsum([0, *marks.sizes]).astype(np.int32)
        return {"shape": "polygon", "ends": out.array(ends), "vertices": out.array(corners[0].astype(np.float32))}
    if marks.shape == "rect" and layer.align and len(corners[0]) == layer.total < len(layer.columns[layer.align]):
        corners = _with_sums(corners, layer.columns[layer.align].values)
    candidates = {key: column.values for key, column in layer.columns.items()}.items()
    return {"shape": marks.shape, "at": [_coordinate(c[:, axis], candidates, out) for c in corners for axis in (0, 1)]}


def _with_sums(corners: list[Floats], places: Floats) -> list[Floats]:
    """A point beyond the data is marked by the box around the points at its place."""
    total, place = len(corners[0]), np.unique(places, return_inverse=True)[1]
    low, high = np.full((2, place.max() + 1, 2), np.nan)
    for corner in corners:
        np.fmin.at(low, place[:total], corner)
        np.fmax.at(high, place[:total], corner)
    return [np.concatenate([corner, box[place[total:]]]) for corner, box in zip(corners, (low, high), strict=True)]


def _coordinate(placed: Floats, columns: Iterable[tuple[str, Floats]], out: Writer) -> dict[str, Any]:
    """On a linear axis a coordinate is a column scaled and shifted, and needs no array of its own."""
    missing = np.isnan(placed)
    if len(placed) > _FEW and not missing.all():
        a, b = (np.nanargmin(placed), np.nanargmax(placed)) if missing.any() else (placed.argmin(), placed.argmax())
        for key, values in columns:
            if len(values) != len(placed):
                continue
            with np.errstate(all="ignore"):
                scale = 0.0 if a == b else (placed[b] - placed[a]) / (values[b] - values[a])
                shift = placed[a] - scale * values[a]
                # A sample turns most columns down at little cost.
                parts = (slice(None, None, len(placed) // 16), slice(None))
                if np.isfinite(shift) and all(_fits(values[part] * scale, placed[part], shift) for part in parts):
                    return {"column": key, "scale": float(scale), "shift": float(shift)}
    with np.errstate(over="ignore"):
        return {"values": out.array(placed.astype(np.float32))}


def _fits(scaled: Floats, placed: Floats, shift: float) -> bool:
    """`np.allclose` takes five times as long."""
    if not np.array_equal(np.isnan(scaled), np.isnan(placed)):
        return False
    scaled -= placed
    low, high = (end.reduce(scaled, initial=-shift) + shift for end in (np.fmin, np.fmax))
    return bool(low >= -_TOLERANCE and high <= _TOLERANCE)
