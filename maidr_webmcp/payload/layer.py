"""A layer as header JSON and arrays."""

import json
from typing import Any

import numpy as np

from ..layers import braille
from ..model import Column, Layer, Picture, Row, Say
from ..summary.extent import extent
from ..summary.stats import Summary
from ..summary.wording import brief
from .container import Writer
from .geometry import encode_marks

_encode_point = json.JSONEncoder(separators=(",", ":"), allow_nan=False).encode


def encode_layer(layer: Layer, summary: Summary, sentences: list[str], picture: Picture, out: Writer) -> dict[str, Any]:
    spoken = [key for reading in layer.readings for say in reading.say for key in (say.column, say.to)]
    given = [layer.point] if isinstance(layer.point, str) else layer.point
    fields = [key for key in dict.fromkeys([layer.category, layer.series, layer.measure, *given, *spoken]) if key]
    fields = [key for key in fields if key not in layer.unlisted]
    raw = None if layer.raw is None else "\n".join([*map(_encode_point, layer.raw), ""]).encode()
    return {
        "id": layer.id,
        "type": layer.type,
        "name": layer.name,
        "title": layer.title,
        "xLabel": layer.x_label,
        "yLabel": layer.y_label,
        "total": layer.total,
        "counted": layer.counted,
        "groups": None if layer.groups is None else [int(length) for length in layer.groups],
        "columns": [{"key": key, **_column(column, out)} for key, column in layer.columns.items()],
        "fields": [{"key": key, **extent(layer.columns[key], layer.total)} for key in fields],
        "roles": {"category": layer.category, "measure": layer.measure, "series": layer.series},
        "point": layer.point,
        "entryLabels": layer.entry_labels,
        "raw": None if raw is None else out.array(np.frombuffer(raw, np.uint8)),
        "rows": [_row(row, out) for row in layer.rows],
        "readings": [
            {"say": [_say(say, layer) for say in reading.say], "measure": reading.measure, "marks": reading.marks}
            for reading in layer.readings
        ],
        "vertical": layer.vertical,
        "align": layer.align,
        "targets": layer.targets if layer.rows else None,
        "extremes": layer.extremes,
        "pitch": _pitch(layer),
        "braille": None if layer.diagrams else out.array(braille.cells(layer)),
        "diagrams": [{"cells": cells, "rows": [int(row) for row in rows]} for cells, rows in layer.diagrams],
        "marks": {key: encode_marks(marks, layer, picture, out) for key, marks in layer.marks.items()},
        "text": brief(sentences),
        "notes": layer.notes,
        "stats": summary.stats,
        "series": summary.series,
        "seriesCount": summary.series_count,
    }


def _column(column: Column, out: Writer) -> dict[str, Any]:
    encoded: dict[str, Any] = {"kind": column.kind, "label": column.label, "values": out.exact(column.values)}
    if column.format:
        encoded["format"] = dict(column.format)
    if column.kind == "text":
        encoded["labels"] = list(column.labels)
    if column.kind == "date":
        encoded["unit"] = column.unit
    if column.offsets is not None:
        encoded["offsets"] = out.exact(column.offsets)
    if column.shown is not None:
        encoded["shown"] = _column(column.shown, out)
    return encoded


def _row(row: Row, out: Writer) -> dict[str, Any]:
    encoded = {"length": len(row.points), "reading": row.reading, "primary": bool(row.primary)}
    if isinstance(row.points, range) and row.points.step == 1:
        return encoded | {"start": row.points.start}
    return encoded | {"order": out.array(np.asarray(row.points, dtype=np.int32))}


def _say(say: Say, layer: Layer) -> dict[str, Any]:
    label = layer.columns[say.column].label if say.label is None else say.label
    return {"column": say.column, "label": label, "to": say.to, "optional": say.optional, "keep": say.keep}


def _pitch(layer: Layer) -> dict[str, Any]:
    """The values that sound lowest and highest."""
    columns = [layer.columns[key] for key in {reading.measure for reading in layer.readings}]
    ends = np.array([end.reduce(c.values, initial=np.nan) for c in columns for end in (np.fmin, np.fmax)])
    known = ends[np.isfinite(ends)]
    low, high = (float(known.min()), float(known.max())) if len(known) else (0.0, 0.0)
    return {"low": low, "high": high, "log": low > 0 and any(column.log for column in columns)}
