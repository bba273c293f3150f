"""Traces as layers of MAIDR JSON. Those that Plotly stacks or sets side by side become one layer."""

from collections.abc import Callable
from typing import Any

from ...phrases import phrase
from ..maidr_json.writing import Json, View
from .bars import bar_traces
from .boxes import box_traces
from .candles import candle_traces
from .heatmaps import heatmap_traces
from .histograms import histogram_traces
from .pies import pie_traces
from .scatter import STEPS, line_traces, marker_traces, stacked_traces
from .trace import Trace

_READERS: dict[str, Callable[[View, list[Trace]], list[Json]]] = {
    "bar": bar_traces,
    "box": box_traces,
    "candlestick": candle_traces,
    "heatmap": heatmap_traces,
    "histogram": histogram_traces,
    "ohlc": candle_traces,
    "pie": pie_traces,
}
_INVISIBLE = "rgba(255,255,255,0)"
_FEW_POINTS = 20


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
            return stacked_traces, trace.get("stackgroup"), trace.horizontal
        if trace.get("fill") in ("toself", "tonext"):
            return None
        if "lines" in mode or trace.get("fill", "none") != "none":
            return line_traces, trace.get("fill") == "tozeroy", STEPS.get(trace.get("line.shape"))
        return (marker_traces,)
    if trace.type == "box" and trace.get("boxpoints") == "all" and trace.get("line.color") == _INVISIBLE:
        return (marker_traces,)  # A strip plot.
    if trace.type not in _READERS:
        return None
    added_up = trace.type in ("bar", "histogram") and (trace.layout.stacks_bars or trace.layout.bar_norm)
    return _READERS[trace.type], trace.horizontal, trace.get("base") is None, added_up and trace.get("offsetgroup", "")
