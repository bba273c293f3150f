"""Hosts other than JupyterLab: display, keys, and the tools by both routes."""

import sys

import pytest
from support.agent import desktop_agent
from support.browser import MOVE_GAP, Tab, eventually
from support.charts import bars, cell
from support.jupyter import Notebook, environment, free_port, running, write_notebook

pytestmark = pytest.mark.xdist_group("bridge")
BOTH = "import os; os.environ['MAIDR_WEBMCP_BRIDGE'] = 'on'"
MARIMO = f"""import marimo
app = marimo.App()

@app.cell
def _():
    import maidr_webmcp as mw
    mw.Chart({bars()!r}, id="tips")
    return
"""


def works(tab, agent):
    tab.wait_for_charts(1)
    tab.enter()
    assert tab.press("ArrowRight", "x", "ArrowRight") == "Day is Fri, Count is 19"
    assert tab.highlight()[2] < 0.6
    for route, col, heard in ((tab, 2, "Day is Sat, Count is 87"), (agent, 3, "Day is Sun, Count is 76")):
        assert [chart["chartId"] for chart in eventually(route.charts)] == ["tips"]
        assert route.call("navigate", layerId="0", row=0, col=col) == {"ok": True, "applied": "now"}
        assert tab.heard(5) == [heard]
        tab.heard(MOVE_GAP)
    assert tab.press("d", "Escape", "ArrowLeft") == "Day is Sat, Count is 87"


def test_notebook_7(lab, agent, context):
    name = lab.new_notebook(cell("tips", before=BOTH))
    notebook = Notebook(context.new_page())
    notebook.page.goto(f"{lab.url}/notebooks/{name}")
    works(notebook.ready(name).run_all(1), agent)


def test_voila(tmp_path, context):
    write_notebook(tmp_path / "tips.ipynb", cell("tips", before=BOTH))
    port, env = free_port(), environment(tmp_path)
    command = [sys.executable, "-m", "voila", "tips.ipynb", f"--port={port}", "--no-browser", "--Voila.ip=127.0.0.1"]
    url = f"http://127.0.0.1:{port}"
    with running(command, f"{url}/voila/static/voila.js", tmp_path, env), desktop_agent(env) as agent:
        tab = Tab(context.new_page())
        tab.page.goto(url, timeout=90_000)
        works(tab, agent)


def test_marimo(tmp_path, context):
    (tmp_path / "tips.py").write_text(MARIMO)
    (tmp_path / ".marimo.toml").write_text("[runtime]\nauto_instantiate = true\n")
    port, env = free_port(), environment(tmp_path, MAIDR_WEBMCP_BRIDGE="on", MARIMO_SKIP_UPDATE_CHECK="1")
    command = [sys.executable, "-m", "marimo", "edit", "tips.py", f"--port={port}", "--headless", "--no-token"]
    with running(command, url := f"http://127.0.0.1:{port}", tmp_path, env), desktop_agent(env) as agent:
        tab = Tab(context.new_page())
        tab.page.goto(url, timeout=90_000)
        works(tab, agent)
