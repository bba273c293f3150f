"""What a page's own scripts can do with its charts."""

from support.browser import eventually
from support.charts import bars, chart, layer, points
from support.pages import HOSTILE, ids, markup

LISTEN = "window.moves = []; addEventListener('maidr:navigate', ({ detail }) => moves.push(detail))"


def navigate(tab, target, **options):
    return tab.evaluate("([target, options]) => maidrLive.navigateTo(target, options)", [target, options])


def test_every_move_fires_one_event(open_charts):
    tab = open_charts(bars(id="tips"), before=LISTEN)
    tab.enter()
    tab.press("ArrowRight")
    assert tab.go("0", {"row": 0, "col": 2}) == "Day is Sat, Count is 87"
    assert tab.call("navigate", layerId="0", row=0, col=1)["applied"] == "now"
    moves = tab.evaluate("moves")
    assert [move["col"] for move in moves] == [0, 2, 1]
    assert moves[1] == {
        "chartId": "tips",
        "layerId": "0",
        "row": 0,
        "col": 2,
        "point": {"x": "Sat", "y": 87},
        "text": "Day is Sat, Count is 87",
    }


def test_a_move_from_the_page_discards_an_agents_waiting_move(open_charts):
    tab = open_charts(bars(), before=LISTEN)
    assert tab.call("navigate", layerId="0", row=0, col=3)["applied"] == "on-next-focus"
    assert navigate(tab, {"layerId": "0", "row": 0, "col": 1})
    assert tab.evaluate("document.activeElement === document.body")
    tab.enter()
    assert tab.heard(15) == ["Day is Fri, Count is 19"]
    assert [move["col"] for move in tab.evaluate("moves")] == [1]


def test_a_point_or_chart_that_is_not_there_moves_nothing(open_charts):
    tab = open_charts(bars(id="a"), bars(id="b"), before=LISTEN)
    tab.enter()
    first = {"row": 0, "col": 0}
    for target in ({"row": 0, "col": 4}, {"row": 0, "col": 0.5}, {"layerId": "9", **first}, {}, None):
        assert navigate(tab, target, id="a") is False
    assert navigate(tab, first) is navigate(tab, first, id="c") is False
    assert tab.evaluate("moves") == []


def test_two_charts_that_share_their_id_and_a_layer_id_both_work(open_charts):
    one, two = (chart(layer("bar", points("a", [y]), id="same"), id="same") for y in (1, 2))
    tab = open_charts(one, two)
    assert ids(tab) == ["same", "same-2"]
    for number, name in enumerate(["same", "same-2"]):
        assert tab.entries("same", chartId=name)[0]["point"]["y"] == number + 1
        tab.enter(number)
        assert tab.go("same", {"row": 0, "col": 0}, id=name) == f"X is a, Y is {number + 1}"


def test_markup_in_a_title_is_text(open_charts):
    tab = open_charts(bars(title=HOSTILE))
    assert tab.page.title() == tab.charts()[0]["title"] == HOSTILE
    assert tab.page.locator("b").count() == 0


def test_a_chart_that_is_taken_out_and_put_back_works_again(open_page):
    tab = open_page(markup(bars(id="tips")))
    tab.wait_for_charts(1)
    tab.evaluate("(window.kept = document.querySelector('.maidr-webmcp')).remove()")
    eventually(lambda: not tab.tool_names())
    tab.evaluate("document.body.append(kept)")
    eventually(lambda: ids(tab) == ["tips"])
    tab.enter()
    assert tab.press("ArrowRight") == "Day is Thu, Count is 62"


def test_the_runtime_works_after_a_module_loader(open_page):
    tab = open_page("<script>window.define = Object.assign(() => {}, { amd: {} })</script>", markup(bars(id="tips")))
    assert eventually(lambda: ids(tab)) == ["tips"]
