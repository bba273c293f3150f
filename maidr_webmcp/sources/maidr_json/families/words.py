"""Word clouds."""

import numpy as np
from matplotlib.collections import PathCollection
from matplotlib.textpath import TextPath
from matplotlib.transforms import Affine2D

from ....layers.bars import bars
from ....model import Layer
from ..drawing import Cell, lettered
from ..spec import Spec

_MOST_WORDS = 150
_SMALLEST = 0.25


def cloud(spec: Spec, cell: Cell) -> Layer:
    words, weights = spec.column("x", "text"), spec.column("y", "number")
    layer = bars(spec.type, spec.whole({"x": words, "y": weights}))
    order = np.argsort(-weights.values, kind="stable")
    known = np.clip(np.nan_to_num(weights.values), 0, None)
    sizes = np.fmax(np.sqrt(known / known.max(initial=0)), _SMALLEST)
    drawn = order[:_MOST_WORDS]
    if len(order) > len(drawn):
        spec.note("fewWords", count=len(drawn))
    shapes = [TextPath((0, 0), lettered(words.words(int(i)), 30).replace("$", r"\$") or "?", 1) for i in drawn]
    widths = np.array([np.asarray(shape.vertices)[:, 0].max(initial=0) + 0.3 for shape in shapes]) * sizes[drawn]
    page = max(np.sqrt(2.2 * (widths * sizes[drawn]).sum()), widths.max(initial=0))
    boxes, paths = np.full((len(words), 4), np.nan), []
    x, y = np.inf, 0.0
    for index, shape, width in zip(drawn, shapes, widths, strict=True):
        size = sizes[index]
        if x + width > page:
            x, y = 0.0, y - 1.2 * size
        paths.append(Affine2D().scale(size).translate(x, y).transform_path(shape))
        boxes[index] = x, y - 0.25 * size, x + width - 0.25 * size, y + 0.8 * size
        x += width
    pen = cell.bare(spec, square=True)
    colours = pen.panel.cycle(np.arange(len(paths)))
    pen.axes.add_collection(PathCollection(paths, facecolors=colours, linewidths=0), autolim=False)
    layer.marks["point"] = pen.areas(*boxes.T)
    return layer
