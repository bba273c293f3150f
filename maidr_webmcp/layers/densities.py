"""A density curve for each group: violins and ridgelines."""

from collections.abc import Sequence

from ..model import Layer, Reading, Say
from ..phrases import phrase
from .series import Series, further, rows_of, table


def densities(kind: str, series: Sequence[Series], *, horizontal: bool = False, series_label: str = "") -> Layer:
    """Columns `x` (the group's name, at every point), `y` (a value), and `density` or, if only that is known, `width`.

    The keys are the same when the values run across the page. Left and Right go along a curve, Up and Down to the
    same value in the next. A series needs a name only to carry a colour.
    """
    layer = table(kind, series, series_label=series_label, grouped=True)
    columns, names = layer.columns, layer.series
    if horizontal:
        layer.x_label, layer.y_label = layer.y_label, layer.x_label
    columns["x"] = columns["x"].named(series[0].columns["x"].label or phrase("layers.group"))
    columns["y"] = columns["y"].named(series[0].columns["y"].label or phrase("families.value"))
    measure = "density" if "density" in columns else "width"
    columns[measure] = columns[measure].named(columns[measure].label or phrase(f"families.{measure}"))
    if names and (not any(one.name for one in series) or list(columns[names].labels) == list(columns["x"].labels)):
        del columns[names]
        layer.point, names = tuple(columns), None
    layer.category, layer.measure, layer.series = "y", measure, names or "x"
    layer.readings = [Reading([Say("x"), Say("y"), Say(measure), *further(layer, ("x", "y", measure))], measure)]
    layer.rows = rows_of(layer)
    layer.align, layer.braille = "y", "line"
    return layer
