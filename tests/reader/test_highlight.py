import io

import matplotlib.pyplot as plt
import numpy as np
import pytest
from PIL import Image

import maidr_webmcp as mw


def figure_with_a_red_bar():
    figure, axes = plt.subplots()
    axes.bar(list("abc"), [3, 5, 2], color=["grey", "#ff0000", "grey"], label="A legend beyond the figure's edge")
    axes.legend(loc="upper left", bbox_to_anchor=(1.02, 1))
    return figure


def red_box(tab):
    pixels = np.asarray(Image.open(io.BytesIO(tab.stage().locator("img").screenshot())).convert("RGB"))
    rows, cols = np.nonzero((pixels == (255, 0, 0)).all(axis=2))
    return np.array([cols.min(), rows.min(), cols.max() + 1, rows.max() + 1]) / (pixels.shape[1::-1] * 2)


@pytest.mark.parametrize(("width", "scheme"), [(1280, "light"), (320, "dark")])
def test_the_highlight_is_the_bars_outline_at_any_size(open_charts, width, scheme):
    tab = open_charts(figure_with_a_red_bar())
    tab.page.set_viewport_size({"width": width, "height": 720})
    tab.page.emulate_media(color_scheme=scheme)
    bar = red_box(tab)
    tab.enter()
    tab.press("ArrowRight", "ArrowRight")
    assert tab.highlight() == pytest.approx(bar, abs=2 / tab.stage().bounding_box()["height"])
    assert tab.evaluate("document.documentElement.scrollWidth") <= width


@pytest.mark.parametrize(("style", "ground"), [("default", 255), ("dark_background", 0)])
def test_a_transparent_figure_gets_a_ground_on_which_its_labels_show(style, ground):
    with plt.style.context(style):
        figure = plt.subplots(facecolor="none")[0]
    assert Image.open(io.BytesIO(mw.Chart(figure).payload().picture.png)).getpixel((0, 0)) == (ground,) * 3


def test_the_pointer_shows_a_point_and_moves_only_a_reader_who_is_inside(open_charts):
    tab = open_charts(figure_with_a_red_bar())
    box, frame = red_box(tab), tab.stage().bounding_box()
    x, y = frame["x"] + box[::2].mean() * frame["width"], frame["y"] + box[1::2].mean() * frame["height"]
    tab.page.mouse.move(x, y)
    assert tab.page.locator(".mw-text").inner_text().startswith("X is b")
    assert (tab.highlight(), tab.heard()) == (pytest.approx(box, abs=0.011), [])
    tab.page.mouse.move(0, 0)
    assert tab.highlight() is None
    tab.page.mouse.click(x, y)
    assert tab.heard(1)[-1].startswith("X is b")
    assert tab.press("ArrowRight").startswith("X is c")


def test_the_page_has_as_many_nodes_for_many_points_as_for_ten(open_charts):
    counts = []
    for length in (10, 54_000):
        figure, axes = plt.subplots()
        axes.scatter(*np.random.default_rng(0).random((2, length)), s=1)
        tab = open_charts(figure)
        tab.enter()
        assert tab.press("ArrowRight", "]").endswith("Maximum")
        counts.append(tab.evaluate("document.querySelectorAll('*').length"))
    assert counts[0] == counts[1]
