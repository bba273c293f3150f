"""maidr_list_charts and maidr_get_layer_data, through native WebMCP."""

import json

import matplotlib.pyplot as plt
import numpy as np
import pytest
from support.browser import TOOLS
from support.charts import TIPS, bars, chart, layer, line, points

import maidr_webmcp as mw
from maidr_webmcp.assets import tools


def size_of(result):
    return len(json.dumps(result, separators=(",", ":"), ensure_ascii=False).encode())


def test_three_charts_share_one_set_of_tools_and_one_listing(open_charts):
    tab = open_charts(bars(id="tips", title="Tips", caption="By day"), line([1, 2]), bars(id="tips"))
    assert tab.tool_names() == TOOLS
    first, second, third = tab.charts()
    assert [first["chartId"], second["chartId"], third["chartId"]] == ["tips", "line-2", "tips-2"]
    assert (first["title"], first["caption"], "title" in second) == ("Tips", "By day", False)
    assert first["layers"] == [
        {
            "layerId": "0",
            "type": "bar",
            "subplot": {"row": 0, "col": 0},
            "xLabel": "Day",
            "yLabel": "Count",
            "pointCount": 4,
        }
    ]
    assert first["reader"] == {"inChart": False, "position": None}
    assert tab.call("get_layer_data", layerId="0")["error"] == "chartId required"


def test_the_readers_chart_is_listed_first_with_what_they_heard(open_charts):
    tab = open_charts(bars(id="a"), bars(id="b"), bars(id="c"))
    tab.enter(1)
    heard = tab.press("ArrowRight")
    assert [one["chartId"] for one in tab.charts()] == ["b", "a", "c"]
    assert tab.charts()[0]["reader"] == {"inChart": True, "position": heard}


def test_chart_21_and_layer_51_are_cut_and_the_chart_can_be_found(open_charts):
    one = mw.Chart(bars())
    tab = open_charts(*[one] * 21, chart(*[layer("bar", points("a", [1]))] * 51, id="last"))
    result = tab.call("list_charts")
    assert (len(result["content"]["charts"]), result["content"]["nextOffset"], result["truncated"]) == (20, 20, True)
    rest = tab.call("list_charts", offset=20)
    assert "nextOffset" not in rest["content"]
    assert (len(rest["content"]["charts"][1]["layers"]), rest["truncated"]) == (50, True)
    assert tab.entries("50", chartId="last")[0]["point"] == {"x": "a", "y": 1}


def test_a_page_stops_near_32_kb_and_the_next_goes_on_from_there(open_charts):
    labels = [f"{n:03}{'語' * 200}" for n in range(120)]
    tab = open_charts(bars(dict(zip(labels, range(120), strict=True))))
    result = tab.call("get_layer_data", layerId="0", limit=200)
    assert result["truncated"]
    assert 31_000 < size_of(result) <= 32_000
    assert [entry["point"]["x"] for entry in tab.entries()] == labels


def test_one_point_larger_than_a_page_is_shortened_and_says_so(open_charts):
    box = {"z": "a", "min": 0, "q1": 1, "q2": 2, "q3": 3, "max": 4, "upperOutliers": [5 + n / 7 for n in range(5000)]}
    tab = open_charts(chart(layer("box", [box, box | {"upperOutliers": []}])))
    result = tab.call("get_layer_data", layerId="0")
    assert (result["truncated"], result["content"]["nextOffset"]) == (True, 1)
    assert size_of(result) <= 32_000
    assert result["content"]["points"][0]["point"]["q3"] == 3


def test_results_are_cleaned_and_speech_keeps_its_joiners(open_charts):
    scientist = "\U0001f469\u200d\U0001f52c"
    tab = open_charts(bars({"two\r\nlines\x07\u202e": 1, scientist: 2, "x" * 254 + scientist: 3}))
    assert [entry["point"]["x"] for entry in tab.entries()] == ["two lines", "\U0001f469\U0001f52c", "x" * 254 + "…"]
    tab.enter()
    assert tab.press("ArrowRight") == "Day is two lines, Count is 1"
    assert tab.press("ArrowRight") == f"Day is {scientist}, Count is 2"


def test_gaps_are_missing_zero_is_zero_and_large_integers_are_exact(open_charts):
    figure, (left, right) = plt.subplots(1, 2)
    left.plot([3, None, np.nan, np.inf, 0, -2])
    right.plot(np.array([2**53 + 1, 7], dtype=np.int64))
    tab = open_charts(figure)
    assert [entry["point"]["y"] for entry in tab.entries("0")] == [3, None, None, None, 0, -2]
    assert [entry["point"]["y"] for entry in tab.entries("1")] == ["9007199254740993", 7]
    tab.enter()
    assert [tab.go("0", {"row": 0, "col": col}).split()[-1] for col in (1, 3, 4)] == ["missing", "missing", "0"]


def test_reading_changes_nothing_that_the_reader_can_perceive(open_charts):
    tab = open_charts(bars())
    tab.enter()
    tab.press("ArrowRight")
    before = tab.page.content()
    for tool in ("get_layer_data", "describe_layer", "query_layer"):
        assert tab.call(tool, layerId="0")["ok"]
    assert [entry["point"]["y"] for entry in tab.entries()] == list(TIPS.values())
    assert (tab.heard(0.1), tab.page.content()) == ([], before)


def test_a_chart_that_its_author_withholds_is_in_no_result(open_charts):
    tab = open_charts(mw.Chart(bars(), id="private", agent_tools=False), bars(id="public"))
    tab.enter(0)
    assert [one["chartId"] for one in tab.charts()] == ["public"]
    assert tab.call("navigate", chartId="private", layerId="0", row=0, col=1)["error"] == "unknown chartId"
    assert tab.press("ArrowRight") == "Day is Thu, Count is 62"


@pytest.mark.parametrize("tool", tools()["tools"], ids=lambda tool: tool["name"])
def test_descriptions_keep_to_chromes_budgets(tool):
    assert len(tool["description"]) <= 500
    assert tool["description"].index(". ") < 160
    assert max(len(one["description"]) for one in tool["inputSchema"]["properties"].values()) <= 150
