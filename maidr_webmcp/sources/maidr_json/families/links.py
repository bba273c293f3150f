"""Links between nodes: Sankey, alluvial, chord and network diagrams."""

import numpy as np

from ....errors import ChartError
from ....layers.flows import Graph, flows
from ....model import Floats, Indices, Layer, Marks
from ..drawing import Cell, Pen
from ..drawing.geometry import around, label_rim, sectors
from ..spec import Spec

_ALONG = np.linspace(0, 1, 12)
_MOST_STAGES = 40
_MOST_NAMES = 60


def linked(spec: Spec, cell: Cell) -> Layer:
    points = spec.flat()
    columns = {key: spec.column(key, "text") for key in ("source", "target")}
    for key, column in columns.items():
        if (gaps := np.isnan(column.values)).any():
            raise ChartError(f"{points.at(int(gaps.argmax()))}.{key} is missing. Give the name of a node.")
    if spec.type != "network":
        columns["value"] = spec.amounts("value", "y")
    elif "value" in points.keys:
        columns["value"] = spec.column("value", "number", required=False)
    # The x axis of an alluvial diagram names its stages, not its nodes.
    layer, graph = flows(spec.type, spec.whole(columns), "" if spec.type == "alluvial" else spec.label("x"))
    pen = cell.bare(spec, square=spec.type in ("chord", "network"))
    if spec.type == "network":
        links, nodes = _network(pen, graph)
    else:
        values = np.nan_to_num(columns["value"].values)
        links, nodes = (_chords if spec.type == "chord" else _stages)(pen, graph, values / (values.max(initial=0) or 1))
    layer.marks = {"point": links, "node": _after(nodes, layer.total)}
    return layer


def _after(nodes: Marks, links: int) -> Marks:
    """The nodes' marks, placed after the links in the table."""
    if nodes.shape == "polygon":
        return Marks("polygon", nodes.corners, nodes.transform, [*[0] * links, *nodes.sizes])
    return Marks(nodes.shape, [np.r_[np.full((links, 2), np.nan), ends] for ends in nodes.corners], nodes.transform)


def _offsets(owners: Indices, sizes: Floats) -> Floats:
    """Where each item starts when each owner's items are laid end to end."""
    order = np.argsort(owners, kind="stable")
    starts = np.cumsum(sizes[order]) - sizes[order]
    offsets = np.empty(len(sizes))
    offsets[order] = starts - starts[np.searchsorted(owners[order], owners[order])]
    return offsets


def _stages(pen: Pen, graph: Graph, values: Floats) -> tuple[Marks, Marks]:
    count, sources, targets = len(graph.names), graph.sources, graph.targets
    stage = np.zeros(count, dtype=np.intp)
    for _ in range(min(count, _MOST_STAGES)):  # A cycle would push its nodes on for ever.
        np.maximum.at(stage, targets, stage[sources] + (sources != targets))
    stage = np.unique(stage, return_inverse=True)[1]
    sizes = np.fmax(np.bincount(sources, values, count), np.bincount(targets, values, count))
    gap = np.bincount(stage, sizes).max(initial=0) * 0.2 / np.bincount(stage).max(initial=1)
    top = -_offsets(stage, sizes + gap)
    half = 0.02 * max(stage.max(initial=0), 1)
    leaves, arrives = (top[ends] - _offsets(ends, values) for ends in (sources, targets))
    x = (stage[sources] + half)[:, None] + np.outer(stage[targets] - stage[sources] - 2 * half, _ALONG)
    y = leaves[:, None] + np.outer(arrives - leaves, _ALONG**2 * (3 - 2 * _ALONG))
    ribbons = np.stack([np.c_[x, x[:, ::-1]], np.c_[y, y[:, ::-1] - values[:, None]]], axis=2)
    links = pen.ribbons(ribbons, values, pen.panel.cycle(sources), 0.4)
    for node in np.argsort(-sizes)[:_MOST_NAMES]:
        side = -1 if stage[node] == stage.max() else 1
        place = stage[node] + side * 1.5 * half, top[node] - sizes[node] / 2
        pen.word(*place, graph.names[node], ha="left" if side > 0 else "right")
    return links, pen.rects(stage - half, top, stage + half, top - sizes, pen.panel.cycle(np.arange(count)))


def _chords(pen: Pen, graph: Graph, values: Floats) -> tuple[Marks, Marks]:
    count, ends = len(graph.names), np.r_[graph.sources, graph.targets]
    widths = np.r_[values, values] * 0.45 / (values.sum() or 1)
    sizes = np.bincount(ends, widths, count).astype(np.float64)
    starts = np.cumsum(sizes + 0.1 / max(count, 1)) - sizes
    turns = (starts[ends] + _offsets(ends, widths))[:, None] + np.outer(widths, _ALONG[::2] / _ALONG[-2])
    leaving, arriving = np.split(around(turns, 0.93), 2)

    def bend(start: Floats, end: Floats) -> Floats:
        return start[:, -1:] * (1 - _ALONG[:, None]) ** 2 + end[:, :1] * _ALONG[:, None] ** 2

    ribbons = np.concatenate([leaving, bend(leaving, arriving), arriving, bend(arriving, leaving)], axis=1)
    links = pen.ribbons(ribbons, values, pen.panel.cycle(graph.sources), 0.5)
    label_rim(pen, {starts[n] + sizes[n] / 2: graph.names[n] for n in np.argsort(-sizes)[:_MOST_NAMES]})
    return links, pen.shapes(sectors(starts, starts + sizes, 0.94, 1), pen.panel.cycle(np.arange(count)))


def _network(pen: Pen, graph: Graph) -> tuple[Marks, Marks]:
    """On a circle, where no link passes through a third node and no distance claims to mean anything."""
    count = len(graph.names)
    x, y = around(np.arange(count) / max(count, 1), 1).T
    links = pen.strokes(x[graph.sources], y[graph.sources], x[graph.targets], y[graph.targets], "C0", 1.5)
    label_rim(pen, {node / count: graph.names[node] for node in range(0, count, count // _MOST_NAMES + 1)})
    return links, pen.dots(x, y, pen.panel.colour(), 9)
