"""A value in each cell of a grid."""

import numpy as np

from ..errors import check_size
from ..model import Column, Layer, Reading, Say
from ..phrases import phrase
from .series import Series, rows_of, table


def heatmap(x: Column, y: Column, z: Column) -> Layer:
    """`x` names the columns from the left, `y` the rows from the top, and `z` holds the cells row by row."""
    width, height = len(x), len(y)
    check_size(width * height)
    cells = {
        "x": x.take(np.tile(np.arange(width), height)),
        "y": y.take(np.repeat(np.arange(height), width)),
        "z": z.named(z.label or phrase("layers.z")),
    }
    layer = table("heat", [Series(cells)])
    layer.groups, layer.point, layer.entry_labels, layer.counted = [width] * height, "z", ("x", "y"), False
    layer.category, layer.series, layer.measure = "x", "y", "z"
    layer.rows = rows_of(layer)[::-1]
    layer.readings = [Reading([Say("x"), Say("y"), Say("z")], "z")]
    layer.braille, layer.extremes = "heat", "layer"
    return layer
