"""Draws a copy of a plotnine chart, whose tables keep the values that drawing replaces."""

from collections.abc import Iterator
from copy import deepcopy
from typing import Any

from matplotlib.figure import Figure

RAW = "raw_"
"""The prefix of a column that holds values before they became colours, or were displaced."""


def draw(chart: Any) -> Figure:
    from matplotlib import pyplot

    own = deepcopy(chart)
    for plot in plots_in(own):
        _keep_values(plot.layers)
    figure: Figure = own.draw()
    pyplot.close(figure)
    return figure


def plots_in(chart: Any) -> Iterator[Any]:
    if hasattr(chart, "layers"):
        yield chart
    else:
        for item in chart.items:
            yield from plots_in(item)


def displaced(layer: Any) -> set[str]:
    """The coordinates that a layer's position moves off their true values."""
    position = type(layer.position).__name__
    return {"x", "y"} if "jitter" in position or "nudge" in position else {"x"} if "dodge" in position else set()


def _keep_values(layers: Any) -> None:
    move, paint = layers.compute_position, layers.map

    def keep(layer: Any, keys: set[str]) -> None:
        for key in keys & set(layer.data.columns):
            layer.data[RAW + key] = layer.data[key]

    def keep_and_move(layout: Any) -> None:
        for layer in layers:
            layer.rows_built = len(layer.data)
            keep(layer, displaced(layer))
        move(layout)

    def keep_and_paint(scales: Any) -> None:
        for layer in layers:
            keep(layer, {key for scale in scales for key in scale.aesthetics})
        paint(scales)

    layers.compute_position, layers.map = keep_and_move, keep_and_paint
