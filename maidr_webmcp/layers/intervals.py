"""An estimate between two bounds: error bars and confidence bands."""

from ..model import Layer, Reading, Row, Say
from ..phrases import phrase
from .series import Series, further, orient, table


def intervals(series: Series, *, kind: str = "error_bar", horizontal: bool = False, series_label: str = "") -> Layer:
    """Columns `x`, `yMin`, `yMax` and, if there is an estimate, `y`. When horizontal, `y`, `xMin`, `xMax` and `x`.

    Up and Down go between the bounds and the estimate. Marks are "lower", "point" and "upper".
    """
    layer = table(kind, [series], series_label=series_label)
    category, measure = orient(layer, horizontal)
    columns, low, high = layer.columns, f"{measure}Min", f"{measure}Max"
    axis_label = series.columns.get(measure, columns[low]).label
    setattr(layer, f"{measure}_label", axis_label)
    label = axis_label or phrase(f"layers.{measure}")
    others = further(layer, (category, measure, low, high))
    columns[low] = columns[low].named(phrase("layers.lower", label=label))
    columns[high] = columns[high].named(phrase("layers.upper", label=label))
    lower, upper = Say(low, keep=True), Say(high, keep=True)
    if measure in columns:
        layer.readings = [
            Reading([Say(category), lower, *others], low, "lower"),
            Reading([Say(category), Say(measure), lower, upper, *others], measure),
            Reading([Say(category), upper, *others], high, "upper"),
        ]
    else:
        layer.measure, layer.other_measures = high, (low,)
        layer.readings = [
            Reading([Say(category), lower, upper, *others], low, "lower"),
            Reading([Say(category), upper, lower, *others], high, "upper"),
        ]
    layer.rows = [Row(range(layer.total), n, primary=n == 1) for n in range(len(layer.readings))]
    layer.braille = "line"
    return layer
