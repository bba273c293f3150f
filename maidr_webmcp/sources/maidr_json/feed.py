"""A chart that grows a point at a time."""

import math
from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass
from threading import Lock
from typing import Any

import numpy as np

from ...errors import ChartError, check_size
from ...layers.candles import PRICES
from ...model import Subplot
from ..layer_ids import layer_ids
from .drawing import Sheet
from .families import READERS, bars, lines, read_layer, segments
from .files import Source, check_depth, one_chart
from .plain import need_object, plain, wrong
from .spec import Spec
from .structure import slots, window
from .values import number

_CHART_KEYS = ("id", "title", "subtitle", "caption", "live", "maxWidth", "notes", "unread")
_POINT_DEPTH = 7
_LINES = (lines.line, lines.stacked_area)


@dataclass(eq=False)
class _Stream:
    spec: Spec
    series: list[deque[Any]]
    grouped: bool

    def data(self) -> list[Any]:
        return [list(points) for points in self.series] if self.grouped else list(self.series[0])


class Feed:
    """Holds its own copy of a chart. A point is never changed once it is in, so snapshots share them."""

    def __init__(self, source: Source) -> None:
        chart = one_chart(source)
        grid, self._width = slots(chart), window(chart)
        self._head = {key: plain(chart[key], key) for key in _CHART_KEYS if key in chart}
        self._rows: list[list[tuple[dict[str, Any], list[_Stream]]]] = [[] for _ in range(grid[-1].row + 1)]
        streams = []
        for slot in grid:
            own = [self._stream(layer, f"{slot.place}.layers[{n}]") for n, layer in enumerate(slot.layers)]
            self._rows[slot.row].append((plain({**slot.subplot, "layers": []}, slot.place), own))
            streams += own
        self._streams = dict(zip(layer_ids(stream.spec.text("id") for stream in streams), streams, strict=True))
        self._count = sum(len(points) for stream in streams for points in stream.series)
        self._lock = Lock()

    def _stream(self, layer: Any, place: str) -> _Stream:
        spec = Spec(plain(layer, place), place)
        if not isinstance(data := spec.data, list):
            return _Stream(spec, [], False)
        spec.layer, spec.data = {**spec.layer, "data": []}, []
        grouped = (
            all(isinstance(one, list) for one in data)
            if data
            else READERS.get(spec.type) in (segments.segmented, *_LINES)
        )
        series = (data or [[]]) if grouped else [data]
        return _Stream(spec, [deque(points, self._width) for points in series], grouped)

    def append(self, point: Any, layer_id: str | None = None, group: int = 0) -> str:
        """Returns the layer's id. `group` counts its series from 0, and the next unused number starts a new one."""
        if layer_id is None and len(self._streams) == 1:
            layer_id = next(iter(self._streams))
        if not isinstance(layer_id, str) or layer_id not in self._streams:
            raise ChartError(f"Give layer_id as one of the chart's layer ids: {list(self._streams)[:50]}.")
        stream = self._streams[layer_id]
        if not stream.series:
            raise ChartError(f"The data of layer {layer_id!r} is an object, not a list of points. Use set_data.")
        point = _checked(point, stream)
        with self._lock:
            most = len(stream.series) if stream.grouped else 0
            if isinstance(group, bool) or not isinstance(group, int | np.integer) or not 0 <= group <= most:
                raise ChartError(f"Layer {layer_id!r} has no series {group!r}. Give a group from 0 to {most}.")
            grows = group == len(stream.series) or len(stream.series[group]) != self._width
            check_size(self._count + grows)
            if group == len(stream.series):
                stream.series.append(deque(maxlen=self._width))
            stream.series[group].append(point)
            self._count += grows
        return layer_id

    def snapshot(self) -> dict[str, Any]:
        """The chart as it stands, for `read_json`."""
        with self._lock:
            rows = [[head | {"layers": list(map(_layer, own))} for head, own in row] for row in self._rows]
        return self._head | {"subplots": rows}


def _layer(stream: _Stream) -> Mapping[str, Any]:
    return {**stream.spec.layer, "data": stream.data()} if stream.series else stream.spec.layer


def _checked(given: Any, stream: _Stream) -> dict[str, Any]:
    """The types that stream have a quick check. The others, and any odd point, are read beside the last point."""
    spec = stream.spec
    need_object(given, "The point", 'an object, such as {"x": 1, "y": 2}')
    if nested := not all(isinstance(value, str | int | float | None) for value in given.values()):
        check_depth(given, _POINT_DEPTH + stream.grouped)
    point: dict[str, Any] = plain(given, "A value in the point")
    nested = nested and any(isinstance(value, dict | list) for value in point.values())
    last = next((points[-1] for points in stream.series if points), None)
    keys = _quick_keys(spec)
    if keys and not nested:
        for key in keys:
            if key not in point:
                raise ChartError(f'The point has no "{key}". Give {", ".join(keys)}, with None for a missing value.')
        for key in keys[1:]:
            levels = spec.type in ("line", "step", "point") and isinstance(last, dict) and _is_word(last.get(key))
            if _is_word(point[key]) and not levels:
                raise wrong(f'The point\'s "{key}"', point[key], "a number, or None for a missing value")
        return point
    trial = Spec({**spec.layer, "data": [point] if last is None else [point, last]}, "The point as layer")
    with np.errstate(all="ignore"):
        read_layer(trial, Sheet().cell(Subplot(0, 0)))
    return point


def _quick_keys(spec: Spec) -> tuple[str, ...]:
    """The key of the category, then those that hold numbers."""
    if (reader := READERS.get(spec.type)) in (bars.bar, segments.segmented):
        return spec.sides
    if reader in _LINES or spec.type == "point":
        return "x", "y"
    return ("value", *PRICES) if spec.type == "candlestick" else ()


def _is_word(value: object) -> bool:
    return value is not None and math.isnan(number(value))
