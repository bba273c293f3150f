"""Curves along which a field has one value."""

from collections.abc import Sequence

import numpy as np

from ..model import Column, Layer, Reading, Say
from ..phrases import phrase
from .series import Series, further, rows_of, table, unnamed


def contour(curves: Sequence[Series]) -> Layer:
    """A series for each curve, lowest level first. Columns `x`, `y` and `level`.

    The level does not change along a curve, so sound and braille follow `y`, which traces its shape.
    """
    layer = unnamed(table("contour", curves, grouped=True))
    level = layer.columns["level"]
    layer.columns["level"] = level.named(level.label or phrase("layers.level"))
    numbers = np.repeat(np.arange(1, len(curves) + 1), [len(curve) for curve in curves])
    layer.columns["curve"] = Column.numbers(numbers, phrase("families.curve"))
    layer.category, layer.measure = "x", "level"
    layer.readings = [Reading([Say("x"), Say("y"), Say("level"), *further(layer, ("x", "y", "level"))], "y")]
    layer.rows = rows_of(layer)
    layer.align, layer.braille = "x", "line"
    return layer
