"""Which histograms share their bins, and what the author has set for them."""

from typing import Any

import numpy as np

from ...model import Column, Floats
from ..maidr_json.values import parse, walls
from .bins import bin_edges
from .trace import Trace
from .values import plain_list


def edges_of(trace: Trace) -> Floats:
    """Its group's edges, from its own start to its own end."""
    key, known = _bin_group(trace), trace.layout.edges
    if key not in known:
        known[key] = _shared_edges([one for one in trace.drawn if one.type == "histogram" and _bin_group(one) == key])
    edges, (start, end) = known[key], _limits(trace)
    if not np.isnan(start):
        edges = edges[max(np.searchsorted(edges, start, "right") - 1, 0) :]
    slack = 1e-6 * np.diff(edges[:2]).sum()
    return edges[: np.searchsorted(edges, end - slack) + 1]


def sets_width(trace: Trace) -> bool:
    return any(_setting([trace], path) for path in ("{}bins.size", "nbins{}"))


def _shared_edges(group: list[Trace]) -> Floats:
    """The first trace that sets a start or a size sets it for all. Each may reach as far as it likes."""
    samples, starts = Column.join([trace.samples for trace in group]), (_limits(trace)[0] for trace in group)
    lows, highs = zip(*map(_span, group), strict=True)
    return bin_edges(
        walls(samples),
        samples.kind == "date",
        (np.fmin.reduce(lows), np.fmax.reduce(highs)),
        next((start for start in starts if not np.isnan(start)), np.nan),
        _setting(group, "{}bins.size"),
        _setting(group, "nbins{}"),
    )


def _setting(group: list[Trace], path: str) -> Any:
    return next((found for trace in group if (found := trace.get(path.format(trace.sides[0]))) is not None), None)


def _limits(trace: Trace) -> list[float]:
    """The start and the end that the author has set, or NaN."""
    given = (_setting([trace], path) for path in ("{}bins.start", "{}bins.end"))
    return [walls(parse(plain_list([limit]), "position")[0])[0] for limit in given]


def _span(trace: Trace) -> Floats:
    values, limits = walls(trace.samples), _limits(trace)
    return np.where(np.isnan(limits), [pick.reduce(values, initial=np.nan) for pick in (np.fmin, np.fmax)], limits)


def _bin_group(trace: Trace) -> object:
    """Traces share their bins if they name one group, or are stacked or set side by side."""
    layout = trace.layout
    if layout.get("barmode") == "overlay":
        return trace.get("bingroup", trace)
    return trace.get("bingroup", (*(layout.root(trace.axis_name(axis)) for axis in "xy"), trace.horizontal))
