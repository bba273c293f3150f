"""Values that are drawn as colours."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from matplotlib.colorizer import ColorizingArtist
from matplotlib.colors import LogNorm
from matplotlib.figure import Figure

from ...model import Column, Floats, Layer
from ...phrases import phrase
from .layout import plots_in
from .scale import Scale
from .speech import words
from .style import is_blank


def colour_column(artist: Any, values: Any, default: str = "value") -> Column:
    """Named and formatted by the artist's colour bar."""
    column = replace(Column.numbers(values, phrase(f"figures.{default}")), log=isinstance(artist.norm, LogNorm))
    if (bar := _colour_bar(artist)) is None:
        return column
    scale = Scale(bar.long_axis, "colour")
    if not scale.continuous:
        column = replace(column, shown=_names(artist, column.values, scale.names))
    return replace(column, label=_title(bar) or column.label, format=scale.format)


def unread_colour_bars(figure: Figure, layers: Sequence[Layer]) -> list[str]:
    """Marks that were coloured one by one keep no values, though a colour bar shows that they have some."""
    if not (bars := _colour_bars(figure)) or any("colour" in layer.columns for layer in layers):
        return []
    mapped = (child for ax in plots_in(figure) for child in ax.get_children() if isinstance(child, ColorizingArtist))
    if any(child.get_array() is not None and not is_blank(child) for child in mapped):
        return []
    return [phrase("figures.lostValues", name=_title(bar) or phrase("figures.colourBar")) for bar in bars]


def _colour_bars(figure: Figure) -> list[Any]:
    return [ax._colorbar for ax in figure.axes if hasattr(ax, "_colorbar")]


def _title(bar: Any) -> str:
    return words(bar.long_axis.label) or words(bar.ax.title) or words(bar.ax.xaxis.label)


def _names(artist: Any, values: Floats, ticks: dict[float, str]) -> Column | None:
    """Where the bar labels colours and not numbers: each value has exactly the colour of one label."""
    distinct, index = np.unique(values, return_inverse=True)
    legend = {artist.to_rgba(at): name for at, name in ticks.items()}
    if len(distinct) > len(ticks) + 1 or len(legend) < len(ticks):
        return None
    names = [None if np.isnan(value) else legend.get(artist.to_rgba(value), "") for value in distinct]
    return None if "" in names else Column.texts(names).take(index)


def _colour_bar(artist: Any) -> Any:
    """Its own, or one for the same colours and limits that serves the whole figure."""
    if artist.colorbar is not None:
        return artist.colorbar
    bars = _colour_bars(artist.get_figure(root=True))
    alike = [bar for bar in bars if bar.cmap.name == artist.cmap.name and bar.mappable.get_clim() == artist.get_clim()]
    return alike[0] if len(alike) == len(bars) == 1 else None
