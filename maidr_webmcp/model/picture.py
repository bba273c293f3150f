"""A figure drawn once, and the way from its pixels to places in that drawing."""

from __future__ import annotations

import io
from dataclasses import dataclass

import numpy as np
from matplotlib.artist import Artist
from matplotlib.backend_bases import RendererBase
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.spines import Spine
from matplotlib.transforms import Bbox, Transform
from PIL import Image

from .column import Floats

_CSS_DPI = 100
_PAD_INCHES = 0.1


@dataclass(frozen=True, eq=False)
class Picture:
    png: bytes
    width: int
    height: int
    """In CSS pixels."""
    frame: Bbox
    """The part of the figure's pixels that the picture shows."""

    @staticmethod
    def of(figure: Figure) -> Picture:
        """Draws the figure, which settles its layout, ticks and transforms. Its canvas stays as it was."""
        own_canvas, dpi = figure.canvas, figure.dpi
        try:
            canvas = FigureCanvasAgg(figure)
            canvas.draw()  # type: ignore[no-untyped-call]
            pixels = Image.fromarray(np.asarray(canvas.buffer_rgba()))  # type: ignore[no-untyped-call]
            frame = Bbox.from_bounds(0, 0, *pixels.size)
            renderer = canvas.get_renderer()  # type: ignore[no-untyped-call]
            inked = figure.bbox_inches if _fits(figure, frame, renderer) else figure.get_tightbbox(renderer)
            reach = Bbox(inked.get_points() * dpi)
            if np.isfinite(reach.extents).all() and frame.padded(1).count_contains(reach.get_points()) < 2:
                # A legend or label hangs over the edge, which takes a second, larger drawing.
                inches, file = inked.padded(_PAD_INCHES), io.BytesIO()
                figure.savefig(file, format="png", dpi=dpi, bbox_inches=inches, pil_kwargs={"compress_level": 0})
                pixels = Image.open(file)
                frame = Bbox.from_bounds(inches.x0 * dpi, inches.y0 * dpi, *pixels.size)
        finally:
            figure.set_canvas(own_canvas)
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
