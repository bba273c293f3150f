"""Images and meshes whose cells each hold a value."""

from typing import Any

import numpy as np
from matplotlib.collections import PolyQuadMesh, QuadMesh
from matplotlib.image import AxesImage

from ...layers.heatmap import heatmap
from ...model import Column, Floats
from ...phrases import phrase
from .colours import colour_column
from .numbers import floats, same, tidy, whole
from .panel import Panel
from .scale import Scale
from .shapes import box_marks

_PHOTOGRAPH_PIXELS = 64 * 64
_GREYS = {"gray", "grey", "Greys", "Grays", "binary", "bone", "gist_gray", "gist_yarg"}


def is_photograph(image: Any) -> bool:
    """Colour pixels, or many grey or frameless ones with no colour bar to read them by."""
    cells = image.get_array()
    if cells is None or cells.ndim == 3:
        return True
    if not isinstance(image, AxesImage) or image.colorbar is not None or cells.size < _PHOTOGRAPH_PIXELS:
        return False
    return image.get_cmap().name.removesuffix("_r") in _GREYS or not image.axes.axison


def read(panel: Panel) -> None:
    for image in panel.plotted(AxesImage):
        if type(image) is AxesImage and not is_photograph(image):
            cells: Any = image.get_array()
            left, right, bottom, top = image.get_extent()
            first, last = (top, bottom) if image.origin == "upper" else (bottom, top)
            xs, ys = np.linspace(left, right, cells.shape[1] + 1), np.linspace(first, last, cells.shape[0] + 1)
            _add(panel, image, xs, ys, cells)
    meshes: list[Any] = [*panel.plotted(QuadMesh), *panel.plotted(PolyQuadMesh)]
    for mesh in meshes:
        corners = floats(mesh.get_coordinates())
        xs, ys = corners[0, :, 0], corners[:, 0, 1]
        upright = (corners[..., 0] == xs).all() and (corners[..., 1] == ys[:, None]).all()
        if upright and not is_photograph(mesh) and mesh.get_array().size == (len(xs) - 1) * (len(ys) - 1):
            _add(panel, mesh, xs, ys, mesh.get_array().reshape(len(ys) - 1, len(xs) - 1))


def _places(scale: Scale, edges: Floats) -> Column:
    """Cells that are only counted off from zero, on an axis without ticks, have lost their names."""
    middles = tidy((edges[:-1] + edges[1:]) / 2)
    if not scale.names and not len(scale.axis.get_majorticklocs()) and same(np.sort(edges), np.arange(len(edges))):
        return Column.texts(map(scale.unticked, middles.tolist()), scale.label)
    return scale.places(middles)


def _add(panel: Panel, artist: Any, xs: Floats, ys: Floats, cells: Any) -> None:
    """`xs` and `ys` are the cells' edges, in the order of `cells`."""
    if (xs[0] > xs[-1]) != panel.ax.xaxis_inverted():
        xs, cells = xs[::-1], cells[:, ::-1]
    if (ys[0] < ys[-1]) != panel.ax.yaxis_inverted():
        ys, cells = ys[::-1], cells[::-1]
    x, y = (_places(scale, edges) for scale, edges in ((panel.x, xs), (panel.y, ys)))
    layer = heatmap(x, y, colour_column(artist, cells))
    (left, top), (right, bottom) = np.meshgrid(xs[:-1], ys[:-1]), np.meshgrid(xs[1:], ys[1:])
    layer.marks["point"] = box_marks(panel, False, left, right, top, bottom)
    for scale, edges, column in ((panel.x, xs, x), (panel.y, ys, y)):
        width = tidy(np.abs(np.diff(edges)), edges[1:])
        if (
            column.kind == "number"
            and scale.continuous
            and not scale.dated
            and not scale.angular
            and not (same(width, 1.0) and whole(edges + 0.5))
        ):
            key = "figures.cellWidth" if same(width, width[0]) else "figures.cellMiddle"
            layer.notes.append(phrase(key, axis=scale.name, width=f"{width[0]:.6g}"))
    panel.add(layer, [artist])
