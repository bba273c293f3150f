import pytest
from support.browser import TOOLS, eventually
from support.charts import cell

pytestmark = pytest.mark.xdist_group("bridge")
BOTH = "import os; os.environ['MAIDR_WEBMCP_BRIDGE'] = 'on'"
UNTIL_RELEASED = "import os, time\nopen('busy', 'w').close()\nwhile os.path.exists('busy'): time.sleep(0.01)"


def test_the_checkbox_closes_both_routes_during_a_running_cell(lab, agent, context):
    notebook = lab.open(context, lab.new_notebook(cell("a", "b", "c", before=BOTH), UNTIL_RELEASED, cell("later")))
    notebook.run_cell(0)
    eventually(lambda: agent.ids() == ["a", "b", "c"])
    notebook.run_cell(1, wait=False)
    eventually((lab.folder / "busy").exists)
    notebook.set_agent_access(False, 1)
    assert (notebook.tool_names(), agent.charts()) == ([], [])
    assert agent.call("get_layer_data", chartId="a", layerId="0")["ok"] is False
    (lab.folder / "busy").unlink()

    notebook.evaluate("window.changes = 0; document.modelContext.addEventListener('toolchange', () => changes++)")
    notebook.run_cell(2)
    notebook.wait_for_charts(4)
    notebook.python("a.agent_access = True")
    assert notebook.value("[one.agent_access for one in (a, b, c, later)]") == [False] * 4
    assert (notebook.evaluate("changes"), agent.charts()) == (0, [])

    notebook.set_agent_access(True)
    eventually(lambda: len(agent.charts()) == 4 and notebook.tool_names() == TOOLS)
    assert notebook.value("later.agent_access")


def test_code_closes_both_routes_and_stores_nothing(lab, agent, context):
    notebook = lab.open(context, lab.new_notebook(cell("a", "b", before=BOTH))).run_all(2)
    eventually(agent.charts)
    assert agent.call("navigate", chartId="b", layerId="0", row=0, col=1)["applied"] == "on-next-focus"
    notebook.python("a.agent_access = False")
    assert (agent.charts(), notebook.value("b.agent_access")) == ([], False)
    eventually(lambda: notebook.tool_names() == [])
    notebook.python("b.agent_access = True")
    eventually(lambda: len(agent.charts()) == 2 and notebook.tool_names() == TOOLS)
    notebook.enter(1)
    assert (notebook.heard(0.3), notebook.evaluate("localStorage['maidr-settings']")) == ([], None)

    notebook.python("a.agent_access = False")
    eventually(lambda: notebook.tool_names() == [])
    notebook.set_agent_access(True)
    eventually(lambda: len(agent.charts()) == 2)


@pytest.mark.parametrize(
    "script",
    [
        "localStorage['maidr-settings'] = JSON.stringify({general: {agentTools: false}})",
        "document.head.append(Object.assign(document.createElement('meta'), {name: 'maidr-webmcp', content: 'off'}))",
    ],
    ids=["stored refusal", "meta tag"],
)
def test_a_page_that_starts_closed_never_opens_a_route(lab, agent, context, script):
    notebook = lab.open(context, lab.new_notebook(cell("a", before=BOTH)))
    notebook.evaluate(script)
    notebook.run_all(1)
    assert eventually(lambda: notebook.value("a.embedding"))["routes"] == {"page": False, "bridge": False}
    assert (notebook.tool_names(), agent.charts(), list(lab.folder.glob(".maidr-webmcp/*/*.json"))) == ([], [], [])
    assert notebook.value("await mw.call_tool('maidr_get_layer_data', {'layerId': '0'})")["error"] == "no charts"
