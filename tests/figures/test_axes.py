"""What positions on an axis stand for."""

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest
import seaborn as sns
from matplotlib import ticker

from figures.reading import notes, only_layer, read, recording, values
from maidr_webmcp.sources.figure.speech import speakable

AWKWARD = [3, None, np.nan, np.inf, 0, -2]


@pytest.mark.filterwarnings("ignore:invalid value")
@pytest.mark.parametrize("draw", ["plot", "scatter", "bar", "step", "stem"])
def test_gaps_are_missing_and_zero_is_zero(draw):
    getattr(plt, draw)(range(6), np.array(AWKWARD, dtype=float))
    layer = only_layer()
    assert values(layer, "y") == [3, None, None, None, 0, -2]
    assert values(layer, "x") == [0, 1, 2, 3, 4, 5]


def test_the_tools_and_speech_keep_gaps_and_dates(open_charts):
    plt.plot(pd.date_range("2024-02-27", periods=6), AWKWARD)
    tab = open_charts(plt.gcf())
    points = [entry["point"] for entry in tab.entries()]
    assert [point["y"] for point in points] == [3, None, None, None, 0, -2]
    assert points[2]["x"] == "2024-02-29"
    tab.enter()
    assert tab.press("ArrowRight", "ArrowRight") == "X is February 28, 2024, Y is missing"


def test_pandas_missing_values():
    pd.Series([1, pd.NA, 3], dtype="Int64").plot()
    assert values(only_layer(), "y") == [1, None, 3]
    plt.figure().gca().plot(pd.to_datetime(["2020-01-01", None, "2020-01-03"]), [1, 2, 3])
    assert values(only_layer(), "x") == ["2020-01-01", None, "2020-01-03"]


def test_a_masked_marker_is_not_given_away():
    plt.scatter([1, 2], np.ma.array([5, 6], mask=[False, True]))
    assert values(only_layer(), "y") == [5, None]


@pytest.mark.parametrize("draw", [plt.plot, plt.bar, lambda x, y: plt.plot(x, y, "o")])
def test_large_integers_keep_their_digits(draw):
    draw([1, 2], np.array([2**53 + 1, 2**62 + 3]))
    assert values(only_layer(), "y") == [str(2**53 + 1), str(2**62 + 3)]


def test_zoned_times_keep_their_offset_across_a_clock_change():
    times = pd.date_range("2021-11-07 00:30", periods=4, freq="h", tz="America/New_York")
    plt.plot(times, range(4))
    assert values(only_layer(), "x") == [time.isoformat() for time in times]


@pytest.mark.parametrize(
    ("frequency", "expected"),
    [
        ("B", ["2021-12-31", "2022-01-03", "2022-01-04"]),
        ("YS", ["2022", "2023", "2024"]),
        ("15min", ["2021-12-31T00:00:00", "2021-12-31T00:15:00", "2021-12-31T00:30:00"]),
        ("2D", ["2021-12-31", "2022-01-02", "2022-01-04"]),
        ("W-WED", ["2022-01-05", "2022-01-12", "2022-01-19"]),
    ],
)
def test_pandas_periods(frequency, expected):
    pd.Series([1, 2, 3], pd.date_range("2021-12-31", periods=3, freq=frequency)).plot()
    assert values(only_layer(), "x") == expected


def test_durations_are_seconds():
    pd.Series([1, 2, 3], pd.to_timedelta([30, 60, 90], unit="min")).plot()
    assert values(only_layer(), "x") == [1800, 3600, 5400]


@pytest.mark.parametrize(
    ("formatter", "spoken"),
    [
        (ticker.PercentFormatter(5000), "50%"),
        (ticker.StrMethodFormatter("${x:,.0f}"), "$2500"),
        (ticker.FuncFormatter(lambda x, _: f"€{x / 1000:.1f}k"), "€2.5k"),
        (ticker.FormatStrFormatter("%d kg"), "2500 kg"),
        (ticker.EngFormatter("Hz"), "2500 Hz"),
    ],
)
def test_tick_formats_change_speech_and_not_the_data(formatter, spoken):
    plt.bar(["a", "b"], [2500, 4000])
    plt.gca().yaxis.set_major_formatter(formatter)
    layer = only_layer()
    assert (layer.columns["y"].words(0), values(layer, "y")) == (spoken, [2500, 4000])


def test_a_pyramid_counts_up_on_both_sides():
    plt.barh(["young", "old"], [-50, -20])
    plt.barh(["young", "old"], [48, 30])
    plt.gca().xaxis.set_major_formatter(lambda x, _: f"{abs(x):.0f}")
    assert values(only_layer(), "x") == [50, 20, 48, 30]


def test_named_ticks_do_not_rename_the_values_between_them():
    plt.plot([0, 1, 2], [0.2, 0.9, 1])
    plt.yticks([0, 1], ["low", "high"])
    assert values(only_layer(), "y") == [0.2, 0.9, 1]
    assert "0 is low, 1 is high" in notes()[0]


def heatmap_of_60():
    rows, columns = [f"gene {n}" for n in range(60)], range(60)
    sns.heatmap(pd.DataFrame(np.arange(3600).reshape(60, 60), rows, columns))
    return rows


def test_a_large_heatmap_has_its_real_names_when_recorded():
    with recording():
        rows = heatmap_of_60()
    layer = only_layer()
    assert (values(layer, "y")[::60], values(layer, "x")[:60]) == (rows, [str(n) for n in range(60)])


def test_a_large_heatmap_never_has_a_wrong_name():
    rows = heatmap_of_60()
    drawn = {label.get_text() for label in plt.gca().get_yticklabels()}
    assert len(drawn) < 60
    expected = [name if name in drawn else f"unlabelled position {n}" for n, name in enumerate(rows)]
    assert values(only_layer(), "y")[::60] == expected


def test_labels_set_later_replace_the_recorded_ones():
    with recording():
        sns.heatmap(pd.DataFrame([[1], [2]], ["a", "b"])).set_yticklabels(["first", "second"])
    assert values(only_layer(), "y") == ["first", "second"]


@pytest.mark.parametrize(("origin", "heard"), [("lower", "Y is 1, Value is 3"), ("upper", "Y is 0, Value is 1")])
def test_up_goes_up_in_an_image(open_charts, origin, heard):
    plt.imshow([[1, 2], [3, 4]], origin=origin)
    tab = open_charts(plt.gcf())
    tab.enter()
    tab.press("ArrowRight")
    below = tab.highlight()
    assert tab.press("ArrowUp").endswith(heard)
    assert tab.highlight()[1] < below[1]


def test_a_shared_axis_lends_its_label():
    _, (top, bottom) = plt.subplots(2, sharex=True)
    top.plot([1, 2])
    bottom.set_xlabel("Week")
    assert read().layers[0].x_label == "Week"


@pytest.mark.parametrize(
    ("drawn", "spoken"),
    [
        (r"$\alpha^2 + \beta_{i}$", "\N{GREEK SMALL LETTER ALPHA}² + β_i"),
        (r"$\frac{a+b}{\sqrt{n}}$ ($\mathrm{m\,s^{-1}}$)", "(a+b)/(√n) (m s^-1)"),
        (r"25$^\circ$C", "25°C"),
        (r"$\sin(x)$", "sin (x)"),
        (r"from \$5 to \$6", "from $5 to $6"),
        ("costs $5\na day", "costs $5 a day"),
    ],
)
def test_mathtext_is_made_speakable(drawn, spoken):
    assert speakable(drawn) == spoken
