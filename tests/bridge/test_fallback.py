"""Where the page may not offer the tools, they arrive through the kernel."""

import json

import pytest
from support.agent import command_line, desktop_agent
from support.browser import TOOLS, Tab, eventually
from support.charts import cell
from support.jupyter import Notebook, jupyter
from support.site import serving
from support.tools import tool as installed

from maidr_webmcp.assets import tools

pytestmark = pytest.mark.xdist_group("bridge")
SATURDAY = {"layerId": "0", "row": 0, "col": 2}


def lists_reads_and_moves(notebook, agent, name):
    (listed,) = eventually(agent.charts)
    assert (listed["chartId"], listed["notebook"]) == ("tips", name)
    assert agent.call("get_layer_data", layerId="0")["content"]["points"][2]["point"] == {"x": "Sat", "y": 87}
    notebook.stage().click(position={"x": 5, "y": 5})
    assert agent.call("navigate", SATURDAY) == {"ok": True, "applied": "now"}
    assert notebook.heard(5) == ["Day is Sat, Count is 87"]


def test_in_a_frame_of_another_origin(lab, agent, context):
    name = lab.new_notebook(cell("tips"))
    (lab.folder / "outer.html").write_text(f'<iframe width="1200" height="700" src="{lab.lab_url(name)}"></iframe>')
    with serving(lab.folder) as port:
        outer = Tab(context.new_page())
        outer.page.goto(f"http://127.0.0.1:{port}/outer.html")
        notebook = Notebook(outer.page, outer.page.frames[1]).ready(name).run_all(1)
    lists_reads_and_moves(notebook, agent, name)
    assert notebook.value("tips.embedding") == {
        "frame": "cross-origin",
        "sandboxed": False,
        "routes": {"page": False, "bridge": True},
        "reasons": {"page": "refused by policy"},
    }
    assert len([line for line in outer.noise if "[maidr]" in line]) == 1


def test_under_a_policy_that_forbids_tools(tmp_path, context):
    with jupyter(tmp_path, TEST_PERMISSIONS_POLICY="tools=()") as lab, desktop_agent(lab.env) as agent:
        name = lab.new_notebook(cell("tips"))
        notebook = lab.open(context, name).run_all(1)
        lists_reads_and_moves(notebook, agent, name)
        assert notebook.value("tips.embedding['reasons']") == {"page": "refused by policy"}


def test_without_webmcp_by_the_python_client_the_inspector_and_the_shell(lab, agent, plain):
    name = lab.new_notebook(cell("tips"))
    notebook = lab.open(plain, name).run_all(1)
    lists_reads_and_moves(notebook, agent, name)
    notebook.press("Control+,")
    assert "maidr-webmcp mcp" in notebook.page.get_by_role("dialog").inner_text()
    notebook.press("Escape")

    def inspect(tool, *pairs):
        arguments = ["--method", "tools/call", "--tool-name", tool, *(["--tool-arg", *pairs] if pairs else [])]
        run = installed("inspector", lab.env).run("--cli", "maidr-webmcp", "mcp", *arguments)
        return json.loads(run.stdout)["structuredContent"]

    assert inspect("maidr_list_charts") == agent.call("list_charts")
    assert inspect("maidr_get_layer_data", 'layerId="0"') == agent.call("get_layer_data", layerId="0")
    assert inspect("maidr_navigate", 'layerId="0"', "row=0", "col=1") == {"ok": True, "applied": "now"}
    assert notebook.heard(5) == ["Day is Fri, Count is 19"]

    called = command_line(lab.env, "call", "maidr_describe_layer", '{"layerId": "0"}')
    assert (called.returncode, json.loads(called.stdout)) == (0, agent.call("describe_layer", layerId="0"))
    assert command_line(lab.env, "call", "maidr_navigate", '{"layerId": "9", "pointIndex": 0}').returncode == 1
    doctor = command_line(lab.env, "doctor")
    assert doctor.returncode == 0
    assert "Page route closed for 1: no WebMCP." in doctor.stdout
    assert "Bridge, maidr_navigate: calls 3, cancellations 0, failures 1" in doctor.stdout
    assert not any(text in doctor.stdout for text in ("tips", "Sat", "Count"))


def test_the_server_lists_the_pages_tools_with_no_kernel_running(lab, agent):
    listed = agent.portal.call(agent.client.list_tools).tools
    assert sorted(tool.name for tool in listed) == TOOLS
    for tool, ours in zip(listed, tools()["tools"], strict=True):
        assert (tool.description, tool.input_schema) == (ours["description"], ours["inputSchema"])
        assert tool.meta["webmcp/annotations"] == ours["annotations"]
        assert tool.annotations.read_only_hint == ours["annotations"]["readOnlyHint"]
    assert agent.call("get_layer_data", layerId="0")["error"] == "no charts"
    doctor = command_line(lab.env, "doctor")
    assert (doctor.returncode, "No kernel has opened the bridge" in doctor.stdout) == (1, True)


def test_the_bridge_stays_closed_where_the_page_has_the_tools_and_a_cell_can_still_call(lab, agent, context):
    notebook = lab.open(context, lab.new_notebook(cell("tips") + '\nfound = await mw.call_tool("maidr_list_charts")'))
    notebook.run_all(1)
    assert notebook.value("[chart['chartId'] for chart in found['content']['charts']]") == ["tips"]
    assert notebook.value("tips.embedding['reasons']") == {"bridge": "not needed"}
    assert (agent.charts(), list(lab.folder.glob(".maidr-webmcp/*/*.json"))) == ([], [])


def test_the_bridge_can_be_switched_off(lab, agent, plain):
    off = "import os; os.environ['MAIDR_WEBMCP_BRIDGE'] = 'off'"
    notebook = lab.open(plain, lab.new_notebook(cell("tips", before=off))).run_all(1)
    eventually(lambda: notebook.value("tips.embedding"))
    assert notebook.value("await mw.call_tool('maidr_list_charts')")["error"] == "bridge is off"
    assert agent.charts() == []


def test_both_routes_give_the_same_results(lab, agent, context):
    on = "import os; os.environ['MAIDR_WEBMCP_BRIDGE'] = 'on'"
    notebook = lab.open(context, lab.new_notebook(cell(*(f"c{n}" for n in range(22)), before=on))).run_all(22)
    eventually(lambda: agent.call("list_charts")["truncated"])
    notebook.enter(7)
    notebook.press("ArrowRight")
    address = {"chartId": "c21", "layerId": "0"}
    for tool, arguments in [
        *(
            ("list_charts", given)
            for given in ({}, {"offset": 20}, {"offset": 99}, {"offset": -1}, {"offset": True}, {"x": 1})
        ),
        *((tool, address) for tool in ("get_layer_data", "describe_layer", "query_layer")),
        ("query_layer", address | {"aggregate": "mean", "groupBy": "x", "order": "asc"}),
        ("query_layer", address | {"sortBy": "nothing"}),
        *(
            ("get_layer_data", address | given)
            for given in ({"chartId": "no"}, {"chartId": 1}, {"limit": 0}, {"layerId": "9"})
        ),
        ("get_layer_data", {"layerId": "0"}),
        ("navigate", address | {"row": 5, "col": 0}),
    ]:
        bridged = agent.call(tool, arguments)
        for chart in bridged.get("content", {}).get("charts", []):
            del chart["notebook"]
        assert bridged == notebook.call(tool, arguments), (tool, arguments)
