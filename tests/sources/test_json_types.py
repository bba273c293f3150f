"""Every layer type, as a reader and an agent meet it in the browser."""

import io

import numpy as np
import pytest
from matplotlib.colors import to_rgb
from PIL import Image
from sources.examples import GAUGE, LAYERS, LEAVES, LINKS, WALKED, rows
from support.browser import Tab
from support.charts import chart, layer, points

import maidr_webmcp as mw
from maidr_webmcp.phrases import section
from maidr_webmcp.sources import read
from maidr_webmcp.sources.maidr_json.families import READERS

SERIES = [points("ab", [1, 2], z="P"), points("b", [4], z="Q")]
OTHERS = {
    "gauge": GAUGE,
    "unknown": layer("spiral", [{"turn": 1, "r": 4}, {"turn": 2, "r": 9, "tags": ["a"]}]),
    "tree": layer("treemap", [*LEAVES, {"x": "Yew", "y": None, "path": ["Park"]}]),
    "flow": layer("sankey", [*LINKS, {"source": "Mill", "target": "Shop", "value": None}], "Place", "Tons"),
    "letters": layer("boxen", rows("z median levels upperOutliers", ("a", 5, [{"p": 0.125, "lo": 1, "hi": 9}], [30]))),
    "exact": layer("bar", points("abc", [2, 8, -5]), orientation="vert"),
    "clash": layer("stacked_area", [[point | {"total": 99} for point in series] for series in SERIES]),
    "written": layer("bar", points(["2031-03-01T10:00+02:00", "2031-03-02T00:00Z"], ["1.50", "n/a"])),
    "formats": layer("bar", points(["2031-03-01"], [1234.5]))
    | {
        "axes": {
            "x": {"format": {"type": "date", "dateOptions": {"month": "long"}}},
            "y": {"format": {"type": "currency", "currency": "GBP"}},
        }
    },
}
CHARTS = {name: chart(given, id=name) for name, given in (LAYERS | OTHERS).items()}


class Page:
    def __init__(self, tab):
        self.tab = tab

    def entries(self, name):
        return self.tab.entries(chartId=name)

    def go(self, name, index):
        self.number = list(CHARTS).index(name)
        self.tab.enter(self.number)
        return self.tab.go("0", self.entries(name)[index]["target"], id=name)

    def highlight(self, image):
        return np.array(self.tab.highlight(self.number)) * np.tile(image.shape[1::-1], 2)


@pytest.fixture(scope="module")
def page(browser, tmp_path_factory):
    path = mw.save_html(list(CHARTS.values()), tmp_path_factory.mktemp("types") / "page.html")
    with browser.new_context(locale="en-US") as context:
        tab = Tab(context.new_page())
        tab.page.goto(path.as_uri())
        tab.wait_for_charts(len(CHARTS))
        yield Page(tab)
        assert tab.noise == []


def pixels(name):
    return np.asarray(Image.open(io.BytesIO(read(CHARTS[name]).picture.png)).convert("RGB")).astype(int)


def test_there_is_an_example_and_a_name_for_each_of_the_49_types():
    assert LAYERS.keys() == READERS.keys() <= section("types").keys()
    assert len(READERS) == 49


@pytest.mark.parametrize("kind", WALKED)
def test_a_type_is_returned_spoken_brailled_and_highlighted(page, kind):
    given, heard, braille = WALKED[kind]
    data = given["data"]["points"] if isinstance(given["data"], dict) else given["data"]
    flat = [point for series in data for point in series] if isinstance(data[0], list) else data
    entries = page.entries(kind)
    assert [entry["point"] for entry in entries] == flat
    assert len({str(entry["target"]) for entry in entries}) == len(flat)

    image = pixels(kind)
    page.go(kind, 0)
    first = page.highlight(image)
    assert page.go(kind, 1) == heard
    left, top, right, bottom = box = page.highlight(image)
    assert np.abs(box - first).max() > 5
    marked = image[int(top) - 1 : int(bottom) + 2, int(left) - 1 : int(right) + 2]
    assert (np.ptp(marked, axis=2) > 30).mean() > 0.03, "the highlight is not on a coloured mark"

    page.tab.press("b")
    cells = page.tab.braille(page.number)[0]
    page.tab.press("b")
    assert braille in cells


def test_the_highlight_has_the_edges_of_its_bar(page):
    image = pixels("exact")
    inked = (np.abs(image - np.array(to_rgb("C0")) * 255) < 3).all(axis=2)
    edges = np.flatnonzero(np.diff(inked.any(axis=0))).reshape(-1, 2) + 1
    for index, (left, right) in enumerate(edges):
        top, bottom = np.flatnonzero(inked[:, left + 3])[[0, -1]]
        page.go("exact", index)
        assert page.highlight(image) == pytest.approx([left, top, right, bottom + 1], abs=5)
    assert len(edges) == 3


def test_a_crowd_of_flows_keeps_a_mark_for_each():
    links = rows("source target value", *((f"a{n % 90}", f"b{n // 90}", n) for n in range(8100)))
    (flows,) = read(chart(layer("sankey", links))).layers
    assert len(flows.marks["point"].sizes) == flows.total == 8100


def test_a_gauge_is_spoken_and_has_no_target(page):
    assert page.entries("gauge") == [{"index": 0, "point": GAUGE["data"]}]
    page.tab.enter(list(CHARTS).index("gauge"))
    assert page.tab.press("ArrowRight") == "Tree is Elm, Girth is 8, Range is 0 through 10, Target is 9, Band is stout"


def test_an_unknown_type_is_paged_and_queried(page):
    assert page.entries("unknown") == [{"index": i, "point": p} for i, p in enumerate(OTHERS["unknown"]["data"])]
    result = page.tab.call("query_layer", chartId="unknown", layerId="0", aggregate="sum", of="r")
    assert result["content"]["groups"][0]["result"] == 13


def test_up_and_down_walk_a_tree_and_a_sum_admits_its_gaps(page):
    page.go("tree", 2)
    assert (
        page.tab.press("ArrowUp")
        == "X is Park, Y is 5, Share of total is 33.33%, Children is 2, Parts without a value is 1"
    )
    assert page.tab.press("ArrowLeft", "ArrowDown").startswith("X is Ash, Y is 2, Within is Wood")


def test_up_goes_from_a_link_to_its_source_whose_total_is_missing_if_a_part_is(page):
    assert page.go("flow", 3) == "Source is Mill, Target is Shop, Tons is missing"
    assert page.tab.press("ArrowUp") == "Place is Mill, Incoming Tons is 7, Outgoing Tons is missing"


def test_up_goes_through_the_letter_values(page):
    page.go("letters", 0)
    assert [page.tab.press("ArrowUp") for _ in "12"] == ["X is a, 87.5% Y is 9", "X is a, Upper outliers of Y is 30"]


def test_a_key_of_the_producer_wins_over_one_that_is_worked_out(page):
    assert page.go("clash", 1) == "X is b, Y is 2, Band is P, Total is 6, Share is 33.33%"
    result = page.tab.call("query_layer", chartId="clash", layerId="0", aggregate="max", of="total")
    assert result["content"]["groups"][0]["result"] == 99


def test_text_is_spoken_as_written_and_formats_are_applied(page):
    assert page.go("written", 0) == "X is 2031-03-01T10:00+02:00, Y is 1.50"
    assert page.go("written", 1) == "X is 2031-03-02T00:00Z, Y is n/a"
    assert page.go("formats", 0) == "X is March, Y is £1,234.50"


def test_the_statistics_of_a_dumbbell_cover_both_ends_and_the_change(page):
    content = page.tab.call("describe_layer", chartId="dumbbell", layerId="0")["content"]
    fields = {content["stats"]["field"]: content["stats"], **content["stats"]["otherFields"]}
    found = {key: (stats["max"]["point"]["x"], stats["median"]) for key, stats in fields.items()}
    assert found == {"start": ("Elm", 5), "end": ("Oak", 6.9), "change": ("Oak", 1)}
    assert "End Girth is highest, 7, at Oak." in content["text"]


def test_a_flow_is_described_by_its_links_and_nodes(page):
    assert page.tab.call("describe_layer", chartId="flow", layerId="0")["content"]["text"].startswith(
        "Sankey diagram of Tons, with 4 links among 5 nodes. 1 value is missing. "
        "Tons is highest, 8, at the link from Ash to Yard. Tons is lowest, 2, at the link from Ash to Mill. "
        "Place: Ash, Oak, Mill, Yard, Shop."
    )


def test_a_stacked_area_that_steps_at_one_x_has_a_total_for_each_side():
    bands = [points([0, 1, 1], ys, z=name) for name, ys in {"P": [1, 1, 5], "Q": [2, 2, 7]}.items()]
    (stack,) = read(chart(layer("stacked_area", bands))).layers
    assert stack.columns["total"].values.tolist() == [3, 3, 12] * 2
