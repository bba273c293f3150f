"""One Axes while it is being read. Each reader claims the artists that it understands."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.collections import Collection, PathCollection
from matplotlib.legend import Legend
from matplotlib.lines import Line2D
from matplotlib.patches import Patch, Rectangle
from matplotlib.text import Text

from ...layers.series import Series
from ...model import Column, Layer
from .legend import Key, own_label
from .scale import Scale
from .style import has_markers, is_stroked, style_of

A = TypeVar("A", bound=Artist)


class Panel:
    def __init__(self, ax: Axes, legends: Sequence[Legend], neighbours: Sequence[Axes]) -> None:
        self.ax = ax
        self.x, self.y = Scale(ax.xaxis, "x"), Scale(ax.yaxis, "y")
        self.children: list[Artist] = [child for child in ax._children if child.get_visible()]  # type: ignore[attr-defined]
        self.order = {artist: number for number, artist in enumerate(self.children)}
        self.pending = {artist: None for artist in self.children if not is_blank(artist)}
        drawn = [child for other in neighbours for child in other._children if not is_blank(child)]  # type: ignore[attr-defined]
        groups = [group for other in neighbours for group in other.containers if len(group)]
        self.key = Key(legends, map(own_label, [*drawn, *groups]) if legends else ())
        self.layers: list[tuple[int, Layer]] = []
        self.notes: list[str] = []
        self.unread: list[str] = []

    def unclaimed(self, kind: type[A]) -> list[A]:
        return [artist for artist in self.pending if isinstance(artist, kind)]

    def plotted(self, kind: type[A]) -> list[A]:
        """The unclaimed artists whose coordinates are data."""
        return [artist for artist in self.unclaimed(kind) if self.is_data(artist)]

    def is_data(self, artist: Artist) -> bool:
        if isinstance(artist, PathCollection):
            transform = artist.get_offset_transform()
        else:
            transform = artist.get_data_transform() if isinstance(artist, Patch) else artist.get_transform()
        return bool(transform == self.ax.transData)

    def claim(self, artists: Iterable[Artist | None]) -> None:
        for artist in artists:
            if artist is not None:
                self.pending.pop(artist, None)

    def add(self, layer: Layer, artists: Sequence[Artist]) -> None:
        """Layers are listed in the order in which their artists were added."""
        self.claim(artists)
        self.layers.append((min(self.order.get(artist, 0) for artist in artists), layer))

    def scales(self, horizontal: bool) -> tuple[Scale, Scale]:
        """The axis that marks stand along, and the one that they measure."""
        return (self.y, self.x) if horizontal else (self.x, self.y)

    def series(self, columns: dict[str, Column], artist: Artist, label: str | None = None) -> Series:
        return Series(columns, self.key.name(artist, label), style_of(artist).colour)

    def heading(self, series: Iterable[Series]) -> str:
        return self.key.title(one.name for one in series)


def turned(horizontal: bool, along: Any, across: Any) -> tuple[Any, Any]:
    """A position along the category axis and one across it, as x and y. It is its own inverse."""
    return (across, along) if horizontal else (along, across)


def is_blank(artist: Artist) -> bool:
    """Draws nothing. seaborn adds such artists to carry its legend."""
    if (
        not artist.get_visible()
        or artist.get_alpha() is not None
        and not getattr(artist.get_alpha(), "any", artist.get_alpha)()
    ):
        return True
    if isinstance(artist, Line2D):
        return not len(artist.get_xydata()) or not (is_stroked(artist) or has_markers(artist))  # type: ignore[arg-type]
    if isinstance(artist, PathCollection):
        return not len(artist.get_offsets())  # type: ignore[arg-type]
    if isinstance(artist, Rectangle):
        return not (artist.get_width() or artist.get_height())
    if isinstance(artist, Collection) and not hasattr(artist, "get_coordinates"):
        return not any(len(path.vertices) for path in artist.get_paths())  # type: ignore[arg-type]
    return isinstance(artist, Text) and not artist.get_text().strip() and getattr(artist, "arrow_patch", None) is None
