"""Values that are drawn as colours."""

from dataclasses import replace
from typing import Any

from matplotlib.colors import LogNorm

from ...model import Column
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
    return replace(column, label=label, format=scale.format)


def _colour_bar(artist: Any) -> Any:
    """Its own, or one for the same colours and limits that serves the whole figure."""
    if artist.colorbar is not None:
        return artist.colorbar
    bars = [ax._colorbar for ax in artist.get_figure(root=True).axes if hasattr(ax, "_colorbar")]
    alike = [bar for bar in bars if bar.cmap.name == artist.cmap.name and bar.mappable.get_clim() == artist.get_clim()]
    return alike[0] if len(alike) == len(bars) == 1 else None
