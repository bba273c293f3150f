"""Notebooks that are run and exported with no front end."""

import subprocess
import sys

import nbformat
import pytest
from support.browser import Tab
from support.charts import bars
from support.jupyter import environment, write_notebook
from support.pages import HOSTILE
from support.saved import outputs

from maidr_webmcp.display import WIDGET

pytestmark = pytest.mark.xdist_group("exports")
CELLS = [
    f"import maidr_webmcp as mw\nchart = mw.Chart({bars(title=HOSTILE)!r})\nchart",
    "display(chart)",
    "chart.append_data({'x': 'Mon', 'y': 99})",
    "import matplotlib.pyplot as plt\nmw.enable()\nplt.bar(['a', 'b'], [1, 2]);",
    f"import ipywidgets\nboxed = mw.Chart({bars()!r})\nipywidgets.VBox([boxed])",
]


def nbconvert(folder, *arguments):
    subprocess.run([sys.executable, "-m", "nbconvert", *arguments], cwd=folder, env=environment(folder), check=True)


@pytest.fixture(scope="session")
def executed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("executed")
    write_notebook(folder / "a.ipynb", *CELLS)
    nbconvert(folder, "--execute", "--inplace", "a.ipynb")
    return folder, nbformat.read(folder / "a.ipynb", 4)


def test_the_page_shows_each_current_picture_and_description_offline(context, executed):
    folder, _ = executed
    nbconvert(folder, "--to", "html", "--no-input", "a.ipynb")
    tab = Tab(context.new_page())
    tab.page.goto((folder / "a.html").as_uri())
    shown = tab.page.locator(".jp-OutputArea-output:has(img)")
    assert shown.locator("img").evaluate_all("images => images.map((image) => image.naturalWidth > 0)") == [True] * 3
    first, second, third = shown.all_inner_texts()
    assert first == second
    assert "Count is highest, 99, at Mon." in first
    assert "is highest, 2, at b." in third
    assert shown.locator("img").first.get_attribute("alt").startswith(HOSTILE)
    assert shown.locator("b").count() == 0


def test_only_a_chart_that_a_box_needs_is_saved_as_a_widget(executed):
    _, file = executed
    [saved] = file.metadata.widgets.values()
    box = saved.state[outputs(file)[-1].data[WIDGET]["model_id"]].state
    charts = {f"IPY_MODEL_{key}": model.state for key, model in saved.state.items() if "_esm" in model.state}
    assert list(charts) == box.children
    assert charts[box.children[0]].layout.removeprefix("IPY_MODEL_") in saved.state
