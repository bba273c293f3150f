"""Counts in hexagonal bins."""

from collections.abc import Sequence

from ..model import Layer, Reading, Say
from ..phrases import phrase
from .series import Series, further, rows_of, table, unnamed


def hexbin(rows: Sequence[Series]) -> Layer:
    """A series for each row of bins, from the bottom up. Columns `x` and `y` (a bin's middle) and `count`."""
    layer = unnamed(table("hexbin", rows, grouped=True))
    count = layer.columns["count"]
    layer.columns["count"] = count.named(count.label or phrase("families.count"))
    layer.category, layer.measure = "x", "count"
    layer.readings = [Reading([Say("x"), Say("y"), Say("count"), *further(layer, ("x", "y", "count"))], "count")]
    layer.rows = rows_of(layer)
    layer.align, layer.braille, layer.extremes = "x", "heat", "layer"
    return layer
