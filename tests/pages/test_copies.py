"""Our runtime beside another copy of itself, and beside MAIDR's."""

import re

import pytest
from support.browser import TOOLS, eventually
from support.charts import bars
from support.pages import ONE_WARNING, ids, markup
from support.tools import tool

from maidr_webmcp.assets import script

PEER_PAGE = """
import maidr, matplotlib.pyplot as plt
figure, axes = plt.subplots()
axes.bar(["a", "b"], [1, 2])
maidr.save_html(figure, "theirs.html")
"""
REMOVE = {
    "ours": "document.querySelector('.maidr-webmcp').remove()",
    "theirs": """const detail = document.querySelector('[maidr]');
        document.dispatchEvent(new CustomEvent('maidr:unbindchart', { detail }))""",
}
pytestmark = pytest.mark.xdist_group("copies")


def warnings(tab):
    # MAIDR also says so when it loads late and takes over window.maidrLive.
    lines = [line for line in tab.noise if "maidrLive is being redefined" not in line]
    assert all(ONE_WARNING in line for line in lines), lines
    return len(lines)


def as_other_copy(text):
    """A runtime that shares nothing with ours, as that of another format version would, or its chart."""
    return text.replace("maidr-webmcp.page.", "other.page.").replace("application/x-maidr-webmcp", "text/x-other")


def test_the_same_runtime_twice_is_one_owner(open_page):
    tab = open_page(markup(bars(id="a")), f"<script>{script('page.js')}</script>", markup(bars(id="b")))
    tab.wait_for_charts(2)
    assert (ids(tab), tab.tool_names(), tab.noise) == (["a", "b"], TOOLS, [])


def test_a_separate_copy_waits_shares_the_opt_out_and_takes_over(open_page):
    tab = open_page(markup(bars(id="first")))
    eventually(lambda: ids(tab) == ["first"])
    tab.evaluate(
        "html => document.body.insertAdjacentHTML('beforeend', html)", as_other_copy(markup(bars(id="second")))
    )
    tab.page.add_script_tag(content=as_other_copy(script("page.js")))
    tab.wait_for_charts(2)
    assert ids(tab) == ["first"]
    assert eventually(lambda: ids(tab) and warnings(tab)) == 1

    tab.evaluate(REMOVE["ours"])
    eventually(lambda: ids(tab) == ["second"])
    assert tab.tool_names() == TOOLS

    tab.evaluate("html => document.body.insertAdjacentHTML('beforeend', html)", markup(bars(id="third")))
    tab.wait_for_charts(2)
    tab.set_agent_access(False, 1)
    eventually(lambda: not tab.tool_names())


@pytest.fixture(scope="session")
def theirs(tmp_path_factory):
    """The address of MAIDR's runtime, and a chart that py-maidr made."""
    folder = tmp_path_factory.mktemp("peer")
    tool("peer").run("-c", PEER_PAGE, cwd=folder)
    [runtime] = folder.glob("lib/*/maidr.js")
    return runtime.as_uri(), re.search("<svg.*</svg>", (folder / "theirs.html").read_text("utf-8"), re.S)[0]


def owner(tab):
    names = tab.tool_names()
    return "ours" if names == TOOLS else "theirs" if "maidr_run_command" in names else names or None


@pytest.fixture
def beside(open_page, theirs):
    """`beside(first)` opens a page with a chart of each runtime. `first` is loaded, and owns the tools, first."""

    def opener(first):
        tab = open_page(markup(bars(id="ours")), theirs[1], runtime=False)
        load(tab, first)
        eventually(lambda: owner(tab) == first)
        load(tab, "ours" if first == "theirs" else "theirs")
        eventually(lambda: tab.page.locator("article figure svg").count() and tab.stage().count() and warnings(tab))
        return tab

    def load(tab, name):
        tab.page.add_script_tag(**({"content": script("page.js")} if name == "ours" else {"url": theirs[0]}))

    return opener


def their_settings(tab):
    tab.page.locator("article figure [tabindex='0']").first.focus()
    tab.page.get_by_role("application", name=re.compile("Bar Chart")).wait_for()
    dialog = tab.page.get_by_role("dialog", name="Settings")
    eventually(lambda: dialog.count() or tab.page.keyboard.press("Control+,"))
    return dialog


def set_their_access(tab, allowed):
    dialog = their_settings(tab)
    dialog.get_by_role("checkbox", name="Browser AI Agent Access").set_checked(allowed)
    dialog.get_by_role("button", name="Save & Close").click()


@pytest.mark.parametrize("first", ["ours", "theirs"])
def test_beside_maidr_the_first_owns_the_tools_until_its_last_chart_goes(beside, first):
    tab = beside(first)
    tab.enter()
    assert tab.press("ArrowRight") == "Day is Thu, Count is 62"
    assert owner(tab) == first
    assert (ids(tab) == ["ours"]) is (first == "ours")
    assert tab.evaluate("typeof maidrLive.setData") == "function"
    tab.evaluate(REMOVE[first])
    eventually(lambda: owner(tab) == ("theirs" if first == "ours" else "ours"))
    assert [chart["layers"][0]["pointCount"] for chart in tab.charts()] == [2 if first == "ours" else 4]
    assert warnings(tab) == 1


@pytest.mark.parametrize("first", ["ours", "theirs"])
def test_beside_maidr_its_checkbox_switches_both(beside, first):
    tab = beside(first)
    set_their_access(tab, False)
    eventually(lambda: owner(tab) is None)
    tab.enter()
    tab.press("Control+,")
    assert not tab.page.get_by_label("Browser AI Agent Access").is_checked()
    assert owner(tab) is None
    tab.press("Escape")
    set_their_access(tab, True)
    eventually(lambda: owner(tab) in ("ours", "theirs"))


def test_beside_maidr_our_checkbox_switches_both(beside):
    tab = beside("ours")
    tab.set_agent_access(False)
    assert not their_settings(tab).get_by_role("checkbox", name="Browser AI Agent Access").is_checked()
    assert owner(tab) is None


def test_while_maidr_owns_the_tools_our_checkbox_says_that_it_takes_a_reload(beside, theirs):
    tab = beside("theirs")
    tab.enter()
    tab.press("Control+,")
    assert "once you reload the page" in tab.page.get_by_role("dialog").inner_text()
    tab.press("Escape")
    tab.set_agent_access(False)
    tab.page.reload()
    tab.page.add_script_tag(url=theirs[0])
    assert not their_settings(tab).get_by_role("checkbox", name="Browser AI Agent Access").is_checked()
    assert owner(tab) is None
