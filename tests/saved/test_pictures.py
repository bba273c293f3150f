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
