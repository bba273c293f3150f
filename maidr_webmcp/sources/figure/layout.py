"""Which Axes are subplots, and where each lies in the grid that the reader walks."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.axes._secondary_axes import SecondaryAxis
from matplotlib.figure import Figure, FigureBase
from matplotlib.transforms import Bbox

_SAME_EDGE = 0.02


def figures_in(figure: FigureBase) -> Iterator[FigureBase]:
    yield figure
    for part in figure.subfigs:
        yield from figures_in(part)


def plots_in(figure: Figure) -> list[Axes]:
    """Insets too, but no colour bars."""
    found: list[Any] = list(figure.axes)
    for ax in found:
        found += [child for child in (*ax.child_axes, *getattr(ax, "parasites", ())) if child not in found]
    return [
        ax for ax in found if ax.get_visible() and not hasattr(ax, "_colorbar") and not isinstance(ax, SecondaryAxis)
    ]


def arrange(figure: Figure) -> list[tuple[int, int, list[Axes]]]:
    """Row, column, and an Axes with its twins."""
    plots = plots_in(figure)
    groups: dict[Axes, list[Axes]] = {}
    for ax in plots:
        twins = [*ax._twinned_axes.get_siblings(ax), getattr(ax, "_parent_axes", None)]  # type: ignore[attr-defined]
        groups.setdefault(next((twin for twin in twins if twin in groups), ax), []).append(ax)
    boxes = [_cell(ax).transformed(ax.figure.transSubfigure - figure.transFigure) for ax in groups]
    rows, cols = _ranks([-box.y1 for box in boxes]), _ranks([box.x0 for box in boxes])
    cells: dict[tuple[int, int], list[Axes]] = {}
    for row, col, group in sorted(zip(rows, cols, groups.values(), strict=True), key=lambda cell: cell[:2]):
        while (row, col) in cells:
            col += 1
        cells[row, col] = group
    return [(*cell, group) for cell, group in cells.items()]


def _cell(ax: Axes) -> Bbox:
    """Where the grid put an Axes, before titles and labels moved it."""
    spec = ax.get_subplotspec()
    return spec.get_position(ax.figure) if spec is not None and ax.get_in_layout() else ax.get_position()  # type: ignore[arg-type]


def _ranks(edges: list[float]) -> list[int]:
    ascending = np.sort(edges)
    starts = ascending[np.diff(ascending, prepend=-np.inf) > _SAME_EDGE]
    return [int(rank) - 1 for rank in np.searchsorted(starts, edges, side="right")]
