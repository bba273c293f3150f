"""MAIDR JSON as people write and save it, and the errors for what cannot be read."""

import copy
import datetime as dt
import json
import time
from decimal import Decimal

import numpy as np
import pandas as pd
import pytest
from sources.examples import LAYERS, rows
from sources.tables import given_points, only_layer, values
from support.charts import bars, chart, layer, points

from maidr_webmcp.errors import MAX_JSON_BYTES, MAX_POINTS, ChartError
from maidr_webmcp.sources import read, read_all


def bar_of(ys, xs=None):
    return only_layer(chart(layer("bar", points(xs or [f"c{n}" for n in range(len(ys))], ys))))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, encoding):
    path = tmp_path / "chart.json"
    path.write_text(json.dumps([bars({"Zürich": 4})], indent=1, ensure_ascii=False), encoding, newline="\r\n")
    assert given_points(only_layer(path)) == [{"x": "Zürich", "y": 4}]


def test_a_file_may_hold_a_list_of_charts(tmp_path):
    (path := tmp_path / "charts.json").write_text(json.dumps([bars(title="A"), bars(title="B")]))
    assert [document.title for document in read_all(path)] == ["A", "B"]
    with pytest.raises(ChartError, match="a list of 2 charts"):
        read(path)


def test_python_values_become_plain_and_the_source_is_left_alone():
    ys = [np.int64(3), None, float("nan"), np.inf, pd.NA, 0, np.float32(0.1), Decimal("2.5"), 2**60 + 1]
    source = chart(layer("bar", np.array(points("abcdefghi", ys))))
    before = repr(source)
    assert [point["y"] for point in given_points(only_layer(source))] == [3, *[None] * 4, 0, 0.1, 2.5, str(2**60 + 1)]
    assert repr(source) == before


def test_dates_of_every_kind_become_one_date_column():
    xs = [dt.date(2031, 3, 1), np.datetime64("2031-03-02"), pd.Timestamp("2031-03-03 06:30"), pd.NaT]
    found = bar_of([1, 2, 3, 4], xs)
    assert values(found, "x") == ["2031-03-01", "2031-03-02", "2031-03-03T06:30:00", None]
    assert (np.diff(found.columns["x"].values[:3]) / 3_600_000).tolist() == [24, 30.5]


def test_zoned_times_compare_as_moments():
    column = bar_of([1, 2], ["2031-03-01T12:00:00-03:30", "2031-03-01T15:30:00Z"]).columns["x"]
    assert column.values[0] == column.values[1]


@pytest.mark.parametrize(
    "labels", [["01/02/2024"], ["2010-11", "2019-20"], ["2024-02-30"], ["2024-01-01T00:00Z", "2024-01-01T00:00"]]
)
def test_what_is_not_surely_a_date_stays_text(labels):
    found = bar_of([1] * len(labels), labels)
    assert (found.columns["x"].kind, values(found, "x")) == ("text", labels)


def test_numbers_as_text_count_and_other_text_is_named():
    found = bar_of(["1.50", " 20 ", "\u22123", "1,234", "1e999"])
    assert np.array_equal(found.columns["y"].values, [1.5, 20, -3, np.nan, np.nan], equal_nan=True)
    assert values(found, "y") == ["1.50", " 20 ", "\u22123", "1,234", "1e999"]
    assert "2, such as “1,234”" in found.notes[0]


@pytest.mark.parametrize(
    "data",
    [
        points(["a", 2], [1, 2]),
        points([True, False], [1, 2]),
        [{"x": "a", "y": 1, "deep": {"k": [1]}}, {"x": "b", "y": 2}],
        [{"x": n, "y": n, f"key{n}": n} for n in range(200)],
    ],
)
def test_points_come_back_as_they_stand(data):
    assert json.dumps(given_points(only_layer(chart(layer("bar", data))))) == json.dumps(data)


def test_plain_series_need_no_second_copy():
    data = [points(range(3), [1, None, 2.5], z=name) for name in "PQ"]
    found = only_layer(chart(layer("line", data)))
    assert found.raw is None
    assert given_points(found) == data[0] + data[1]


@pytest.mark.parametrize(
    "style",
    [{"function": "return 1"}, {"type": "currency", "currency": "€"}, {"type": "fixed", "decimals": 99}, "0.0%"],
)
def test_a_format_that_cannot_be_applied_is_dropped_whole_and_named(style):
    found = only_layer(chart(layer("bar", points("a", [1])) | {"axes": {"y": {"label": "Cost", "format": style}}}))
    assert found.columns["y"].format == {}
    assert "format for Cost" in found.notes[0]


def test_older_axes_and_missing_ids_are_read():
    document = read(chart(*[{"type": "bar", "axes": {"x": "Day"}, "data": []}] * 2, live=True, id=7))
    assert [(one.id, one.x_label, one.y_label) for one in document.layers] == [("0", "Day", ""), ("1", "Day", "")]
    assert (document.id, document.live) == ("7", True)


def test_max_width_keeps_the_end_of_each_series():
    found = only_layer(chart(layer("line", [points(range(5), range(5)), points([0], [9])]), maxWidth=2))
    assert (found.groups, values(found, "y")) == ([2, 1], [3, 4, 9])


def test_a_gantt_chart_without_an_orientation_does_not_guess_which_label_is_the_lanes():
    found = only_layer(chart(layer("gantt", {"points": [rows("x start end", ("a", "2031-01-01", "2031-01-08"))]})))
    assert [say.label or found.columns[say.column].label for say in found.readings[0].say] == [
        "Lane",
        "Span",
        "Length in days",
    ]
    assert values(found, "length") == [7]


def test_layers_on_other_scales_are_drawn_apart():
    price, volume = (layer("line", [points([0, 1], [1, 2])], y=label) for label in ("Price", "Volume"))
    first, second, third = (one.marks["point"].transform for one in read(chart(price, volume, price)).layers)
    assert first is third
    assert first is not second


def test_any_text_can_be_drawn(recwarn):
    text = "$\\frac{$ \x00\u202e 漢字 👩‍🔬 \ud800"
    layers = [
        layer(kind, points([text], [1]), text, text, title=text, name=text) for kind in ("bar", "pie", "word_cloud")
    ]
    assert [values(one, "x") for one in read(chart(*layers, title=text, caption=text)).layers] == [[text]] * 3
    assert not recwarn


def test_every_type_may_be_empty():
    empty = [layer(kind, {"points": []} if kind == "heat" else []) for kind in LAYERS if kind != "gauge"]
    assert {one.total for one in read(chart(*empty)).layers} == {0}


LAYER = r"subplots\[0\]\[0\]\.layers\[0\]"


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ({}, 'no "subplots"'),
        ({"subplots": [{"layers": []}]}, r"subplots\[0\] is an object. Give a row"),
        (chart({"data": []}), f'{LAYER} has no "type"'),
        (chart(layer("bar", [{"x": "a", "y": 1}, {"x": "b"}])), rf'{LAYER}\.data\[1\] has no "y".*null'),
        (chart(layer("bar", [{"x": "a", "y": [1]}])), r"data\[0\]\.y is a list. Give a number"),
        (chart(layer("bar", [{"x": object(), "y": 1}])), r"data\[0\]\.x is a object"),
        (chart(layer("bar", points([1, 2], "ab"))), 'set "orientation" to "horz"'),
        (chart(layer("bar", [], orientation="up")), 'orientation is not known. Give "vert"'),
        (chart(layer("bar", [[], []])), "holds several series"),
        (chart(layer("line", [[], [3]])), r"data\[1\]\[0\] is a number. Give a point"),
        (chart(layer("line", [[], {}])), r"data\[1\] is an object. Give a list"),
        (chart(layer("heat", {"points": [[1, 2], [3]]})), r"points\[1\] has 1 values, and the first row has 2"),
        (chart(layer("heat", {"points": [[1]], "x": ["a", "b"]})), "x has 2 names for 1 columns"),
        (chart(layer("pie", points("ab", [1, -1]))), r"data\[1\]\.y is negative"),
        (chart(layer("sankey", rows("source target value", ("a", None, 1)))), r"data\[0\]\.target is missing"),
        (chart(layer("box", [{"lowerOutliers": [1, "x"]}])), r"lowerOutliers\[1\] is text"),
        (bars(maxWidth=0), "maxWidth.*a whole number"),
        ('{"subplots": []}', "json.loads"),
        ("no such file.json", "no such file.json cannot be read"),
    ],
)
def test_bad_input_names_the_place_and_the_fix(source, message):
    with pytest.raises(ChartError, match=message):
        read(source)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b'{\n "subplots" []}', "line 2, column 13: Expecting ':'"),
        (b'{"a": [1,\n]}', "no comma after the last item"),
        (b"// chart\n{}", "line 1, column 1: JSON has no comments"),
        (b"", "the file is empty"),
        (b'{"a": "\xe9"}', "byte 7.*UTF-8"),
        (b"[" * 17 + b"]" * 17, "more than 16 deep"),
        (b"[" * 100_000, "more than 16 deep"),
    ],
    ids=range(7),
)
def test_a_bad_file_names_the_place_and_the_fix(tmp_path, content, message):
    (path := tmp_path / "chart.json").write_bytes(content)
    with pytest.raises(ChartError, match=message):
        read(path)


def test_the_limits_refuse_quickly(tmp_path):
    with (path := tmp_path / "large.json").open("wb") as file:
        file.truncate(MAX_JSON_BYTES + 1)
    endless = copy.deepcopy(bars())
    endless["more"] = [endless] * 3
    crowded = chart(layer("heat", {"points": np.broadcast_to(0, (MAX_POINTS // 1000 + 1, 1000))}))
    for source, limit in ((path, "64 MB"), (endless, "16 deep"), (crowded, "5,000,000")):
        start = time.process_time()
        with pytest.raises(ChartError, match=limit):
            read(source)
        assert time.process_time() - start < 2
