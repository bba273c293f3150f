"""Five numbers and the outliers of each group."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import islice
from typing import Any

import numpy as np

from ..model import Column, Floats, Layer, Reading, Row, Say
from ..phrases import phrase
from .series import MOST_LISTED, Series, further, listed, table

FIVE = ("min", "q1", "q2", "q3", "max")
SECTIONS = ("lowerOutliers", *FIVE, "upperOutliers")
_CELLS = 32


def boxes(
    series: Series,
    lower: Sequence[Floats],
    upper: Sequence[Floats],
    *,
    kind: str = "box",
    horizontal: bool = False,
    series_label: str = "",
    by: str | None = None,
    outliers_shown: bool = True,
    raw: Sequence[Any] | None = None,
) -> Layer:
    """Columns `z` (the box's name) and `FIVE`, of which `q2` carries the value axis; `lower` and `upper` are outliers.

    Left and Right go from box to box, Up and Down through `SECTIONS`, which are also the keys of its marks.
    `by` names a text column that holds each box's series. Without `outliers_shown`, there may be outliers or not.
    `raw` gives the points, where the source has them already.
    """
    layer = table(kind, [series], series_label=series_label)
    columns, axis = layer.columns, layer.columns["q2"]
    label = name_groups(layer, "q2", horizontal, by)
    others = further(layer, ("z", *FIVE))
    layer.raw = raw or [
        {key: columns[key].item(i) for key in layer.point}
        | {"lowerOutliers": lower[i].tolist(), "upperOutliers": upper[i].tolist()}
        for i in range(layer.total)
    ]
    # A whisker's end is the extreme only where nothing lies beyond it.
    words = {
        "min": "lowerWhisker" if any(map(len, lower)) or not outliers_shown else "min",
        "max": "upperWhisker" if any(map(len, upper)) or not outliers_shown else "max",
    }
    for key in FIVE:
        columns[key] = replace(
            columns[key], label=phrase(f"layers.{words.get(key, key)}", label=label), format=axis.format
        )
    columns |= outlier_columns(lower, upper, axis, label)
    if not outliers_shown:
        hide_outliers(layer)
    layer.readings = [Reading([Say("z"), Say(key, keep=True), *others], key, key) for key in SECTIONS]
    layer.rows = [Row(range(layer.total), n, primary=key == "q2") for n, key in enumerate(SECTIONS)]
    layer.diagrams = _diagrams(np.column_stack([columns[key].values for key in FIVE]), lower, upper)
    return layer


def name_groups(layer: Layer, measure: str, horizontal: bool, by: str | None) -> str:
    """Makes `z` the category, and returns what the value axis is called."""
    names, axis = layer.columns["z"], layer.columns[measure]
    layer.x_label, layer.y_label = (axis.label, names.label) if horizontal else (names.label, axis.label)
    if horizontal:
        layer.name = phrase("layers.horizontal", name=layer.name)
    layer.columns["z"] = names.named(names.label or phrase("layers.group"))
    layer.category, layer.measure, layer.series = "z", measure, by or layer.series
    return axis.label or phrase("layers.x" if horizontal else "layers.y")


def outlier_columns(lower: Sequence[Floats], upper: Sequence[Floats], axis: Column, label: str) -> dict[str, Column]:
    """Each sounds as the farthest outlier, and is spoken as a list."""
    columns = {}
    for key, sets, side in (("lowerOutliers", lower, 0), ("upperOutliers", upper, 1)):
        farthest, none = extremes(sets)[side], phrase("layers.none")
        spoken = Column.texts(_listed(found, axis) if len(found) else none for found in sets)
        columns[key] = replace(axis, values=farthest, shown=spoken, label=phrase(f"layers.{key}", label=label))
    return columns


def extremes(sets: Sequence[Floats]) -> Floats:
    """The least value of each set, and the greatest. NaN for an empty one."""
    owners = np.repeat(np.arange(len(sets)), [len(found) for found in sets])
    ends, values = np.full((2, len(sets)), np.nan), np.concatenate([np.empty(0), *sets])
    np.fmin.at(ends[0], owners, values)
    np.fmax.at(ends[1], owners, values)
    return ends


def hide_outliers(layer: Layer) -> None:
    """For a drawing that leaves outliers out: "none" would be a guess."""
    for key in ("lowerOutliers", "upperOutliers"):
        layer.columns[key] = replace(layer.columns[key], shown=Column.texts([phrase("layers.notShown")] * layer.total))
        for point in layer.raw or ():
            point[key] = None


def _listed(outliers: Floats, axis: Column) -> str:
    ranked = sorted(outliers.tolist())
    return listed([axis.number_words(value) for value in ranked[:MOST_LISTED]], len(ranked))


def _diagrams(five: Floats, lower: Sequence[Floats], upper: Sequence[Floats]) -> list[tuple[str, list[int]]]:
    """Each box in proportion on one shared scale. Every section has a cell of its own."""
    known = np.concatenate([five[~np.isnan(five)], *lower, *upper])
    start, span = (known.min(), np.ptp(known) or 1.0) if len(known) else (0.0, 1.0)

    def cells(values: Floats) -> Any:
        return np.nan_to_num(np.rint((values - start) / span * (_CELLS - 8))).astype(np.intp).tolist()

    drawn = cache(_diagram)
    gap = "⠭" * len(SECTIONS), list(range(len(SECTIONS)))
    places, below, above = cells(np.sort(five)), *(iter(cells(np.concatenate([[], *sets]))) for sets in (lower, upper))
    lines = [
        drawn(tuple(own), frozenset(islice(below, len(lows))), frozenset(islice(above, len(highs))))
        for own, lows, highs in zip(places, lower, upper, strict=True)
    ]
    return [gap if missing else line for line, missing in zip(lines, np.isnan(five.sum(axis=1)), strict=True)]


def _diagram(five: tuple[int, ...], below: frozenset[int], above: frozenset[int]) -> tuple[str, list[int]]:
    low, q1, q2, q3, high = five
    runs = [("⠀", low + 1, 0), ("⠒", q1 - low + 1, 1), ("⠿", q2 - q1 + 1, 2), ("⠸", 1, 3), ("⠇", 1, 3)]
    runs += [("⠿", q3 - q2 + 1, 4), ("⠒", high - q3 + 1, 5), ("⠀", _CELLS - 7 - high, 6)]
    cells = [dots for dots, count, _ in runs for _ in range(count)]
    for place in [min(at, low) for at in below] + [max(at, high) + 7 for at in above]:
        cells[place] = "⠂"
    return "".join(cells), [row for _, count, row in runs for _ in range(count)]
