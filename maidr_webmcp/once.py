"""Keeps the inline backend from showing, as a cell ends, a figure that has just become a chart."""

import sys
import weakref

import matplotlib
from matplotlib.figure import Figure

from .ids import shell
from .model import Document

_charted: weakref.WeakSet[Figure] = weakref.WeakSet()


def show_once(document: Document) -> None:
    if shell() is None or "inline" not in (matplotlib.get_backend(auto_select=False) or ""):
        return
    for subplot in document.subplots[:1]:
        figure = subplot.axes and subplot.axes.get_figure(root=True)
        if isinstance(figure, Figure) and figure.canvas.manager is not None:
            figure.stale = False
            _charted.add(figure)
    # Ahead of the backend's own hook, which shows every open figure and then closes it.
    if _charted and _close_unchanged not in (hooks := shell().events.callbacks["post_execute"]):
        hooks.insert(0, _close_unchanged)


def _close_unchanged() -> None:
    from matplotlib_inline.config import InlineBackend

    while _charted:
        if not (figure := _charted.pop()).stale and InlineBackend.instance().close_figures:
            sys.modules["matplotlib.pyplot"].close(figure)
