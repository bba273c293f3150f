"""From one amount to another: dumbbells, waterfalls and funnels."""

import numpy as np

from ..model import Layer, Reading, Row, Say
from ..phrases import phrase
from .bars import bars
from .series import Series, differences, further, percentages, rows_of, table


def dumbbells(series: Series, names: tuple[str, str]) -> Layer:
    """Columns `x`, `start` and `end`, which `names` name. Up and Down go between the two. Marks have their keys."""
    layer = table("dumbbell", [series])
    columns, ends = layer.columns, ("start", "end")
    others = further(layer, ("x", *ends))
    label = columns["end"].label or phrase("families.value")
    for key, name in zip(ends, names, strict=True):
        columns[key] = columns[key].named(phrase("families.at", name=name or phrase(f"families.{key}"), label=label))
    change = differences(columns["end"].values, columns["start"].values)
    columns["change"] = columns["end"].like(change).named(phrase("families.change"))
    layer.readings = [
        Reading([Say("x"), Say(key, keep=True), Say(other, keep=True), Say("change", keep=True), *others], key, key)
        for key, other in (ends, ends[::-1])
    ]
    layer.rows = [Row(range(layer.total)), Row(range(layer.total), 1, primary=False)]
    layer.category, layer.measure, layer.other_measures = "x", "start", ("end", "change")
    return layer


def waterfall(series: Series) -> Layer:
    """Columns `x`, `start`, `end`, `delta` and perhaps `kind`: "increase", "decrease" or "total"."""
    layer = table("waterfall", [series])
    columns = layer.columns
    others = further(layer, ("x", "start", "end", "delta", "kind"))
    columns["delta"] = columns["delta"].named(columns["delta"].label or phrase("families.change"))
    columns["start"] = columns["start"].named("")
    columns["end"] = columns["end"].named(phrase("families.runningTotal"))
    kind = [Say("kind", phrase("families.kind"), optional=True)] if "kind" in columns else []
    layer.readings = [Reading([Say("x"), Say("delta"), *kind, Say("end", keep=True), *others], "delta")]
    layer.rows = rows_of(layer)
    layer.category, layer.measure = "x", "delta"
    return layer


def funnel(series: Series, *, horizontal: bool = False) -> Layer:
    """Columns `x` and `y`, as they lie on the axes, first stage first."""
    amounts = series.columns["x" if horizontal else "y"].values
    before, first = (
        np.r_[np.nan, earlier][: len(amounts)] for earlier in (amounts, np.resize(amounts[:1], len(amounts)))
    )
    shares = {
        "ofPrevious": percentages(amounts, before, phrase("families.ofPrevious")),
        "ofFirst": percentages(amounts, first, phrase("families.ofFirst")),
    }
    layer = bars("funnel", Series(series.columns | shares, series.name), horizontal=horizontal)
    layer.ordered = True
    return layer
