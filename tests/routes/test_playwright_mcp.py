"""A browser agent's client that we did not write."""

import json
import re

from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters
from support.browser import QUIET, TOOLS, chromium_path, eventually
from support.charts import bars
from support.site import serving
from support.tools import ROOT

import maidr_webmcp as mw


def compact(text):
    return re.sub(r"[\s\\]", "", text)


def test_playwright_mcp_lists_and_calls_the_tools(tmp_path, playwright):
    mw.save_html(bars(id="tips"), tmp_path / "page.html")
    options = {"executablePath": chromium_path() or playwright.chromium.executable_path, "headless": True}
    options |= {"chromiumSandbox": False, "args": ["--enable-features=WebMCP", *QUIET]}
    config = {"browser": {"browserName": "chromium", "isolated": True, "launchOptions": options}}
    (tmp_path / "config.json").write_text(json.dumps(config))
    script = ROOT / "node_modules" / "@playwright" / "mcp" / "cli.js"
    server = StdioServerParameters(command="node", args=[str(script), "--config", "config.json"], cwd=tmp_path)
    with (
        serving(tmp_path) as port,
        start_blocking_portal() as portal,
        portal.wrap_async_context_manager(Client(server)) as client,
    ):

        def call(tool, **arguments):
            return portal.call(client.call_tool, tool, arguments).content[0].text

        call("browser_navigate", url=f"http://127.0.0.1:{port}/page.html")
        eventually(lambda: "5 webmcp tools" in call("browser_snapshot"))
        names = [tool.name.removeprefix("webmcp_") for tool in portal.call(client.list_tools).tools]
        assert sorted(name for name in names if name.startswith("maidr_")) == TOOLS
        assert '"chartId":"tips"' in compact(call("webmcp_maidr_list_charts"))
        assert '{"x":"Sat","y":87}' in compact(call("webmcp_maidr_get_layer_data", layerId="0"))
        call("browser_press_key", key="Tab")
        assert '"applied":"now"' in compact(call("webmcp_maidr_navigate", layerId="0", row=0, col=2))
        assert "Day is Sat, Count is 87" in call("browser_snapshot")
