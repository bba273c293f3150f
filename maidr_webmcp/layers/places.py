"""The places on an axis at which several series stack."""

from collections.abc import Sequence

import numpy as np

from ..model import Column, Floats, Indices, Row


def stack_places(category: Column, rows: Sequence[Row]) -> tuple[Indices, Indices]:
    """The first point at each place, along the axis, and each point's place. A label may stand at several places."""
    _, code = np.unique(category.values, return_inverse=True)
    members = [np.asarray(row.points, dtype=np.intp) for row in rows]
    repeat = np.zeros(len(code), dtype=np.int64)
    for points in members:
        order = points[np.argsort(code[points], kind="stable")]
        repeat[order] = np.arange(len(order)) - np.searchsorted(code[order], code[order])
    _, firsts, place = np.unique(code * (len(code) + 1) + repeat, return_index=True, return_inverse=True)
    walks = [place[points] for points in members]
    if all((walk[1:] > walk[:-1]).all() for walk in walks):
        return firsts, place
    along = np.argsort(_merged_ranks(walks, len(firsts)), kind="stable")
    return firsts[along], np.argsort(along)[place]


def _merged_ranks(walks: Sequence[Indices], count: int) -> Floats:
    """A place that earlier series lack goes between its neighbours in the first series that has it."""
    ranks, low, high = np.full(count, np.nan), 0, 0
    for walk in walks:
        is_new = np.isnan(ranks[walk])
        known = np.flatnonzero(~is_new)
        anchors = np.r_[low - 1 if len(known) else high, ranks[walk[known]], high + 1]
        ranks[walk[is_new]] = np.interp(np.flatnonzero(is_new), np.r_[-1, known, len(walk)], anchors)
        low, high = low - 1, high + 1
    return ranks
