"""How an artist looks, in terms that a legend's handle shares with it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.collections import Collection, LineCollection, PathCollection
from matplotlib.colors import to_hex, to_rgba
from matplotlib.lines import Line2D
from matplotlib.patches import Patch, Rectangle
from matplotlib.path import Path
from matplotlib.text import Text

_hex = lru_cache(maxsize=1024)(to_hex)


class Style(NamedTuple):
    family: str
    colour: str | None
    marker: Any = None
    dashes: Any = None
    hatch: str | None = None
    size: float | None = None

    @property
    def unsized(self) -> "Style":
        """A legend draws its handles at sizes of its own."""
        return self._replace(size=None)


def style_of(artist: Artist) -> Style:
    if isinstance(artist, Line2D):
        marker = artist._marker  # type: ignore[attr-defined]
        shape = outline(marker.get_path().transformed(marker.get_transform())) if marker else None
        if is_stroked(artist) or not marker:
            pattern = artist._unscaled_dash_pattern[1]  # type: ignore[attr-defined]
            return Style(
                "line", _hex(to_rgba(artist.get_color())), shape, tuple(pattern or ()), size=artist.get_linewidth()
            )
        colour = _first_visible(artist.get_markerfacecolor(), artist.get_markeredgecolor())
        return Style("marker", colour, shape, size=artist.get_markersize() ** 2)
    if isinstance(artist, Patch):
        colour = _first_visible(artist.get_facecolor(), artist.get_edgecolor())
        return Style("patch", colour, hatch=artist.get_hatch() or None)
    if isinstance(artist, Collection):
        colour = _first_visible(*artist.get_facecolor()[:1], *artist.get_edgecolor()[:1])
        if isinstance(artist, PathCollection):
            shape = next((outline(path) for path in artist.get_paths()), None)
            return Style("marker", colour, shape, size=next(iter(artist.get_sizes()), None))
        if isinstance(artist, LineCollection):
            return Style("line", colour, dashes=())
        return Style("patch", colour, hatch=artist.get_hatch() or None)
    return Style("other", None)


def styles_of(collection: Collection, count: int) -> list[Style]:
    """The style of each shape in a collection."""
    style = style_of(collection)
    colours = collection.get_facecolor() if len(collection.get_facecolor()) else collection.get_edgecolor()
    if len(colours) < 2:
        return [style] * count
    return [style._replace(colour=to_hex(colours[n % len(colours)])) for n in range(count)]  # type: ignore[arg-type]


def palette_of(twins: Sequence[Axes], family: str) -> set[str | None]:
    """The colours in which one family of marks is drawn."""
    found: set[str | None] = set()
    for artist in (artist for ax in twins for artist in (*ax.lines, *ax.patches, *ax.collections)):
        if not is_blank(artist) and (style := style_of(artist)).family == family:
            faces: Any = artist.get_facecolor() if isinstance(artist, Collection) else ()
            found |= {style.colour, *map(to_hex, np.unique(faces, axis=0) if len(faces) > 1 else ())}
    return found


def is_density(artist: Artist) -> bool:
    """seaborn pins a density curve to zero and leaves its top free."""
    return any(list(edges) == [0, np.inf] for edges in artist.sticky_edges)


def outline(marker: Path) -> bytes:
    return bytes((np.round(np.asarray(marker.vertices), 4) + 0.0).tobytes())


def is_stroked(line: Line2D) -> bool:
    return line.get_linestyle() not in ("None", "", " ") and line.get_linewidth() > 0


def has_markers(line: Line2D) -> bool:
    return bool(line._marker)  # type: ignore[attr-defined]


def has_arrow(text: Text) -> bool:
    return getattr(text, "arrow_patch", None) is not None


def _first_visible(*colours: Any) -> str | None:
    for colour in colours:
        rgba = tuple(colour.tolist()) if isinstance(colour, np.ndarray) and len(colour) == 4 else to_rgba(colour)
        if rgba[3]:
            return _hex(rgba)
    return None


def is_blank(artist: Artist) -> bool:
    """Draws nothing. seaborn adds such artists to carry its legend."""
    alpha = artist.get_alpha()
    if not artist.get_visible() or (alpha is not None and not np.any(alpha)):
        return True
    if isinstance(artist, Line2D):
        return not len(artist.get_xydata()) or not (is_stroked(artist) or has_markers(artist))  # type: ignore[arg-type]
    if isinstance(artist, PathCollection):
        return not len(artist.get_offsets())  # type: ignore[arg-type]
    if isinstance(artist, Rectangle):
        return not (artist.get_width() or artist.get_height())
    if isinstance(artist, Collection) and not hasattr(artist, "get_coordinates"):
        return not any(len(path.vertices) for path in artist.get_paths())  # type: ignore[arg-type]
    return isinstance(artist, Text) and not artist.get_text().strip() and not has_arrow(artist)
