"""Several bars per category: stacked, dodged and normalized."""

from collections.abc import Sequence

import numpy as np

from ..model import Column, Layer, Reading, Row, Say
from ..phrases import phrase
from .places import stack_places
from .series import Series, add_up, extend, further, orient, rows_of, table


def segments(
    kind: str, series: Sequence[Series], *, horizontal: bool = False, series_label: str = "", sums: bool = True
) -> Layer:
    """Columns `x` and `y`, as they lie on the axes; the measure is each segment's own. A row of sums goes on top."""
    layer = table(kind, series, series_label=series_label or phrase("layers.level"), grouped=True)
    category, measure = orient(layer, horizontal)
    layer.rows = rows_of(layer)
    layer.readings = [Reading([Say(category), Say(measure), *further(layer, ("x", "y"))], measure)]
    layer.ordered = layer.columns[category].kind == "date"
    layer.align = "place"
    firsts, place = stack_places(layer.columns[category], layer.rows)
    layer.columns["place"] = Column.numbers(place)
    if sums and len(series) > 1:
        totals, gaps = add_up(layer.columns[measure], place)
        added = {
            category: layer.columns[category].take(firsts),
            measure: totals,
            "gaps": gaps,
            "place": Column.numbers(np.arange(len(firsts))),
            str(layer.series): Column.texts([phrase("layers.sum")] * len(firsts)),
        }
        extend(layer, added)
        layer.readings = [Reading([*layer.readings[0].say, Say("gaps", optional=True, keep=True)], measure)]
        layer.unlisted = ("gaps",)
        layer.rows = [*layer.rows, Row(range(layer.total, layer.total + len(firsts)), primary=False)]
    return layer
