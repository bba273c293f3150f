"""One Axes while it is being read. Each reader claims the artists that it understands."""

from __future__ import annotations

import logging
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, TypeVar

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.collections import PathCollection
from matplotlib.legend import Legend
from matplotlib.patches import Patch

from ...errors import ChartError
from ...layers.series import Series
from ...model import Column, Layer, Subplot
from ...phrases import phrase
from .legend import Key, own_label
from .scale import Scale
from .style import is_blank, style_of
from .ticks import as_number

if TYPE_CHECKING:
    from .error_bars import Bounds

A = TypeVar("A", bound=Artist)
_log = logging.getLogger(__name__)


class Panel:
    def __init__(self, ax: Axes, legends: Sequence[Legend], twins: Sequence[Axes]) -> None:
        self.ax, self.twins = ax, twins
        self.x, self.y = Scale(ax.xaxis, "x"), Scale(ax.yaxis, "y")
        if self.x.label == self.y.label and not ax.collections and len(ax.figure.axes) > 3:
            self.y.label = ""  # On the diagonal of a scatter matrix it names the row, not what is drawn.
            if self.x.label and not ax.images and None not in map(as_number, self.y.names.values()):
                self.y.names, self.y.continuous = {}, True  # So do its ticks.
        self.children: list[Artist] = [child for child in ax._children if child.get_visible()]  # type: ignore[attr-defined]
        self.order = {artist: number for number, artist in enumerate(self.children)}
        self.pending = {artist: None for artist in self.children if not is_blank(artist)}
        self.key = Key(legends, ax, twins)
        self.layers: list[tuple[int, Layer]] = []
        self.drawn_by: dict[Layer, Sequence[Artist]] = {}
        self.bounds: dict[Artist, list[Bounds]] = {}
        self.bands: dict[Artist, Artist] = {}
        """The error bars and the band that belong to a line, for the reader of that line."""
        self.variable = ""
        """What the series are levels of, where that is known without a legend."""
        self.notes: list[str] = []
        self.unread: list[str] = []

    def attempt(self, reader: Callable[..., None], *arguments: Any) -> bool:
        """Runs a reader. If it fails, all that it did is undone, so that its artists are named as unread."""
        before = dict(self.pending), list(self.layers), list(self.notes), list(self.unread)
        try:
            reader(self, *arguments)
        except ChartError:
            raise
        except Exception:
            _log.debug("%s failed.", reader.__module__, exc_info=True)
            self.pending, self.layers, self.notes, self.unread = before
            return False
        return True

    def hand_over(self, subplot: Subplot) -> None:
        for _, layer in sorted(self.layers, key=lambda pair: pair[0]):
            layer.title = subplot.title
            _hush_lone_series(layer)
            subplot.layers.append(layer)
        subplot.notes = list(dict.fromkeys([*subplot.notes, *self.x.notes, *self.y.notes, *self.notes]))
        subplot.unread += self.unread

    def unclaimed(self, kind: type[A]) -> list[A]:
        return [artist for artist in self.pending if isinstance(artist, kind)]

    def plotted(self, kind: type[A]) -> list[A]:
        """The unclaimed artists whose coordinates are data."""
        return [artist for artist in self.unclaimed(kind) if self.is_data(artist)]

    def is_data(self, artist: Artist) -> bool:
        return (transform := _placement(artist)) is self.ax.transData or bool(transform == self.ax.transData)

    def spans_plot(self, artist: Artist) -> str | None:
        """The one axis on which an artist is placed, if across it the artist is measured in parts of the plot."""
        transform = _placement(artist)
        parts = (getattr(transform, "_x", None), getattr(transform, "_y", None))
        data, plot = self.ax.transData, self.ax.transAxes
        if transform is self.ax.get_xaxis_transform() or (parts[0] is data and parts[1] is plot):
            return "x"
        return "y" if transform is self.ax.get_yaxis_transform() or (parts[0] is plot and parts[1] is data) else None

    def after(self, artist: Artist, count: int) -> list[Artist]:
        start = self.order[artist] + 1
        return self.children[start : start + count]

    def note(self, key: str, artist: Artist | None = None, /, **values: object) -> None:
        """A sentence for the description. It tells all there is of `artist`, which it claims."""
        sentence = phrase(f"figures.{key}", **values)
        if artist is not None and (name := own_label(artist) or self.key.name(artist)):
            sentence = phrase("figures.named", sentence=sentence, name=name)
        self.notes.append(sentence)
        self.claim([artist])

    def claim(self, artists: Iterable[Artist | None]) -> None:
        for artist in artists:
            if artist is not None:
                self.pending.pop(artist, None)

    def add(self, layer: Layer, artists: Sequence[Artist]) -> None:
        """Layers are listed in the order in which their artists were added."""
        self.claim(artists)
        self.drawn_by[layer] = artists
        self.layers.append((min((self.order.get(artist, 0) for artist in artists), default=0), layer))

    def scales(self, horizontal: bool) -> tuple[Scale, Scale]:
        """The axis that marks stand along, and the one that they measure."""
        return (self.y, self.x) if horizontal else (self.x, self.y)

    def series(self, columns: dict[str, Column], artist: Artist, label: str | None = None) -> Series:
        return Series(columns, self.key.name(artist, label), style_of(artist).colour)

    def heading(self, series: Iterable[Series]) -> str:
        return self.key.title(one.name for one in series) or self.variable

    def merged(
        self, parts: Sequence[Series], names: Sequence[Column | None], order: Any, echo: str | None = None
    ) -> Series:
        """Several series as one. Their names, or each point's in `names`, become the column `z`.

        Names that only repeat the column `echo` are left out.
        """
        keys = dict.fromkeys(key for part in parts for key in part.columns)
        columns = {
            key: Column.join([p.columns.get(key) or Column.blank(len(p)) for p in parts]).take(order) for key in keys
        }
        colour = parts[0].colour if len({part.colour for part in parts}) == 1 else None
        if len({part.name for part in parts}) == 1 and not any(names):
            return Series(columns, parts[0].name, colour)
        each = [
            own or Column.texts([part.name]).take(np.zeros(len(part), np.intp))
            for part, own in zip(parts, names, strict=True)
        ]
        z = Column.join(each).take(order)
        if echo is None or not _repeats(z, columns[echo]):
            columns["z"] = z.named(self.key.title(z.labels) or self.variable or phrase("layers.group"))
        return Series(columns, None, colour)

    def gathered(self, columns: dict[str, Column], looks: Sequence[Series]) -> Series:
        """One series from a look for all of its points, or for each. Names that differ become the column `z`."""
        names = [look.name for look in looks]
        colour = looks[0].colour if len({look.colour for look in looks}) == 1 else None
        if len(set(names)) == 1:
            return Series(columns, names[0], colour)
        return Series(
            columns | {"z": Column.texts(names, self.key.title(names) or phrase("layers.group"))}, None, colour
        )

    def tell_apart(self, layer: Layer, colours: Mapping[str | None, Any]) -> None:
        """Makes a column of names the layer's series, with their colours."""
        key = "group" if "group" in layer.columns else "z"
        if key in layer.columns and key != layer.category:
            layer.series = key
            layer.colours = {name: colours[name] for name in layer.columns[key].labels if colours.get(name)}


def _hush_lone_series(layer: Layer) -> None:
    """One name for the whole layer is said with the layer, not at each point."""
    names = layer.columns[layer.series] if layer.series else None
    if names is not None and len(names.labels) == 1 and not np.isnan(names.values).any():
        layer.readings = [
            replace(one, say=[say for say in one.say if not (say.optional and say.column == layer.series)])
            for one in layer.readings
        ]


def _repeats(names: Column, other: Column) -> bool:
    _, firsts = np.unique(np.nan_to_num(names.values + 1j * other.values, nan=-1), return_index=True)
    return all(names.item(int(n)) in (None, str(other.item(int(n)))) for n in firsts)


def _placement(artist: Artist) -> Any:
    if isinstance(artist, PathCollection):
        return artist.get_offset_transform()
    return artist.get_data_transform() if isinstance(artist, Patch) else artist.get_transform()


def turned(horizontal: bool, along: Any, across: Any) -> tuple[Any, Any]:
    """A position along the category axis and one across it, as x and y. It is its own inverse."""
    return (across, along) if horizontal else (along, across)
