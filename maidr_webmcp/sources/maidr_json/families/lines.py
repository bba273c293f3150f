"""Series along an axis."""

from dataclasses import replace

import numpy as np

from ....layers.lines import lines, stacked_areas
from ....layers.places import stack_places
from ....layers.series import differences
from ....model import Column, Floats, Layer
from ....phrases import phrase
from ..drawing import Cell, Pen
from ..spec import Spec
from .flags import flag
from .segments import stacked

_STEPS = {"hv": "steps-post", "vh": "steps-pre", "mid": "steps-mid"}
_MOST_DOTTED = 60
_MOST_APART = 200


def line(spec: Spec, cell: Cell) -> Layer:
    x, y = spec.column("x"), spec.column("y", "position")
    if spec.type == "step" and "label" in spec.points.keys and y.kind == "number":
        y = replace(y, shown=_levels(spec.column("label", "text", required=False), y))
    layer = lines(spec.type, spec.series({"x": x, "y": y}), series_label=spec.label("z"))
    pen = cell.pen(spec, x, y)
    if "label" in spec.given and y.kind == "number" and spec.type == "step":
        pen.across.name_ticks(y)
    _draw_lines(layer, spec, pen)
    return layer


def _levels(names: Column, y: Column) -> Column:
    """A level's name stands for its number."""
    if y.shown is None:
        return names
    return Column.texts(
        names.words(i) if names.item(i) is not None else None if y.shown.item(i) is None else y.words(i)
        for i in range(len(y))
    )


def _draw_lines(layer: Layer, spec: Spec, pen: Pen, heights: Floats | None = None) -> None:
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


def stacked_area(spec: Spec, cell: Cell) -> Layer:
    x, y = spec.column("x"), spec.column("y", "number")
    layer = stacked_areas(spec.type, spec.series({"x": x, "y": y}), series_label=spec.label("z"))
    totals = layer.columns["total"].values
    if spec.type == "stacked_normalized_area" and any(np.allclose(totals, whole) for whole in (1, 100)):
        say = [say for say in layer.readings[0].say if say.column not in ("total", "share")]
        layer.readings = [replace(layer.readings[0], say=say)]
    pen = cell.pen(spec, x, y)
    places = pen.along.place(x)
    bases = stacked(y.values, stack_places(x, layer.rows)[1], spec.points.spans)
    tops = bases + y.values
    for span, colour in zip(spec.points.spans, pen.panel.paint(layer), strict=False):
        pen.between(places[span], bases[span], tops[span], colour, alpha=0.85)
    layer.marks["point"] = pen.strokes(places, bases, places, tops, "none")
    return layer


def bump(spec: Spec, cell: Cell) -> Layer:
    x, rank = spec.column("x"), spec.column("y", "number")
    gained = differences(np.roll(rank.values, 1), rank.values)
    gained[[span.start for span in spec.points.spans if span.stop > span.start]] = np.nan
    columns = {"x": x, "y": rank, "gained": Column.numbers(gained, phrase("families.gained"))}
    layer = lines(spec.type, spec.series(columns), series_label=spec.label("z"))
    _sound_as(layer, -rank.values)
    pen = cell.pen(spec, x, rank)
    pen.across.reverse = True
    _draw_lines(layer, spec, pen)
    return layer


def parallel(spec: Spec, cell: Cell) -> Layer:
    x, y = spec.column("x", "text"), spec.column("y", "number")
    layer = lines(spec.type, spec.series({"x": x, "y": y}), series_label=spec.label("z"))
    variable = np.nan_to_num(x.values, nan=-1).astype(np.intp)
    low, high = np.full((2, len(x.labels) + 1), np.nan)
    np.fmin.at(low, variable, y.values)
    np.fmax.at(high, variable, y.values)
    reach = (high / 2 - low / 2)[variable]
    heights = np.where(reach > 0, (y.values / 2 - low[variable] / 2) / reach, y.values * 0 + 0.5)
    _sound_as(layer, heights)
    layer.ordered = False
    spec.note("ownScales")
    pen = cell.pen(spec, x, Column.blank(0, "text"), alone=True)
    pen.across.cover([-0.1, 1.1])
    _draw_lines(layer, spec, pen, heights)
    pen.strokes(np.arange(len(x.labels)), 0, np.arange(len(x.labels)), 1, "grey", 1)
    for place in np.flatnonzero(~np.isnan(low[:-1]))[:_MOST_DOTTED].tolist():
        pen.word(place, -0.05, y.number_words(low[place]))
        pen.word(place, 1.05, y.number_words(high[place]))
    return layer


def _sound_as(layer: Layer, heights: Floats) -> None:
    """Pitch, braille, and Up and Down follow the height in the picture."""
    layer.columns["height"] = Column.numbers(heights)
    layer.readings = [replace(layer.readings[0], measure="height")]


def survival(spec: Spec, cell: Cell) -> Layer:
    x, y = spec.column("x"), spec.column("y", "number")
    label = y.label or phrase("layers.y")
    bounds = {
        key: spec.column(key, "number", "y", required=False).named(phrase(f"layers.{name}", label=label))
        for key, name in (("yMin", "lower"), ("yMax", "upper"))
        if key in spec.points.keys
    }
    censored = flag(spec, "censored")
    layer = lines(spec.type, spec.series({"x": x, "y": y, **censored, **bounds}), series_label=spec.label("z"))
    pen = cell.pen(spec, x, y)
    _draw_lines(layer, spec, pen)
    places = pen.along.place(x)
    for span, colour in zip(spec.points.spans, layer.colours.values(), strict=False):
        if len(bounds) == 2:
            low, high = (np.repeat(bound.values[span], 2)[:-1] for bound in bounds.values())
            pen.between(np.repeat(places[span], 2)[1:], low, high, colour, alpha=0.2)
    for column in censored.values():
        pen.dots(places[column.values == 0], y.values[column.values == 0], "black", 8, "+")
    return layer
