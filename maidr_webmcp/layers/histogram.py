"""Counts in bins."""

from ..model import Layer, Reading, Say
from .series import Series, further, orient, rows_of, table


def histogram(series: Series, *, horizontal: bool = False, series_label: str = "") -> Layer:
    """Columns `x` (a bin's middle), `xMin`, `xMax` and `y`; when horizontal, `y`, `yMin`, `yMax` and `x`."""
    layer = table("hist", [series], series_label=series_label)
    category, measure = orient(layer, horizontal)
    span = Say(f"{category}Min", layer.columns[category].label, to=f"{category}Max")
    others = further(layer, ("x", "y", "xMin", "xMax", "yMin", "yMax"))
    layer.rows = rows_of(layer)
    layer.readings = [Reading([span, Say(measure), *others], measure)]
    return layer
