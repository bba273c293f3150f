"""Candlestick and OHLC traces."""

from ..maidr_json.writing import Json, View, layer
from .trace import Trace

_PRICES = ("open", "high", "low", "close")


def candle_traces(view: View, traces: list[Trace]) -> list[Json]:
    layers = []
    for trace in traces:
        prices = {key: trace.array(key) or [] for key in _PRICES}
        points = trace.rows({"value": trace.positions("x", len(prices["open"])), **prices})
        layers.append(layer("candlestick", points, trace.axes(), name=trace.own_name))
    return layers
