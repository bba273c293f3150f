"""What the two answering tools do at the edges."""

from support.charts import bars, chart, layer, line, points

from maidr_webmcp.assets import tools


def where(field, op, value):
    return {"where": [{"field": field, "op": op, "value": value}]}


def test_a_query_that_makes_no_sense_gets_a_fixed_error_and_hint(open_charts):
    tab = open_charts(bars())
    for query, error in [
        ({"aggregate": "mean", "of": "category"}, "aggregate does not fit the field"),
        ({"sortBy": "SECRET"}, "unknown field"),
        ({"sortBy": "__proto__"}, "unknown field"),
        ({"groupBy": "category"}, "aggregate required"),
        ({"aggregate": "sum", "groupBy": "category", "period": "year"}, "period needs a date"),
        ({"aggregate": "sum", "sortBy": "measure"}, "sortBy does not apply to groups"),
        ({"nearest": 3}, "nearest needs sortBy"),
        ({"nearest": 3, "sortBy": "category"}, "nearest needs sortBy"),
        (where("category", "gt", "Fri"), "op does not fit the field"),
        (where("measure", "contains", "6"), "op does not fit the field"),
        (where("measure", "eq", "SECRET"), "value does not fit the field"),
        (where("measure", "like", 1), "invalid where"),
        (where("measure", "in", 1), "invalid where"),
        ({"where": where("measure", "gt", 1)["where"] * 9}, "invalid where"),
    ]:
        expected = {"ok": False, "error": error, "hint": tools()["hints"][error]}
        assert tab.call("query_layer", {"layerId": "0", **query}) == expected


def test_a_misspelt_label_brings_suggestions(open_charts):
    tab = open_charts(bars({"Thursday": 1, "Friday": 2, "Saturday": 3}))
    content = tab.call("query_layer", {"layerId": "0", **where("category", "eq", "saterday")})["content"]
    assert (content["total"], content["points"], content["suggestions"][0]) == (0, [], "Saturday")


def test_a_day_that_does_not_exist_is_refused(open_charts):
    tab = open_charts(chart(layer("line", [points(["2023-02-28", "2023-03-02"], [1, 2])])))
    assert (
        tab.call("query_layer", {"layerId": "0", **where("x", "eq", "2023-02-30")})["error"]
        == "value does not fit the field"
    )


def test_groups_sort_by_result_and_one_with_no_value_comes_last(open_charts):
    tab = open_charts(bars({"a": 1, "b": None, "c": 5, "d": -2}))
    for order, keys in (("desc", "cadb"), ("asc", "dacb")):
        groups = tab.call("query_layer", layerId="0", aggregate="sum", groupBy="category", order=order)["content"][
            "groups"
        ]
        assert [group["key"] for group in groups] == list(keys)
        assert groups[-1] == {"key": "b", "count": 0, "result": None}


def test_the_top_of_a_long_layer_is_right_whichever_way_it_runs(open_charts):
    tab = open_charts(line(range(5000), range(5000, 0, -1), [1] * 5000))
    for series, expected in (("Series 1", [4999, 4998, 4997]), ("Series 2", [0, 1, 2]), ("Series 3", [0, 1, 2])):
        found = tab.call(
            "query_layer", {"layerId": "0", "sortBy": "measure", "limit": 3, **where("series", "eq", series)}
        )
        assert [entry["index"] for entry in found["content"]["points"]] == expected


def test_a_described_point_has_the_words_that_its_target_leads_to(open_charts):
    tab = open_charts(line([5, 1, None, 9, 4]))
    stats = tab.call("describe_layer", layerId="0")["content"]["stats"]
    assert (stats["change"], stats["largestRise"]["change"], stats["largestFall"]["change"]) == (-1, 8, -5)
    tab.enter()
    for entry in (stats["max"], stats["min"], stats["first"], stats["largestRise"]["to"]):
        assert tab.go("0", entry["target"]) == entry["text"]


def test_a_description_with_many_series_stays_within_a_page_and_says_it_is_cut(open_charts):
    result = open_charts(line(*([n, n + 1, 0] for n in range(60)))).call("describe_layer", layerId="0")
    content = result["content"]
    assert (result["truncated"], content["seriesCount"], content["stats"]["count"]) == (True, 60, 180)
    assert len(content["series"]) == 24
