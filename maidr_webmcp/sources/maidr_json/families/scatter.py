"""Points with two measured positions."""

from dataclasses import replace

import numpy as np

from ....layers.scatter import scatter
from ....model import Column, Layer
from ....phrases import phrase
from ..drawing import Cell, Pen
from ..spec import Spec
from .flags import yes_or_no

_MOST_COLOURS = 100


def points(spec: Spec, cell: Cell) -> Layer:
    return _drawn(spec, cell, {"x": _position(spec, "x"), "y": _position(spec, "y")})[0]


def _drawn(spec: Spec, cell: Cell, columns: dict[str, Column]) -> tuple[Layer, Pen]:
    series = spec.whole(columns)
    by = next((key for key in ("group", "z") if key in series.columns and series.columns[key].kind == "text"), None)
    if by == "z" and not spec.label("z"):
        series.columns["z"] = series.columns["z"].named(phrase("layers.group"))
    layer = scatter(series, kind=spec.type, by=by, series_label=spec.label("z"))
    pen = cell.pen(spec, columns["x"], columns["y"])
    x, y = pen.along.place(columns["x"]), pen.across.place(columns["y"])
    for scale, axis in ((pen.along, "x"), (pen.across, "y")):
        if f"{axis}Label" in spec.given:
            scale.name_ticks(columns[axis])
    layer.marks["point"] = pen.spots(x, y)
    if by and len(series.columns[by].labels) <= _MOST_COLOURS:
        codes = series.columns[by].values
        for code, colour in enumerate(pen.panel.paint(layer)):
            pen.dots(x[codes == code], y[codes == code], colour, 5)
        pen.dots(x[np.isnan(codes)], y[np.isnan(codes)], "grey", 5)
    elif "z" in series.columns and series.columns["z"].kind == "number":
        pen.shaded_dots(x, y, pen.panel.shades(series.columns["z"]))
    else:
        pen.dots(x, y, pen.panel.colour() if by else pen.panel.paint(layer)[0], 5)
    return layer, pen


def _position(spec: Spec, axis: str) -> Column:
    """A number, or the name that `xLabel` or `yLabel` gives it."""
    column = spec.column(axis, "position")
    if f"{axis}Label" not in spec.points.keys:
        return column
    names = spec.column(f"{axis}Label", "text", required=False)
    return replace(column, shown=names) if column.kind == "number" else column


def thresholds(spec: Spec, cell: Cell) -> Layer:
    """Volcano and Manhattan plots."""
    x, y = _position(spec, "x"), spec.column("y", "number")
    level, effect = (spec.option("thresholdOptions", key) for key in ("significance", "effect"))
    effect = abs(effect) if spec.type == "volcano" and x.kind == "number" else np.nan
    below = spec.options("thresholdOptions").get("significanceDirection") == "below"
    columns, tests, rules = {"x": x, "y": y}, [], []
    if not np.isnan(level):
        tests.append((y.values <= level if below else y.values >= level, y.values))
        rules.append(
            phrase(
                f"families.{'atMost' if below else 'atLeast'}",
                label=y.label or phrase("layers.y"),
                value=y.number_words(level),
            )
        )
    if not np.isnan(effect):
        tests.append((np.abs(x.values) >= effect, x.values))
        rules.append(phrase("families.fromZero", label=x.label or phrase("layers.x"), value=x.number_words(effect)))
    if tests:
        passes = np.logical_and.reduce([holds for holds, _ in tests])
        columns["passes"] = yes_or_no(
            passes, np.logical_and.reduce([~np.isnan(values) for _, values in tests]), "passes"
        )
        spec.note("threshold", rules=phrase("families.and").join(rules), count=int(passes.sum()))
    layer, pen = _drawn(spec, cell, columns)
    layer.paired = False
    pen.rule(level)
    pen.rule(effect, along=True)
    pen.rule(-effect, along=True)
    return layer
