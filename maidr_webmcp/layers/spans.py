"""Stretches of an axis, in lanes: Gantt charts and broken bars."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..model import Column, Layer, Reading, Say
from ..phrases import phrase
from .series import Series, differences, further, rows_of, table, unnamed

_DURATIONS = {"days": 86_400_000, "hours": 3_600_000, "minutes": 60_000, "seconds": 1_000}


def spans(lanes: Sequence[Series], *, horizontal: bool = True, unit: str = "") -> Layer:
    """A series for each lane, from the bottom up. Columns `x` (the lane's name, at every point), `start` and `end`.

    `start` carries the axis label. The keys are the same whichever way the spans run.
    """
    layer = unnamed(table("gantt", lanes, grouped=True))
    columns, lane_label = layer.columns, layer.x_label
    start, end = columns["start"], columns["end"]
    layer.x_label, layer.y_label = (start.label, lane_label) if horizontal else (lane_label, start.label)
    layer.category, layer.measure, layer.series = "x", "length", "x"
    others = further(layer, ("x", "start", "end"))
    columns["x"] = columns["x"].named(lane_label or phrase("families.lane"))
    columns["length"] = _lengths(start, end, unit)
    span = Say("start", start.label or phrase("families.span"), to="end")
    layer.readings = [Reading([Say("x"), span, Say("length", keep=True), *others], "length")]
    layer.rows = [row for row in rows_of(layer) if len(row.points)]
    layer.align = "start"
    return layer


def _lengths(start: Column, end: Column, unit: str) -> Column:
    lengths = differences(end.values, start.values)
    if start.kind == "date":
        shortest = lengths[lengths > 0].min(initial=np.inf)
        name = next((name for name, size in _DURATIONS.items() if shortest >= size), "seconds")
        lengths, unit = lengths / _DURATIONS[name], phrase(f"families.{name}")
    label = phrase("families.lengthIn", unit=unit) if unit else phrase("families.length")
    return replace(Column.numbers(lengths, label), format={} if start.kind == "date" else start.format)
