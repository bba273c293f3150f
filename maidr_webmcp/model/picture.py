"""A figure drawn once, and the way from its pixels to places in that drawing."""

from __future__ import annotations

import io
from dataclasses import dataclass

import numpy as np
from matplotlib.figure import Figure
from matplotlib.transforms import Affine2D, Bbox, Transform

from .column import Floats
from .raster import draw

_CSS_DPI = 100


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
        pixels, corner = draw(figure)
        png = io.BytesIO()
        pixels.save(png, "png", compress_level=3, dpi=(figure.dpi, figure.dpi))
        width, height = (round(side * _CSS_DPI / figure.dpi) for side in pixels.size)
        return Picture(png.getvalue(), width, height, Bbox.from_bounds(*corner, *pixels.size))

    def place(self, points: Floats, transform: Transform) -> Floats:
        """Fractions of the picture's width and height, from its top left. A missing coordinate stays missing alone."""
        missing = ~np.isfinite(points)
        if gaps := missing.any():
            known = [np.append(points[~missing[:, axis], axis][:1], 1.0)[0] for axis in (0, 1)]
            points = np.where(missing, known, points)
        frame = self.frame
        fractions = Affine2D().translate(-frame.x0, -frame.y1).scale(1 / frame.width, -1 / frame.height)
        with np.errstate(all="ignore"):
            placed: Floats = (transform + fractions).transform(points)
        if gaps:
            placed[missing if transform.is_separable or transform.is_affine else missing.any(axis=1)] = np.nan
        return placed
