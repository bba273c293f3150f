"""The order of the places on an axis. Every trace on it, or on an axis that matches it, has a say."""

from collections.abc import Callable, Iterable, Iterator
from itertools import count, repeat
from math import fsum, inf, isnan
from statistics import fmean, median
from typing import Any

import numpy as np

from ..maidr_json.values import number, parse
from ..maidr_json.writing import name_of
from .trace import Trace

AGGREGATES: dict[str, Callable[[list[float]], float]] = {
    **dict.fromkeys(("sum", "total"), fsum),
    **dict.fromkeys(("avg", "mean"), fmean),
    "count": len,
    "min": min,
    "max": max,
    "median": median,
}


def in_order(trace: Trace, axis: str, values: Iterable[Any]) -> list[Any]:
    """The distinct values, from the left or from the bottom."""
    distinct, name = list(dict.fromkeys(values)), trace.axis_name(axis)
    column = parse(distinct, "any")[0]
    if column.kind == "text" or trace.layout.holds_categories(name, column):
        root, ranks = trace.layout.root(name), trace.layout.ranks
        if root not in ranks:
            ranks[root] = dict(zip(trace.named(axis, _places(trace, axis)), count()))
        distinct.sort(key=lambda value: ranks[root].get(value, inf))
    else:
        distinct = [distinct[index] for index in np.argsort(column.values, kind="stable")]
    return distinct[::-1] if trace.layout.runs_backwards(name) else distinct


def _places(trace: Trace, axis: str) -> list[Any]:
    layout, name = trace.layout, trace.axis_name(axis)
    peers = [peer for peer in trace.drawn if layout.root(peer.axis_name(axis)) == layout.root(name)]
    places = list(dict.fromkeys(place for peer in peers for place in _appearances(peer, axis) if place is not None))
    if not layout.holds_categories(name, column := parse(places, "any")[0]):
        return [places[index] for index in np.argsort(column.values, kind="stable")]
    options = layout.axis(layout.root(name))
    rule, _, way = str(options.get("categoryorder", "array")).rpartition(" ")
    if way == "array":
        return list(dict.fromkeys([*(options.array("categoryarray") or []), *places]))
    if rule == "category":
        places.sort(key=name_of, reverse=way == "descending")
    elif rule in AGGREGATES:
        amounts = aggregated((pair for peer in peers for pair in _amounts(peer, axis)), rule)
        places.sort(key=lambda place: amounts.get(place, 0), reverse=way == "descending")
    return places


def _appearances(trace: Trace, axis: str) -> list[Any]:
    """On an axis of two levels, the places of one outer name stand together."""
    places, levels = trace.positions(axis, int(trace.type == "box" and axis == trace.sides[0])), trace.array(axis)
    if not levels or not isinstance(levels[0], list):
        return places
    ranks = [dict(zip(dict.fromkeys(level), count())) for level in levels]
    keys = [[rank[name] for rank, name in zip(ranks, names, strict=True)] for names in zip(*levels, strict=False)]
    return [places[index] for index in sorted(range(len(keys)), key=keys.__getitem__)]


def _amounts(trace: Trace, axis: str) -> Iterator[tuple[Any, Any]]:
    """Each value that a trace has at each place."""
    values = trace.array("z" if trace.type == "heatmap" else "y" if axis == "x" else "x")
    places = trace.positions(axis, len(values or ()))
    if trace.type == "histogram":
        function = trace.get("histfunc", "count") if values else "count"
        weights = repeat(1) if function == "count" else values or ()
        yield from aggregated(zip(places, weights, strict=False), function).items()
    elif trace.type == "heatmap" and values and isinstance(values[0], list):
        lines = values if (axis == "y") != bool(trace.get("transpose")) else zip(*values, strict=False)
        yield from ((place, value) for place, line in zip(places, lines, strict=False) for value in line)
    else:
        yield from zip(places, values or (), strict=False)


def aggregated(pairs: Iterable[tuple[Any, Any]], function: str) -> dict[Any, float]:
    """One number for each key that has any."""
    members: dict[Any, list[float]] = {}
    for key, value in pairs:
        if not isnan(amount := number(value)):
            members.setdefault(key, []).append(amount)
    return {key: AGGREGATES[function](amounts) for key, amounts in members.items()}
