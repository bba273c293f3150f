"""Histogram traces. A figure holds only the samples, so they are binned here."""

from itertools import pairwise
from typing import Any

import numpy as np

from ...model import Column, Floats, Indices
from ...phrases import phrase
from ..maidr_json.values import walls
from ..maidr_json.writing import Json, View, bin_name, layer
from .bars import bars_of
from .bin_groups import edges_of, sets_width
from .bins import bin_of
from .order import aggregated, in_order
from .trace import Trace
from .values import plain_list

Binned = tuple[list[Any], Indices, Floats]
"""Each bin's name or its two edges, each sample's bin, and each bin's width."""


def histogram_traces(view: View, traces: list[Trace]) -> list[Json]:
    first, (along, across) = traces[0], traces[0].sides
    label = first.layout.title(first.axis_name(across)) or first.get("histnorm") or first.get("histfunc", "count")
    samples = Column.join([trace.samples for trace in traces])
    categorical = first.layout.holds_categories(first.axis_name(along), samples)
    binned = (
        _by_category(traces) if categorical else [_by_value(view, trace, samples.kind == "date") for trace in traces]
    )
    if outside := sum(int((bins < 0).sum()) for _, bins, _ in binned):
        view.notes.append(phrase("families.outsideBins", count=outside))
    series = [
        list(zip(places, _heights(trace, bins, widths), strict=True))
        for trace, (places, bins, widths) in zip(traces, binned, strict=True)
    ]
    if categorical or first.layout.bar_norm or (len(traces) > 1 and first.layout.get("barmode") != "overlay"):
        points = [[{along: at if categorical else bin_name(*at), across: y} for at, y in own] for own in series]
        order = None if categorical else [bin_name(*at) for at in sorted({at for own in series for at, _ in own})]
        found = bars_of(view, traces, points, order)
        found["axes"][across]["label"] = found["axes"][across]["label"] or label
        return [found]
    layers = []
    for trace, own in zip(traces, series, strict=True):
        axes = trace.axes()
        axes[across]["label"] = label
        bars = [{across: height, f"{along}Min": low, f"{along}Max": high} for (low, high), height in own]
        layers.append(
            layer("hist", bars, axes, trace.horizontal, name=trace.name if len(traces) > 1 else trace.own_name)
        )
    return layers


def _by_category(traces: list[Trace]) -> list[Binned]:
    along = traces[0].sides[0]
    samples = [trace.named(along, trace.positions(along)) for trace in traces]
    names = in_order(traces[0], along, (value for sample in samples for value in sample if value is not None))
    codes = {name: code for code, name in enumerate(names)}
    return [(names, np.array([codes.get(v, -1) for v in sample], np.intp), np.ones(len(names))) for sample in samples]


def _by_value(view: View, trace: Trace, dated: bool) -> Binned:
    samples, edges = trace.samples, edges_of(trace)
    if np.isnan(samples.values).any() and not sets_width(trace):
        view.notes.append(phrase("families.otherBins"))
    written = plain_list(edges.astype("datetime64[ms]") if dated else edges)
    return list(pairwise(written)), bin_of(walls(samples), edges), np.diff(edges)


def _heights(trace: Trace, bins: Indices, widths: Floats) -> list[Any]:
    function, weights = trace.get("histfunc", "count"), trace.array(trace.sides[1])
    if function == "count" or weights is None:
        heights = np.bincount(bins[bins >= 0], minlength=len(widths)).astype(np.float64)
    else:
        found = aggregated(zip(bins.tolist(), weights, strict=False), function)
        heights = np.array([found.get(place, 0 if function == "sum" else np.nan) for place in range(len(widths))])
    norm, cumulative = trace.get("histnorm", ""), trace.get("cumulative.enabled")
    if norm.startswith(("percent", "probability")):
        heights = heights * (100 if norm == "percent" else 1) / (np.nansum(heights) or np.nan)
    if norm.endswith("density") and not cumulative:
        heights = heights / widths
    if cumulative:
        way = -1 if trace.get("cumulative.direction") == "decreasing" else 1
        own = {"include": 0, "half": 0.5, "exclude": 1}[trace.get("cumulative.currentbin", "include")]
        heights = np.nancumsum(heights[::way])[::way] - own * np.nan_to_num(heights)
    return list(heights.tolist())
