"""What every layer needs once its family has built it: its names, its other keys, and the points as written."""

from dataclasses import replace
from itertools import islice

import numpy as np

from ...model import Column, Layer
from .plain import plain
from .spec import Spec

_MOST_KEYS = 64


def finish(layer: Layer, spec: Spec) -> Layer:
    layer.type, layer.id, layer.title = spec.type, spec.text("id"), spec.text("title")
    layer.x_label, layer.y_label = spec.label("x"), spec.label("y")
    points = spec.points
    layer.groups, layer.counted = points.groups, not hasattr(spec.data, "keys")
    if not isinstance(layer.point, str):
        _add_other_keys(layer, spec)
        layer.point = [key for key in points.keys if key in layer.columns]
        exact = points.uniform and all(_same(layer.columns.get(key), points.read.get(key)) for key in points.keys)
        layer.raw = None if exact and points.keys else plain(points.items, points.place)
    layer.notes += spec.notes
    return layer


def _add_other_keys(layer: Layer, spec: Spec) -> None:
    """They can be queried, and are not spoken."""
    points = spec.points
    length = max(map(len, layer.columns.values()), default=layer.total)
    for key in islice(points.keys, _MOST_KEYS):
        if isinstance(key, str) and not (key in spec.given and key in layer.columns) and points.is_scalar(key):
            if key in layer.columns:
                _make_way(layer, key, spec)
            column = spec.on_axis(points.column(key, "any"), key).named("")
            layer.columns[key] = Column.join([column, Column.blank(length - layer.total)])
    if len(points.keys) > _MOST_KEYS:
        spec.note("manyKeys", count=_MOST_KEYS)


def _make_way(layer: Layer, key: str, spec: Spec) -> None:
    """Renames a column that the family worked out, where the producer has a key of the same name."""
    new = key
    while new in layer.columns or new in spec.points.keys:
        new += "_"
    layer.columns[new] = layer.columns.pop(key)
    for role in ("category", "measure", "series", "align"):
        if getattr(layer, role) == key:
            setattr(layer, role, new)
    layer.readings = [
        replace(
            reading,
            say=[replace(say, column=new) if say.column == key else say for say in reading.say],
            measure=new if reading.measure == key else reading.measure,
        )
        for reading in layer.readings
    ]


def _same(built: Column | None, read: Column | None) -> bool:
    if built is None or read is None:
        return False
    return (
        built.kind == read.kind
        and np.array_equal(built.values[: len(read)], read.values, equal_nan=True)
        and (built.labels is read.labels or list(built.labels[: len(read.labels)]) == list(read.labels))
        and (built.shown is read.shown or _same(built.shown, read.shown))
    )
