import io

import numpy as np
import pytest
from matplotlib.figure import Figure
from PIL import Image

from maidr_webmcp.model import Picture
from maidr_webmcp.payload.png import compact


def pixels(png):
    return np.asarray(Image.open(io.BytesIO(png)).convert("RGBA"), int)


@pytest.mark.parametrize(
    ("method", "shape", "shrinks"),
    [("plot", (12, 2), True), ("imshow", (90, 90, 3), False)],
)
def test_a_stored_picture_is_smaller_only_if_it_looks_the_same(method, shape, shrinks):
    figure = Figure()
    getattr(figure.subplots(), method)(np.random.default_rng(0).random(shape))
    drawn = Picture.of(figure).png
    stored = compact(drawn)
    assert (len(stored) < len(drawn) / 2) is shrinks
    assert np.abs(pixels(stored) - pixels(drawn)).max() <= (8 if shrinks else 0)


def test_text_far_out_of_view_does_not_make_a_vast_picture():
    figure = Figure((4, 3))
    figure.subplots().text(40, 40, "far")
    picture = Picture.of(figure)
    assert 400 < picture.width <= 1200
    assert 300 < picture.height <= 900


@pytest.mark.parametrize("pad", [0, 90])
def test_a_figure_is_drawn_once_and_follows_later_changes(pad):
    figure, drawings = Figure(), []
    axes = figure.subplots()
    axes.set_ylabel("label", labelpad=pad)
    figure.canvas.mpl_connect("draw_event", drawings.append)
    before = Picture.of(figure)
    assert len(drawings) == 1
    axes.set_yticks([0], ["a very long tick label indeed"])
    assert Picture.of(figure).width > before.width
