"""How many points a figure holds, counted without drawing it."""

import numpy as np
from matplotlib.artist import Artist
from matplotlib.collections import PathCollection, QuadMesh
from matplotlib.figure import Figure
from matplotlib.image import AxesImage
from matplotlib.lines import Line2D

from .grids import is_photograph
from .layout import plots_in


def count_points(figure: Figure) -> int:
    drawn = [child for ax in plots_in(figure) for child in ax.get_children() if child.get_visible()]
    return sum(map(_points, drawn))


def _points(artist: Artist) -> int:
    if isinstance(artist, Line2D):
        return int(np.size(artist.get_xdata()))
    if isinstance(artist, PathCollection):
        return int(np.size(artist.get_offsets())) // 2
    if isinstance(artist, AxesImage | QuadMesh) and not is_photograph(artist):
        return int(np.size(artist.get_array()))  # type: ignore[arg-type]
    return 0
