"""One value per category: bars, dots, lollipops."""

from ..model import Layer, Reading, Say
from .series import Series, further, orient, rows_of, table


def bars(kind: str, series: Series, *, horizontal: bool = False, series_label: str = "") -> Layer:
    """Columns `x` and `y`, as they lie on the axes."""
    layer = table(kind, [series], series_label=series_label)
    category, measure = orient(layer, horizontal)
    layer.rows = rows_of(layer)
    layer.readings = [Reading([Say(category), Say(measure), *further(layer, ("x", "y"))], measure)]
    layer.ordered = layer.columns[category].kind == "date"
    return layer
