"""What a drawing leaves open is said, and what it proves is read."""

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest
import seaborn as sns

from figures.reading import only_layer, read, recording, values

RANDOM = np.random.default_rng(0)
SAMPLE = pd.DataFrame({"v": RANDOM.normal(size=60), "w": RANDOM.normal(size=60), "g": ["a", "b"] * 30})
SAMPLE = SAMPLE.assign(dose=[0.5, 1, 2] * 20, size=[1, 2, 3] * 20, yes=SAMPLE.v > 0)


def layer_notes(words):
    return [note for layer in read().layers for note in layer.notes if words in note]


def doubted_only_unrecorded(draw, words):
    draw()
    found = layer_notes(words)
    plt.figure()
    with recording():
        draw()
    return bool(found) and not layer_notes(words)


@pytest.mark.parametrize(
    "draw",
    [
        lambda: sns.stripplot(SAMPLE, x="dose", y="v", native_scale=True),
        lambda: sns.stripplot(SAMPLE, x="size", y="v", native_scale=True, jitter=0.9),
        lambda: sns.regplot(SAMPLE, x="v", y="size", y_jitter=0.5, ci=None),
        lambda: sns.swarmplot(SAMPLE, x="dose", y="v", native_scale=True),
        lambda: sns.regplot(SAMPLE, x="size", y="v", x_jitter=0.6, ci=None),
        lambda: sns.regplot(SAMPLE, x="w", y="yes", y_jitter=0.05, ci=None),
    ],
)
def test_jitter_on_a_number_axis_is_said(draw):
    assert doubted_only_unrecorded(draw, "jittered")


@pytest.mark.parametrize("x", ["w", "size", "dose"])
def test_true_places_are_not_called_jittered(x):
    sns.regplot(SAMPLE, x=x, y="v", ci=None)
    assert layer_notes("jittered") == []


@pytest.mark.parametrize(
    "draw",
    [
        lambda: sns.kdeplot(SAMPLE, x="v", hue="g", multiple="stack", fill=False),
        lambda: sns.kdeplot(SAMPLE, y="v", hue="g", multiple="fill", fill=False),
        lambda: sns.histplot(SAMPLE, x="v", hue="g", multiple="stack", element="step", fill=False),
        lambda: sns.histplot(SAMPLE, x="v", hue="g", multiple="stack", element="poly", fill=False),
        lambda: plt.hist([SAMPLE.v, SAMPLE.w], range=(-9, 9), stacked=True, histtype="step"),
    ],
)
def test_unfilled_stacks_may_be_running_totals(draw):
    assert doubted_only_unrecorded(draw, "running totals")


def test_outlines_that_cross_are_no_stack():
    sns.kdeplot(SAMPLE, x="v", hue="g", common_grid=True)
    assert layer_notes("running totals") == []


@pytest.mark.parametrize("width", [2, -2, 0.5])
def test_integer_edges_prove_where_bars_were_put(width):
    plt.bar([10, 20], [1, 2], width, align="edge")
    assert (values(only_layer(), "x"), only_layer().notes) == ([10, 20], [])


@pytest.mark.parametrize(
    "draw",
    [
        lambda: plt.bar([0.25, 1.5], [1, 2], 0.2, align="edge"),
        lambda: plt.bar([1.0, 2.0], [1, 2], align="edge"),
        lambda: plt.bar(pd.to_datetime(["2020-01-01", "2020-02-01"]), [1, 2], 20, align="edge"),
        lambda: plt.hist(SAMPLE.v, rwidth=0.8),
    ],
)
def test_bars_that_may_stand_for_another_place_say_so(draw):
    assert doubted_only_unrecorded(draw, "stands for")


def test_centred_bars_keep_their_places():
    plt.bar([1, 2], [1, 2])
    assert only_layer().notes == []
    with recording():
        plt.figure().gca().bar([0.4, 1.4], [1, 2])
    assert values(only_layer(), "x") == [0.4, 1.4]


def test_an_empty_slice_from_pandas_may_be_missing():
    assert doubted_only_unrecorded(pd.Series({"a": 1, "b": np.nan, "c": 3}).plot.pie, "may be a missing")


def test_a_heatmap_without_labels_gives_no_drawing_positions():
    table = pd.DataFrame([[1, 2], [3, 4]], index=[0, 1])
    with recording():
        sns.heatmap(table, yticklabels=False)
    assert values(only_layer(), "y") == ["0", "0", "1", "1"]
    sns.heatmap(table, yticklabels=False, ax=plt.figure().gca())
    assert values(only_layer(), "y")[1:3] == ["unlabelled position 0", "unlabelled position 1"]


def test_a_weekly_series_over_a_daily_one_keeps_its_dates():
    daily = pd.Series(np.arange(14.0), pd.date_range("2024-01-01", periods=14))
    weekly = daily.resample("W").mean()
    assert doubted_only_unrecorded(lambda: weekly.plot(ax=daily.plot()), "coarser")
    assert values(only_layer(), "x")[14:] == ["2024-01-07", "2024-01-14"]


@pytest.mark.parametrize(
    "draw",
    [
        lambda: plt.hist(SAMPLE.v, cumulative=True),
        lambda: plt.hist(SAMPLE.v, cumulative=-1, histtype="step"),
        lambda: plt.hist([SAMPLE.v, SAMPLE.w], cumulative=True),
        lambda: sns.histplot(SAMPLE, y="v", cumulative=True),
        lambda: sns.histplot(SAMPLE, x="v", cumulative=True, element="poly"),
        lambda: sns.kdeplot(SAMPLE, x="v", cumulative=True),
    ],
)
def test_a_cumulative_distribution_says_so(draw):
    assert doubted_only_unrecorded(draw, "may be a running total")
    assert layer_notes("each value is a running total")


def test_other_histograms_are_not_called_cumulative():
    plt.hist(SAMPLE.v)
    with recording():
        plt.hist([1, 2, 2, 3, 3, 3, 4, 4, 4, 4], bins=4)
    assert layer_notes("cumulative") == []


def test_touching_bars_about_round_numbers_are_not_taken_for_bins():
    assert doubted_only_unrecorded(lambda: plt.bar([1980, 1990], [1, 2], 10), "read as bins")
    assert (only_layer().type, values(only_layer(), "x")) == ("bar", [1980, 1990])
