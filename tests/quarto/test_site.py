"""The example site, as a reader and an agent find it."""

import json
import os
import re
import shutil

import pytest
from support.browser import QUIET, TOOLS, chromium_path, eventually
from support.quarto import Project, visiting
from support.tools import tool

CAPTION = "Figure 1: Orders on each day that the cafe is open."
ALT = "Four bars, of which Saturday's is the tallest."
pytestmark = pytest.mark.xdist_group("quarto-site")


def check_first_page(tab):
    assert tab.tool_names() == TOOLS
    orders, takings, tips = tab.charts()
    assert (orders["caption"], orders["alt"]) == (CAPTION, ALT)
    assert (takings["chartId"], takings["caption"], tips["title"]) == ("takings", "Takings follow the orders.", "Tips")
    assert [entry["point"]["y"] for entry in tab.entries(chartId="takings")] == [310.5, 88, 452.25, 401]
    tab.enter()
    assert tab.press("ArrowRight", "]").startswith("Day is Sat, Count is 87")


def lies_within(inner, outer):
    inner, outer = inner.bounding_box(), outer.bounding_box()
    return outer["y"] <= inner["y"] and inner["y"] + inner["height"] <= outer["y"] + outer["height"]


def test_a_page_with_a_tabset(context, base):
    with visiting(context, f"{base}/index.html", 3) as tab:
        check_first_page(tab)
        hidden = tab.charts()[2]["chartId"]
        assert tab.call("navigate", chartId=hidden, layerId="0", pointIndex=3)["applied"] == "on-next-focus"
        tab.page.get_by_role("tab", name="Tips").click()
        tab.stage(2).wait_for()
        tab.enter(2)
        assert tab.heard(15) == ["Bill is 31, Tip is 5"]


def test_the_caption_and_the_alt_reach_the_reader(context, http):
    with visiting(context, f"{http}/index.html", 3) as tab:
        assert tab.stage().get_attribute("aria-label") == f"{CAPTION[:-1]}, bar chart"
        assert tab.stage().get_attribute("aria-description").startswith(ALT)
        tab.enter()
        assert tab.press("l", "c") == f"Caption is {CAPTION}"
        tab.press("d")
        assert tab.page.get_by_role("dialog").locator("p").all_inner_texts()[:2] == [ALT, CAPTION]
        assert tab.page.locator("a.quarto-xref").get_attribute("href").endswith("#fig-orders")
        assert tab.page.locator("#fig-orders .mw-stage").count() == 1


def test_the_preview_of_a_cross_reference_is_only_a_picture(context, http):
    with visiting(context, f"{http}/index.html", 3) as tab:
        tab.page.locator("a.quarto-xref").focus()
        tab.page.locator(".tippy-box .maidr-webmcp > img").wait_for()
        assert (len(tab.charts()), tab.page.locator(".mw-stage").count()) == (3, 3)


def test_the_charts_keys_do_not_open_the_sites_search(context, http):
    with visiting(context, f"{http}/index.html", 3) as tab:
        tab.page.locator("#quarto-search button").first.wait_for()
        tab.evaluate("window.searches = 0; void (window.quartoOpenSearch = () => searches++)")
        tab.enter()
        tab.press("s", "/", "f")
        assert tab.evaluate("searches") == 0
        tab.stage().blur()
        tab.press("s")
        assert tab.evaluate("searches") == 1


def test_pictures_are_files_which_a_listing_can_show_as_thumbnails(site):
    sources = re.findall('<img src="([^"]*)"', (site.folder / "_site/index.html").read_text("utf-8"))
    assert [(site.folder / "_site" / source).suffix for source in sources] == [".png"] * 3


def test_only_pages_with_a_chart_load_the_runtime_and_each_once(site):
    counts = {page.stem: page.read_text("utf-8").count("maidr-webmcp.js") for page in site.folder.glob("_site/*.html")}
    assert counts == {"about": 0, "dashboard": 1, "data": 1, "index": 1, "notebook": 1, "slides": 1}


@pytest.mark.parametrize(
    ("page", "caption", "alt", "first"),
    [
        ("data", "Visitors in each season.", "Summer has the most visitors.", "Season is Spring, Visitors is 410"),
        ("notebook", "Cups sold in each hour.", "Sales peak at nine.", "Hour is 8, Cups is 14"),
    ],
)
def test_a_shortcode_and_a_notebook_that_is_not_run_again(context, base, page, caption, alt, first):
    with visiting(context, f"{base}/{page}.html", 1) as tab:
        assert [(chart["caption"], chart["alt"]) for chart in tab.charts()] == [(f"Figure 1: {caption}", alt)]
        tab.enter()
        assert tab.press("ArrowRight") == first


def test_slides_keep_their_keys_and_their_hidden_charts_to_themselves(context, base):
    focused = "[...document.querySelectorAll('.mw-stage')].indexOf(document.activeElement)"
    with visiting(context, f"{base}/slides.html#/orders", 2) as tab:
        assert tab.charts()[0]["caption"] == "Figure 1: Saturday is the busiest day."
        for number, slide in enumerate(["orders", "tips"]):
            tab.page.locator(f"#{slide}.present").wait_for()
            reached = {tab.page.keyboard.press("Tab") or tab.evaluate(focused) for _ in range(8)}
            assert reached == {-1, number}
            tab.enter(number)
            assert tab.press("ArrowRight", "ArrowRight", "m", "b", "b", "s", "s", " ")
            assert tab.evaluate("[Reveal.getCurrentSlide().id, Reveal.isPaused()]") == [slide, False]
            assert lies_within(tab.page.locator(".mw-text").nth(number), tab.page.locator(".slides"))
            tab.press("Escape", "ArrowRight")


def test_a_dashboard_names_each_chart_after_its_card_and_fits_it_in(context, base):
    with visiting(context, f"{base}/dashboard.html", 2) as tab:
        assert [chart["caption"] for chart in tab.charts()] == ["Orders", "Tips"]
        tab.stage(1).wait_for()
        tab.enter(1)
        assert tab.press("ArrowRight") == "Bill is 12, Tip is 2"
        eventually(lambda: lies_within(tab.page.locator(".mw-chart").nth(1), tab.page.locator(".card-body").nth(1)))
        assert tab.stage(1).bounding_box()["height"] > 100


@pytest.fixture
def frozen(site, tmp_path):
    """The site's first page with its frozen results, and no other."""
    shutil.copytree(site.folder / "_freeze", tmp_path / "_freeze")
    for name in ("index.qmd", "about.qmd", "_quarto-book.yml"):
        shutil.copy(site.folder / name, tmp_path)
    return Project(tmp_path)


def configure(project, kind, more):
    (project.folder / "_quarto.yml").write_text(f"project: {{type: {kind}}}\nexecute: {{freeze: true}}\n{more}\n")


@pytest.mark.parametrize(("profile", "output"), [("book", "_book"), ("none", "_site")])
def test_a_frozen_book_and_site_render_without_python(context, frozen, profile, output):
    configure(frozen, "website", "filters: [maidr-webmcp]")
    frozen.quarto("render", "--profile", profile, python=False)
    with visiting(context, (frozen.folder / output / "index.html").as_uri(), 3) as tab:
        check_first_page(tab)


def test_a_self_contained_page_of_three_charts_adds_under_250_kb(context, frozen, tmp_path_factory):
    configure(frozen, "default", "filters: [maidr-webmcp]\nembed-resources: true")
    frozen.quarto("render", python=False)
    alone = shutil.copy(frozen.folder / "index.html", tmp_path_factory.mktemp("alone") / "index.html")
    with visiting(context, alone.as_uri(), 3) as tab:
        check_first_page(tab)
    added = alone.stat().st_size - (frozen.folder / "about.html").stat().st_size
    print(f"three charts add {added:,} bytes")
    assert added < 250_000


def test_without_the_extension_a_chart_is_an_ordinary_figure(context, frozen):
    configure(frozen, "default", "theme: none")
    frozen.quarto("render", python=False)
    with visiting(context, (frozen.folder / "index.html").as_uri(), 0) as tab:
        assert tab.page.get_by_role("img", name=ALT).evaluate("image => image.naturalWidth") > 0
        assert tab.tool_names() == []


def test_lighthouse_lists_the_tools_and_finds_no_fault_in_their_schemas(http, playwright):
    flags = " ".join(["--headless=new", "--no-sandbox", "--enable-features=WebMCP", QUIET[0]])
    flags += ' --host-resolver-rules="{}"'.format(QUIET[1].partition("=")[2])
    lighthouse = tool(
        "lighthouse", {**os.environ, "CHROME_PATH": chromium_path() or playwright.chromium.executable_path}
    )
    options = ["--only-categories=agentic-browsing", "--output=json", "--quiet", "--no-enable-error-reporting"]
    audits = json.loads(lighthouse.run(f"{http}/index.html", *options, f"--chrome-flags={flags}").stdout)["audits"]
    listed = json.dumps(audits["webmcp-registered-tools"]["details"])
    assert [name for name in TOOLS if name in listed] == TOOLS
    schemas = audits["webmcp-schema-validity"]
    assert (schemas["score"], schemas.get("details", {}).get("items", [])) == (1, [])
