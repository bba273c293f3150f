"""Random data is drawn and read back."""

from datetime import datetime

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from matplotlib.figure import Figure

from figures.reading import only_layer, values

quick = settings(max_examples=20)
numbers = st.floats(-1e12, 1e12, allow_subnormal=False).filter(lambda v: not 0 < abs(v) < 1e-12)
gappy = st.lists(numbers | st.none(), min_size=1, max_size=12)
cents = st.integers(0, 10**7).map(lambda n: n / 100)
tables = st.integers(2, 5).flatmap(lambda n: st.lists(st.lists(cents, min_size=n, max_size=n), min_size=2, max_size=4))


def axes():
    return Figure(figsize=(2, 2), dpi=30).add_axes((0.4, 0.4, 0.3, 0.3))


@quick
@given(gappy, st.sampled_from(["plot", "step", "scatter", "bar", "barh", "stem"]), st.booleans())
def test_one_series(data, kind, named):
    ax, places = axes(), [f"n{n}" if named else 3 * n - 7 for n in range(len(data))]
    getattr(ax, kind)(places, np.array(data, dtype=float))
    layer = only_layer(ax)
    along, across = "yx" if kind == "barh" else "xy"
    assert (values(layer, along), values(layer, across)) == (places, data)


@quick
@given(tables, st.sampled_from(["stacked", "dodged", "area"]))
def test_several_series_without_rounding_noise(table, kind):
    ax, rows, places = axes(), np.array(table) + 0.01, np.arange(len(table[0])) + 2000
    rows = rows.round(2)
    if kind == "area":
        ax.stackplot(places, rows, labels=list("abcd"))
    else:
        for number, row in enumerate(rows):
            shift, bottom = (0, rows[:number].sum(axis=0)) if kind == "stacked" else (0.2 * number, 0)
            ax.bar(places + shift, row, 0.2, bottom, label="abcd"[number])
    layer = only_layer(ax)
    assert values(layer, "y") == rows.ravel().tolist()
    assert values(layer, "x") == np.tile(places, len(rows)).tolist()
    assert values(layer, "z") == np.repeat(list("abcd")[: len(rows)], len(places)).tolist()


@quick
@given(st.lists(st.datetimes(datetime(1700, 1, 1), datetime(2250, 1, 1)), min_size=1, max_size=6))
def test_dates_to_the_millisecond(moments):
    ax, moments = axes(), np.array(moments, dtype="datetime64[ms]")
    ax.plot(moments, range(len(moments)))
    ax.set_xticks([])
    assert np.array(values(only_layer(ax), "x"), dtype="datetime64[ms]").tolist() == moments.tolist()


@quick
@given(tables, st.sampled_from(["upper", "lower", "mesh"]), st.booleans(), st.booleans())
def test_grids_read_from_the_top_left_however_they_are_turned(table, origin, flip_x, flip_y):
    ax, cells = axes(), np.array(table)
    ax.pcolormesh(cells) if origin == "mesh" else ax.imshow(cells, origin=origin)
    ax.xaxis.set_inverted(flip_x)
    ax.yaxis.set_inverted(flip_y)
    assert values(only_layer(ax), "z") == cells[:: 1 if flip_y else -1, :: -1 if flip_x else 1].ravel().tolist()


@quick
@given(st.lists(st.lists(cents, min_size=1, max_size=9), min_size=1, max_size=3), st.booleans(), st.booleans())
def test_boxes(groups, lying, mean):
    ax = axes()
    ax.boxplot(groups, orientation="horizontal" if lying else "vertical", showmeans=mean)
    for point, group in zip(only_layer(ax).raw, groups, strict=True):
        assert [point["q1"], point["q2"], point["q3"]] == pytest.approx(np.percentile(group, [25, 50, 75]))
        outside = [value for value in sorted(group) if not point["min"] <= value <= point["max"]]
        assert point["lowerOutliers"] + point["upperOutliers"] == outside
        assert point.get("mean") == (pytest.approx(np.mean(group)) if mean else None)


@quick
@given(st.lists(cents, min_size=2, max_size=30), st.integers(3, 9), st.sampled_from(["bar", "step", "stepfilled"]))
def test_histograms(data, bins, kind):
    ax = axes()
    ax.hist(data, bins, histtype=kind)
    counts, edges = np.histogram(data, bins)
    layer = only_layer(ax)
    assert values(layer, "y") == counts.tolist()
    assert values(layer, "x") == pytest.approx((edges[1:] + edges[:-1]) / 2)
