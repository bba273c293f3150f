"""Plotly figures against what plotly.js, which the Python package carries, works out for them in Chromium."""

import json
from collections import Counter
from pathlib import Path

import numpy as np
import pandas as pd
import plotly.express as px
import plotly.graph_objects as go
import pytest
from plotly.offline import get_plotlyjs
from sources.tables import given_points, only_layer, values

from maidr_webmcp.layers.boxes import FIVE
from maidr_webmcp.sources import read


@pytest.fixture(scope="module")
def draw(plain_browser):
    with plain_browser.new_context(offline=True) as context:
        page = context.new_page()
        page.set_content("<div></div>")
        page.add_script_tag(content=get_plotlyjs())
        page.add_script_tag(path=Path(__file__).with_name("plotly_js.js"))
        script = "async text => JSON.stringify(await drawn(JSON.parse(text)))"
        yield lambda figure: json.loads(page.evaluate(script, figure.to_json()))


def two(trace, first, second, **layout):
    return go.Figure([trace(name="a", **first), trace(name="b", **second)], layout)


def signed(**layout):
    return two(go.Bar, {"x": ["p", "q"], "y": [1, -2]}, {"x": ["p", "q"], "y": [3, 6]}, barnorm="fraction", **layout)


FIGURES = {
    "facets": lambda d: px.bar(d[d.units > 16], "shop", "units", color="kind", facet_col="units"),
    "sideways": lambda d: px.bar(d, "units", "shop", color="kind").update_yaxes(categoryorder="max ascending"),
    "years as text": lambda d: px.bar(x=["2031", "2029", "2030"], y=[1, 2, 3]),
    "two levels": lambda d: go.Figure(go.Bar(x=[list("pqpq"), list("xxyy")], y=[2, 3, 1, 5])),
    "after a line": lambda d: go.Figure([go.Scatter(x=list("cba"), y=[1, 2, 3]), go.Bar(x=list("abc"), y=[4, 5, 6])]),
    "reversed range": lambda d: px.bar(x=list("abc"), y=[1, 2, 3]).update_xaxes(range=[2.5, -0.5]),
    "relative shares": lambda d: signed(barmode="relative"),
    "stacked shares": lambda d: signed(barmode="stack"),
    "two stacks": lambda d: signed(barmode="stack").add_bar(x=["p"], y=[5], name="c", offsetgroup="apart"),
    "hidden share": lambda d: signed(barmode="stack").update_traces(visible="legendonly", selector=0),
    "timeline": lambda d: px.timeline(d[:3].assign(end=d.day[5]), "day", "end", "shop"),
    "lines with gaps": lambda d: px.line(d.assign(price=d.price.mask(d.units > 15)), "day", "price", color="shop"),
    "area shares": lambda d: px.area(d[:9], "day", ["units", d.price[:9]], groupnorm="fraction"),
    "stacked bins": lambda d: px.histogram(d, "price", color="kind", nbins=20),
    "bins of facets": lambda d: px.histogram(d, y="price", facet_col="kind", histnorm="probability density"),
    "overlaid bins": lambda d: two(go.Histogram, {"x": d.price}, {"x": d.units * 9}, barmode="overlay"),
    "bins with own ends": lambda d: two(
        go.Histogram, {"x": d.price, "xbins": {"start": 8, "end": 12, "size": 2}}, {"x": d.units}
    ),
    "cumulative": lambda d: px.histogram(d, "units", cumulative=True, histnorm="percent"),
    "averages": lambda d: px.histogram(d, "shop", "price", color="kind", histfunc="avg", barmode="group"),
    "boxes": lambda d: px.box(d, "shop", "price", color="kind").update_xaxes(categoryorder="mean descending"),
    "boxes by colour": lambda d: px.box(d, y="price", color="shop").update_traces(quartilemethod="exclusive"),
    "given quartiles": lambda d: go.Figure(go.Box(y=[[0, 1, 2, 3, 4, 5, 30]], q1=[1], median=[2], q3=[4])),
    "pie": lambda d: px.pie(d, "shop", "units").update_layout(hiddenlabels=["East"]),
    "image": lambda d: px.imshow(d.pivot_table("units", "shop", "kind")),
    "heatmap": lambda d: go.Figure(
        go.Heatmap(z=[[9, 2, 1], [3, 4, None]], x=["b", "a"], y=list("pqr"), transpose=True),
        {"xaxis_categoryorder": "total ascending"},
    ),
}


def marks_of(layer):
    """As plotly_js.js gives them: dates in milliseconds, and a bin by its middle."""
    keys = {"box": ("z", *FIVE), "heat": "xyz", "gantt": ("x", "start", "end")}
    columns = [layer.columns[key] for key in keys.get(layer.type, (layer.category, layer.measure))]
    for index, point in enumerate(given_points(layer)):
        place, *rest = (column.values[index] if column.kind == "date" else column.item(index) for column in columns)
        if " to " in str(place):
            place = np.mean([float(edge) for edge in place.split(" to ")])
        outliers = point["lowerOutliers"] + point["upperOutliers"] if layer.type == "box" else []
        yield [" " if place == "All" else place, *rest, *outliers]


def tally(marks):
    """Rows that stack into one bar are added up. A mark of no size is as good as none."""
    totals = Counter()
    for *key, value in (mark for mark in marks if mark[-1]):
        totals[tuple(part if isinstance(part, str) else round(part, 9) for part in key)] += value
    return dict(totals)


@pytest.mark.parametrize("name", FIGURES)
def test_every_value_has_its_subplot_series_and_place(draw, sales, name):
    figure = FIGURES[name](sales)
    traces, found = draw(figure), []
    corners = sorted({tuple(trace["corner"]) for trace in traces})
    for number, subplot in enumerate(read(figure).subplots):
        for layer in subplot.layers:
            named = layer.series and layer.type not in ("heat", "gantt")
            names = values(layer, layer.series) if named else [""] * layer.total
            for series, mark in zip(names, marks_of(layer), strict=True):
                found.append([number, "" if series.startswith("trace") else series, *mark])
            if layer.type not in ("line", "gantt") and layer.columns[layer.category].kind != "date":
                sideways = "horizontal" in layer.name
                order = next(t for t in traces if tuple(t["corner"]) == corners[number])["order"]["xy"[sideways]]
                walked = [layer.columns[layer.category].item(index) for index in layer.rows[0].points]
                walked = [place for place in dict.fromkeys(walked) if place in order][:: -1 if sideways else 1]
                assert walked == [place for place in order if place in walked]
    drawn = [[corners.index(tuple(t["corner"])), t["name"], *mark] for t in traces for mark in t["marks"]]
    assert tally(drawn)
    assert tally(found) == pytest.approx(tally(drawn))


@pytest.mark.parametrize("seed", range(20))
def test_automatic_bins_are_plotlys(draw, seed):
    random = np.random.default_rng(seed)
    spread = random.normal(random.normal(0, 5), 1, random.choice([5, 40, 400])) * 10 ** random.uniform(0, 3)
    start, whole = np.datetime64("2031-05-05"), spread.astype(int)
    samples = [spread / 100, spread.round(1), whole, start + whole, start + whole * np.timedelta64(90, "s")][seed % 5]
    figure = go.Figure(go.Histogram(x=samples, nbinsx=int(random.integers(2, 50)) if seed % 3 == 0 else None))
    drawn = [mark for mark in draw(figure)[0]["marks"] if mark[1]]
    bins = [one for one in given_points(only_layer(figure)) if one["y"]]
    assert [one["y"] for one in bins] == [count for _, count in drawn]
    edges = np.array([[one["xMin"], one["xMax"]] for one in bins])
    if seed % 5 < 3:
        assert edges.mean(axis=1) == pytest.approx([middle for middle, _ in drawn])
    else:
        middles = pd.to_datetime([middle for middle, _ in drawn], unit="ms")
        assert ((pd.to_datetime(edges[:, 0]) <= middles) & (middles < pd.to_datetime(edges[:, 1]))).all()
