"""Which series of bars stand on one another."""

from collections.abc import Sequence

import numpy as np

from .numbers import joined, largest, tidy
from .runs import Run


def piles_of(runs: Sequence[Run]) -> list[list[Run]]:
    """Each pile from the bottom up. A series that is not stacked is a pile of its own."""
    size = largest(*(run.middle for run in runs))
    owners: dict[float, int] = {}
    groups: dict[int, tuple[set[float], list[Run]]] = {}
    for number, run in enumerate(runs):
        places = set(tidy(run.middle, size).tolist())
        met = [groups.pop(owner) for owner in sorted({owners[place] for place in places if place in owners})]
        places = places.union(*(theirs for theirs, _ in met))
        groups[number] = places, [*(member for _, members in met for member in members), run]
        owners |= dict.fromkeys(places, number)
    piles: list[list[Run]] = []
    for _, members in groups.values():
        if len(members) > 1 and _abut(members):
            downward = members[0].base.any() and not members[-1].base.any()
            piles.append(members[::-1] if downward else members)
        else:
            piles += [[run] for run in members]
    return piles


def _abut(runs: Sequence[Run]) -> bool:
    """At every place, each bar begins where another ends, and none covers another."""
    place, base, value = joined(runs, "middle", "base", "value")
    drawn = np.isfinite(base + value) & (value != 0)
    place, base, value = tidy(place)[drawn], base[drawn], value[drawn]
    low, high = np.minimum(base, base + value), np.maximum(base, base + value)
    order = np.lexsort((low, place))
    above = np.diff(place[order]) == 0
    gaps = np.abs(low[order][1:] - high[order][:-1])[above]
    if not above.any():
        return all(len(run.value) == len(runs[0].value) for run in runs) and not base.any()
    return bool((gaps <= 1e-9 * largest(low, high)).all())


def is_normalized(pile: Sequence[Run]) -> bool:
    middle, value = joined(pile, "middle", "value")
    _, place = np.unique(tidy(middle), return_inverse=True)
    return are_wholes(np.bincount(place, np.nan_to_num(value, posinf=0, neginf=0)))


def are_wholes(totals: np.ndarray) -> bool:
    totals = totals[totals != 0]
    return len(totals) > 1 and any(np.allclose(totals, whole, rtol=1e-9) for whole in (1, 100))
