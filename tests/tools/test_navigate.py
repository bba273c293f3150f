import time

from support.browser import MOVE_GAP
from support.charts import bars, chart, layer, points

SATURDAY = {"layerId": "0", "row": 0, "col": 2}
BLOCKED = {"ok": False, "applied": "blocked", "error": "reader is in a MAIDR dialog"}
# Playwright keeps every page focused, so this stands in for a switch to the agent's panel.
AWAY = "away => { document.hasFocus = () => !away; window.dispatchEvent(new Event(away ? 'blur' : 'focus')) }"


def test_a_move_is_heard_highlighted_and_reported_like_a_key_press(open_charts):
    tab = open_charts(
        bars(id="tips"), before="window.moves = []; addEventListener('maidr:navigate', e => moves.push(e.detail))"
    )
    tab.enter()
    by_key = tab.press("ArrowRight", "ArrowRight", "ArrowRight"), tab.highlight()
    tab.press("Home")
    assert tab.call("navigate", SATURDAY) == {"ok": True, "applied": "now"}
    assert (*tab.heard(1), tab.highlight()) == by_key
    moves = tab.evaluate("moves")
    assert moves[-1] == moves[2] == SATURDAY | {"chartId": "tips", "point": {"x": "Sat", "y": 87}, "text": by_key[0]}


def test_a_move_waits_for_the_reader_and_moves_neither_focus_nor_the_page(open_charts):
    tab = open_charts(bars(), bars(), bars(id="far"))
    result = tab.call("navigate", SATURDAY | {"chartId": "far"})
    assert (result["ok"], result["applied"], "waiting" in result["message"]) == (True, "on-next-focus", True)
    assert tab.evaluate("[document.activeElement.tagName, scrollY]") == ["BODY", 0]
    assert (tab.heard(0.2), tab.highlight(2)) == ([], None)
    tab.enter(2)
    assert tab.heard(5) == ["Day is Sat, Count is 87"]
    tab.enter(0)
    tab.enter(2)
    assert tab.heard(0.3) == []


def test_a_move_waits_while_the_reader_is_in_the_agents_panel(open_charts):
    tab = open_charts(bars())
    tab.enter()
    tab.evaluate(AWAY, True)
    assert tab.charts()[0]["reader"]["inChart"]
    assert tab.call("navigate", SATURDAY)["applied"] == "on-next-focus"
    assert tab.heard(0.2) == []
    tab.evaluate(AWAY, False)
    assert tab.heard(5) == ["Day is Sat, Count is 87"]


def test_one_move_per_chart_is_accepted_in_half_a_second(open_charts):
    tab = open_charts(bars(id="a"), bars(id="b"))
    moves = [SATURDAY | {"chartId": name, "col": col} for name, col in (("a", 9), ("a", 0), ("a", 1), ("b", 1))]
    results = tab.evaluate("moves => Promise.all(moves.map(move => witness.call('maidr_navigate', move)))", moves)
    assert [one.get("error", one.get("applied")) for one in results] == [
        "refused",
        "on-next-focus",
        "rate limited",
        "on-next-focus",
    ]
    time.sleep(MOVE_GAP)
    assert tab.call("navigate", moves[2])["ok"]


def test_every_dialog_and_field_blocks_a_move(open_charts):
    tab = open_charts(bars())
    tab.enter()
    here = tab.press("ArrowRight")
    for key in ("d", "g", "Control+/", "Control+,", "b", "r"):
        tab.press(key)
        assert tab.call("navigate", SATURDAY) == BLOCKED, key
        tab.press("Escape")
        assert tab.charts()[0]["reader"] == {"inChart": True, "position": here}


def test_a_waiting_move_is_kept_until_the_field_that_has_focus_closes(open_charts):
    tab = open_charts(bars())
    tab.enter()
    tab.press("b")
    tab.evaluate("document.activeElement.blur()")
    assert tab.call("navigate", SATURDAY)["applied"] == "on-next-focus"
    tab.page.get_by_label("Braille").focus()
    assert tab.heard(0.3) == []
    assert tab.press("Escape", patience=5) == "Day is Sat, Count is 87"


def test_a_point_index_lands_on_one_point_where_x_repeats(open_charts):
    tab = open_charts(chart(layer("point", points([2, 1, 2, 2], [9, 4, 1, 5]))))
    tab.enter()
    assert tab.call("navigate", layerId="0", pointIndex=3)["applied"] == "now"
    assert tab.heard(1) == ["X is 2, Y is 5"]
    assert tab.press("ArrowRight") == "X is 2, Y is 9"


def test_a_sum_is_not_a_target_and_an_unknown_type_has_none(open_charts):
    stack = layer("stacked_bar", [points("ab", [1, 2], z="p"), points("ab", [3, 4], z="q")])
    tab = open_charts(chart(stack, layer("hologram", points("ab", [1, 2]))))
    assert tab.call("navigate", layerId="0", row=2, col=0) == {"ok": False, "applied": "refused"}
    assert tab.call("navigate", layerId="1", row=0, col=0) == {"ok": False, "error": "layer not navigable"}
    assert tab.entries("1") == [{"index": 0, "point": {"x": "a", "y": 1}}, {"index": 1, "point": {"x": "b", "y": 2}}]
