"""Points with two measured positions."""

import numpy as np

from ..model import Floats, Indices, Layer, Reading, Row, Say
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
    layer.rows = [Row(_order(x.values, y.values)), Row(_order(y.values, x.values), 1, primary=False)]
    layer.vertical, layer.targets, layer.paired = "order", "index", True
    return layer


def _order(first: Floats, then: Floats) -> Indices:
    """As `np.lexsort((then, first))`, which is slow, and so is given only the points that tie."""
    order = np.argsort(first)
    ranked = first[order]
    repeats = np.append(False, (ranked[1:] == ranked[:-1]) | np.isnan(ranked[:-1]))[: len(order)]
    if repeats.any():
        tied = np.flatnonzero(repeats | np.roll(repeats, -1))
        runs = np.cumsum(~repeats[tied])
        run_of = np.zeros(len(order), np.min_scalar_type(runs[-1]))
        run_of[order[tied]] = runs
        members = np.flatnonzero(run_of)
        order[tied] = members[np.lexsort((then[members], run_of[members]))]
    return order
