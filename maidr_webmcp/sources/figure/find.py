"""The figure behind whatever a plotting call returned."""

from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.figure import Figure

from .grammar.drawing import draw


def find_figure(source: Any) -> Figure | None:
    if isinstance(source, Artist):
        return source.get_figure(root=True)
    if isinstance(source, np.ndarray):
        found = {find_figure(item) for item in source.flat if item is not None} if source.dtype == object else set()
        return found.pop() if len(found) == 1 else None
    libraries = {cls.__module__.partition(".")[0] for cls in type(source).__mro__}
    if "plotnine" in libraries and hasattr(source, "draw"):
        return draw(source)
    held = getattr(source, "figure_" if "sklearn" in libraries else "figure", None)
    return find_figure(held) if isinstance(held, Artist) else None
