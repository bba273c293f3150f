"""Points with two measured positions."""

import numpy as np

from ..model import Column, Floats, Indices, Layer, Reading, Row, Say
from .series import Series, further, table


def scatter(series: Series, *, kind: str = "point", by: str | None = None, series_label: str = "") -> Layer:
    """Columns `x` and `y`, in data order. `by` names a text column that holds each point's series."""
    layer = table(kind, [series], series_label=series_label)
    layer.series = by or layer.series
    x, y = layer.columns["x"], layer.columns["y"]
    sideways = y.kind != "number" and x.kind == "number"
    layer.category, layer.measure = ("y", "x") if sideways else ("x", "y")
    others = further(layer, ("x", "y"))
    layer.readings = [Reading([Say(a), Say(b), *others], layer.measure) for a, b in ("xy", "yx")]
    layer.rows = [Row(_order(x, y.values)), Row(_order(y, x.values), 1, primary=False)]
    layer.vertical, layer.targets, layer.paired = "order", "index", True
    return layer


def _order(first: Column, then: Floats) -> Indices:
    order = np.argsort(first.values)
    tied = not (np.diff(first.values[order]) > 0).all()
    return np.lexsort((then, first.values)) if tied else order
