"""Traces as layers of MAIDR JSON. Those that Plotly stacks or sets side by side become one layer."""

from collections.abc import Callable
from math import fsum
from typing import Any

import numpy as np

from ...phrases import phrase
from ..maidr_json.values import number
from ..maidr_json.writing import Json, Point, View, as_shares, layer, split
from .bars import bar_traces
from .boxes import box_traces
from .grids import heatmap_trace
from .histograms import histogram_traces
from .trace import Trace
from .values import words

_STEPS = {"hv": "hv", "vh": "vh", "hvh": "mid"}
_INVISIBLE = "rgba(255,255,255,0)"
_FEW_POINTS = 20
_PRICES = ("open", "high", "low", "close")


def add_layers(view: View, traces: list[Trace]) -> None:
    families: dict[tuple[Any, ...], list[Trace]] = {}
    for trace in traces:
        if trace.get("visible") == "legendonly":
            view.unread.append(_named(phrase("families.hiddenTrace"), trace))
        elif (family := _family(trace)) is None:
            view.unread.append(_named(phrase("families.unreadTrace", kind=trace.given["type"]), trace))
        else:
            families.setdefault((*family, trace.axis_name("x"), trace.axis_name("y")), []).append(trace)
            for axis in "xy":
                errors = trace.get(f"error_{axis}", {})
                if errors.get("visible", any(key in errors for key in ("array", "value", "type"))):
                    trace.unread.append(phrase("families.errorBars"))
    for (read, *_), members in families.items():
        view.layers += read(view, members)
        view.unread += [_named(what, trace) for trace in members for what in trace.unread]


def _named(what: str, trace: Trace) -> str:
    return phrase("families.named", what=what, name=trace.own_name) if trace.own_name else what


def _family(trace: Trace) -> tuple[Any, ...] | None:
    """A reader, and whatever else must be the same for traces to share a layer."""
    if trace.type == "scatter":
        count = len(trace.array("y") or trace.array("x") or ()) if trace.get("mode") is None else 0
        mode = trace.get("mode", "lines+markers" if count < _FEW_POINTS else "lines")
        if trace.get("stackgroup"):
            return _stacked, trace.get("stackgroup"), trace.horizontal
        if trace.get("fill") in ("toself", "tonext"):
            return None
        if "lines" in mode or trace.get("fill", "none") != "none":
            return _lines, trace.get("fill") == "tozeroy", _STEPS.get(trace.get("line.shape"))
        return (_markers,)
    if trace.type == "box" and trace.get("boxpoints") == "all" and trace.get("line.color") == _INVISIBLE:
        return (_markers,)  # A strip plot.
    readers: dict[str, Callable[[View, list[Trace]], list[Json]]] = {
        "bar": bar_traces,
        "box": box_traces,
        "candlestick": _candles,
        "heatmap": heatmap_trace,
        "histogram": histogram_traces,
        "ohlc": _candles,
        "pie": _pies,
    }
    return (readers[trace.type], trace.horizontal, trace.get("base") is None) if trace.type in readers else None


def _series(traces: list[Trace], category: str = "x") -> list[list[Point]]:
    series = [trace.points(category) for trace in traces]
    alike = len({trace.own_name for trace in traces}) < len(traces)
    for trace, points in zip(traces, series, strict=True):
        name = trace.full_name if alike else trace.name
        for point in points if len(traces) > 1 or trace.own_name else ():
            point["z"] = name
    return series


def _axes(traces: list[Trace], series: list[list[Point]]) -> Json:
    axes = {key: axis for trace in traces for key, axis in trace.axes().items()}
    return axes | traces[0].axes([point for points in series for point in points])


def _lines(view: View, traces: list[Trace]) -> list[Json]:
    series, step = _series(traces), _STEPS.get(traces[0].get("line.shape"))
    kind = "area" if traces[0].get("fill") == "tozeroy" else "step" if step else "line"
    for point in (point for points in series for point in points if kind == "step" and "label" in point):
        point["hovertext"] = point.pop("label")  # In a step layer a label would stand for the value.
    return [layer(kind, series, _axes(traces, series), stepDirection=step)]


def _stacked(view: View, traces: list[Trace]) -> list[Json]:
    series = _series(traces, traces[0].sides[0])
    axes = _axes(traces, series)
    if traces[0].horizontal:  # It is read as if it stood upright.
        axes |= {"x": axes["y"], "y": axes["x"]}
        series = [[point | {"x": point["y"], "y": point["x"]} for point in points] for points in series]
    if any(trace.get("groupnorm") for trace in traces):
        return [layer("stacked_normalized_area", series, as_shares(series, axes, "x", "y"))]
    return [layer("stacked_area" if len(series) > 1 else "area", series, axes)]


def _markers(view: View, traces: list[Trace]) -> list[Json]:
    series = _series(traces)
    axes, points = _axes(traces, series), [point for points in series for point in points]
    if "colour" in axes and not any("z" in point for point in points):
        axes["z"] = axes.pop("colour")
        for point in points:
            point["z"] = point.pop("colour", None)
    else:
        axes["z"]["kind"] = "text"
    return [layer("point", points, axes)]


def _candles(view: View, traces: list[Trace]) -> list[Json]:
    layers = []
    for trace in traces:
        prices = {key: trace.array(key) or [] for key in _PRICES}
        points = trace.rows({"value": trace.positions("x", len(prices["open"])), **prices})
        layers.append(layer("candlestick", points, trace.axes(), name=trace.own_name))
    return layers


def _pies(view: View, traces: list[Trace]) -> list[Json]:
    layers = []
    for trace in traces:
        labels, values = trace.array("labels"), trace.array("values")
        labels = labels or [trace.get("label0", 0) + trace.get("dlabel", 1) * n for n in range(len(values or ()))]
        rows = trace.rows({"x": [words(label) for label in labels], "y": values or [1] * len(labels)})
        amounts = {name: np.array([number(row["y"]) for row in own]) for name, own in split(rows, "x").items()}
        totals = {name: None if np.isnan(own).all() else fsum(np.nan_to_num(own)) for name, own in amounts.items()}
        slices = [{"x": name, "y": total} for name, total in totals.items() if (total or 0) >= 0]
        if len(slices) < len(totals):
            trace.unread.append(phrase("families.negativeSlices", count=len(totals) - len(slices)))
        if trace.get("sort", True):
            slices.sort(key=lambda one: -(one["y"] or 0))
        names = (
            trace.hover.get(("label", ""), ""),
            trace.hover.get(("value", ""), "" if values else phrase("families.count")),
        )
        axes = {
            "x": {"label": names[0] or phrase("families.name")},
            "y": {"label": names[1] or phrase("families.value")},
        }
        layers.append(layer("pie", slices, axes, title=words(trace.get("title.text")) or trace.own_name))
    return layers
