"""Altair charts against the same sums in pandas."""

import os
import re
import subprocess
import sys

import altair as alt
import numpy as np
import pandas as pd
import pytest
from sources.tables import given_points, keyed, only_layer, unread, values

from maidr_webmcp.errors import ChartError
from maidr_webmcp.sources import read


def test_aggregates_filters_and_sorting_are_applied(sales):
    source = alt.Chart(sales, title="Tea").mark_bar().encode(alt.X("shop", sort="-y"), y="mean(price)")
    document = read(source.transform_filter(alt.datum.kind == "tea"))
    expected = sales[sales.kind == "tea"].groupby("shop").price.mean().sort_values(ascending=False)
    (layer,) = document.layers
    assert (document.title, layer.x_label, layer.y_label) == ("Tea", "shop", "Mean of price")
    assert values(layer, "x") == list(expected.index)
    assert values(layer, "y") == pytest.approx(list(expected), rel=1e-12)


@pytest.mark.parametrize(
    ("kind", "measure", "channels"),
    [
        ("stacked_bar", "y", {"x": "shop", "y": "sum(units)"}),
        ("stacked_bar", "y", {"x": "shop", "y": "units"}),
        ("stacked_bar", "x", {"y": "shop", "x": "sum(units)"}),
        ("dodged_bar", "y", {"x": "shop", "y": "sum(units)", "xOffset": "kind"}),
        ("stacked_normalized_bar", "amount", {"x": "shop", "y": alt.Y("sum(units)", stack="normalize")}),
        ("stacked_area", "y", {"x": "shop", "y": "sum(units)"}),
        ("line", "y", {"x": "shop", "y": "sum(units)"}),
    ],
)
def test_each_segment_has_its_own_value(sales, kind, measure, channels):
    mark = {"type": kind.rpartition("_")[2], "cornerRadius": 3, "point": kind == "line"}
    layer = only_layer(alt.Chart(sales, mark=alt.MarkDef(**mark)).encode(color="kind", **channels))
    assert layer.type == kind
    assert keyed(layer, measure, layer.category, "z") == sales.groupby(["shop", "kind"]).units.sum().to_dict()


def test_a_value_from_the_row_of_a_maximum(sales):
    layer = only_layer(alt.Chart(sales).mark_bar().encode(x="shop", y=alt.Y("units", aggregate={"argmax": "price"})))
    assert values(layer, "y") == list(sales.units[sales.groupby("shop").price.idxmax()])


def test_layers_that_share_an_axis_each_say_their_own_field(sales):
    base = alt.Chart(sales).mark_line().encode(x="shop")
    low, high = read(base.encode(y="min(price)") + base.encode(y="max(price)")).layers
    assert (low.y_label, high.y_label) == ("Min of price", "Max of price")
    assert low.marks["point"].transform is high.marks["point"].transform


@pytest.mark.parametrize("name", ["a.b", 'say "hi"', "it's", "m[0]", "größe; (cm)"])
def test_any_column_name(name):
    field = re.sub(r"""([.[\]'"])""", r"\\\1", name)
    frame = pd.DataFrame({name: [3, 4], "k": ["a", "b"]})
    source = alt.Chart(frame).mark_bar().encode(x="k", y=alt.Y(field=field, type="quantitative"))
    assert values(only_layer(source.encode(tooltip=[alt.Tooltip("k", title=name)])), "y") == [3, 4]


def test_a_histogram_has_vegas_bins(sales):
    layer = only_layer(alt.Chart(sales).mark_bar().encode(alt.X("price", bin=alt.Bin(step=4)), y="count()"))
    bins = given_points(layer)
    assert [one["y"] for one in bins] == [sales.price.between(one["xMin"], one["xMax"], "left").sum() for one in bins]
    assert sum(one["y"] for one in bins) == len(sales)


def test_dates_are_dates_and_a_month_gets_no_invented_year(sales):
    base = alt.Chart(sales).mark_line().encode(y="sum(units)")
    daily, monthly, named = (only_layer(base.encode(x=x)) for x in ("day", "yearmonth(day)", "month(day)"))
    assert keyed(daily, "y", "x") == dict(zip(sales.day.dt.strftime("%Y-%m-%d"), sales.units, strict=True))
    assert keyed(monthly, "y", "x") == sales.groupby(sales.day.dt.strftime("%Y-%m")).units.sum().to_dict()
    assert values(named, "x") == ["Jan", "Feb", "Mar", "Apr"]


def test_a_day_is_the_same_day_west_of_greenwich():
    script = """if True:
        import altair as alt
        from maidr_webmcp.sources import read
        data = alt.Data(values=[{"day": "2031-03-01", "at": "2031-03-01T23:00:00", "v": 1}])
        for x in ("day:T", "yearmonth(day):T", "at:T"):
            print(read(alt.Chart(data).mark_line().encode(x=x, y="v:Q")).layers[0].columns["x"].item(0))
    """
    printed = subprocess.check_output(
        [sys.executable, "-c", script], env=os.environ | {"TZ": "America/Lima"}, text=True
    )
    assert printed.split() == ["2031-03-01", "2031-03", "2031-03-01T23:00:00"]


def test_missing_values_stay_missing_and_none_are_invented():
    frame = pd.DataFrame({"t": [1, 2, 3, 1], "v": [0, None, 5, 2], "s": list("aaab")})
    for mark in ("bar", "area", "line", "point"):
        layer = only_layer(alt.Chart(frame, mark=mark).encode(x="t:O", y="v", color="s"))
        assert keyed(layer, "y", "z", "x") == {("a", 1): 0, ("a", 2): None, ("a", 3): 5, ("b", 1): 2}


def test_a_scatter_plot_keeps_every_channel_past_altairs_row_limit(sales):
    many = pd.concat([sales] * 42)
    layer = only_layer(
        alt.Chart(many).mark_point().encode(x="units", y="price", color="shop", tooltip=["kind"]).interactive()
    )
    assert [tuple(point.values()) for point in given_points(layer)] == list(
        many[["units", "price", "shop", "kind"]].itertuples(False)
    )


def test_a_heatmap_has_its_first_row_on_top(sales):
    layer = only_layer(alt.Chart(sales).mark_rect().encode(x="kind", y="shop", color="max(price)"))
    assert list(keyed(layer, "z", "y", "x").items()) == list(sales.groupby(["shop", "kind"]).price.max().items())


def test_a_few_shades_of_a_numeric_colour_are_series(sales):
    source = alt.Chart(sales.assign(month=sales.day.dt.month)).mark_bar().encode(x="shop", y="units", color="month")
    expected = sales.groupby(["shop", sales.day.dt.month.astype(str)]).units.sum().to_dict()
    assert keyed(only_layer(source), "y", "x", "z") == expected


def test_ranges_that_share_an_axis_each_name_their_own_ends():
    base = alt.Chart(pd.DataFrame({"t": [1], "low": [1], "high": [4], "open": [2], "close": [3]})).encode(x="t:O")
    layers = read(base.mark_rule().encode(y="low", y2="high") + base.mark_bar().encode(y="open", y2="close")).layers
    assert [layer.y_label for layer in layers] == ["low, high", "open, close"]


def test_a_pie(sales):
    layer = only_layer(alt.Chart(sales).mark_arc().encode(theta="count()", color="shop"))
    assert keyed(layer, "y", "x") == sales.shop.value_counts().to_dict()
    layer = only_layer(alt.Chart(sales).mark_arc().encode(theta="units", color="shop"))
    assert list(zip(values(layer, "x"), values(layer, "y"), strict=True)) == [
        *sales.groupby("shop").units.sum().items()
    ]


def test_boxes(sales):
    boxes = given_points(only_layer(alt.Chart(sales).mark_boxplot().encode(y="shop", x="price")))
    for box, (shop, prices) in zip(boxes, sales.groupby("shop").price, strict=True):
        q1, q2, q3 = prices.quantile([0.25, 0.5, 0.75])
        inside = prices.between(q1 - 1.5 * (q3 - q1), q3 + 1.5 * (q3 - q1))
        five = [prices[inside].min(), q1, q2, q3, prices[inside].max()]
        assert (box["z"], [box[key] for key in ("min", "q1", "q2", "q3", "max")]) == (shop, pytest.approx(five))
        assert sorted(box["lowerOutliers"] + box["upperOutliers"]) == sorted(prices[~inside])


def test_error_bars_and_reference_lines(sales):
    bounds = alt.Chart(sales).mark_errorbar(extent="stdev").encode(x="shop", y="price")
    document = read(bounds + alt.Chart(sales).mark_rule().encode(y="max(price)"))
    prices = sales.groupby("shop").price
    assert keyed(document.layers[0], "yMin", "x") == pytest.approx((prices.mean() - prices.std()).to_dict())
    assert document.subplots[0].notes == ["A reference line marks price 30."]


def test_facets_and_concatenation_make_a_grid(sales):
    base = alt.Chart(sales).mark_point().encode(x="units", y="price")
    document = read(base.facet(row="kind", column="shop"))
    expected = {
        f"kind: {kind}, shop: {shop}": size for (kind, shop), size in sales.groupby(["kind", "shop"]).size().items()
    }
    assert [(one.title, one.layers[0].total) for one in document.subplots] == list(expected.items())
    assert [(one.row, one.col) for one in document.subplots] == list(np.ndindex(2, 3))
    assert [(one.row, one.col) for one in read((base | base) & base).subplots] == [(0, 0), (0, 1), (1, 0)]


def test_what_is_not_read_is_named(sales):
    base = alt.Chart(sales).encode(x="units", y="price")
    document = read(base.mark_point() + base.mark_text().encode(text="shop") + base.mark_image().encode(url="shop"))
    assert unread(document) == ["120 text labels", "a layer of image marks"]


def test_a_url_is_an_error_and_so_is_a_bad_chart(sales):
    with pytest.raises(ChartError, match=r"sales\.csv, and nothing is fetched"):
        read(alt.Chart("sales.csv").mark_bar().encode(x="a:N"))
    with pytest.raises(ChartError, match="Altair cannot draw"):
        read(alt.Chart(sales).mark_bar().encode(x="absent"))


def test_a_missing_extra_names_its_install_command(sales, monkeypatch):
    for name in [name for name in sys.modules if name.startswith("maidr_webmcp.sources.altair")]:
        monkeypatch.delitem(sys.modules, name)
    monkeypatch.setitem(sys.modules, "vl_convert", None)
    with pytest.raises(ChartError, match="pip install vl-convert-python"):
        read(alt.Chart(sales).mark_bar())


def test_rows_that_stack_into_an_area_are_summed():
    rows = pd.DataFrame({"x": [1, 1, 2] * 2, "y": [1, 2, 4, 8, 16, 32], "z": list("aaabbb")})
    layer = only_layer(alt.Chart(rows).mark_area().encode(x="x", y="y", color="z"))
    assert keyed(layer, "y", "z", "x") == {("a", 1): 3, ("a", 2): 4, ("b", 1): 24, ("b", 2): 32}
    assert keyed(layer, "total", "x") == {1: 27, 2: 36}
