"""Series along an axis."""

from dataclasses import replace

import numpy as np

from ....layers.lines import lines
from ....model import Column, Floats, Layer
from ..drawing import Cell, Pen
from ..spec import Spec

_STEPS = {"hv": "steps-post", "vh": "steps-pre", "mid": "steps-mid"}
_MOST_DOTTED = 60
_MOST_APART = 200


def line(spec: Spec, cell: Cell) -> Layer:
    x, y = spec.column("x"), spec.column("y", "position")
    if spec.type == "step" and "label" in spec.points.keys and y.kind == "number":
        y = replace(y, shown=_levels(spec.column("label", "text", required=False), y))
    layer = lines(spec.type, spec.series({"x": x, "y": y}), series_label=spec.label("z"))
    draw_lines(layer, spec, cell.pen(spec, x, y))
    return layer


def _levels(names: Column, y: Column) -> Column:
    """A level's name stands for its number."""
    if y.shown is None:
        return names
    return Column.texts(names.words(i) if names.item(i) is not None else y.shown.item(i) for i in range(len(y)))


def draw_lines(layer: Layer, spec: Spec, pen: Pen, heights: Floats | None = None) -> None:
    x = pen.along.place(layer.columns["x"])
    y = pen.across.place(layer.columns["y"]) if heights is None else heights
    stepped = spec.type in ("step", "survival")
    style = {"drawstyle": _STEPS.get(spec.text("stepDirection"), "steps-post") if stepped else "default"}
    spans = spec.points.spans
    colours = pen.panel.paint(layer)
    if len(spans) > _MOST_APART:
        joined = np.ones(len(x), dtype=bool)
        joined[[span.stop - 1 for span in spans if span.stop]] = False
        starts = np.flatnonzero(joined)
        pen.strokes(x[starts], y[starts], x[starts + 1], y[starts + 1], colours[0], 0.5)
        layer.colours, pen.panel.key, spans = {}, {}, []
    for span, colour in zip(spans, colours, strict=False):
        pen.line(x[span], y[span], colour, **style)
        if spec.type == "area":
            pen.between(x[span], 0, y[span], colour, alpha=0.35)
        known = np.pad(~np.isnan(x[span] + y[span]), 1)
        few = len(known) <= _MOST_DOTTED and spec.type != "smooth" and not stepped
        dotted = known[1:-1] & (few | ~(known[:-2] | known[2:]))
        if dotted.any():
            pen.dots(x[span][dotted], y[span][dotted], colour, 4)
    layer.marks["point"] = pen.spots(x, y)
