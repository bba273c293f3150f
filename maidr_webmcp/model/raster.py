"""A figure as opaque pixels, with room for the legends and labels that hang over its edge."""

import io
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

import numpy as np
from matplotlib import rcParams
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.colors import to_rgba
from matplotlib.figure import Figure
from matplotlib.transforms import Bbox
from PIL import Image

_TICK_STEPS = ("_update_ticks", "_get_ticklabel_bboxes")
_PAD_INCHES = 0.1
_MOST_GROWTH = 5
"""In times the figure's width and height. A text at values far out of view would otherwise take gigabytes."""


def draw(figure: Figure) -> tuple[Image.Image, tuple[float, float]]:
    """The pixels, and where their bottom left corner lies among the figure's own."""
    own_canvas, corner = figure.canvas, (0.0, 0.0)
    try:
        canvas: Any = FigureCanvasAgg(figure)
        with _laid_out(figure):
            if (inches := _overhang(figure)) is None:
                canvas.draw()
            else:
                figure.savefig(io.BytesIO(), format="raw", dpi=figure.dpi, bbox_inches=inches)
                corner = (inches.x0 * figure.dpi, inches.y0 * figure.dpi)
        pixels = Image.fromarray(np.asarray(canvas.buffer_rgba()))
    finally:
        figure.set_canvas(own_canvas)
    if not figure.patch.get_visible() or to_rgba(figure.get_facecolor())[3] < 1:
        pixels = Image.alpha_composite(Image.new("RGBA", pixels.size, _backdrop(figure)), pixels)
    return pixels.convert("RGB"), corner


@contextmanager
def _laid_out(figure: Any) -> Iterator[None]:
    """Runs the layout engine once. If it ran again, it could move what has been measured."""
    if (engine := figure.get_layout_engine()) is not None:
        with suppress(ValueError):  # as `Figure.draw` does
            engine.execute(figure)
    figure._layout_engine = None
    try:
        yield
    finally:
        figure._layout_engine = engine


def _overhang(figure: Figure) -> Bbox | None:
    """The inches to draw, if anything lies outside the figure."""
    if any(ax.name != "rectilinear" for ax in figure.axes):
        figure.draw_without_rendering()  # Some projections place their labels only as they draw.
    with _ticks_measured_once(figure):
        inked = figure.get_tightbbox()
    corners = inked.get_points()
    if not np.isfinite(corners).all() or figure.bbox_inches.padded(1 / figure.dpi).count_contains(corners) == 2:
        return None
    return Bbox.intersection(inked.padded(_PAD_INCHES), figure.bbox_inches.expanded(_MOST_GROWTH, _MOST_GROWTH))


@contextmanager
def _ticks_measured_once(figure: Figure) -> Iterator[None]:
    """`get_tightbbox` finds and measures an axis's ticks again for each spine, label and title: most of its time."""
    steps = [(axis, name) for ax in figure.axes for axis in (ax.xaxis, ax.yaxis) for name in _TICK_STEPS]
    for axis, name in steps:
        setattr(axis, name, _once(getattr(axis, name)))
    try:
        yield
    finally:
        for axis, name in steps:
            delattr(axis, name)


def _once(step: Callable[..., object]) -> Callable[..., object]:
    results: list[object] = []

    def first_result(*arguments: object) -> object:
        if not results:
            results.append(step(*arguments))
        return results[0]

    return first_result


def _backdrop(figure: Figure) -> str:
    """A transparent figure gets a ground on which its labels show, whatever the page's theme."""
    ink = figure.axes[0].xaxis.label.get_color() if figure.axes else rcParams["text.color"]
    return "black" if sum(to_rgba(ink)[:3]) > 1.8 else "white"
