"""Drawings that are easily taken for something else."""

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest
import seaborn as sns

from figures.reading import notes, only_layer, read, recording, values

RANDOM = np.random.default_rng(0)
SAMPLE = pd.DataFrame({"v": RANDOM.normal(size=60), "g": ["a", "b"] * 30, "k": ["p", "q", "r"] * 20})
WIDE = pd.DataFrame({"a": [0.1, np.nan, 0.7], "b": [0.2, 1.1, 0.3]})


@pytest.mark.parametrize("kind", ["bar", "barh", "area", "line"])
def test_a_stack_gives_own_values_and_keeps_pandas_gaps(kind):
    with recording():
        WIDE.plot(kind=kind, stacked=True)
    layer = only_layer()
    assert values(layer, layer.measure) == [0.1, None, 0.7, 0.2, 1.1, 0.3]


def test_stacked_outlines_give_own_counts():
    edges = [-4, 0, 4]
    with recording():
        sns.histplot(SAMPLE, x="v", hue="g", bins=edges, multiple="stack", element="step", fill=False)
    layer = only_layer()
    assert values(layer, "z") == ["b", "b", "a", "a"]
    assert values(layer, "y") == [n for g in "ba" for n in np.histogram(SAMPLE.v[SAMPLE.g == g], edges)[0]]


def test_stacked_densities_are_the_same_filled_or_not():
    found = []
    for fill in (True, False):
        with recording():
            ax = sns.kdeplot(SAMPLE, x="v", hue="k", multiple="stack", fill=fill, ax=plt.figure().gca())
        found.append(values(only_layer(ax), "y"))
    assert found[0] == pytest.approx(found[1])


def test_overlapping_bars_are_not_a_stack():
    plt.bar(["a", "b"], [5, 6], label="all")
    plt.bar(["a", "b"], [2, 3], label="part")
    assert [(layer.type, values(layer, "y")) for layer in read().layers] == [("bar", [5, 6]), ("bar", [2, 3])]


def test_floating_bars_say_where_they_begin_and_end():
    plt.bar(["up", "down"], [0.3, -0.1], bottom=[0, 0.3])
    layer = only_layer()
    assert [values(layer, key) for key in ("y", "start", "end")] == [[0.3, -0.1], [0, 0.3], [0.3, 0.2]]


def test_shifted_bars_stand_for_their_years():
    years = np.array([2020, 2021])
    plt.bar(years, [1, 2], 0.3)
    plt.bar(years + 0.3, [3, 4], 0.3)
    assert values(only_layer(), "x") == [2020, 2021, 2020, 2021]


def test_bars_drawn_from_their_edge_stand_for_that_edge():
    with recording():
        plt.bar(pd.to_datetime(["2020-01-01", "2020-02-01"]), [1, 2], 20, align="edge")
    assert values(only_layer(), "x") == ["2020-01-01", "2020-02-01"]


def test_a_call_for_each_bar_makes_one_chart():
    for number, name in enumerate("abc"):
        plt.bar(name, number + 1, label=name)
    layer = only_layer()
    assert (layer.type, layer.point, values(layer, "y")) == ("bar", ("x", "y"), [1, 2, 3])


def test_a_histogram_of_text_counts_each_name():
    plt.hist(list("aabbbc"))
    layer = only_layer()
    assert (values(layer, "x"), values(layer, "y")) == (["a", "b", "c"], [2, 3, 1])


def test_a_category_without_a_bar_is_named():
    sns.countplot(SAMPLE, x="g", order=["a", "z", "b"])
    assert notes() == ["No bar is drawn for z."]


@pytest.mark.parametrize("options", [{"showfliers": False}, {"sym": ""}])
def test_hidden_outliers_are_not_said_to_be_none(options):
    plt.boxplot([1, 2, 3, 4, 50], **options)
    layer = only_layer()
    assert layer.raw[0]["upperOutliers"] is None
    assert (layer.columns["max"].label, layer.columns["upperOutliers"].words(0)) == ("Upper whisker Y", "not shown")


def test_a_lone_line_in_a_violin_is_named_only_if_it_is_known():
    plt.violinplot(SAMPLE.v, showextrema=False, showmeans=True)
    assert read().layers[1].columns["y"].label == "Inner line 1"
    with recording():
        plt.figure().gca().violinplot(SAMPLE.v, showextrema=False, showmeans=True)
    assert read().layers[1].columns["y"].label == "Mean"


def test_an_arrow_is_a_limit_and_not_a_bound():
    plt.errorbar([1, 2], [5, 6], 1, uplims=[True, False])
    layer = only_layer()
    assert (values(layer, "yMin"), values(layer, "yMax")) == ([None, 5], [5, 7])


def test_hexagons_on_log_axes_lie_on_their_points():
    plt.hexbin([1, 1, 100], [10, 10, 1000], gridsize=4, xscale="log", yscale="log", mincnt=1)
    layer = only_layer()
    assert [*values(layer, "x"), *values(layer, "y")] == pytest.approx([1, 100, 10, 1000])
    assert values(layer, "count") == [2, 1]


def test_filled_contours_give_only_true_levels():
    x, y = np.meshgrid(np.arange(5.0), np.arange(5.0))
    plt.contourf(x, y, x + y, levels=[0, 2.5, 5.5, 8])
    layer = only_layer()
    assert set(values(layer, "level")) == {2.5, 5.5}
    assert np.add(values(layer, "x"), values(layer, "y")) == pytest.approx(values(layer, "level"))


def test_jitter_is_taken_out_when_recorded():
    x = np.repeat([1, 10], 30)
    with recording():
        sns.stripplot(x=x, y=SAMPLE.v, native_scale=True)
        assert values(only_layer(), "x") == x.tolist()
        sns.regplot(x=x, y=SAMPLE.v, x_jitter=0.4, fit_reg=False, ax=plt.figure().gca())
        assert values(only_layer(), "x") == x.tolist()


def test_a_sampled_colour_legend_names_no_marker():
    sns.scatterplot(SAMPLE, x="v", y="v", hue="v")
    (subplot,) = read().subplots
    assert (subplot.layers[0].point, subplot.unread) == (("x", "y"), ["the meaning of the markers' colours"])


def test_a_colour_bar_of_names():
    SAMPLE.astype({"k": "category"}).plot.scatter("v", "v", c="k", cmap="viridis")
    assert values(only_layer(), "colour") == SAMPLE.k.tolist()


def test_a_legend_does_not_name_other_marks_of_the_same_colour():
    sns.barplot(SAMPLE, x="g", y="v", errorbar=None, fill=False)
    sns.stripplot(SAMPLE, x="g", y="v", hue="k").twinx().plot([0, 1])
    assert [layer.series for layer in read().layers] == [None, "z", None]


def test_a_twin_does_not_take_the_name_of_its_look_alike():
    plt.plot([1, 2], label="left")
    plt.legend()
    plt.twinx().plot([3, 4])
    assert [layer.series for layer in read().layers] == ["z", None]


def test_levels_that_the_legend_leaves_out():
    table = pd.DataFrame({"x": [0, 1] * 11, "y": range(22), "year": np.repeat(range(2000, 2011), 2)})
    sns.lineplot(table, x="x", y="y", hue="year")
    assert "does not give the year of every line" in notes()[0]
    with recording():
        sns.lineplot(table, x="x", y="y", hue="year", ax=plt.figure().gca())
    assert values(only_layer(), "z") == table.year.astype(str).tolist()


def test_names_at_the_ends_of_lines():
    for name, end in (("north", 2), ("south", 5)):
        plt.plot([1, end])
        plt.text(1.1, end, name)
    assert values(only_layer(), "z") == ["north", "north", "south", "south"]


def test_cell_labels_are_kept_unless_all_repeat_the_values():
    sns.heatmap([[1.2, 7]], annot=[[1, 2]])
    assert values(only_layer(), "text") == ["1", "2"]
    sns.heatmap([[1.24, 7]], annot=True, ax=plt.figure().gca())
    assert ("text" not in only_layer().columns, notes()) == (True, [])


@pytest.mark.parametrize(("kind", "doubt"), [("bar", "zero"), ("barh", "zero"), ("area", "zero"), ("line", "totals")])
def test_what_pandas_may_have_changed_is_said_unless_it_was_recorded(kind, doubt):
    WIDE.plot(kind=kind, stacked=True)
    assert doubt in notes()[0]
    with recording():
        WIDE.plot(kind=kind, stacked=True)
    assert not any("may be" in note for note in notes())


def test_a_stack_of_flat_areas_is_a_stack():
    plt.stackplot([1, 2], [1, 1], [2, 2], [1, 3], [4, 2], [5, 6])
    assert values(only_layer(), "y") == [1, 1, 2, 2, 1, 3, 4, 2, 5, 6]


def test_a_trend_between_categories_is_not_moved_onto_them():
    plt.plot(["a", "b"], [1, 2])
    plt.plot([0, 0.25, 0.75], [1, 2, 3])
    assert [values(layer, "x") for layer in read().layers] == [["a", "b"], [0, 0.25, 0.75]]


def test_the_legend_has_the_last_word():
    plt.plot([1], label="a")
    plt.plot([2], label="b")
    plt.legend(["b", "a"])
    assert values(only_layer(), "z") == ["b", "a"]


def test_look_alikes_of_violins_and_boxes():
    x = np.linspace(0, 6, 50)
    plt.fill_between(x, 5 - np.exp(-x), 5 + np.exp(-x))
    plt.plot([1, 1], [0, -1], [1, 1], [2, 3], [0, 2], [1, 1])
    assert [layer.name for layer in read().layers] == ["shaded band", "line chart"]


def test_a_curve_does_not_take_the_name_of_a_reference_line():
    sns.histplot(SAMPLE.v, kde=True)
    plt.axvline(0, label="mean")
    plt.legend()
    assert [layer.series for layer in read().layers] == [None, None]


def test_a_label_on_the_first_of_a_group_names_the_group():
    for number, (colour, label) in enumerate([("r", "hot"), ("r", None), ("b", "cold")]):
        plt.plot([number], color=colour, label=label)
    plt.legend()
    assert values(only_layer(), "z") == ["hot", "hot (2)", "cold"]


def test_a_variable_that_sets_two_looks_is_said_once():
    with recording():
        layer = only_layer(sns.relplot(SAMPLE, x="k", y="v", hue="g", size="g", kind="line", errorbar=None))
    assert (layer.columns["z"].label, layer.columns["z"].labels) == ("g", ["a", "b"])
