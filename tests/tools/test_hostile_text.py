"""Chart text stays text, and a tool resolves with plain JSON whatever it is given."""

import json
import random

import matplotlib.pyplot as plt
import pytest
from support.charts import bars, chart, layer, line, points
from support.hostile import TEXTS, cleaned, everywhere

import maidr_webmcp as mw
from maidr_webmcp.assets import tools


@pytest.mark.parametrize("text", TEXTS, ids=ascii)
def test_text_in_every_field_stays_text(open_charts, text):
    tab = open_charts(everywhere(text), mw.Chart(bars(), title=text, alt=text))
    plain = cleaned(text)
    listed = tab.charts()[0]
    assert (listed["title"], listed["caption"], tab.charts()[1]["alt"]) == (plain,) * 3
    address = {"chartId": listed["chartId"], "layerId": listed["layers"][0]["layerId"]}
    for tool in ("get_layer_data", "describe_layer", "query_layer"):
        result = tab.call(tool, address)
        assert result.pop("content")
        assert result == {"ok": True, "notice": tools()["notice"], "truncated": False}
    assert tab.call("get_layer_data", address)["content"]["points"][0]["point"][plain] == plain
    tab.enter()
    assert tab.press("ArrowRight").startswith(plain[:4])
    tab.press("d")
    assert plain[:4] in tab.page.get_by_role("dialog").inner_text()
    assert tab.evaluate("window.hurt") is None
    assert [tab.page.locator(tag).count() for tag in ("img", "script:not([type])")] == [2, 1]


def test_markup_in_a_figures_text_stays_text(open_charts):
    figure, axes = plt.subplots()
    axes.bar(TEXTS[:2], [1, 2])
    axes.set(title=TEXTS[0], xlabel=TEXTS[1])
    tab = open_charts(figure)
    assert [entry["point"]["x"] for entry in tab.entries()] == TEXTS[:2]
    assert (tab.page.title(), tab.evaluate("window.hurt")) == (TEXTS[0], None)


def test_any_input_gets_a_result_or_a_fixed_error(open_charts):
    rng = random.Random(0)
    words = [
        "0",
        "x",
        "y",
        "category",
        "measure",
        "series",
        "__proto__",
        "constructor",
        "SECRET",
        "",
        "2024-02",
        "x" * 300,
    ]
    words += [
        word
        for tool in tools()["tools"]
        for one in tool["inputSchema"]["properties"].values()
        for word in one.get("enum", [])
    ]

    def anything(depth=0):
        scalars = [None, True, 0, 1, 2, -1, 1.5, 1e308, 2**53, rng.choice(words), rng.choice(words)]
        nested = [] if depth > 1 else [[anything(depth + 1)], {rng.choice(words): anything(depth + 1)}]
        return rng.choice(scalars + nested)

    def value_for(key, schema):
        if key == "where" and rng.random() < 0.9:
            return [
                {
                    "field": rng.choice(words[:7]),
                    "op": rng.choice(schema["items"]["properties"]["op"]["enum"]),
                    "value": anything(),
                }
            ]
        fitting = schema.get("enum") or {"integer": [0, 1, 2], "string": words[1:6]}.get(schema.get("type"))
        return rng.choice(fitting) if fitting and rng.random() < 0.85 else anything()

    calls = []
    for _ in range(1500):
        tool = rng.choice(tools()["tools"][:2] + tools()["tools"][2:3] * 5 + tools()["tools"][3:])
        schemas = tool["inputSchema"]["properties"]
        given = {key: value_for(key, schemas[key]) for key in schemas if rng.random() < 0.25}
        address = {"chartId": rng.choice("abc"), "layerId": "0"} if "layerId" in schemas and rng.random() < 0.9 else {}
        calls.append([tool["name"], given | address])
    dated = chart(layer("line", [points(["2024-02-01", "2024-03-01"], [1, None])]), id="c")
    tab = open_charts(bars(id="a"), line([], id="b"), dated)
    results = tab.evaluate(
        "text => Promise.all(JSON.parse(text).map(call => witness.call(...call)))", json.dumps(calls)
    )
    assert sum(result["ok"] for result in results) > 200
    for call, result in zip(calls, results, strict=True):
        assert result.get("error") != "internal error", call
        assert "SECRET" not in json.dumps(result)
