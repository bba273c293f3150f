"""A figure drawn once, and the way from its pixels to places in that drawing."""

from __future__ import annotations

import io
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any

import numpy as np
from matplotlib import rcParams
from matplotlib.artist import Artist
from matplotlib.backend_bases import RendererBase
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.colors import to_rgba
from matplotlib.figure import Figure
from matplotlib.spines import Spine
from matplotlib.transforms import Bbox, Transform
from PIL import Image

from .column import Floats

_CSS_DPI = 100
_PAD_INCHES = 0.1
_MANY_POINTS = 20_000


@dataclass(frozen=True, eq=False)
class Picture:
    png: bytes
    width: int
    height: int
    """In CSS pixels."""
    frame: Bbox
    """The part of the figure's pixels that the picture shows."""

    @staticmethod
    def of(figure: Figure, points: int = 0) -> Picture:
        """Draws the figure, which settles its layout, ticks and transforms. Its canvas stays as it was.

        A legend or label that hangs over the edge takes a larger drawing. With many `points` the figure is measured
        before it is drawn. With few, measuring first would cost every figure more than a second drawing costs some.
        """
        own_canvas, dpi = figure.canvas, figure.dpi
        try:
            canvas: Any = FigureCanvasAgg(figure)
            renderer, measured = canvas.get_renderer(), points >= _MANY_POINTS
            if not measured:
                canvas.draw()
            elif (engine := figure.get_layout_engine()) is not None:
                with suppress(ValueError):  # as `Figure.draw` does
                    engine.execute(figure)
            frame = Bbox.from_bounds(0, 0, renderer.width, renderer.height)
            fits = not measured and _fits(figure, frame, renderer)
            inked = figure.bbox_inches if fits else figure.get_tightbbox(renderer)
            reach, corner = inked.get_points() * dpi, (0.0, 0.0)
            if np.isfinite(reach).all() and frame.padded(1).count_contains(reach) < 2:
                inches = inked.padded(_PAD_INCHES)
                with _layout_held(figure):
                    figure.savefig(io.BytesIO(), format="raw", dpi=dpi, bbox_inches=inches)
                corner = (inches.x0 * dpi, inches.y0 * dpi)
            elif measured:
                with _layout_held(figure):
                    canvas.draw()
            pixels = Image.fromarray(np.asarray(canvas.buffer_rgba()))
            frame = Bbox.from_bounds(*corner, *pixels.size)
        finally:
            figure.set_canvas(own_canvas)
        if not figure.patch.get_visible() or to_rgba(figure.get_facecolor())[3] < 1:
            pixels = Image.alpha_composite(Image.new("RGBA", pixels.size, _backdrop(figure)), pixels)
        png = io.BytesIO()
        pixels.save(png, "png", compress_level=3, dpi=(dpi, dpi))
        scale = _CSS_DPI / dpi
        return Picture(png.getvalue(), round(frame.width * scale), round(frame.height * scale), frame)

    def place(self, points: Floats, transform: Transform) -> Floats:
        """Fractions of the picture's width and height, from its top left. A missing coordinate stays missing alone."""
        missing = ~np.isfinite(points)
        if gaps := missing.any():
            known = [np.append(points[~missing[:, axis], axis][:1], 1.0)[0] for axis in (0, 1)]
            points = np.where(missing, known, points)
        with np.errstate(all="ignore"):
            placed: Floats = np.asarray(transform.transform(points), dtype=np.float64) - (self.frame.x0, self.frame.y1)
        placed /= (self.frame.width, -self.frame.height)
        if gaps:
            placed[missing if transform.is_separable or transform.is_affine else missing.any(axis=1)] = np.nan
        return placed


def _backdrop(figure: Figure) -> str:
    """A transparent figure gets a ground on which its labels show, whatever the page's theme."""
    ink = figure.axes[0].xaxis.label.get_color() if figure.axes else rcParams["text.color"]
    return "black" if sum(to_rgba(ink)[:3]) > 1.8 else "white"


@contextmanager
def _layout_held(figure: Any) -> Iterator[None]:
    """A layout engine that ran again could move what has been measured."""
    engine, figure._layout_engine = figure._layout_engine, None
    try:
        yield
    finally:
        figure._layout_engine = engine


def _fits(figure: Figure, frame: Bbox, renderer: RendererBase) -> bool:
    """True only if nothing hangs over the edge. `get_tightbbox` lays out every tick again, at a third of a drawing."""
    if figure.subfigs or any(ax.name != "rectilinear" or ax.child_axes for ax in figure.axes):
        return False
    parts: list[Artist] = [part for part in figure.get_default_bbox_extra_artists() if part not in figure.axes]
    for ax in figure.axes:
        parts += [ax.title, ax._left_title, ax._right_title]  # type: ignore[attr-defined]
        for axis in (ax.xaxis, ax.yaxis):
            ends = axis.get_view_interval()
            low, high = np.sort(ends) + np.ptp(ends) * np.array([-1e-9, 1e-9])
            ticks = (tick for tick in (*axis.majorTicks, *axis.minorTicks) if low <= (tick.get_loc() or 0) <= high)
            parts += [axis.label, axis.offsetText, *(label for tick in ticks for label in (tick.label1, tick.label2))]
    shown = (part for part in parts if part.get_visible() and not isinstance(part, Spine))
    boxes = [*(ax.bbox for ax in figure.axes), *(part.get_tightbbox(renderer) for part in shown)]
    corners = np.concatenate([np.empty((0, 2)), *(box.get_points() for box in boxes if box is not None)])
    corners = corners[np.isfinite(corners).all(axis=1)]
    return frame.padded(1).count_contains(corners) == len(corners)
