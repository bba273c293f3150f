"""Each place in which a page can find itself, with the real browser's answer to a registration."""

import html
from pathlib import Path
from urllib.parse import urlencode

import pytest
from support.browser import TOOLS, Tab, eventually
from support.charts import bars
from support.site import serving

import maidr_webmcp as mw

POLYFILL = Path(__file__).parents[2] / "node_modules" / "@mcp-b" / "global" / "dist" / "index.iife.js"
EMBEDDING = "globalThis[Symbol.for('maidr-webmcp.page.1')].embedding()"
POLICY, CLUSTER = "refused by policy", "refused for the agent cluster"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    mw.save_html([bars(id="a"), bars(id="b"), bars(id="c")], folder / "charts.html")
    with serving(folder) as port:
        yield folder, port


def visit(context, url, framed=False):
    tab = Tab(context.new_page())
    tab.page.goto(url)
    inner = Tab(tab.page, tab.page.frames[1]) if framed else tab
    inner.noise = tab.noise
    inner.wait_for_charts(3)
    return inner


def check(tab, frame, sandboxed, reason):
    eventually(lambda: tab.evaluate(EMBEDDING)["reasons"]["page"] == reason)
    found = tab.evaluate(EMBEDDING)
    assert (found["frame"], found["sandboxed"], found["routes"]["page"]) == (frame, sandboxed, reason is None)
    tab.stage(1).click(position={"x": 5, "y": 5})
    assert tab.press("ArrowRight") == "Day is Thu, Count is 62"
    ours = [line for line in tab.noise if "[maidr]" in line or line.startswith(("error", "request"))]
    assert len(ours) == (reason in (POLICY, CLUSTER))
    if reason is None:
        eventually(lambda: tab.tool_names() == TOOLS)


@pytest.mark.parametrize(
    ("headers", "reason"),
    [({}, None), ({"Permissions-Policy": "tools=()"}, POLICY), ({"Origin-Agent-Cluster": "?0"}, CLUSTER)],
    ids=str,
)
def test_a_top_page(context, site, headers, reason):
    check(visit(context, f"http://127.0.0.1:{site[1]}/charts.html?{urlencode(headers)}"), "top", False, reason)


def test_a_file(context, site):
    check(visit(context, (site[0] / "charts.html").as_uri()), "top", False, None)


def test_insecure_http_is_silent(context, site):
    context.route("**", lambda route: route.fulfill(path=site[0] / "charts.html"))
    tab = visit(context, "http://insecure.test/")
    assert tab.noise == ["request: http://insecure.test/"]
    tab.noise.clear()
    check(tab, "top", False, "insecure")


@pytest.mark.parametrize(
    ("attributes", "frame", "sandboxed", "reason"),
    [
        ('src="charts.html"', "same-origin", False, None),
        ('srcdoc="{page}"', "same-origin", False, None),
        ('src="{other}"', "cross-origin", False, POLICY),
        ('src="{other}" allow="tools"', "cross-origin", False, None),
        ('src="charts.html" sandbox="allow-scripts"', "cross-origin", True, POLICY),
        ('src="charts.html" sandbox="allow-scripts" allow="tools"', "cross-origin", True, None),
        ('src="{other}" sandbox="allow-scripts allow-same-origin"', "cross-origin", True, POLICY),
    ],
)
def test_a_frame(context, site, attributes, frame, sandboxed, reason):
    folder, port = site
    page = html.escape((folder / "charts.html").read_text("utf-8"))
    filled = attributes.format(page=page, other=f"http://localhost:{port}/charts.html")
    (folder / "outer.html").write_text(
        f'<meta charset="utf-8"><iframe width="900" height="600" {filled}></iframe>', "utf-8"
    )
    check(visit(context, f"http://127.0.0.1:{port}/outer.html", framed=True), frame, sandboxed, reason)


def test_without_webmcp_nothing_is_logged_and_settings_has_no_switch(plain, site):
    tab = visit(plain, (site[0] / "charts.html").as_uri())
    check(tab, "top", False, "no WebMCP")
    tab.press("Control+,")
    assert "No assistant can reach this chart here" in tab.page.get_by_role("dialog").inner_text()
    assert (tab.page.get_by_label("Browser AI Agent Access").count(), tab.noise) == (0, [])


@pytest.mark.parametrize("late", [False, True], ids=["early", "late"])
def test_the_mcp_b_polyfill(plain, site, late):
    if not late:
        plain.add_init_script(path=POLYFILL)
    tab = visit(plain, f"http://127.0.0.1:{site[1]}/charts.html")
    if late:
        tab.page.add_script_tag(path=POLYFILL)
        tab.enter()
    eventually(lambda: tab.tool_names() == TOOLS)
    script = """async () => {
        const tool = (await document.modelContext.getTools()).find(one => one.name === "maidr_get_layer_data");
        return document.modelContext.executeTool(tool, '{"chartId": "b", "layerId": "0", "offset": 2, "limit": 1}');
    }"""
    assert '{"x":"Sat","y":87}' in tab.evaluate(script).replace("\\", "")


def test_navigator_model_context_and_a_cancelled_call(plain, site):
    """No browser here has the older entry point, so this one is made."""
    plain.add_init_script("""
        window.tools = new Map();
        navigator.modelContext = { registerTool(tool, { signal }) {
            tools.set(tool.name, tool);
            signal.addEventListener("abort", () => tools.delete(tool.name));
        } };""")
    tab = visit(plain, (site[0] / "charts.html").as_uri())
    assert sorted(tab.evaluate("[...tools.keys()]")) == TOOLS
    tab.enter()
    move = """cancelled => tools.get("maidr_navigate").execute(
        {chartId: "a", layerId: "0", row: 0, col: 2}, cancelled && {signal: AbortSignal.abort()})"""
    assert (tab.evaluate(move, True), tab.heard()) == ({"ok": False, "error": "cancelled"}, [])
    assert (tab.evaluate(move)["applied"], tab.heard(1)) == ("now", ["Day is Sat, Count is 87"])
    tab.evaluate("document.querySelector('main').remove()")
    eventually(lambda: tab.evaluate("tools.size") == 0)
