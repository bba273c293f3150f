"""Loops of single calls, legends made by hand, and other ways round the usual call."""

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import plotnine as p9
import pytest
import seaborn as sns
import seaborn.objects as so
from matplotlib.lines import Line2D
from matplotlib.patches import Patch

from figures.reading import notes, only_layer, read, recording, values

PLACES, A, B = ["N", "S", "E", "W"], [12.5, 7, 19, 3.25], [4, 9.5, 6, 11]
LONG = pd.DataFrame({"place": PLACES * 2, "x": [1, 2, 3, 4] * 2, "y": A + B, "g": list("aaaabbbb")})


def points(layer, *keys):
    return sorted(zip(*(values(layer, key) for key in keys), strict=True))


def rows(*keys):
    return sorted(LONG[list(keys)].itertuples(index=False, name=None))


def objects(plot):
    plot.on(plt.figure()).plot()


def stack_in_a_loop():
    for number, (place, a, b) in enumerate(zip(PLACES, A, B, strict=True)):
        plt.bar(place, a, color="r", label="" if number else "a")
        plt.bar(place, b, bottom=a, color="b", label="" if number else "b")


def dodge_in_a_loop():
    for number, (a, b) in enumerate(zip(A, B, strict=True)):
        plt.bar(number - 0.2, a, 0.4, color="r", label="" if number else "a")
        plt.bar(number + 0.2, b, 0.4, color="b", label="" if number else "b")
    plt.xticks(range(4), PLACES)
    plt.legend()


def a_call_for_each_place():
    for number, pair in enumerate(zip(A, B, strict=True)):
        plt.bar([number - 0.2, number + 0.2], pair, 0.4, color=["r", "b"])
    plt.xticks(range(4), PLACES)
    plt.legend([Patch(color="r"), Patch(color="b")], "ab")


@pytest.mark.parametrize(
    ("draw", "kind"),
    [
        (stack_in_a_loop, "stacked_bar"),
        (dodge_in_a_loop, "dodged_bar"),
        (a_call_for_each_place, "dodged_bar"),
        (lambda: objects(so.Plot(LONG, "place", "y", color="g").add(so.Bar(), so.Stack())), "stacked_bar"),
        (lambda: objects(so.Plot(LONG, "place", "y", color="g").add(so.Bars(), so.Dodge())), "dodged_bar"),
    ],
)
def test_series_of_bars_need_not_be_calls(draw, kind):
    draw()
    layer = only_layer()
    assert (layer.type, points(layer, "x", "y", "z")) == (kind, rows("place", "y", "g"))


def test_single_bars_keep_their_own_names_colours_and_bounds():
    plt.bar(2, 5, color="r", label="late", yerr=1)
    plt.bar(1, 3, color="b", label="early")
    layer = only_layer()
    assert [values(layer, key) for key in ("x", "y", "z", "yMax")] == [[1, 2], [3, 5], ["early", "late"], [None, 6]]
    assert layer.colours == {"early": "#0000ff", "late": "#ff0000"}


def test_tasks_in_a_loop_stay_one_gantt_chart():
    for lane, start, length, job in [("m", 0, 2, "r"), ("n", 0, 1, "r"), ("m", 3, 2, "b"), ("n", 4, 1, "b")]:
        plt.barh(lane, length, left=start, color=job)
    assert points(only_layer(), "x", "start", "end") == [("m", 0, 2), ("m", 3, 5), ("n", 0, 1), ("n", 4, 5)]


def test_a_stack_that_floats_at_one_place_gives_its_ends():
    plt.bar(["a"], [1])
    plt.bar(["a", "b"], [2, 3], bottom=[1, 5])
    assert points(only_layer(), "x", "start", "end") == [("a", 0, 1), ("a", 1, 3), ("b", 5, 8)]


def test_a_stacked_call_keeps_the_names_of_its_bars():
    plt.bar(["a", "b"], [1, 2], label="base")
    plt.bar(["a", "b"], [3, 4], bottom=[1, 2], color=["r", "b"], label=["tax", "tip"])
    assert values(only_layer(), "label") == [None, None, "tax", "tip"]


@pytest.mark.parametrize("clear", [{"alpha": 0}, {"color": "none"}])
def test_bars_that_only_hold_others_up_are_no_series(clear):
    plt.bar(PLACES, A, **clear)
    plt.bar(PLACES, B, bottom=A)
    assert (values(only_layer(), "y"), values(only_layer(), "start")) == (B, A)


@pytest.mark.parametrize(
    "draw",
    [
        lambda x, y, name: plt.errorbar(x, y, 1, fmt="o", label=name),
        lambda x, y, name: (plt.vlines(x, 0, y), plt.plot(x, y, "o", label=name)),
    ],
)
def test_a_loop_of_single_points_is_one_layer(draw):
    for x, y, name in rows("x", "y", "g"):
        draw(x, y, name)
    assert points(only_layer(), "x", "y", "z") == rows("x", "y", "g")


def test_a_lone_range_keeps_its_start():
    plt.hlines(1, 3, 8)
    plt.plot(8, 1, "o")
    assert "from X 3 to 8" in notes()[0]


@pytest.mark.parametrize("together", [False, True])
def test_colours_and_dashes_may_have_a_legend_each(together):
    for colour in "rb":
        for dashes in ("-", "--"):
            plt.plot([0, 1], c=colour, ls=dashes)
    colours = [Line2D([], [], c="r", label="cnn"), Line2D([], [], c="b", label="rnn")]
    dashes = [Line2D([], [], c="k", label="train"), Line2D([], [], c="k", ls="--", label="test")]
    if not together:
        plt.gca().add_artist(plt.legend(handles=colours))
    plt.legend(handles=colours + dashes if together else dashes)
    assert values(only_layer(), "z")[::2] == ["cnn, train", "cnn, test", "rnn, train", "rnn, test"]


@pytest.mark.parametrize(
    ("draw", "handle"),
    [
        (lambda: (plt.plot([1], "r"), plt.plot([2], "b")), lambda c: Patch(color=c)),
        (lambda: plt.bar([1, 2], [1, 2], color=["r", "b"]), lambda c: Line2D([], [], c=c, lw=4)),
        (lambda: plt.scatter([1, 2], [1, 2], c=["r", "b"]), lambda c: Line2D([], [], c="w", marker="o", mfc=c)),
    ],
)
def test_a_handle_need_only_have_the_colour(draw, handle):
    draw()
    plt.legend([handle("b"), handle("r")], ["blue", "red"])
    assert values(only_layer(), "z") == ["red", "blue"]


def test_the_legend_of_lines_does_not_name_bars_on_their_twin():
    plt.bar([1, 2], [1, 2], color=["C0", "C1"])
    plt.legend(plt.twinx().plot([[1, 2], [3, 4]]), "ab")
    assert ["z" in layer.columns for layer in read().layers] == [False, True]


def test_labels_at_one_offset_belong_to_their_points():
    plt.scatter(A, B)
    for place, a, b in zip(PLACES, A, B, strict=True):
        plt.text(a + 0.2, b + 0.1, place)
    assert values(only_layer(), "text") == PLACES


def test_texts_that_merely_stand_near_points_do_not():
    plt.scatter(A, B)
    plt.text(A[0] + 0.2, B[0], "this")
    plt.text(A[1], B[1] + 0.1, "that")
    assert ("text" in only_layer().columns, len(notes())) == (False, 2)


@pytest.mark.parametrize("x", [[0.1, 0.2, 0.3, 0.4], [1, 2.5, 7, 8]])
def test_steps_about_their_places_keep_those_places(x):
    plt.fill_between(x, A, step="mid")
    assert (values(only_layer(), "x"), values(only_layer(), "y")) == (x, A)


def test_polygons_are_areas():
    objects(so.Plot(LONG, "x", "y", color="g").add(so.Area(), so.Stack()))
    assert points(only_layer(), "x", "y", "z") == rows("x", "y", "g")


@pytest.mark.parametrize(("mark", "spread"), [(so.Line(), so.Band()), (so.Dot(), so.Range())])
def test_bands_and_ranges_bound_their_estimates(mark, spread):
    objects(so.Plot(LONG, "x", "y").add(mark, so.Agg()).add(spread, so.Est(errorbar=("pi", 100))))
    assert values(only_layer(), "yMin") == list(np.minimum(A, B))


def test_dodged_ranges_have_their_categories_and_series():
    objects(so.Plot(LONG.assign(top=20), "place", ymin="y", ymax="top", color="g").add(so.Range(), so.Dodge()))
    assert points(only_layer(), "x", "start", "label") == rows("place", "y", "g")


@pytest.mark.parametrize(
    "geom",
    [
        p9.geom_text(p9.aes(label="y"), nudge_y=0.5),
        p9.geom_text(p9.aes(label="y"), position=p9.position_stack(vjust=0.5)),
        p9.geom_point(position=p9.position_dodge(0.3)),
        p9.geom_line(position=p9.position_dodge(0.3)),
        p9.geom_pointrange(p9.aes(ymin="y - 1", ymax="y + 1"), position=p9.position_dodge(0.3)),
    ],
)
def test_plotnine_marks_are_read_where_they_belong(geom):
    layers = read(p9.ggplot(LONG, p9.aes("x", "y", color="g")) + geom).layers
    assert sorted(point for layer in layers for point in points(layer, "x", "y", "z")) == rows("x", "y", "g")


def test_a_drawn_plotnine_figure_says_that_marks_are_displaced():
    chart = p9.ggplot(LONG, p9.aes("x", "y", color="g")) + p9.geom_point(position=p9.position_dodge(0.3))
    assert "dodged" in notes(chart.draw())[0]


def test_a_dodged_point_plot_keeps_its_numbers():
    def draw():
        sns.pointplot(LONG, x="x", y="y", hue="g", native_scale=True, dodge=0.3, ax=plt.figure().gca())

    draw()
    assert "dodged" in only_layer().notes[0]
    with recording():
        draw()
    assert (points(only_layer(), "x", "y", "z"), only_layer().notes) == (rows("x", "y", "g"), [])


def test_bars_coloured_by_sign_keep_the_name_of_their_call():
    plt.bar([-0.2, 0.8], [3, -2], 0.4, color=["g", "r"], label="2020")
    plt.bar([0.2, 1.2], [-1, 4], 0.4, color=["r", "g"], label="2021")
    plt.legend()
    assert points(only_layer(), "y", "z") == [(-2, "2020"), (-1, "2021"), (3, "2020"), (4, "2021")]


def test_a_colour_bar_for_marks_coloured_one_by_one_is_named_as_unread():
    scale = plt.cm.ScalarMappable(plt.Normalize(0, 20))
    plt.bar(PLACES, A, color=scale.to_rgba(B))
    plt.colorbar(scale, ax=plt.gca(), label="dose")
    assert read().unread == ["the values of dose"]


def test_a_loop_of_markers_on_one_colour_scale_has_no_series():
    for a, b in zip(A, B, strict=True):
        plt.scatter(a, a, c=b, vmin=0, vmax=20)
    plt.colorbar()
    assert (values(only_layer(), "colour"), only_layer().series, read().unread) == (B, None, [])


@pytest.mark.parametrize("options", [{}, {"hue": "g", "multiple": "dodge"}])
def test_shrunk_bars_keep_the_edges_of_their_bins(options):
    with recording():
        sns.histplot(LONG, x="y", bins=[0, 8, 12, 20], shrink=0.8, **options)
    assert set(points(only_layer(), "xMin", "xMax")) == {(0, 8), (8, 12), (12, 20)}


def test_marker_at_a_height_of_the_plot_is_no_reference_line():
    plt.plot(19, 0.5, "o", transform=plt.gca().get_xaxis_transform())
    assert notes() == []
    assert read().subplots[0].unread == ["a line"]
