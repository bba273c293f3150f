"""Histogram traces. A figure holds only the samples, so they are binned here."""

from itertools import pairwise
from math import ceil, fsum
from typing import Any

import numpy as np
from matplotlib.ticker import MaxNLocator

from ...errors import ChartError, check_size
from ...model import Floats
from ...phrases import phrase
from ..maidr_json.values import number, parse, walls
from ..maidr_json.writing import Json, Point, View, bin_name, layer
from .bars import bars_of
from .trace import Trace
from .values import Properties

_DAY = 86_400_000
_MOST_BINS = 100
_FUNCTIONS: dict[str, Any] = {"sum": fsum, "avg": np.mean, "min": np.min, "max": np.max}


def histogram_traces(view: View, traces: list[Trace]) -> list[Json]:
    first, (along, across) = traces[0], traces[0].sides
    samples = [trace.array(along) or [] for trace in traces]
    everything = [value for sample in samples for value in sample]
    column = parse(everything, "position")[0]
    written = column.kind == "number" and column.shown is not None
    categorical = (
        column.kind == "text" or written or first.layout.axis(first.axis_name(along)).get("type") == "category"
    )
    if categorical:
        names = first.order(along, [{along: value} for value in dict.fromkeys(everything) if value is not None])
        codes = {name: code for code, name in enumerate(names)}
        bins, widths = np.array([codes.get(value, -1) for value in everything], dtype=np.intp), np.ones(len(names))
    else:
        values = walls(column)
        edges = _edges(view, first, along, values[~np.isnan(values)], column.kind == "date")
        bins, widths = np.searchsorted(edges, values, "right") - 1, np.diff(edges)
        bins[bins == len(widths)] = -1
        ends = Properties({"at": edges.astype("datetime64[ms]") if column.kind == "date" else edges}).array("at") or []
        names = [bin_name(*pair) for pair in pairwise(ends)]
    if (bins < 0).any():
        view.notes.append(phrase("families.outsideBins", count=int((bins < 0).sum())))
    parts = np.split(bins, np.cumsum([len(sample) for sample in samples])[:-1])
    heights = [_heights(trace, across, part, widths) for trace, part in zip(traces, parts, strict=True)]
    label = first.layout.title(first.axis_name(across)) or first.get("histnorm") or first.get("histfunc", "count")

    if categorical or (len(traces) > 1 and first.layout.get("barmode") != "overlay"):
        series = [[{along: name, across: height} for name, height in zip(names, own, strict=True)] for own in heights]
        found = bars_of(view, traces, series, None if categorical else names)
        found["axes"][across]["label"] = found["axes"][across]["label"] or label
        return [found]
    layers = []
    for trace, own in zip(traces, heights, strict=True):
        points: list[Point] = [
            {across: height, f"{along}Min": low, f"{along}Max": high}
            for height, (low, high) in zip(own, pairwise(ends), strict=True)
        ]
        axes = trace.axes()
        axes[across]["label"] = label
        layers.append(
            layer("hist", points, axes, trace.horizontal, name=trace.name if len(traces) > 1 else trace.own_name)
        )
    return layers


def _edges(view: View, trace: Trace, axis: str, values: Floats, dated: bool) -> Floats:
    """A bin holds its lower edge and not its upper."""
    if not len(values):
        return np.empty(0)
    start, end = (
        walls(parse(Properties({"at": [trace.get(f"{axis}bins.{key}")]}).array("at") or [], "position")[0])[0]
        for key in ("start", "end")
    )
    size = trace.get(f"{axis}bins.size")
    if size is None or np.isnan(start):
        view.notes.append(phrase("families.ownBins"))
    low, high = (values.min() if np.isnan(start) else start), (values.max() if np.isnan(end) else end)
    if size is None:
        wanted = trace.get(f"nbins{axis}") or min(len(np.histogram_bin_edges(values, "sturges")) * 2, _MOST_BINS)
        unit = next((unit for unit in (_DAY, 3_600_000, 60_000) if dated and high - low > 2 * unit), 1)
        whole = dated or bool((values % 1 == 0).all())
        ticks = MaxNLocator(wanted, steps=[1, 2, 5, 10], integer=whole).tick_values(0, (high - low) / unit or wanted)
        size = "M1" if dated and high - low > 180 * _DAY else (ticks[1] - ticks[0]) * unit
    if dated and isinstance(size, str) and size[0] == "M" and size[1:].isdigit() and int(size[1:]):
        months = np.array([low, high]).astype("datetime64[ms]").astype("datetime64[M]")
        step = int(size[1:])
        edges = np.arange(months[0], months[1] + step + 1, step).astype("datetime64[ms]").astype(np.float64)
        edges += 0 if np.isnan(start) else low - edges[0]
    else:
        if not (size := number(size)) > 0:
            raise ChartError(f"A histogram's {axis}bins.size is not a positive number. Give the width of a bin.")
        low = np.floor(low / size) * size if np.isnan(start) else low
        check_size(count := ceil(min(max(high - low, 0) / size, 1e9)) + 2)
        edges = np.array(
            [
                float(f"{edge:.15g}")
                for edge in np.round(low + size * np.arange(count), 14 - int(np.log10(max(abs(low), abs(high), size))))
            ]
        )
    last = np.searchsorted(edges, high, "right" if np.isnan(end) else "left")
    return np.asarray(edges[: last + 1], dtype=np.float64)


def _heights(trace: Trace, across: str, bins: Any, widths: Floats) -> list[Any]:
    function, weights = trace.get("histfunc", "count"), trace.array(across)
    if function == "count" or weights is None:
        heights = np.bincount(bins[bins >= 0], minlength=len(widths)).astype(np.float64)
    else:
        members: list[list[float]] = [[] for _ in widths]
        for place, weight in zip(bins.tolist(), map(number, weights), strict=False):
            if place >= 0 and not np.isnan(weight):
                members[place].append(weight)
        empty = 0 if function == "sum" else np.nan
        heights = np.array([_FUNCTIONS[function](own) if own else empty for own in members], dtype=np.float64)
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
