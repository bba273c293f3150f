"""Series along an axis: lines, steps, curves and areas."""

from collections.abc import Sequence

from ..model import Layer, Reading, Say
from ..phrases import phrase
from .crossings import name_crossings
from .places import stack_places
from .series import Series, add_up, further, orient, percentages, rows_of, table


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
    _, place = stack_places(layer.columns["x"], layer.rows)
    totals, gaps = (column.take(place) for column in add_up(own, place))
    layer.columns |= {"total": totals.named(phrase("layers.total")), "gaps": gaps}
    layer.columns["share"] = percentages(own.values, totals.values, phrase("layers.share"))
    added = [Say("total", keep=True), Say("gaps", optional=True, keep=True), Say("share", optional=True)]
    layer.readings, layer.unlisted = [Reading([*layer.readings[0].say, *added], "y")], ("gaps",)
    layer.vertical = "rows"
    return layer
