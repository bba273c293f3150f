"""Random queries on random layers, answered by the real front end and by pandas."""

import operator
import random

import numpy as np
import pandas as pd
import pytest
from matplotlib.figure import Figure
from support.charts import chart, layer

NAMES = ["Ash", "birch", "Cedar", "elm", "Oak", "ash tree"]
COMPARE = {
    "eq": operator.eq,
    "ne": operator.ne,
    "lt": operator.lt,
    "le": operator.le,
    "gt": operator.gt,
    "ge": operator.ge,
}
PERIODS = {
    "year": lambda t: f"{t:%Y}",
    "quarter": lambda t: f"{t.year}-Q{t.quarter}",
    "month": lambda t: f"{t:%Y-%m}",
    "day": lambda t: f"{t:%Y-%m-%d}",
    "weekday": lambda t: t.day_name(),
    "hour": lambda t: t.hour,
}


def random_layer(rng, kind):
    """A source, and its data as a frame with the three fields that every layer has."""
    length = rng.choice([1, 2, 30, 1500] if kind != "text" else [0, 1, 30, 60])
    pool = [None, 0, -3, 2.5, 7, 7, *(rng.uniform(-1e3, 1e3) for _ in range(length))]
    groups = []
    for name in rng.sample(NAMES, rng.randint(1, 3)):
        hours = sorted(rng.sample(range(-20_000, 20_000), length))
        category = {
            "text": [rng.choice(NAMES) for _ in range(length)],
            "number": [rng.randint(-5, 20) for _ in range(length)],
            "date": pd.Timestamp("1970-02-01") + pd.to_timedelta(hours, "h"),
            "zoned": (pd.Timestamp("2021-06-01", tz="UTC") + pd.to_timedelta(hours, "h")).tz_convert(
                "America/New_York"
            ),
        }[kind]
        measure = pd.Series([rng.choice(pool) for _ in range(length)], dtype=float)
        groups.append(pd.DataFrame({"category": category, "measure": measure, "series": name}))
    frame = pd.concat(groups, ignore_index=True)
    if kind == "zoned":
        figure = Figure()
        axes = figure.subplots()
        for group in groups:
            axes.plot(group.category, group.measure, label=group.series[0])
        axes.legend(loc="upper left")
        return figure, frame
    write = (lambda v: v) if rng.random() < 0.7 else (lambda v: None if np.isnan(v) else repr(v))
    data = [
        [{"x": row.category, "y": write(row.measure), "z": row.series} for row in group.itertuples()]
        for group in groups
    ]
    return chart(layer("dodged_bar" if kind == "text" else "line", data)), frame


def kind_of(column):
    return "date" if column.dtype.kind == "M" else "number" if column.dtype.kind in "if" and len(column) else "text"


def random_condition(rng, frame):
    field = rng.choice(list(frame))
    column = frame[field]
    known = column.dropna().tolist()
    if not known or rng.random() < 0.1:
        op = rng.choice(["eq", "ne"])
        return {"field": field, "op": op, "value": None}, column.isna() == (op == "eq")
    value, op = rng.choice(known), rng.choice(list(COMPARE))
    if kind_of(column) == "text":
        op, lower = rng.choice(["eq", "ne", "in", "contains"]), column.str.lower()
        asked = {"in": [value.upper(), "OAK"], "contains": value[1:3].upper()}.get(op, value.upper())
        holds = lower.isin([value.lower(), "oak"]) if op == "in" else lower.str.contains(value[1:3].lower())
        return {"field": field, "op": op, "value": asked}, COMPARE[op](lower, value.lower()) if op in COMPARE else holds
    if kind_of(column) == "date" and (pattern := rng.choice(["%Y", "%Y-%m", "%Y-%m-%d", None])):
        column, value = column.dt.strftime(pattern), value.strftime(pattern)
    asked = (
        value
        if not isinstance(value, pd.Timestamp)
        else (value.tz_convert("Asia/Kolkata") if value.tz else value).isoformat()
    )
    if rng.random() < 0.15:
        return {"field": field, "op": "in", "value": [asked]}, column == value
    return {"field": field, "op": op, "value": asked}, COMPARE[op](column, value) & column.notna()


def sorted_points(rng, rows, query):
    if rng.random() < 0.2 or rows.empty:
        return rows.index
    query["sortBy"] = field = rng.choice(list(rows))
    keys = rows[field].str.lower() if kind_of(rows[field]) == "text" else rows[field]
    if kind_of(keys) != "text" and keys.notna().any() and rng.random() < 0.4:
        is_date, near = kind_of(keys) == "date", rng.choice(keys.dropna().tolist())
        near += pd.Timedelta(minutes=10) if is_date else 0.3
        query["nearest"] = near.isoformat() if is_date else near
        return (keys - near).abs().sort_values(kind="stable").index
    query["order"] = rng.choice(["asc", "desc"])
    return keys.sort_values(ascending=query["order"] == "asc", kind="stable").index


def grouped(rng, rows, query):
    query["aggregate"] = how = rng.choice(["count", "sum", "mean", "median", "min", "max"])
    if rng.random() < 0.25 or rows.empty:
        parts = [(None, rows.measure)]
    else:
        query["groupBy"] = field = rng.choice(["category", "series"])
        keys = rows[field]
        if kind_of(keys) == "date":
            query["period"] = period = rng.choice(list(PERIODS))
            keys = keys.sort_values(
                key=lambda t: t.dt.day_of_week if period == "weekday" else t.map(PERIODS[period])
            ).map(PERIODS[period])
        by_key = dict(list(rows.measure.groupby(keys)))
        parts = [(key, by_key[key]) for key in keys.unique().tolist()]
    return [(key, part.count(), part.agg(how) if part.count() or how == "count" else None) for key, part in parts]


@pytest.mark.parametrize("kind", ["text", "number", "date", "zoned"])
def test_queries_agree_with_pandas(open_charts, kind):
    rng = random.Random(kind)
    cases = [random_layer(rng, kind) for _ in range(5)]
    tab = open_charts(*(source for source, _ in cases))
    for listed, (_, frame) in zip(tab.charts(), cases, strict=True):
        for _ in range(25):
            conditions = [random_condition(rng, frame) for _ in range(rng.choice([0, 1, 1, 2]))]
            rows = frame[
                np.logical_and.reduce([np.ones(len(frame), bool), *(holds.to_numpy(bool) for _, holds in conditions)])
            ]
            query = {"chartId": listed["chartId"], "layerId": "0", "where": [condition for condition, _ in conditions]}
            query |= {"offset": rng.choice([0, 0, 3]), "limit": rng.choice([1, 10, 40])}
            page = slice(query["offset"], query["offset"] + query["limit"])
            expected = list(sorted_points(rng, rows, query)) if rng.random() < 0.5 else grouped(rng, rows, query)
            content = tab.call("query_layer", query).get("content")
            assert content, query
            assert content["total"] == len(rows), query
            assert content["nextOffset"] == (page.stop if page.stop < len(expected) else None), query
            if "aggregate" in query:
                found = [(group["key"], group["count"], group["result"]) for group in content["groups"]]
                assert found == [pytest.approx(group, abs=1e-8) for group in expected[page]], query
            else:
                width = len(frame) // max(frame.series.nunique(), 1)
                assert [entry["group"] * width + entry["index"] for entry in content["points"]] == expected[page], query


def test_statistics_agree_with_pandas(open_charts):
    rng = random.Random(1)
    cases = [random_layer(rng, kind) for kind in ("text", "number", "date", "zoned") * 3]
    tab = open_charts(*(source for source, _ in cases))
    for listed, (_, frame) in zip(tab.charts(), cases, strict=True):
        content = tab.call("describe_layer", chartId=listed["chartId"], layerId="0")["content"]
        parts = [(content["stats"], frame)] + [
            (one["stats"], frame[frame.series == one["name"]]) for one in content["series"]
        ]
        for stats, rows in parts:
            values = rows.measure.dropna()
            assert (stats["count"], stats["missing"]) == (len(values), len(rows) - len(values))
            if values.empty:
                assert [stats[key] for key in ("min", "max", "sum", "mean")] == [None] * 4
                continue
            expected = [values.sum(), values.mean(), *values.quantile([0.25, 0.5, 0.75])]
            assert [stats[key] for key in ("sum", "mean", "q1", "median", "q3")] == pytest.approx(expected)
            for key, value in (("min", values.min()), ("max", values.max())):
                assert (float(stats[key]["point"]["y"]), stats[key]["ties"]) == (value, (values == value).sum() - 1)
            if "change" in stats and rows.category.is_monotonic_increasing:
                assert stats["change"] == pytest.approx(values.iloc[-1] - values.iloc[0])
                assert (stats["largestRise"] or {"change": 0})["change"] == pytest.approx(max(values.diff().max(), 0))
