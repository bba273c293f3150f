import matplotlib
import pytest
from hypothesis import HealthCheck, settings
from playwright.sync_api import sync_playwright
from support.browser import Tab, launch

import maidr_webmcp as mw

matplotlib.use("agg")
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="session")
def browser(playwright):
    """Chromium with native WebMCP."""
    with launch(playwright) as running:
        yield running


@pytest.fixture(scope="session")
def plain_browser(playwright):
    """Chromium without WebMCP."""
    with launch(playwright, webmcp=False) as running:
        yield running


@pytest.fixture
def context(browser):
    with browser.new_context(locale="en-US") as fresh:
        yield fresh


@pytest.fixture
def open_charts(context, tmp_path):
    """`open_charts(source, ...)` opens a saved page as a `Tab`. The test fails if it logs or asks for anything."""
    tabs = []

    def opener(*sources, before=None, **options):
        path = mw.save_html(list(sources), tmp_path / f"page{len(tabs)}.html", **options)
        tabs.append(tab := Tab(context.new_page()))
        if before:
            tab.page.add_init_script(before)
        tab.page.goto(path.as_uri())
        tab.wait_for_charts(len(sources))
        return tab

    yield opener
    assert [line for tab in tabs for line in tab.noise] == []


@pytest.fixture(autouse=True)
def close_figures():
    yield
    import matplotlib.pyplot as plt

    plt.close("all")


@pytest.fixture
def plain(plain_browser):
    """A browser context without WebMCP."""
    with plain_browser.new_context(locale="en-US") as fresh:
        yield fresh
