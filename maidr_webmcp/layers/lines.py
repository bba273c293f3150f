"""Series along an axis: lines, steps, curves and areas."""

from collections.abc import Sequence

import numpy as np

from ..model import Layer, Reading, Say
from ..phrases import phrase
from .crossings import name_crossings
from .series import Series, further, orient, percentages, rows_of, table


def lines(kind: str, series: Sequence[Series], *, horizontal: bool = False, series_label: str = "") -> Layer:
    """Columns `x` and `y`. Up and Down go to the series that is next in value."""
    layer = table(kind, series, series_label=series_label, grouped=True)
    category, measure = orient(layer, horizontal)
    layer.rows = rows_of(layer)
    layer.readings = [Reading([Say(category), Say(measure), *further(layer, ("x", "y"))], measure)]
    layer.vertical, layer.align, layer.braille, layer.ordered = "value", category, "line", True
    if kind in ("line", "step"):
        name_crossings(layer)
    return layer


def stacked_areas(kind: str, series: Sequence[Series], *, series_label: str = "") -> Layer:
    """Columns `x` and `y`, bottom band first. `y` is the band's own thickness."""
    layer = lines(kind, series, series_label=series_label or phrase("layers.band"))
    own = layer.columns["y"]
    _, place = np.unique(layer.columns["x"].values, return_inverse=True)
    totals = np.bincount(place, np.nan_to_num(own.values))[place].astype(np.float64)
    totals[np.bincount(place, ~np.isnan(own.values))[place] == 0] = np.nan
    layer.columns["total"] = own.like(totals).named(phrase("layers.total"))
    layer.columns["share"] = percentages(own.values, totals, phrase("layers.share"))
    layer.readings = [Reading([*layer.readings[0].say, Say("total", keep=True), Say("share", optional=True)], "y")]
    layer.vertical = "rows"
    return layer
