"""Draws marks on a panel. `a` runs along the categories and `b` along the values, whichever way the layer lies."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, TypeVar

import numpy as np
from matplotlib.collections import LineCollection, PolyCollection
from matplotlib.lines import Line2D
from matplotlib.transforms import offset_copy
from numpy.typing import ArrayLike

from ....model import Column, Floats, Marks
from .lettering import LITERAL, SMALL, lettered
from .scale import banded
from .thinning import CROWD, distinct_dots, envelope, sample

if TYPE_CHECKING:
    from .panel import Panel

T = TypeVar("T")
_STRETCH = 2000
_MOST_VERTICES = 40_000
_MOST_WORDS = 120


class Pen:
    def __init__(self, panel: Panel, horizontal: bool) -> None:
        self.panel, self.axes, self.horizontal = panel, panel.axes, horizontal
        self.along, self.across = self._turned(panel.x, panel.y)
        self._words = 0

    def _turned(self, a: T, b: T) -> tuple[T, T]:
        return (b, a) if self.horizontal else (a, b)

    def _covered(self, *values: ArrayLike) -> list[Floats]:
        """Alternately `a` and `b`."""
        drawn = [(self.across if n % 2 else self.along).cover(one) for n, one in enumerate(values)]
        return list(np.broadcast_arrays(*map(np.atleast_1d, drawn)))

    def bands(self, places: Column) -> tuple[Floats, float]:
        """The middle of each value's band, and half the width of a bar in it."""
        middles = self.along.place(banded(places))
        gaps = np.diff(np.unique(middles[~np.isnan(middles)]))
        return middles, 0.4 * (gaps.min() if len(gaps) and not self.along.bands else 1.0)

    def spots(self, a: ArrayLike, b: ArrayLike) -> Marks:
        """Marks without ink."""
        return Marks.points(*self._turned(*self._covered(a, b)), self.axes.transData)

    def areas(self, a0: ArrayLike, b0: ArrayLike, a1: ArrayLike, b1: ArrayLike) -> Marks:
        """Marks without ink."""
        a0, b0, a1, b1 = self._covered(a0, b0, a1, b1)
        return Marks.rects(*self._turned(a0, b0), *self._turned(a1, b1), self.axes.transData)

    def dots(self, a: ArrayLike, b: ArrayLike, colour: Any, size: float = 6, marker: str = "o") -> Marks:
        marks = self.spots(a, b)
        x, y = marks.corners[0].T
        if len(x) > CROWD:
            kept = distinct_dots(x, y, (self.panel.x.log, self.panel.y.log))
            x, y, size = x[kept], y[kept], 2.5
        edge = 0 if marker in "oDs" else 1.2
        self.axes.add_artist(Line2D(x, y, ls="", marker=marker, ms=size, mew=edge, color=colour, zorder=3))
        return marks

    def shaded_dots(self, a: Floats, b: Floats, colours: Floats, area: float = 30) -> Marks:
        marks = self.spots(a, b)
        x, y = marks.corners[0].T
        kept = distinct_dots(x, y, (self.panel.x.log, self.panel.y.log)) if len(x) > CROWD else np.arange(len(x))
        colours = np.where(colours[kept, 3:] == 0, 0.6, colours[kept])
        self.axes.scatter(
            x[kept], y[kept], area if len(x) <= 100 else 30 if len(x) <= CROWD else 6, colours, linewidths=0, zorder=3
        )
        return marks

    def line(self, a: ArrayLike, b: ArrayLike, colour: Any, **style: Any) -> None:
        a, b = self._covered(a, b)
        if len(a) > CROWD:
            places, low, high = envelope(a, b, b, self.along.log)
            a, b = np.repeat(places, 2), np.column_stack([low, high]).ravel()
            kept = sample(len(a), _MOST_VERTICES)
            a, b = a[kept], b[kept]
        self._trace(*self._turned(a, b), color=colour, **style)

    def _trace(self, x: Floats, y: Floats, **style: Any) -> None:
        for start in range(0, len(x), _STRETCH):  # Agg refuses one very long, jagged path.
            part = slice(start, start + _STRETCH + 1)
            self.axes.add_artist(Line2D(x[part], y[part], **style))

    def strokes(
        self, a0: ArrayLike, b0: ArrayLike, a1: ArrayLike, b1: ArrayLike, colour: Any, width: Any = 1.5
    ) -> Marks:
        a0, b0, a1, b1 = self._covered(a0, b0, a1, b1)
        marks = Marks.segments(*self._turned(a0, b0), *self._turned(a1, b1), self.axes.transData)
        if isinstance(colour, str) and colour == "none":
            return marks
        if len(a0) > CROWD and np.array_equal(a0, a1, equal_nan=True):
            order = np.argsort(a0)
            a0, b0, b1 = envelope(a0[order], np.fmin(b0, b1)[order], np.fmax(b0, b1)[order], self.along.log)
            a1, colour = a0, _shared(colour)
        ends = np.column_stack([*self._turned(a0, b0), *self._turned(a1, b1)]).reshape(-1, 2, 2)
        if len(ends) > _MOST_VERTICES:
            kept = sample(len(ends), _MOST_VERTICES)
            ends, colour = ends[kept], colour[kept] if isinstance(colour, np.ndarray) else colour
        if len(ends) > CROWD and np.array_equal(b0, b1, equal_nan=True) and not isinstance(colour, np.ndarray):
            # Short ticks are drawn sooner as one broken line.
            x, y = np.pad(ends, ((0, 0), (0, 1), (0, 0)), constant_values=np.nan).reshape(-1, 2).T
            self._trace(x, y, color=colour, lw=width, solid_capstyle="butt")
        else:
            self.axes.add_collection(LineCollection(list(ends), colors=colour, linewidths=width, zorder=2), False)
        return marks

    def rects(self, a0: ArrayLike, b0: ArrayLike, a1: ArrayLike, b1: ArrayLike, colour: Any, **style: Any) -> Marks:
        """`colour` is one colour, or an array with a row for each rectangle."""
        marks = self.areas(a0, b0, a1, b1)
        (x0, y0), (x1, y1) = (corner.T for corner in marks.corners)
        (a0, b0), (a1, b1) = self._turned(x0, y0), self._turned(x1, y1)
        if len(x0) > CROWD and np.nanmax(np.abs(a1 - a0), initial=0) * 300 < self.along.high - self.along.low:
            self.strokes(a0, b0, a0, b1, _shared(colour), 1)
        else:
            self._fill(np.column_stack([x0, y0, x1, y0, x1, y1, x0, y1]).reshape(-1, 4, 2), colour, style)
        return marks

    def shapes(self, outlines: Sequence[Floats] | Floats, colour: Any, **style: Any) -> Marks:
        """Each outline is an array of (a, b) pairs."""
        if isinstance(outlines, np.ndarray):
            vertices, sizes = outlines.reshape(-1, 2), [outlines.shape[1]] * len(outlines)
        else:
            vertices, sizes = np.concatenate([np.empty((0, 2)), *outlines]), [len(one) for one in outlines]
        vertices = self.spots(*vertices.T).corners[0]
        if isinstance(outlines, np.ndarray):
            self._fill(vertices.reshape(outlines.shape), colour, style)
        else:
            self._fill(np.split(vertices, np.cumsum(sizes)[:-1]) if sizes else [], colour, style)
        return Marks("polygon", [vertices], self.axes.transData, sizes)

    def ribbons(self, outlines: Floats, widths: Floats, colours: Floats, alpha: float) -> Marks:
        """Of a crowd, only the widest and a sample of the others are drawn."""
        if len(outlines) <= 2 * CROWD:
            return self.shapes(outlines, colours, alpha=alpha)
        kept = np.union1d(np.argsort(widths)[-CROWD:], sample(len(widths), CROWD))
        self.shapes(outlines[kept], colours[kept], alpha=alpha, edgecolors="face", linewidths=0.1)
        vertices = self.spots(*outlines.reshape(-1, 2).T).corners
        return Marks("polygon", vertices, self.axes.transData, [outlines.shape[1]] * len(outlines))

    def between(self, a: ArrayLike, low: ArrayLike, high: ArrayLike, colour: Any, **style: Any) -> None:
        a, low, _, high = self._covered(a, low, a, high)
        if len(a) > CROWD:
            a, low, high = (v[:: len(v) // CROWD + 1] for v in envelope(a, low, high, self.along.log))
        gaps = np.flatnonzero(np.isnan(a + low + high))
        runs = (run[1:] if n else run for n, run in enumerate(np.split(np.arange(len(a)), gaps)))
        rings = [np.column_stack([np.r_[a[r], a[r[::-1]]], np.r_[low[r], high[r[::-1]]]]) for r in runs if len(r)]
        self.shapes(rings, colour, **style)

    def _fill(self, outlines: Any, colour: Any, style: dict[str, Any]) -> None:
        style = {"linewidths": 0.6 if "edgecolors" in style and len(outlines) < 500 else 0} | style
        self.axes.add_collection(
            PolyCollection(outlines, facecolors=colour, snap=len(outlines) < 100, **style), autolim=False
        )

    def rule(self, value: float, *, along: bool = False) -> None:
        """A dashed line across the panel at a value, or at a place `along` it."""
        if not np.isnan(value):
            place = float((self.along if along else self.across).cover(value))
            draw = self.axes.axvline if along != self.horizontal else self.axes.axhline
            draw(place, color="grey", ls="--", lw=1)

    def word(self, a: float, b: float, text: str, most: int = 20, drop: float = 0, **style: Any) -> None:
        self._words += 1
        if self._words <= _MOST_WORDS and most > 1 and np.isfinite([a, b]).all():
            style = {"ha": "center", "va": "center", "size": SMALL, "zorder": 4, **style, **LITERAL}
            place = offset_copy(self.axes.transData, self.axes.get_figure(root=True), y=-drop, units="points")
            x, y = (float(value[0]) for value in self._turned(*self._covered(a, b)))
            self.axes.text(x, y, lettered(text, most), transform=place, in_layout=False, **style)


def _shared(colour: Any) -> Any:
    """One colour for marks that are merged."""
    if not isinstance(colour, np.ndarray):
        return colour
    return tuple(colour[0]) if (colour == colour[0]).all() else "grey"
