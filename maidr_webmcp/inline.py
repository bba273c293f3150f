"""Shows every inline figure as a chart."""

from collections.abc import Callable
from typing import Any

from IPython.display import display

from .chart import Chart
from .ids import shell
from .model import Document, Picture
from .phrases import phrase
from .sources.figure import find_figure, start_recording, stop_recording

_TYPES = ("matplotlib.figure.Figure", "plotnine.ggplot.ggplot")
_before: dict[str, Callable[..., Any] | None] = {}


def enable() -> None:
    """From now on, IPython shows each matplotlib figure as a `Chart`. `disable()` undoes it."""
    start_recording()
    if shell() is not None and not _before:
        formatter = shell().display_formatter.ipython_display_formatter
        _before.update({name: formatter.for_type(name, _show) for name in _TYPES})


def disable() -> None:
    """Figures are plain pictures again."""
    stop_recording()
    while _before:
        name, before = _before.popitem()
        formatter = shell().display_formatter.ipython_display_formatter
        formatter.pop(name, None)
        formatter.for_type(name, before)


def load_ipython_extension(_: object) -> None:
    enable()


def unload_ipython_extension(_: object) -> None:
    disable()


def _show(source: object) -> None:
    figure = find_figure(source)
    assert figure is not None
    if not figure.get_children()[1:]:
        display({"text/plain": repr(figure)}, raw=True)
        return
    try:
        chart = Chart(figure)
    except Exception as error:
        chart = Chart(Document(Picture.of(figure), [], unread=[phrase("description.failed", reason=error)]))
    display(chart)
