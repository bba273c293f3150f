"""Speech and descriptions claim no more than the figure shows."""

from datetime import time

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest
import seaborn as sns
from sklearn.tree import DecisionTreeRegressor, plot_tree

import maidr_webmcp as mw
from figures.reading import notes, only_layer, read, recording, values

SAMPLE = pd.DataFrame({"v": np.arange(24.0), "g": ["a", "b"] * 12, "k": ["p", "q", "r"] * 8})


def spoken(layer):
    return [layer.columns[say.column].label for say in layer.readings[0].say]


def test_a_lone_series_is_not_named_at_every_point():
    pd.Series([1, 2], name="wind").plot()
    assert (spoken(only_layer()), values(only_layer(), "z")) == (["X", "wind"], ["wind", "wind"])
    plt.plot([3, 4], label="rain")
    assert spoken(only_layer()) == ["X", "Y", "Group"]


@pytest.mark.parametrize(
    ("draw", "summed"),
    [
        (lambda: sns.barplot(SAMPLE, x="k", y="v", hue="g", errorbar="sd"), False),
        (lambda: sns.barplot(SAMPLE, x="k", y="v", hue="g", errorbar=None), False),
        (lambda: SAMPLE.pivot_table("v", "k", "g").plot.bar(ylabel="Mean v"), False),
        (lambda: SAMPLE.pivot_table("v", "k", "g").plot.bar(yerr=1), False),
        (lambda: sns.barplot(SAMPLE, x="k", y="v", hue="g", estimator="sum", errorbar=None), True),
        (lambda: sns.countplot(SAMPLE, x="k", hue="g"), True),
        (lambda: SAMPLE.pivot_table("v", "k", "g").plot.bar(), True),
        (lambda: SAMPLE.pivot_table("v", "k", "g").plot.bar(stacked=True, ylabel="Mean v"), True),
    ],
)
def test_estimates_are_not_added_up(draw, summed):
    with recording():
        draw()
    assert len(only_layer().rows) == 2 + summed


def test_a_large_tree_says_how_many_texts_are_left_out():
    x = np.arange(32)[:, None]
    texts = plot_tree(DecisionTreeRegressor().fit(x, x), fontsize=4)
    *listed, last = notes()
    assert last == f"Further pieces of text that are not listed: {len(texts) - len(listed)}."
    assert read().subplots[0].unread == ["the arrows that lead from pieces of text"]


def test_bars_of_several_colours_are_not_given_one():
    plt.bar(["a", "b"], [1, -1], color=["green", "red"])
    assert only_layer().colours == {}


def test_counts_are_not_named_after_what_was_counted():
    plt.hist([30, 40, 40], label="age")
    assert spoken(only_layer())[1] == "Y"


def test_shading_reaches_to_where_the_line_crosses():
    x, y = np.arange(4), np.array([-1, 1, 1, -1])
    plt.plot(x, y)
    plt.fill_between(x, y, where=y > 0, interpolate=True)
    assert notes() == ["The area between a line and 0 is shaded from 0.5 to 2.5."]


def test_a_funnel_gives_lengths_and_no_ends():
    lengths = np.array([100, 60, 10])
    plt.barh(["a", "b", "c"], lengths, left=(100 - lengths) / 2)
    assert (spoken(only_layer()), values(only_layer(), "x")) == (["Y", "X"], [100, 60, 10])


def test_times_of_day_are_said_as_on_a_clock():
    pd.Series([1, 2], [time(0), time(9, 30, 5)]).plot()
    assert (values(only_layer(), "x"), notes()) == (["00:00", "09:30:05"], [])


def test_bars_that_share_years_across_twin_axes_stand_for_them():
    years = np.array([2020, 2021])
    with recording():
        plt.bar(years - 0.2, [1, 2], 0.4)
        plt.twinx().bar(years + 0.2, [30, 40], 0.4)
    assert [values(layer, "x") for layer in read().layers] == [[2020, 2021]] * 2


def test_a_numeric_hue_is_said_once():
    with recording():
        sns.scatterplot(x=[1, 2], y=[3, 4], hue=pd.Series([4, 6], name="gears"), palette="deep")
    assert spoken(only_layer()).count("gears") == 1


def test_text_just_past_the_tip_of_a_bar_is_its_label():
    for bar, text in zip(plt.bar(["a", "b"], [30, 60]), ["a third", "two thirds"], strict=True):
        plt.text(bar.get_x() + 0.1, bar.get_height() + 1, text)
    plt.text(0.2, 55, "aside")
    assert values(only_layer(), "text") == ["a third", "two thirds"]


def test_a_stacked_segment_lies_between_its_own_bounds():
    plt.bar(["a", "b"], [10, 20], yerr=1)
    plt.bar(["a", "b"], [3, 4], bottom=[10, 20], yerr=0.5)
    assert [values(only_layer(), key) for key in ("yMin", "y", "yMax")] == [
        [9, 19, 2.5, 3.5],
        [10, 20, 3, 4],
        [11, 21, 3.5, 4.5],
    ]


@pytest.mark.parametrize(
    "draw",
    [
        lambda: sns.histplot([4, 4, 8], discrete=True),
        lambda: pd.plotting.scatter_matrix(pd.DataFrame({"a": [31, 40, 40, 59], "b": [1, 2, 3, 5]})),
    ],
)
def test_plain_counts_are_not_doubted(draw):
    draw()
    assert notes() == []


def test_a_band_alone_is_described_by_both_bounds():
    figure, ax = plt.subplots()
    ax.fill_between([1, 2, 3], [4, -7, 5], [8, 9, 31])
    text = " ".join(mw.Chart(figure).payload().paragraphs)
    assert "Lower bound of Y is lowest, -7, at X 2." in text
    assert "Upper bound of Y is highest, 31, at X 3." in text
