"""Values that are drawn as colours."""

from dataclasses import replace
from typing import Any

import numpy as np
from matplotlib.colors import LogNorm

from ...model import Column, Floats
from ...phrases import phrase
from .scale import Scale
from .speech import words


def colour_column(artist: Any, values: Any, default: str = "value") -> Column:
    """Named and formatted by the artist's colour bar."""
    column = replace(Column.numbers(values, phrase(f"figures.{default}")), log=isinstance(artist.norm, LogNorm))
    if (bar := _colour_bar(artist)) is None:
        return column
    scale = Scale(bar.long_axis, "colour")
    label = words(bar.long_axis.label) or words(bar.ax.title) or words(bar.ax.xaxis.label) or column.label
    if not scale.continuous:
        column = replace(column, shown=_names(artist, column.values, scale.names))
    return replace(column, label=label, format=scale.format)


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
    bars = [ax._colorbar for ax in artist.get_figure(root=True).axes if hasattr(ax, "_colorbar")]
    alike = [bar for bar in bars if bar.cmap.name == artist.cmap.name and bar.mappable.get_clim() == artist.get_clim()]
    return alike[0] if len(alike) == len(bars) == 1 else None
