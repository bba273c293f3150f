"""The figure as a whole: finding it, leaving it alone, its subplots, and what is not read."""

import io
import pickle
import subprocess
import sys
import time

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import plotnine as p9
import pytest
from matplotlib.axes import Axes
from matplotlib.axis import Axis

from figures.reading import notes, only_layer, read, recording, values
from maidr_webmcp.errors import ChartError
from maidr_webmcp.sources.figure import find_figure, lines, start_recording, watchers

TABLE = pd.DataFrame({"x": [1, 2, 3], "y": [4, 5, 6], "kind": ["a", "b", "a"]})


def test_whatever_holds_a_figure_leads_to_it():
    figure = plt.figure()
    part = figure.subfigures(1, 2)[0]
    axes = part.subplots(2, 2)
    assert {find_figure(source) for source in (figure, part, axes, axes[0, 0])} == {figure}
    assert [find_figure(source) for source in (TABLE, np.arange(3), "a", None)] == [None] * 4


def test_a_plotnine_chart_is_left_as_it_was():
    chart = p9.ggplot(TABLE, p9.aes("x", "y")) + p9.geom_point()
    assert values(only_layer(chart), "y") == values(only_layer(chart), "y") == [4, 5, 6]
    assert (plt.get_fignums(), hasattr(chart, "figure")) == ([], False)


def test_flipped_plotnine_axes_keep_their_own_labels():
    layer = only_layer(p9.ggplot(TABLE, p9.aes("kind")) + p9.geom_bar() + p9.coord_flip())
    assert (layer.y_label, values(layer, "y"), layer.x_label, values(layer, "x")) == (
        "kind",
        ["a", "b"],
        "count",
        [2, 1],
    )


@pytest.mark.parametrize("scale", [p9.scale_y_continuous, p9.scale_y_log10, p9.scale_y_sqrt, p9.scale_y_reverse])
@pytest.mark.parametrize(
    "geom", [p9.geom_col(), p9.geom_col(position="dodge"), p9.geom_area(), p9.geom_line(position="stack")]
)
def test_plotnine_gives_own_values_on_any_scale(geom, scale):
    table = pd.DataFrame({"x": [1, 2, 1, 2], "y": [0.3, 20, 7, 0.5], "kind": list("aabb")})
    layer = only_layer(p9.ggplot(table, p9.aes("x", "y", fill="kind")) + geom + scale())
    assert sorted(zip(*(values(layer, key) for key in "zxy"), strict=True)) == list(
        zip(table.kind, table.x, table.y, strict=True)
    )


def test_a_figure_that_plotnine_already_drew_says_what_it_has_lost():
    chart = p9.ggplot(TABLE, p9.aes("x", "y", color="kind", size="x + y")) + p9.geom_point() + p9.geom_rug()
    (subplot,) = read(chart.draw()).subplots
    assert values(subplot.layers[0], "z") == ["a", "b", "a"]
    assert set(subplot.unread) == {"the values of x + y", "a layer of geom_rug"}


def test_reading_changes_nothing_and_sees_later_changes():
    figure, ax = plt.subplots()
    (bar,) = ax.bar(["a"], [1])
    figure.canvas.draw()
    canvas, pixels = figure.canvas, bytes(figure.canvas.buffer_rgba())
    assert values(only_layer(), "y") == [1]
    figure.canvas.draw()
    assert (figure.canvas, bytes(figure.canvas.buffer_rgba())) == (canvas, pixels)
    bar.set_height(7)
    assert values(only_layer(), "y") == [7]


def test_both_subplots_are_reached_by_key_and_by_tool(open_charts):
    figure, (left, right) = plt.subplots(1, 2)
    left.bar(["a"], [1])
    right.bar(["b"], [2])
    tab = open_charts(figure)
    assert [layer["subplot"]["col"] for layer in tab.charts()[0]["layers"]] == [0, 1]
    assert tab.entries("1")[0]["point"] == {"x": "b", "y": 2}
    tab.enter()
    tab.press("ArrowRight", "ArrowRight", "Enter")
    assert tab.press("ArrowRight") == "X is b, Y is 2"


def test_a_control_character_in_a_label_breaks_nothing(open_charts):
    plt.bar(["a\x07b", "c"], [1, 2])
    with pytest.warns(UserWarning, match="Glyph"):
        tab = open_charts(plt.gcf())
    assert [entry["point"]["y"] for entry in tab.entries()] == [1, 2]


def test_the_grid_skips_colour_bars_and_empty_axes_and_joins_twins():
    figure, axes = plt.subplot_mosaic("AAB;CD.", layout="constrained")
    figure.suptitle("All")
    figure.colorbar(axes["A"].imshow([[1, 2]]))
    axes["B"].plot([1, 2])
    axes["B"].twinx().bar([0], [3])
    axes["D"].scatter([1], [2])
    axes["D"].set_title("Last", loc="left")
    document = read()
    cells = [(s.row, s.col, s.title, [layer.type for layer in s.layers]) for s in document.subplots]
    assert cells == [(0, 0, "", ["heat"]), (0, 2, "", ["line", "bar"]), (1, 1, "Last", ["point"])]
    assert document.title == "All"


def test_what_is_not_read_is_named():
    figure = plt.figure()
    ax = figure.add_subplot(121)
    ax.quiver([0], [0], [1], [1])
    ax.add_patch(plt.Circle((0, 0), 1, label="zone"))
    ax.imshow(np.zeros((100, 100)), cmap="gray")
    figure.add_subplot(122, projection="3d").plot([0, 1], [0, 1], [0, 1])
    assert [subplot.unread for subplot in read().subplots] == [
        ["a field of arrows", "a shape labelled zone", "an image"],
        ["a three-dimensional plot"],
    ]


def test_a_reader_that_fails_costs_only_its_own_marks(monkeypatch):
    monkeypatch.setattr(lines, "add_curves", lambda panel, curves: (panel.claim(curves[0].artists), 1 / 0))
    plt.plot([1, 2], label="trend")
    plt.bar([0], [1])
    (subplot,) = read().subplots
    assert ([layer.type for layer in subplot.layers], subplot.unread) == (["bar"], ["a line labelled trend"])


def test_references_and_annotations_are_sentences():
    plt.plot([1, 3, 2])
    plt.ylabel("Load")
    plt.axhline(2.5, label="limit")
    plt.axvspan(0.1, 0.3)
    plt.annotate("peak", (1, 3), (0, 2), arrowprops={})
    assert notes() == [
        "A line crosses the plot where Load is 2.5. It is labelled limit.",
        "The plot is shaded where X is 0.1 through 0.3.",
        "Text where X is 1 and Load is 3: peak",
    ]


def test_too_many_points_are_refused_before_drawing(monkeypatch):
    plt.plot(np.zeros(5_000_001))
    monkeypatch.delattr(plt.Figure, "draw")
    started = time.process_time()
    with pytest.raises(ChartError, match="5,000,000"):
        read()
    assert time.process_time() - started < 1


def test_recording_is_undone_however_often_it_was_started():
    before = dict(vars(Axes)), dict(vars(Axis))
    with recording():
        start_recording()
        plt.pie([1, 3])
        assert vars(Axes)["pie"] is not before[0]["pie"]
    assert (dict(vars(Axes)), dict(vars(Axis))) == before
    assert values(only_layer(), "y") == [1, 3]
    assert values(only_layer(pickle.loads(pickle.dumps(plt.gcf()))), "y") == [0.25, 0.75]


def test_a_watcher_that_fails_does_not_cost_the_plot(monkeypatch):
    monkeypatch.setitem(watchers.WATCHERS, (Axes, "pie"), lambda call: 1 / 0)
    with recording():
        plt.pie([1, 3])
    assert only_layer().notes == ["The drawing holds each slice's share, but not its amount."]


def test_no_other_plotting_library_is_imported():
    script = """
import sys
from matplotlib.figure import Figure
from maidr_webmcp.sources import figure
figure.start_recording()
ax = Figure().subplots()
ax.bar(["a"], [1])
layers = figure.read_figure(ax.figure).layers
print(len(layers), *{"pandas", "seaborn", "plotnine", "matplotlib.pyplot"} & set(sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["1"]


@pytest.mark.parametrize(
    "overhang",
    [
        lambda ax: ax.legend(["far"], loc=(1.5, 0.5)),
        lambda ax: ax.set_yticks([0], ["a very long tick label indeed"]),
        lambda ax: ax.set_xlabel("low", labelpad=90),
        lambda ax: ax.set_title("high", pad=90),
        lambda ax: ax.inset_axes((1.3, 0, 0.2, 0.2)).axis("off") and ax.child_axes[0].plot([0, 1]),
        lambda ax: ax.figure.text(1.2, 0.5, "aside"),
    ],
)
def test_the_picture_grows_to_hold_what_hangs_over_the_edge(overhang):
    figure, ax = plt.subplots()
    ax.plot([0, 1])
    assert read().picture.frame.bounds == figure.bbox.bounds
    overhang(ax)
    frame = read().picture.frame
    assert frame.count_contains(figure.get_tightbbox().get_points() * figure.dpi) == 2


@pytest.mark.parametrize("layout", [None, "constrained"])
@pytest.mark.parametrize("pad", [0, 90])
def test_many_points_are_drawn_once_and_placed_on_their_pixels(layout, pad):
    figure, ax = plt.subplots(layout=layout)
    ax.plot(range(20_000), [0] * 20_000)
    ax.plot(5000, 1, "s", color="#ff0000", markersize=3)
    ax.set_ylabel("far", labelpad=pad)
    drawings = []
    figure.canvas.mpl_connect("draw_event", drawings.append)
    picture = read().picture
    pixels = plt.imread(io.BytesIO(picture.png))[..., :3]
    middle = np.argwhere((pixels == (1, 0, 0)).all(axis=2)).mean(axis=0)[::-1] + 0.5
    assert len(drawings) == 1
    assert picture.place(np.array([[5000.0, 1]]), ax.transData)[0] * pixels.shape[1::-1] == pytest.approx(middle, abs=1)
    assert picture.frame.padded(1).count_contains(figure.get_tightbbox().get_points() * figure.dpi) == 2
