"""Plotly figures against the same sums in pandas."""

import numpy as np
import pandas as pd
import plotly.express as px
import plotly.graph_objects as go
import plotly.io as pio
import pytest
from plotly.subplots import make_subplots
from sources.tables import given_points, keyed, only_layer, unread, values

from maidr_webmcp.sources import read


@pytest.mark.parametrize(
    ("draw", "options", "kind"),
    [
        (px.bar, {"x": "shop", "y": "units"}, "stacked_bar"),
        (px.bar, {"y": "shop", "x": "units"}, "stacked_bar"),
        (px.bar, {"x": "shop", "y": "units", "barmode": "group"}, "dodged_bar"),
        (px.histogram, {"x": "shop", "y": "units"}, "stacked_bar"),
    ],
)
def test_rows_that_stack_into_a_bar_are_summed(sales, draw, options, kind):
    layer = only_layer(draw(sales, color="kind", **options))
    assert layer.type == kind
    assert keyed(layer, layer.measure, layer.category, "z") == sales.groupby(["shop", "kind"]).units.sum().to_dict()


def test_rows_of_both_signs_stay_apart_and_the_axis_gives_the_order():
    figure = go.Figure(go.Bar(x=list("abac"), y=[1, 9, -2, None])).update_xaxes(categoryorder="total descending")
    layer = only_layer(figure)
    assert (values(layer, "x"), values(layer, "y")) == (list("bcaa"), [9, None, 1, -2])


@pytest.mark.parametrize(("draw", "kind"), [(px.line, "line"), (px.area, "stacked_area"), (px.scatter, "point")])
def test_series_over_dates_survive_a_trip_through_json(sales, draw, kind):
    figure = draw(sales, x="day", y="price", color="shop", title="<b>Price</b> &amp; day")
    expected = sales.set_index([sales.day.dt.strftime("%Y-%m-%d"), "shop"]).price.to_dict()
    for document in (read(figure), read(pio.from_json(figure.to_json()))):
        (layer,) = document.layers
        assert (document.title, layer.type, layer.columns["z"].label) == ("Price & day", kind, "shop")
        assert keyed(layer, "y", "x", "z") == expected


def test_lines_of_one_colour_are_told_apart(sales):
    layer = only_layer(px.line(sales, x="day", y="price", line_group="shop"))
    assert set(layer.columns["z"].labels) == set(sales.shop)


def test_colour_size_and_hover_data_are_spoken_by_name(sales):
    layer = only_layer(px.scatter(sales, x="day", y="price", color="price", size="units", hover_data=["kind"]))
    spoken = {layer.columns[say.column].label: values(layer, say.column) for say in layer.readings[0].say[1:]}
    assert spoken == sales[["price", "units", "kind"]].to_dict("list")


def test_counts_are_exact_where_missing_values_leave_the_bins_in_doubt(sales):
    prices = sales.price.mask(sales.units > 17)
    document = read(px.histogram(prices))
    bins = given_points(document.layers[0])
    assert [one["y"] for one in bins] == [prices.between(one["xMin"], one["xMax"], "left").sum() for one in bins]
    assert sum(one["y"] for one in bins) == prices.count()
    assert "Plotly may draw other bins" in document.subplots[0].notes[0]


@pytest.mark.parametrize(
    ("options", "heights"),
    [
        ({}, [1, 0, 3]),
        ({"histnorm": "percent"}, [25, 0, 75]),
        ({"histnorm": "probability density"}, [2.5, 0, 7.5]),
        ({"cumulative_enabled": True}, [1, 1, 4]),
        ({"histfunc": "avg", "y": [5, 1, 2, 6, 9]}, [5, None, 3]),
    ],
)
def test_the_authors_bins_are_kept(options, heights):
    bins = {"start": 0.1, "end": 0.4, "size": 0.1}
    document = read(go.Figure(go.Histogram(x=[0.1, 0.3, 0.3, 0.35, 7], xbins=bins, **options)))
    assert keyed(document.layers[0], "y", "xMin") == pytest.approx(dict(zip([0.1, 0.2, 0.3], heights, strict=True)))
    assert document.subplots[0].notes == ["Values that are missing or lie outside the bins: 1."]


def test_dates_are_binned_by_month(sales):
    layer = only_layer(px.histogram(sales, x="day").update_traces(xbins_size="M1"))
    assert keyed(layer, "y", "xMin") == sales.groupby(sales.day.dt.strftime("%Y-%m-01")).size().to_dict()


@pytest.mark.parametrize(("method", "q1", "q3"), [("linear", 1.75, 4.25), ("exclusive", 1.5, 4.5), ("inclusive", 2, 4)])
def test_quartiles_follow_plotlys_methods(method, q1, q3):
    (box,) = given_points(only_layer(go.Figure(go.Box(y=[1, 2, 3, 4, 5], quartilemethod=method))))
    assert [box[key] for key in ("min", "q1", "q2", "q3", "max")] == [1, q1, 3, q3, 5]


@pytest.mark.parametrize("place", [{"name": "2031-01-05"}, {"x0": 3}])
def test_a_box_that_is_placed_by_a_date_or_a_number_is_one_box(place):
    assert keyed(only_layer(go.Figure(go.Box(y=[1, 2, 3], **place))), "q2", "z") == dict.fromkeys(place.values(), 2)


def test_boxes_by_group(sales):
    layer = only_layer(px.box(sales, x="shop", y="price", color="kind"))
    assert keyed(layer, "q2", "z", "group") == pytest.approx(sales.groupby(["shop", "kind"]).price.median().to_dict())
    assert {-5, 30} <= {value for box in given_points(layer) for value in box["lowerOutliers"] + box["upperOutliers"]}


def test_a_heatmap_lies_the_way_plotly_draws_it(sales):
    table = sales.pivot_table("units", "shop", "kind", aggfunc="sum")
    image = only_layer(px.imshow(table))
    assert list(keyed(image, "z", "y", "x").items()) == list(table.stack().items())
    assert values(only_layer(go.Figure(go.Heatmap(z=[[1, 2], [3, None]]))), "z") == [3, None, 1, 2]
    assert keyed(only_layer(go.Figure(go.Heatmap(z=[[1, 2]], x=[0, 1, 5]))), "z", "x") == {"0 to 1": 1, "1 to 5": 2}


def test_a_pie_adds_up_repeated_labels(sales):
    layer = only_layer(px.pie(sales, names="shop", values="units"))
    assert list(keyed(layer, "y", "x").items()) == list(
        sales.groupby("shop").units.sum().sort_values(ascending=False).items()
    )


def test_a_slice_without_a_label_is_missing_and_a_hidden_one_is_named():
    document = read(go.Figure(go.Pie(labels=["a", None, "b"], values=[3, 2, 1]), {"hiddenlabels": ["b"]}))
    assert keyed(document.layers[0], "y", "x") == {"a": 3, None: 2}
    assert unread(document) == ["data that is hidden until it is picked in the legend, in b"]


def test_numbers_on_a_date_axis_are_dates():
    assert values(only_layer(go.Figure(go.Scatter(x=[864e5], y=[1]), {"xaxis_type": "date"})), "x") == ["1970-01-02"]


def test_a_timeline_and_a_strip_plot_are_not_mistaken_for_bars_and_boxes(sales):
    tasks = pd.DataFrame({"task": ["a"], "from": ["2031-01-01"], "to": ["2031-01-09"]})
    assert given_points(only_layer(px.timeline(tasks, "from", "to", "task"))) == [
        {"x": "a", "start": "2031-01-01", "end": "2031-01-09"}
    ]
    assert values(only_layer(px.strip(sales, x="shop", y="price")), "y") == list(sales.price)


def test_facets_have_their_titles_and_shared_labels(sales):
    document = read(px.scatter(sales, x="units", y="price", facet_row="kind", facet_col="shop"))
    expected = {
        f"shop={shop}, kind={kind}": size for (shop, kind), size in sales.groupby(["shop", "kind"]).size().items()
    }
    assert {one.title: one.layers[0].total for one in document.subplots} == expected
    assert [(one.row, one.col) for one in document.subplots] == list(np.ndindex(2, 3))
    assert {(layer.x_label, layer.y_label) for layer in document.layers} == {("units", "price")}


def test_a_second_axis_shares_its_subplot():
    figure = make_subplots(specs=[[{"secondary_y": True}]]).add_bar(y=[1]).add_scatter(y=[70], secondary_y=True)
    (subplot,) = read(figure.update_yaxes(title="Rain", secondary_y=True)).subplots
    assert [(layer.y_label, values(layer, "y")) for layer in subplot.layers] == [("", [1]), ("Rain", [70])]


def test_what_is_not_read_is_named():
    traces = [
        go.Scatter(x=[1, 2, 3], y=[1, 2], error_y={"array": [1, 1]}, name="A"),
        go.Violin(y=[1, 2]),
        go.Bar(y=[1], visible="legendonly"),
        go.Bar(y=[1], visible=False),
    ]
    document = read(go.Figure(traces).add_hline(y=4).add_shape(type="circle", x0=0, x1=1, y0=0, y1=1))
    assert sorted(unread(document)) == [
        "a drawn shape",
        "a trace of the type violin",
        "data that is hidden until it is picked in the legend",
        "error bars, in A",
        "values with no partner on the other axis (1), in A",
    ]
    assert document.subplots[0].notes == ["A reference line marks Y 4."]


@pytest.mark.parametrize(("norm", "key", "expected"), [("", "total", [4, 10]), ("percent", "y", [0.25, 0.4])])
def test_points_that_share_an_x_stack_in_pairs(norm, key, expected):
    traces = [go.Scatter(x=[1, 1], y=y, stackgroup="one", groupnorm=norm) for y in ([1, 4], [3, 6])]
    assert values(only_layer(go.Figure(traces)), key)[:2] == expected
