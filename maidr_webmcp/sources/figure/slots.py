"""The place on the category axis that a bar, box or violin stands for, wherever beside it the mark is drawn."""

from collections.abc import Sequence

import numpy as np

from ...model import Floats
from .numbers import same, tidy, whole
from .scale import Scale


def settle(scale: Scale, middles: Floats, *anchors: Floats) -> Floats:
    """The named places beside the marks. On a number axis, the first of the middles and `anchors` that is whole."""
    if scale.names:
        snapped = scale.snap(middles)
        apart = len(np.unique(snapped)) == len(np.unique(middles))
        # A mark at a whole number that has no tick is one whose label was thinned out.
        if scale.slotted or (apart and (not whole(middles) or (anchors and _between(snapped, *anchors[-2:])))):
            return snapped
    return next((np.round(at) + 0.0 for at in (middles, *anchors) if whole(at)), tidy(middles))


def _between(places: Floats, start: Floats, end: Floats) -> bool:
    return bool(((places >= start) & (places <= end)).all())


def side_by_side(scale: Scale, starts: Sequence[Floats], ends: Sequence[Floats]) -> tuple[Floats, Floats] | None:
    """Where each group begins and ends, if these series are one set of places shifted to stand next to each other."""
    if len(starts) < 2 or len({len(start) for start in starts}) > 1 or len(starts[0]) < 2 or scale.slotted:
        return None
    order = np.argsort([start[0] for start in starts])
    start, end = np.array(starts)[order], np.array(ends)[order]
    slack = 1e-6 * np.min(end - start)
    gaps, middles = start[1:] - end[:-1], (start + end) / 2
    if not (np.diff(middles, axis=0) > slack).all() or (start[0, 1:] < end[-1, :-1] - slack).any():
        return None
    if (np.abs(gaps) > slack).any():
        shifts = np.diff(middles, axis=0)
        if np.ptp(shifts, axis=1).max() > slack or (whole(middles) and not scale.names):
            return None
    if (
        scale.names
        and same(scale.snap(middles.ravel()), middles.ravel())
        and np.isin(tidy(middles), list(scale.names)).all()
    ):
        return None
    return start[0], end[-1]


def places(scale: Scale, starts: Sequence[Floats], ends: Sequence[Floats]) -> list[Floats]:
    """The place of every mark of several series."""
    middles = [(start + end) / 2 for start, end in zip(starts, ends, strict=True)]
    if (group := side_by_side(scale, starts, ends)) is not None:
        return [settle(scale, (group[0] + group[1]) / 2, *middles, *group)] * len(starts)
    if not scale.names and len(starts) > 1 and _shifted(middles, starts, ends):
        return [np.round(middle) + 0.0 for middle in middles]
    return [settle(scale, *spans) for spans in zip(middles, starts, ends, strict=True)]


def _shifted(middles: Sequence[Floats], starts: Sequence[Floats], ends: Sequence[Floats]) -> bool:
    """Series with gaps, each at its own distance from whole numbers, and balanced about them."""
    shifts = [middle - np.round(middle) for middle in middles]
    firsts = np.array([shift[0] for shift in shifts])
    width = max(float(np.max(end - start)) for start, end in zip(starts, ends, strict=True))
    steady = all(np.ptp(shift) < 1e-6 for shift in shifts) and len(np.unique(firsts.round(6))) == len(shifts)
    return steady and abs(firsts.sum()) < 1e-6 and np.ptp(firsts) + width <= 1 and np.ptp(firsts) <= width * len(shifts)
