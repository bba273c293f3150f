"""Chart text stays text in a live widget, in the kernel's view of it, and over the bridge."""

import json

import pytest
from support.agent import command_line
from support.browser import eventually
from support.hostile import TEXTS, cleaned, everywhere

from maidr_webmcp.assets import tools

pytestmark = pytest.mark.xdist_group("bridge")


def test_text_in_every_field_stays_text_in_a_notebook(lab, agent, plain):
    cells = [f"import maidr_webmcp as mw\nsource = {everywhere('start')}\nchart = mw.Chart(source, id='c'); chart"]
    cells += ["import ipywidgets\nipywidgets.VBox([boxed := mw.Chart(source, agent_tools=False)])"]
    name = lab.new_notebook(*cells, "chart")
    notebook = lab.open(plain, name).run_all(3)
    eventually(agent.charts)
    for text in TEXTS:
        notebook.python(f"for one in (chart, boxed): one.set_data({everywhere(text)!a})")
        plain_text = cleaned(text)
        eventually(lambda plain_text=plain_text: [one["title"] for one in agent.charts()] == [plain_text])
        address = {"chartId": "c", "layerId": agent.charts()[0]["layers"][0]["layerId"]}
        for tool in ("get_layer_data", "describe_layer", "query_layer"):
            result = agent.call(tool, address)
            assert json.dumps(plain_text) in json.dumps(result.pop("content"))
            assert result == {"ok": True, "notice": tools()["notice"], "truncated": False}
        for number in (1, 0):
            notebook.enter(number)
            assert notebook.press("End", "Home").startswith(plain_text)
            notebook.press("d")
            assert plain_text in notebook.page.get_by_role("dialog").inner_text()
            notebook.press("Escape")
        eventually(lambda text=text: notebook.value(f"chart.position['point']['x'] == {text!a}"))
        assert notebook.evaluate("window.hurt") is None
        assert notebook.page.locator(".jp-OutputArea :is(img, script, a, mjx-container)").count() == 3
    for arguments in (["doctor"], ["call", "maidr_list_charts"]):
        done = command_line(lab.env, *arguments)
        assert done.returncode == 0
        assert done.stdout.replace("\n", "").isprintable()
    notebook.run_cell(2)
    notebook.command("docmanager:save")
    cells = json.loads((lab.folder / name).read_bytes())["cells"]
    for number in (0, 2):
        saved = "".join(cells[number]["outputs"][0]["data"]["text/plain"])
        assert saved.isprintable()
        assert plain_text in saved
