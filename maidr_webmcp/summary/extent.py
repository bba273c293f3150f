"""What a column spans."""

from typing import Any

import numpy as np

from ..model import Column, Floats, Indices
from .wording import LISTED


def extent(column: Column, total: int) -> dict[str, Any]:
    """The points that hold a column's least and greatest value, or its first labels and their number."""
    values = column.values[:total]
    missing = np.isnan(values)
    if missing.all():
        return {}
    if column.kind != "text":
        least, greatest = (np.nanargmin, np.nanargmax) if missing.any() else (np.argmin, np.argmax)
        return {"min": int(least(values)), "max": int(greatest(values))}
    firsts = _firsts(values[: 2 * len(column.labels)], len(column.labels))
    if len(firsts) < len(column.labels):
        firsts = _firsts(values, len(column.labels))
    return {"categories": firsts[:LISTED].tolist(), "count": len(firsts)}


def _firsts(codes: Floats, count: int) -> Indices:
    """Where each of `count` labels first appears, if it does."""
    changes = np.flatnonzero(np.append(True, codes[1:] != codes[:-1]))
    known = changes[~np.isnan(codes[changes])][::-1]
    firsts = np.full(count, len(codes))
    firsts[codes[known].astype(np.intp)] = known
    return np.sort(firsts[firsts < len(codes)])
