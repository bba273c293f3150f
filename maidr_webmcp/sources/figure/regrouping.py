"""Series of bars that were not drawn with one call each: in a loop of single bars, say, or a call for each category."""

import numpy as np

from ...model import Floats, Indices
from .numbers import tidy
from .runs import Run
from .scale import Scale


def regroup(along: Scale, run: Run, calls: Indices) -> list[Run]:
    """`calls` numbers the call that drew each bar. Where names and colours show no series, each call is one."""
    middles = tidy(run.middle)
    places = along.snap(middles) if along.names else np.round(middles) if calls.any() else middles
    crowds = np.unique(places, return_counts=True)[1]
    if crowds.max() > 1 and (series := _series(run, places, crowds.max())):
        return series
    apart = crowds.max() == 1 or (not along.names and len(crowds) > 1 and len(np.unique(middles)) == len(middles))
    if not calls.any() or (apart and calls[-1] == len(calls) - 1):
        run.gathered = bool(calls.any())
        return [run]
    return [run.part(index) for index in _groups(calls)]


def _series(run: Run, places: Floats, crowd: int) -> list[Run]:
    """The bars of each name, or else of each colour, if none has two bars at one place.

    Colours may only be decoration, unless there are as many as there are bars at the fullest place.
    """
    for key in (run.names, run.colours):
        if key is None or np.isnan(key.values).any() or (key is run.colours and len(key.labels) != crowd):
            continue
        if len(key.labels) < len(key) == len(np.unique(key.values + 1j * places)):
            parts = [run.part(index) for index in _groups(key.values)]
            for part in parts:
                part.gathered = True
                # A loop labels only the first bar of each series, to keep the legend short.
                if part.names is not None and len(names := set(part.each_name()) - {None}) == 1:
                    part.name, part.names = names.pop(), None
            return parts
    return []


def _groups(codes: Floats | Indices) -> list[Indices]:
    order = np.argsort(codes, kind="stable")
    return np.split(order, np.flatnonzero(np.diff(codes[order])) + 1)
