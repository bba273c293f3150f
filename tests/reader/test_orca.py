"""What a real screen reader speaks and brailles."""

import pytest
from support.browser import Tab, eventually, launch
from support.charts import bars, cell
from support.jupyter import jupyter
from support.orca import orca

import maidr_webmcp as mw

# Orca allows one of itself for each user.
pytestmark = pytest.mark.xdist_group("orca")
CELLS = "⠒⣀⠉⠉"


@pytest.fixture
def desktop(playwright, tmp_path):
    with (
        orca(tmp_path / "desktop") as reader,
        launch(playwright, "--force-renderer-accessibility", headless=False, env=reader.env) as browser,
    ):
        yield reader, browser.new_context(no_viewport=True)


def explore(reader, tab):
    reader.follow(tab)
    reader.press("Tab")
    reader.says("Count by Day, bar chart")
    reader.says("Arrow keys explore")
    assert " ".join(reader.speech()).lower().count("bar chart") == 1
    for key, words in [("Right", "Thu, Count is 62"), ("Right", "Fri, Count is 19"), ("space", "Fri, Count is 19")]:
        reader.press(key)
        reader.says(f"Day is {words}")
    for _ in range(2):
        reader.settle()
        reader.forget()
        assert eventually(lambda: tab.call("navigate", layerId="0", row=0, col=2).get("applied")) == "now"
        reader.says("Day is Sat, Count is 87")

    def cursor():
        """Which of the chart's cells the display's cursor is on, if the cells are what it shows."""
        shown, place = (reader.braille() or [("", 0)])[-1]
        return [place - 1 - shown.index(CELLS)] if CELLS in shown else None

    reader.press("b")
    assert eventually(cursor) == [2]
    reader.press("Left")
    reader.says("Day is Fri, Count is 19")
    reader.settle()
    # Left alone, Orca keeps a message on the display for five seconds.
    assert eventually(cursor, 3) == [1]
    reader.settle()
    assert reader.speech()[-1] == "Day is Fri, Count is 19"

    for key, words in [
        ("b", "Braille is off"),
        ("d", "Count is highest, 87, at Sat"),
        ("Escape", "Count by Day"),
        ("ctrl+comma", "Settings"),
        ("Tab", "Browser AI Agent Access check box checked"),
    ]:
        reader.press(key)
        reader.says(words)


def test_on_a_saved_page(desktop, tmp_path):
    reader, context = desktop
    tab = Tab(context.new_page())
    tab.page.goto(mw.save_html(bars(), tmp_path / "page.html").as_uri())
    explore(reader, tab)


def test_in_jupyterlab(desktop, tmp_path):
    reader, context = desktop
    with jupyter(tmp_path) as lab:
        explore(reader, lab.open(context, lab.new_notebook(cell("tips"))).run_all(1))
