"""Observations marked along one axis."""

import numpy as np

from ..model import Layer, Reading, Row, Say
from ..phrases import phrase
from .series import Series, table


def rug(series: Series) -> Layer:
    """One column, `x` or `y`, in data order."""
    layer = table("point", [series])
    key = layer.category = layer.measure = next(iter(series.columns))
    layer.name, layer.targets = phrase("figures.rug"), "index"
    layer.readings = [Reading([Say(key)], key)]
    layer.rows = [Row(np.argsort(layer.columns[key].values, kind="stable"))]
    return layer
