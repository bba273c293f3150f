"""Each text and legend entry goes to the mark that it is about, or to none."""

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import plotnine as p9
import pytest
import seaborn as sns
from matplotlib.lines import Line2D
from matplotlib.patches import Patch

from figures.reading import notes, only_layer, read, values
from maidr_webmcp import Chart

PLACES, A, B = ["N", "S", "E", "W"], np.array([12.5, 7, 19, 3.25]), np.array([4, 9.5, 6, 11])


def labels():
    return [values(layer, "text") if "text" in layer.columns else None for layer in read().layers]


def kilos(amounts):
    return [f"{amount:g} kg" for amount in amounts]


def description():
    return " ".join(Chart(plt.gcf()).payload().paragraphs)


def series():
    return [list(dict.fromkeys(values(layer, "z"))) for layer in read().layers]


@pytest.mark.parametrize("draw", [plt.plot, plt.bar])
def test_labels_of_a_layer_over_bars_are_not_the_bars(draw):
    plt.bar(PLACES, A + B)
    draw(PLACES, B)
    for place, (height, text) in enumerate(zip(B, kilos(B), strict=True)):
        plt.text(place, height + 0.5, text)
    assert labels() == [None, kilos(B)]


def test_label_of_a_reference_line_is_not_a_bars():
    plt.bar(PLACES, A)
    plt.axhline(10)
    plt.text(0, 10, "Target")
    assert labels() == [None]
    assert "Text where X is N and Y is 10: Target" in notes()


@pytest.mark.parametrize("lift", [0, 0.2])
def test_text_at_the_end_of_a_segment_labels_no_segment(lift):
    plt.bar(PLACES, A)
    plt.bar(PLACES, B, bottom=A)
    for place, height in [*enumerate(A), *enumerate(A + B)]:
        plt.text(place, height + lift, f"{height:g} kg")
    assert labels() == [None]
    assert len(notes()) == 8


def test_text_over_a_group_is_not_its_middle_bars():
    ax = pd.DataFrame({"a": A, "b": B, "c": A / 2}, PLACES).plot.bar()
    for place in range(4):
        ax.text(place, 21, f"n={place}")
    assert labels() == [None]
    assert len(notes()) == 4


def test_labels_at_the_corners_of_touching_bars():
    ax = pd.DataFrame({"a": A, "b": B}, PLACES).plot.bar()
    for bar in ax.patches[::-1]:
        ax.text(bar.get_x(), bar.get_height() * 1.005, f"{bar.get_height():g} kg")
    assert labels() == [kilos([*A, *B])]


def test_callout_at_the_end_of_a_line_is_not_its_name():
    plt.plot(np.column_stack([A, B]))
    plt.annotate("Record", (3, 11), (1, 15), arrowprops={})
    assert series() == [["Series 1", "Series 2"]]
    assert notes() == ["Text where X is 3 and Y is 11: Record"]


def test_entry_of_another_subplot_does_not_rename_a_line():
    figure, (top, bottom) = plt.subplots(2)
    top.plot(A, label="heat")
    bottom.plot(B, label="rain")
    figure.legend(*top.get_legend_handles_labels())
    assert series() == [["heat"], ["rain"]]
    assert notes() == []


def test_faint_line_is_not_the_mean_of_its_colour():
    plt.plot(A, "k", lw=3, label="mean")
    plt.plot(B, "k", lw=0.5)
    plt.plot(B + 1, "r", label="seen")
    plt.legend()
    assert series() == [["mean", "Series 2", "seen"]]


def test_list_of_names_outlasts_the_colour_cycle():
    plt.plot(np.arange(24).reshape(2, 12))
    plt.legend(list("abcdefghijkl"))
    assert series() == [list("abcdefghijkl")]


def test_entries_that_look_alike_are_listed():
    plt.bar(PLACES[:2], A[:2], color="b")
    plt.bar(PLACES[2:], A[2:], color="b", alpha=0.3)
    plt.legend(handles=[Patch(color="b", label="actual"), Patch(color="b", alpha=0.3, label="forecast")])
    assert notes() == ["The legend also lists actual, forecast. Which marks these stand for was not read."]


def test_empty_hatch_is_no_hatch():
    plt.bar([-0.2, 0.8], A[:2], 0.4, color="r", hatch="")
    plt.bar([0.2, 1.2], B[:2], 0.4, color="r", hatch="//")
    plt.legend(handles=[Patch(fc="w", label="before"), Patch(fc="w", hatch="//", label="after")])
    assert series() == [["before", "after"]]


def error_bar(x, y, colour, label):
    plt.errorbar(x, y, 1, fmt="o", color=colour, label=label)


def lollipop(x, y, colour, label):
    plt.vlines(x, 0, y, color=colour)
    plt.plot(x, y, "o", color=colour, label=label)


@pytest.mark.parametrize("draw", [error_bar, lollipop])
@pytest.mark.parametrize("names", [("a", "b"), (None, None)])
def test_loop_of_dodged_marks_keeps_series_and_places(draw, names):
    for place in range(2):
        draw(place - 0.1, A[place], "r", None if place else names[0])
        draw(place + 0.1, B[place], "b", None if place else names[1])
    plt.xticks([0, 1], PLACES[:2])
    layer = only_layer()
    assert values(layer, "x") == ["N", "N", "S", "S"]
    assert values(layer, "y") == [12.5, 4, 7, 9.5]
    assert values(layer, "z") == [names[0] or "Series 1", names[1] or "Series 2"] * 2


def test_band_beside_a_line_is_not_its_bounds():
    plt.plot(A)
    plt.fill_between(range(4), B, B + 1)
    line, band = read().layers
    assert "yMin" not in line.columns
    assert values(band, "yMin") == list(B)


def test_plotnine_series_have_the_labels_of_their_scale():
    table = pd.DataFrame({"x": [1, 2], "y": [3, 4], "g": ["a", "b"]})
    chart = p9.ggplot(table, p9.aes("x", "y", color="g")) + p9.geom_point()
    layer = only_layer(chart + p9.scale_color_manual(["b", "r"], labels=["Alpha", "Beta"]))
    assert values(layer, "z") == ["Alpha", "Beta"]


def test_plotnine_facets_have_the_labels_of_their_strips():
    table = pd.DataFrame({"x": [1, 2], "y": [3, 9], "g": ["a", "b"]})
    facets = p9.facet_grid(rows="g", labeller=p9.labeller(rows={"a": "Alpha", "b": "Beta"}))
    subplots = read(p9.ggplot(table, p9.aes("x", "y")) + p9.geom_point() + facets).subplots
    assert [subplot.title for subplot in subplots] == ["g = Alpha", "g = Beta"]


def test_entry_beside_a_band_names_only_lines_of_its_colour():
    plt.plot(A, color="b")
    plt.fill_between(range(4), A - 1, A + 1, color="b")
    plt.plot(B, color="r")
    plt.legend(["fit", "interval"])
    assert series() == [["fit", "Series 2"]]


def test_twins_of_one_colour_keep_their_own_legends():
    plt.plot(A)
    plt.legend(["heat"])
    plt.twinx().plot(B)
    plt.legend(["rain"])
    assert series() == [["heat"], ["rain"]]


def test_list_of_names_reaches_error_bars():
    plt.errorbar(PLACES, A, 1, fmt="o")
    plt.errorbar(PLACES, B, 1, fmt="s")
    plt.legend(["a", "b"])
    assert series() == [["a"], ["b"]]


TWELVE = [f"part {letter}" for letter in "abcdefghijkl"]


def test_repeated_colour_takes_no_name_from_a_short_list():
    for place in range(12):
        plt.bar(place, place + 1)
    plt.legend(TWELVE[:3])
    assert values(only_layer(), "z") == [None, None, "part c", *[None] * 9]
    assert notes() == ["The legend also lists part a, part b. Which marks these stand for was not read."]


@pytest.mark.parametrize("colours", [None, ["r", "g", "b", "c", "m"]])
def test_order_names_the_slices_of_a_pie(colours):
    plt.pie(range(1, 13), colors=colours)
    plt.legend(TWELVE)
    assert values(only_layer(), "x") == TWELVE
    assert notes() == []


@pytest.mark.parametrize("reverse", [False, True])
def test_order_names_the_bands_of_a_stack(reverse):
    plt.stackplot([0, 1], np.arange(1, 25).reshape(12, 2))
    plt.legend(TWELVE, reverse=reverse)
    assert series() == [TWELVE]
    assert notes() == []


def test_labelled_slices_keep_their_legend_entries():
    plt.pie(A, labels=PLACES)
    plt.legend(kilos(A))
    assert (values(only_layer(), "x"), values(only_layer(), "label")) == (PLACES, kilos(A))


def test_entry_that_looks_like_no_mark_is_listed():
    plt.plot(A)
    plt.legend(handles=[Line2D([], [], color="k", ls=":", label="estimate")])
    assert notes() == ["The legend also lists estimate. Which marks these stand for was not read."]


def test_entry_of_another_subplot_is_not_listed():
    figure, (top, bottom) = plt.subplots(2)
    top.plot(A, "r", label="heat")
    bottom.plot(B, "b", label="rain")
    figure.legend()
    assert notes() == []


def test_entry_added_to_a_seaborn_legend_leaves_its_levels():
    table = pd.DataFrame({"x": A, "y": B, "kind": list("aabb"), "side": list("lrlr")})
    sns.scatterplot(table, x="x", y="y", hue="kind", style="side")
    plt.plot(A, "--", label="target")
    plt.legend()
    assert series() == [["a, l", "a, r", "b, l", "b, r"], ["target"]]


def test_line_of_totals_is_not_the_edge_of_a_stack():
    plt.stackplot(range(4), A, B)
    plt.plot(A + B, "k", label="total")
    assert series() == [["Series 1", "Series 2"], ["total"]]


def test_texts_beyond_the_longer_of_two_bars_label_neither():
    plt.barh(PLACES, A)
    plt.barh(PLACES, B, height=0.3)
    for place, end in enumerate(np.maximum(A, B)):
        plt.text(end + 0.2, place, f"{B[place] / A[place]:.0%} of target")
    assert labels() == [None, None]
    assert len(notes()) == 4


def test_fit_has_the_name_of_its_markers():
    sns.regplot(x=A, y=B, ci=None, label="a")
    sns.regplot(x=A, y=-B, ci=None, label="b")
    assert series() == [["a", "b"], ["a", "b"]]


def test_markers_of_a_loop_keep_their_sizes():
    for x, y in zip(A, B, strict=True):
        plt.scatter(x, y, s=10 * x, color="b")
    assert values(only_layer(), "size") == list(10 * A)


def test_bar_of_another_colour_is_named():
    plt.bar(PLACES, A, color=["grey", "grey", "red", "grey"])
    assert only_layer().notes == ["The bars are grey, except for E (red)."]


def test_correlation_of_several_series_says_so():
    plt.scatter(A, A)
    plt.scatter(A, -A)
    assert "Over all series together, the correlation" in description()


def test_inner_ring_takes_no_names_from_the_outer():
    plt.pie([1, 2], labels=["up", "down"], colors=["r", "b"])
    plt.pie([2, 1], radius=0.5, colors=["r", "b"])
    plt.legend()
    assert values(read().layers[1], "x") == ["unlabelled slice 1", "unlabelled slice 2"]


def test_faint_cloud_is_not_the_markers_of_its_colour():
    plt.scatter(A, B, c="b", label="train")
    plt.scatter(B, B, c="b", alpha=0.2)
    plt.scatter(B, A, c="r", label="test")
    plt.legend()
    assert series() == [["train", "Series 1", "test"]]


def test_points_without_a_name_are_given_none():
    for place in range(3):
        plt.errorbar(place, place + 1, 0.5, fmt="o", label=None if place else "first")
    text = description()
    assert "Y is highest, 3, at X 2." in text
    assert "Series: first (blue), points without a name." in text
    assert "rises" not in text
