"""A figure's subplots, titles and everything left over."""

import logging
from collections.abc import Callable, Sequence

from matplotlib.axes import Axes
from matplotlib.figure import Figure, FigureBase
from matplotlib.legend import Legend

from ...errors import ChartError, check_size
from ...model import Document, Picture, Subplot
from ...phrases import phrase
from . import (
    annotations,
    areas,
    bars,
    boxes,
    contours,
    doubts,
    error_bars,
    grammar,
    grids,
    hexagons,
    letter_values,
    lines,
    pies,
    references,
    scatter,
    sticks,
    violins,
)
from .colours import unread_colour_bars
from .layout import arrange, figures_in
from .leftovers import name_leftovers
from .legend import Key
from .panel import Panel
from .size import count_points
from .speech import words
from .unsaid import note_unsaid

_log = logging.getLogger(__name__)

# A reader of compound marks comes before the readers of their parts.
READERS: Sequence[Callable[[Panel], None]] = (
    pies.read,
    letter_values.read,
    violins.read,
    boxes.read,
    bars.read,
    error_bars.read,
    error_bars.attach,
    sticks.read,
    references.read,
    areas.read,
    grids.read,
    contours.read,
    hexagons.read,
    scatter.read,
    lines.read,
    annotations.read,
    doubts.read,
)


def read_figure(figure: Figure) -> Document:
    check_size(count_points(figure))
    document = Document(Picture.of(figure), [], title=words(getattr(figure, "_suptitle", None)))
    cells = arrange(figure)
    if (chart := grammar.chart_in(figure)) is not None:
        try:
            grammar.read_chart(chart, document, {ax: (row, col) for row, col, twins in cells for ax in twins})
        except ChartError:
            raise
        except Exception:
            _log.debug("The plotnine chart could not be read.", exc_info=True)
            document.subplots, document.unread = [], [phrase("figures.grammar")]
        return document
    keys = []
    for row, col, twins in cells:
        subplot = Subplot(row, col, axes=twins[0], title=_title(twins))
        own = [key for ax in twins if (key := _read_axes(ax, twins, subplot))]
        if subplot.layers or subplot.unread or subplot.notes:
            document.subplots.append(subplot)
            keys.append(own)
    note_unsaid(document.subplots, keys)
    for part in figures_in(figure):
        headings = [getattr(part, name, None) for name in ("_suptitle", "_supxlabel", "_supylabel")]
        texts = [words(text) for text in part.texts if text.get_visible() and text not in headings]
        document.notes += annotations.capped([phrase("figures.text", text=text) for text in texts if text])
        document.unread += name_leftovers([*part.artists, *part.lines, *part.patches, *part.images])
    document.unread += unread_colour_bars(figure, document.layers)
    if not document.title and len(document.subplots) == 1:
        document.title = document.subplots[0].title
    return document


def _read_axes(ax: Axes, twins: Sequence[Axes], subplot: Subplot) -> Key | None:
    if ax.name not in ("rectilinear", "polar"):
        if ax.has_data():
            subplot.unread.append(phrase("figures.threeDimensions" if ax.name == "3d" else "figures.projection"))
        return None
    try:
        panel = Panel(ax, _legends(twins), twins)
    except Exception:
        _log.debug("The axes could not be read.", exc_info=True)
        subplot.unread += name_leftovers(ax._children)  # type: ignore[attr-defined]
        return None
    for reader in READERS:
        panel.attempt(reader)
    panel.hand_over(subplot)
    subplot.unread += name_leftovers(panel.pending)
    return panel.key


def _owners(ax: Axes) -> list[FigureBase]:
    """The subfigures that hold an Axes, from the innermost out to the figure."""
    owners: list[FigureBase] = [ax.figure]
    while (parent := getattr(owners[-1], "_parent", None)) is not None:
        owners.append(parent)
    return owners


def _legends(twins: Sequence[Axes]) -> list[Legend]:
    own = [child for ax in twins for child in ax.get_children() if isinstance(child, Legend)]
    return list(dict.fromkeys(own)) or [legend for owner in _owners(twins[0]) for legend in owner.legends]


def _title(twins: Sequence[Axes]) -> str:
    above = [getattr(owner, "_suptitle", None) for owner in reversed(_owners(twins[0])[:-1])]
    own = [getattr(ax, name) for ax in twins for name in ("_left_title", "title", "_right_title")]
    return ", ".join(dict.fromkeys(text for title in (*above, *own) if (text := words(title))))
