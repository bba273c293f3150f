import json

from support.browser import TOOLS, eventually
from support.charts import bars

BLOCK_STORAGE = (
    "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError') } })"
)
COUNT_REGISTRATIONS = """
    window.registered = 0;
    const register = document.modelContext.registerTool.bind(document.modelContext);
    document.modelContext.registerTool = (...args) => (registered++, register(...args));"""


def test_opting_out_in_one_chart_closes_all_and_drops_waiting_moves(open_charts):
    tab = open_charts(bars(id="a"), bars(id="b"), bars(id="c"))
    tab.evaluate("localStorage['maidr-settings'] = JSON.stringify({general: {volume: 7}, llm: {on: 1}})")
    assert tab.call("navigate", chartId="c", layerId="0", row=0, col=1)["applied"] == "on-next-focus"
    tab.set_agent_access(False)
    assert tab.tool_names() == []
    assert json.loads(tab.evaluate("localStorage['maidr-settings']")) == {
        "general": {"volume": 7, "agentTools": False},
        "llm": {"on": 1},
    }
    tab.set_agent_access(True, 1)
    eventually(lambda: tab.tool_names() == TOOLS)
    tab.enter(2)
    assert tab.heard(0.3) == []


def test_cancel_changes_nothing(open_charts):
    tab = open_charts(bars())
    tab.enter()
    tab.press("Control+,")
    assert "An assistant in this browser can reach this chart." in tab.page.get_by_role("dialog").inner_text()
    tab.page.get_by_label("Browser AI Agent Access").uncheck()
    tab.press("Escape")
    assert (tab.tool_names(), tab.evaluate("localStorage.length")) == (TOOLS, 0)


def test_a_refusal_reaches_other_tabs_and_a_later_page_never_registers(open_charts):
    first, second = open_charts(bars()), open_charts(bars())
    first.set_agent_access(False)
    eventually(lambda: second.tool_names() == [])
    later = open_charts(bars(), before=COUNT_REGISTRATIONS)
    assert later.evaluate("registered") == 0


def test_a_refusal_stored_without_an_event_holds_from_the_next_call(open_charts):
    tab = open_charts(bars())
    tab.evaluate("localStorage['maidr-settings'] = JSON.stringify({general: {agentTools: false}})")
    assert tab.charts() == []


def test_with_storage_blocked_a_refusal_holds_until_the_page_closes(open_charts):
    tab = open_charts(bars(), bars(), before=BLOCK_STORAGE)
    tab.set_agent_access(False)
    tab.enter(1)
    assert tab.tool_names() == []
    tab.page.reload()
    eventually(lambda: tab.tool_names() == TOOLS)


def test_the_authors_switch_wins_over_the_reader(open_charts):
    stored = "localStorage['maidr-settings'] = JSON.stringify({general: {agentTools: true}});"
    tab = open_charts(bars(), bars(), agent_tools=False, before=stored + COUNT_REGISTRATIONS)
    tab.enter()
    assert tab.press("ArrowRight") == "Day is Thu, Count is 62"
    tab.press("Control+,")
    assert "its author switched the tools off" in tab.page.get_by_role("dialog").inner_text()
    assert (tab.page.get_by_label("Browser AI Agent Access").count(), tab.evaluate("registered")) == (0, 0)
