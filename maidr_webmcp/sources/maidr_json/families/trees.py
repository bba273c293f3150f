"""Parts within parts: treemaps, sunbursts and icicles."""

import numpy as np

from ....errors import MAX_DEPTH, ChartError
from ....layers.hierarchy import Tree, hierarchy
from ....model import Floats, Layer
from ..drawing import Cell
from ..drawing.geometry import around, sectors
from ..plain import text
from ..spec import Spec

_LETTERS_ACROSS = 75


def tree(spec: Spec, cell: Cell) -> Layer:
    points = spec.flat()
    paths = points.lists("path", "a list of the names above this one")
    if (deep := next((i for i, path in enumerate(paths) if len(path) > MAX_DEPTH), None)) is not None:
        raise ChartError(f"{points.at(deep)}.path has over {MAX_DEPTH} names, which is the limit. Merge some levels.")
    names = [[text(name, f"{points.place}[].path[]") for name in path] for path in paths]
    series = spec.whole({"x": spec.column("x", "text"), "y": spec.amounts("y", required=False)})
    layer, nodes = hierarchy(spec.type, series, names)
    pen, depths = cell.bare(spec, square=spec.type == "sunburst"), nodes.depths
    pen.along.tight = pen.across.tight = True
    boxes, tops = _layout(layer, nodes, alternate=spec.type == "treemap")
    x0, y0, x1, y1 = boxes.T
    levels = max(len(layer.rows), 1)
    colours = pen.panel.cycle(tops)
    colours[:, :3] += (1 - colours[:, :3]) * (0.35 + 0.35 * depths / levels)[:, None]
    shown = np.ones(len(depths), dtype=bool)
    if spec.type == "sunburst":
        layer.marks["point"] = pen.shapes(sectors(x0, x1, depths + 0.4, depths + 1.4), colours, edgecolors="white")
        middles, room, shown = around((x0 + x1) / 2, depths + 0.9), np.full(len(x0), 0.3 / levels), x1 - x0 > 0.03
    else:
        if spec.type == "icicle":
            y0, y1 = depths / levels, (depths + 1) / levels
        else:
            shown = np.isnan(layer.columns["children"].values) & (y1 - y0 > 0.04)
            pen.panel.key = {layer.columns["x"].words(int(i)): colours[i] for i in np.flatnonzero(depths == 0)[:20]}
        order = np.argsort(depths, kind="stable")
        pen.rects(x0[order], -y0[order], x1[order], -y1[order], colours[order], edgecolors="white")
        layer.marks["point"] = pen.areas(x0, -y0, x1, -y1)
        middles, room = np.c_[x0 + x1, -y0 - y1] / 2, x1 - x0
    for node in np.flatnonzero(shown & (room * _LETTERS_ACROSS >= 3))[:200]:
        x, y = middles[node]
        pen.word(x, y, layer.columns["x"].words(int(node)), int(room[node] * _LETTERS_ACROSS), color="black")
    return layer


def _layout(layer: Layer, nodes: Tree, *, alternate: bool) -> tuple[Floats, Floats]:
    """Each node's part of the unit square, cut from its parent's, and the number of its top ancestor."""
    sizes = np.r_[np.nan_to_num(nodes.sizes), 0]
    boxes, tops = np.tile([0.0, 0, 1, 1], (len(sizes), 1)), np.zeros(len(sizes))
    for depth, row in enumerate(layer.rows):
        level = np.asarray(row.points)
        parents = nodes.parents[level]
        whole = np.fmax(sizes[parents], np.bincount(parents + 1, sizes[level])[parents + 1])
        shares = np.nan_to_num(sizes[level] / whole)
        starts = np.cumsum(shares) - shares
        starts -= np.maximum.accumulate(np.where(np.diff(parents, prepend=-2) != 0, starts, 0))
        side = depth % 2 if alternate else 0
        boxes[level], tops[level] = boxes[parents], tops[parents] if depth else np.arange(len(level))
        low, reach = boxes[parents, side], boxes[parents, side + 2] - boxes[parents, side]
        boxes[level, side], boxes[level, side + 2] = low + reach * starts, low + reach * (starts + shares)
    return boxes[:-1], tops[:-1]
