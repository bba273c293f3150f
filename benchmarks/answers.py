"""How long a key press and each kind of tool call take in the page."""

import matplotlib.pyplot as plt
from common import fresh_page, table
from figures import draw
from support.browser import Tab

import maidr_webmcp as mw

KEY = """async keys => {
    const times = [], region = document.querySelector(".mw-chart [aria-live]");
    for (let n = 0; n < 60; n++) {
        const before = region.textContent, started = performance.now();
        document.activeElement.dispatchEvent(new KeyboardEvent("keydown", {key: keys[n % keys.length], bubbles: true}));
        times.push(performance.now() - started);
        if (region.textContent === before) throw new Error("nothing was announced");
        await new Promise(done => setTimeout(done, 20));
    }
    return times.sort((a, b) => a - b)[30];
}"""
CALL = """async ([tool, input]) => {
    const times = [];
    for (let n = 0; n < 9; n++) {
        const started = performance.now();
        if (!(await witness.call(tool, input)).ok) throw new Error("the call failed");
        times.push(performance.now() - started);
    }
    return times.sort((a, b) => a - b)[4];
}"""
CASES = [
    ("bar", 10),
    ("line", 100_000),
    ("scatter", 100_000),
    *((kind, 1_000_000) for kind in ("line", "dates", "scatter", "heatmap")),
]


def rows(browser, folder):
    for kind, size in CASES:
        with fresh_page(browser) as page:
            tab = Tab(page)
            page.goto(mw.save_html(draw(kind, size), folder / "page.html").as_uri())
            tab.wait_for_charts(1)
            tab.enter()
            tab.press("b", "ArrowRight")
            page.wait_for_timeout(300)
            keys = tab.evaluate(KEY, ["ArrowRight", "ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"])
            group = {"groupBy": "category", "period": "month"} if kind == "dates" else {"groupBy": "series"}
            queries = [
                {"where": [{"field": "measure", "op": "gt", "value": 0.5}]},
                {"sortBy": "measure"},
                {"aggregate": "mean", **group},
            ]
            calls = [("describe_layer", {}), *(("query_layer", query) for query in queries)]
            times = [tab.evaluate(CALL, [f"maidr_{tool}", {"layerId": "0", **given}]) for tool, given in calls]
            size_of = "async call => new Blob([JSON.stringify(await witness.call(...call))]).size"
            asked = [
                ["maidr_list_charts", {}],
                ["maidr_query_layer", {"layerId": "0", "sortBy": "measure", "limit": 1}],
            ]
            sent = sum(tab.evaluate(size_of, call) for call in asked)
        plt.close("all")
        yield f"{kind}, {size:,}", *(f"{taken:.1f} ms" for taken in (keys, *times)), f"{sent / 1000:.1f} kB"


def run(browser, folder):
    headings = [
        "Chart, points",
        "Key to announcement",
        "Describe",
        "Filter",
        "Top ten",
        "Grouped mean",
        "Listing and maximum",
    ]
    table("Keys and answers", headings, rows(browser, folder))
