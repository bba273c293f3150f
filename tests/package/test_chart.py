"""The Python surface, with no front end."""

import subprocess
import sys

import matplotlib.pyplot as plt
import numpy as np
import pytest
from support.charts import bars, chart, layer, line, points
from traitlets import TraitError

import maidr_webmcp as mw


def test_importing_prints_patches_and_switches_nothing():
    code = """
import matplotlib, matplotlib.axes, matplotlib.figure, sys
classes = matplotlib.axes.Axes, matplotlib.figure.Figure
state = lambda: [dict(dict.items(matplotlib.rcParams)), *(dict(vars(one)) for one in classes)]
before = state()
from maidr_webmcp import *
assert state() == before
enable(); disable()
assert state() == before
assert not {"mcp", "matplotlib.pyplot", "pandas"} & set(sys.modules)
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: mw.Chart(3), "int is not a chart. Give a matplotlib Figure"),
        (lambda: mw.Chart(bars(), id=""), "id is empty"),
        (lambda: mw.Chart(bars(), title=3), "title is of type int"),
        (lambda: mw.Chart(bars()).navigate_to("9", row=0, col=0), r"no layer '9'. Its layers are \['0'\]"),
        (lambda: mw.Chart(bars()).navigate_to("0", row=0, col=4), "no col 4. Give a whole number from 0 and below 4"),
        (lambda: mw.Chart(bars()).navigate_to("0", point_index=0), "addressed by row and col"),
        (lambda: mw.Chart(chart(layer("point", points([1], [1])))).navigate_to("0", 0, 0), "addressed by point_index"),
        (lambda: mw.Chart(plt.figure()).append_data({"x": 1, "y": 1}), "needs a chart made from MAIDR JSON"),
        (lambda: mw.save_html([], "never.html"), "list of charts is empty"),
    ],
)
def test_a_mistake_raises_one_error_that_names_the_fix(make, message):
    with pytest.raises(mw.ChartError, match=message):
        make()


def test_a_failed_update_leaves_the_chart_as_it_was(open_charts):
    one = mw.Chart(bars())
    with pytest.raises(mw.ChartError):
        one.set_data(chart(layer("heat", {"x": ["a", "b"], "y": ["c"], "points": [[1]]})))
    with pytest.raises(mw.ChartError):
        one.append_data({"x": "Mon"})
    one.append_data({"x": "Mon", "y": 99})
    stats = open_charts(one).call("describe_layer", layerId="0")["content"]["stats"]
    assert (stats["count"], stats["max"]["point"]) == (5, {"x": "Mon", "y": 99})


def test_a_failed_save_leaves_the_earlier_page(tmp_path):
    page = mw.save_html(bars(), tmp_path / "page.html")
    before = page.read_bytes()
    with pytest.raises(mw.ChartError):
        mw.save_html([bars(), object()], page)
    assert page.read_bytes() == before


def test_position_and_embedding_are_read_only():
    one = mw.Chart(bars())
    for name in ("position", "embedding"):
        assert getattr(one, name) is None
        with pytest.raises(TraitError):
            setattr(one, name, {})


def test_reading_a_figure_leaves_it_as_it_was():
    figure, axes = plt.subplots()
    axes.plot([1, 2], label="A legend that hangs over the edge")
    axes.legend(loc="upper left", bbox_to_anchor=(1, 1))

    def drawn():
        figure.canvas.draw()
        return figure.canvas, figure.dpi, bytes(figure.canvas.buffer_rgba())

    before = drawn()
    mw.Chart(figure)
    assert drawn() == before


def test_appends_are_merged_and_send_little_more_than_what_is_new():
    values = np.random.default_rng(0).random(20_100).tolist()
    one = mw.Chart(line(values[:20_000], values[:20_000:2], maxWidth=20_000))
    sent = []
    one.send = lambda message, buffers: sent.append(len(buffers[0]))
    with one._pacer.working:
        for n, value in enumerate(values[20_000:], 20_000):
            one.append_data({"x": n, "y": value})
    assert len(one.payload().data) > 300_000
    assert len(sent) == 1
    assert sent[0] < 20_000


def test_past_the_limit_a_figure_is_refused_before_it_is_drawn():
    figure, axes = plt.subplots()
    axes.plot(np.zeros(5_000_001))
    figure.draw = lambda renderer: pytest.fail("drawn")
    with pytest.raises(mw.ChartError, match="the limit is 5,000,000"):
        mw.Chart(figure)
