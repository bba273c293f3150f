"""The edges of a histogram's bins. A figure does not hold them: Plotly chooses them in the browser, by these rules."""

import re
from math import floor, log10
from typing import Any

import numpy as np

from ...errors import ChartError, check_size
from ...model import Floats, Indices
from ..maidr_json.values import number

_DAY = 86_400_000
_YEAR = 365.25 * _DAY
_SATURDAY = 946_684_800_000
"""The first of January 2000, from which dates are counted off."""
_CLOCK_STEPS = {
    _DAY: (1, 2, 3, 7, 14),
    3_600_000: (1, 2, 3, 6, 12),
    60_000: (1, 2, 5, 10, 15, 30),
    1_000: (1, 2, 5, 10, 15, 30),
}
_SLACK = 1e-9


def bin_edges(samples: Floats, dated: bool, span: tuple[float, float], start: float, size: Any, most: Any) -> Floats:
    """Bins that cover `span`. What the author has not set is NaN or None. `size` is a width, or months as in "M3"."""
    values, (low, high), chosen = samples[~np.isnan(samples)], span, size is None
    if not len(values):
        return np.empty(0)
    if chosen:
        rough = np.ptp(values) / most if most else _rough_width(values, len(samples))
        size = _round_period(rough) if dated else _round_width(rough)
    if dated and (months := re.fullmatch(r"M([1-9]\d*)", str(size))):
        return _month_edges(low, high, _SATURDAY if np.isnan(start) else start, int(months[1]))
    if not (size := number(size)) > 0:
        raise ChartError("A histogram's bins have a size that is not a positive number. Give the width of a bin.")
    if np.isnan(start):
        weekly = size >= _DAY if chosen else size % (7 * _DAY) == 0
        start = _some_edge(values, size, _SATURDAY + _DAY * weekly if dated else None)
    first, last = (floor(np.clip((end - start) / size, -1e18, 1e18) + _SLACK) for end in (low, high))
    check_size(last - first)
    digits = 14 - int(log10(max(abs(start), abs(low), abs(high), size)))
    edges = np.array([round(start + size * step, digits) for step in range(first, last + 2)], dtype=np.float64)
    if dated:  # Midnight parts whole days just as noon does, and is shorter to say.
        unit = _DAY if size >= _DAY and not (values % _DAY).any() else 1
        edges = np.unique(np.ceil(edges / unit) * unit)
    return edges


def bin_of(values: Floats, edges: Floats) -> Indices:
    """A bin holds its lower edge and not its upper. -1 for a value in none."""
    slack = _SLACK * (edges[1] - edges[0]) if len(edges) > 1 else 0
    bins = np.searchsorted(edges, values + slack, "right") - 1
    return np.where(bins < len(edges) - 1, bins, -1)


def _rough_width(values: Floats, count: int) -> float:
    """It goes by the spread, but is no finer than the steps between the values."""
    gaps = np.diff(np.sort(values))
    gaps = gaps[gaps > np.ptp(values) / len(values) / 10_000]
    gap = gaps.min() if len(gaps) else 1.0
    decade = 10.0 ** floor(log10(gap))
    finest = decade * max(step for step in (0.9, 1.9, 4.9, 9.9) if step <= gap / decade)
    return float(max(finest, 2 * min(values.std(), np.ptp(values)) / count**0.4))


def _next_step(rough: float, steps: tuple[int, ...]) -> int:
    return next((step for step in steps if step > rough), steps[-1])


def _round_width(rough: float) -> float:
    decade = 10.0 ** floor(log10(rough or 0.9))
    return decade * _next_step((rough or 0.9) / decade, (2, 5, 10))


def _round_period(rough: float) -> float | str:
    if 2 * rough > _YEAR:
        return f"M{round(12 * _round_width(rough / _YEAR))}"
    if 2 * rough > _YEAR / 12:
        return f"M{_next_step(rough / (_YEAR / 12), (1, 2, 3, 6, 12))}"
    unit = next((unit for unit in _CLOCK_STEPS if 2 * rough > unit), None)
    return unit * _next_step(rough / unit, _CLOCK_STEPS[unit]) if unit else _round_width(rough)


def _some_edge(values: Floats, size: float, epoch: float | None) -> float:
    """Edges are round numbers, unless values would lie on them. Only dates have an `epoch`."""
    origin = epoch or 0.0

    def on_edge(some: Floats) -> Any:
        return ((some - origin) / size + 0.01) % 1 < 0.02

    if epoch is None and not (values % 1).any():
        return float(values.min() - size / 2) if size < 1 else -0.5
    crowded = on_edge(values).mean() > 0.3 or on_edge(np.array([values.min(), values.max()])).any()
    return origin + size / 2 if crowded and on_edge(values + size / 2).mean() < 0.1 else origin


def _month_edges(low: float, high: float, start: float, step: int) -> Floats:
    first, last, origin = np.array([low, high, start]).astype("datetime64[ms]").astype("datetime64[M]")
    steps = np.arange((first - origin).astype(int) // step - 1, (last - origin).astype(int) // step + 2)
    edges: Floats = (origin + steps * step).astype("datetime64[ms]").astype(np.float64)
    edges += start - origin.astype("datetime64[ms]").astype(np.float64)
    return edges[np.searchsorted(edges, low, "right") - 1 : np.searchsorted(edges, high, "right") + 1]
