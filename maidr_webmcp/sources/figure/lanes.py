"""Stretches of an axis, sorted into lanes."""

from collections.abc import Sequence

import numpy as np
from matplotlib.artist import Artist

from ...layers.series import Series
from ...layers.spans import spans
from ...model import Column, Floats, Indices, Layer
from ...phrases import phrase
from .panel import Panel


def add_spans(
    panel: Panel,
    horizontal: bool,
    at: Floats,
    start: Floats,
    end: Floats,
    names: Sequence[str | None],
    artists: Sequence[Artist],
) -> tuple[Layer, Indices]:
    """Returns the layer, and the order in which it holds the spans."""
    along, across = panel.scales(horizontal)
    order = np.lexsort((start, -at if along.axis.get_inverted() else at))
    columns = {"x": along.places(at), "start": across.measure(start), "end": across.measure(end)}
    if any(names):
        columns["label"] = Column.texts(names, panel.key.title(names) or phrase("layers.group"))
    lanes = np.split(order, np.flatnonzero(np.diff(at[order])) + 1)
    series = [Series({key: column.take(lane) for key, column in columns.items()}) for lane in lanes]
    layer = spans(series, horizontal=horizontal)
    panel.add(layer, artists)
    return layer, order
