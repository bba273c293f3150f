import json
from pathlib import Path

import pytest
from support.charts import bars, chart, layer, line, points

import maidr_webmcp as mw

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"


def test_the_description_is_the_default_alt_text_and_has_a_paged_table(open_charts):
    tab = open_charts(line([n * n for n in range(30)], title="Squares"))
    tab.enter()
    tab.press("d")
    dialog = tab.page.get_by_role("dialog", name="Description")
    text = " ".join(dialog.inner_text().split())
    assert tab.charts()[0]["alt"] in text
    assert "Y is highest, 841, at X 29. Y is lowest, 0, at X 0. Y rises from 0 to 841, and never falls." in text
    assert (dialog.get_by_role("columnheader").all_inner_texts(), dialog.get_by_role("row").count()) == (["X", "Y"], 26)
    dialog.get_by_role("button", name="Next rows").click()
    assert dialog.get_by_role("status").inner_text() == "Rows 26 to 30 of 30"
    assert dialog.get_by_role("row").last.inner_text().split() == ["29", "841"]
    dialog.get_by_role("button", name="Close").click()
    assert tab.press("ArrowRight") == "X is 0, Y is 0"


@pytest.mark.parametrize(
    ("source", "typed", "heard"),
    [
        (bars(), "SA", "Day is Sat, Count is 87"),
        (bars(), "20", "Day is Fri, Count is 19"),
        (bars(), "", "Day is Sat, Count is 87"),
        (chart(layer("line", [points(["2024-01-05", "2024-02-09"], [1, 2])])), "2024-02", "X is 2024-02-09, Y is 2"),
    ],
)
def test_go_to_finds_a_label_a_value_a_date_or_the_maximum(open_charts, source, typed, heard):
    tab = open_charts(source)
    tab.enter()
    tab.press("g")
    tab.page.keyboard.type(typed)
    assert tab.press("Enter", patience=5) == heard


def test_go_to_stays_open_when_nothing_matches(open_charts):
    tab = open_charts(bars())
    tab.enter()
    tab.press("g", "z", "Enter")
    assert tab.page.get_by_role("dialog").get_by_role("status").inner_text() == "Nothing matches."


def test_settings_are_remembered_and_leave_maidrs_own_alone(open_charts):
    tab = open_charts(line(range(40)))
    theirs = json.dumps({"general": {"volume": 7}, "llm": {}})
    tab.evaluate("text => localStorage.setItem('maidr-settings', text)", theirs)
    tab.enter()
    tab.press("Control+,")
    tab.page.get_by_label("Braille width").fill("20")
    tab.page.get_by_label("Highlight colour").fill("#00ff00")
    tab.page.get_by_role("button", name="Save").click()
    tab.page.reload()
    tab.wait_for_charts(1)
    tab.enter()
    tab.press("b", "ArrowRight")
    assert len(tab.braille()[0]) == 20
    assert tab.evaluate("getComputedStyle(document.querySelector('.mw-mark')).stroke") == "rgb(0, 255, 0)"
    assert tab.evaluate("localStorage['maidr-settings']") == theirs


def test_damaged_settings_give_way_to_the_usual_ones(open_charts):
    tab = open_charts(
        line(range(40)), before="localStorage['maidr-webmcp-settings'] = '{\"brailleWidth\": -1, \"volume\": []}'"
    )
    tab.enter()
    tab.press("b", "ArrowRight")
    assert len(tab.braille()[0]) == 32


@pytest.mark.parametrize(
    "media",
    [{"color_scheme": "light"}, {"color_scheme": "dark"}, {"forced_colors": "active", "reduced_motion": "reduce"}],
    ids=str,
)
def test_axe_finds_nothing_and_nothing_overflows_at_400_percent(open_charts, media):
    two = chart(layer("bar", points("ab", [1, 2])), layer("line", [points(range(30), range(30))]))
    tab = open_charts(mw.Chart(two, alt="Two layers"))
    tab.page.set_viewport_size({"width": 320, "height": 256})
    tab.page.emulate_media(**media)
    tab.evaluate(AXE.read_text("utf-8"))
    tab.enter()
    for keys in ([], ["ArrowRight"], ["c"], ["b"], ["r"], ["d"], ["PageUp", "d"], ["g"], ["Control+/"], ["Control+,"]):
        tab.press(*keys)
        assert tab.evaluate("axe.run().then(r => r.violations.map(v => [v.id, v.nodes[0].html]))") == [], keys
        widths = tab.evaluate("[...document.querySelectorAll('html, dialog')].map(e => e.scrollWidth - e.clientWidth)")
        assert not any(widths), keys
        tab.press("Escape")
        tab.enter()
    assert tab.evaluate("document.getAnimations().length") == 0
