"""Letter-value plots: a median, pairs of ever more extreme quantiles, and the outliers of each group."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from ..model import Column, Floats, Layer, Reading, Row, Say
from ..phrases import phrase
from .boxes import name_groups, outlier_columns
from .series import Series, further, table

Levels = Mapping[float, tuple[float, float]]
"""The quantiles at `p` and at 1 - `p`, by `p`."""


def boxen(
    series: Series,
    levels: Sequence[Levels],
    lower: Sequence[Floats],
    upper: Sequence[Floats],
    *,
    horizontal: bool = False,
    by: str | None = None,
    raw: Sequence[Any] | None = None,
) -> Layer:
    """Columns `z` (the group's name) and `median`, which carries the value axis; `lower` and `upper` are outliers.

    Left and Right go from group to group, Up and Down through the sections. Each is a column, and the key of its
    marks: "lowerOutliers", `level_keys(p)[0]`, "median", `level_keys(p)[1]`, "upperOutliers". `raw` is as for `boxes`.
    """
    layer = table("boxen", [series])
    columns, axis = layer.columns, layer.columns["median"]
    label = name_groups(layer, "median", horizontal, by)
    others = further(layer, ("z", "median"))
    layer.raw = raw or [
        {key: columns[key].item(i) for key in layer.point}
        | {"levels": [{"p": p, "lo": low, "hi": high} for p, (low, high) in levels[i].items()]}
        | {"lowerOutliers": lower[i].tolist(), "upperOutliers": upper[i].tolist()}
        for i in range(layer.total)
    ]
    columns["median"] = axis.named(phrase("layers.q2", label=label))
    columns |= outlier_columns(lower, upper, axis, label)
    columns["place"] = Column.numbers(np.arange(layer.total))
    tails = sorted({p for own in levels for p in own})
    for p in tails:
        for side, (key, share) in enumerate(zip(level_keys(p), (p, 1 - p), strict=True)):
            values = np.array([own[p][side] if p in own else np.nan for own in levels], dtype=np.float64)
            words = phrase("families.quantile", percent=f"{share * 100:.10g}", label=label)
            columns[key] = replace(axis.like(values), label=words)
    sections = [(level_keys(p)[0], p) for p in tails] + [("median", 0.0)] + [(level_keys(p)[1], p) for p in tails[::-1]]
    rows = []
    for number, (key, p) in enumerate([("lowerOutliers", 0.0), *sections, ("upperOutliers", 0.0)]):
        groups = np.flatnonzero([p in own for own in levels]) if p else range(layer.total)
        rows.append(Row(groups, number, primary=key == "median"))
        layer.readings = [*layer.readings, Reading([Say("z"), Say(key, keep=True), *others], key, key)]
    layer.rows, layer.align = rows, "place"
    return layer


def level_keys(p: float) -> tuple[str, str]:
    """The columns of a level's two ends: "lo25" and "hi25" for the quartiles."""
    return f"lo{p * 100:.10g}", f"hi{p * 100:.10g}"
