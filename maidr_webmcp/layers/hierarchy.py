"""Parts within parts: treemaps, sunbursts and icicles."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..errors import check_size
from ..model import Column, Floats, Indices, Layer, Reading, Row, Say
from ..phrases import phrase
from .series import Series, extend, further, percentages, table


@dataclass(frozen=True, eq=False)
class Tree:
    """Its nodes are the points, then the branches that only a path names."""

    parents: Indices
    """-1 at the top."""
    depths: Indices
    sizes: Floats
    """A node's own value or, without one, the sum of its children's sizes."""


def hierarchy(kind: str, series: Series, paths: Sequence[Sequence[str]]) -> tuple[Layer, Tree]:
    """Columns `x` (a node's name) and `y`; `paths` names each point's ancestors, from the top.

    Left and Right go along a level, Up to the parent and Down to the first child.
    """
    layer = table(kind, [series])
    columns, total = layer.columns, layer.total
    others = further(layer, ("x", "y"))
    trails, parents = _nodes([(*path, columns["x"].words(i)) for i, path in enumerate(paths)])
    count, depths = len(trails), np.array([len(trail) - 1 for trail in trails], dtype=np.intp)
    levels = [np.flatnonzero(depths == depth) for depth in range(depths.max(initial=-1) + 1)]
    sizes = np.r_[columns["y"].values, np.full(count - total, np.nan)]
    children = np.bincount(parents + 1, minlength=count + 1)[1:]
    sums, gaps = np.full(count, np.nan), (np.isnan(sizes) & (children == 0)).astype(np.float64)
    for level in levels[:0:-1]:
        known = level[~np.isnan(sizes[level])]
        above = np.unique(parents[known])
        sums[above] = np.bincount(parents[known], sizes[known], count)[above]
        sizes[above] = np.where(np.isnan(sizes[above]), sums[above], sizes[above])
        np.add.at(gaps, parents[level], gaps[level])
    whole = float(np.nansum(sizes[depths == 0]))
    extend(layer, {"x": Column.texts(trail[-1] for trail in trails[total:]), "y": Column.numbers(sizes[total:])})
    first_child = np.full(count + 1, np.nan)
    first_child[parents[::-1]] = np.arange(count)[::-1]
    worked_out = {
        "within": Column.texts(phrase("families.step").join(trail[:-1]) or None for trail in trails),
        "ofParent": percentages(sizes, np.r_[sizes, np.nan][parents], ""),
        "ofTotal": percentages(sizes, whole, ""),
        "children": Column.numbers(np.where(children, children, np.nan)),
        "sumOfChildren": columns["y"].like(np.where(np.arange(count) < total, sums, np.nan)),
        "missingParts": Column.numbers(np.where(children * gaps, gaps, np.nan)),
    }
    columns |= {key: column.named(phrase(f"families.{key}")) for key, column in worked_out.items()}
    columns["up"] = Column.numbers(np.where(parents < 0, np.nan, parents))
    columns["down"] = Column.numbers(first_child[:-1])
    say = [Say("x"), Say("y"), *(Say(key, optional=True, keep=True) for key in worked_out), *others]
    layer.readings, layer.rows = [Reading(say, "y")], [Row(level) for level in _by_family(levels, parents)]
    layer.category, layer.measure, layer.vertical = "x", "y", "links"
    layer.series = "within" if total and depths[:total].all() else None
    layer.notes += [phrase("families.treeKeys"), *[phrase("families.treeOverlap")] * bool(children[:total].any())]
    return layer, Tree(parents, depths, sizes)


def _nodes(trails: list[tuple[str, ...]]) -> tuple[list[tuple[str, ...]], Indices]:
    numbers = {trail: number for number, trail in reversed(list(enumerate(trails)))}
    parents = []
    for trail in trails:  # The list grows as branches are found.
        if (above := trail[:-1]) and above not in numbers:
            numbers[above] = len(trails)
            trails.append(above)
            check_size(len(trails))
        parents.append(numbers[above] if above else -1)
    return trails, np.array(parents, dtype=np.intp)


def _by_family(levels: Sequence[Indices], parents: Indices) -> list[Indices]:
    """Siblings stand together, in the order of their parents."""
    rank = np.zeros(len(parents) + 1, dtype=np.intp)
    ordered = []
    for level in levels:
        ordered.append(level[np.argsort(rank[parents[level]], kind="stable")])
        rank[ordered[-1]] = np.arange(len(level))
    return ordered
