"""Files that an earlier release wrote. They are never recorded again: a new version of the format adds its own."""

import shutil
from pathlib import Path

import nbformat
import pytest
from support.browser import eventually
from support.pages import ids
from support.quarto import Project, visiting
from support.saved import open_without_kernel, put

from maidr_webmcp.assets import script
from maidr_webmcp.payload import VERSION

SAMPLES = Path(__file__).with_name("samples")
pytestmark = [pytest.mark.xdist_group("saved"), pytest.mark.parametrize("version", range(1, VERSION + 1))]


def check(tab):
    eventually(lambda: ids(tab) == ["kept"])
    bars, line = (layer["layerId"] for layer in tab.charts()[0]["layers"])
    assert [entry["point"] for entry in tab.entries(bars)] == [{"x": "Thu", "y": 62}, {"x": "Fri", "y": 19}]
    assert [(entry["point"]["x"], entry["point"]["y"]) for entry in tab.entries(line)] == [
        ("2024-03-01", 0.1),
        ("2024-03-02", None),
        ("2024-03-03", -2.5),
    ]
    assert tab.call("describe_layer", layerId=line)["content"]["stats"]["missing"] == 1
    tab.enter()
    assert tab.go(bars, {"row": 0, "col": 1}) == "Day is Fri, Count is 19"
    assert tab.highlight()[2] < 0.5


def test_a_page(context, tmp_path, version):
    page = (SAMPLES / f"v{version}.html").read_text("utf-8") + f"<script>{script('page.js')}</script>"
    (tmp_path / "page.html").write_text(f'<meta charset="utf-8">{page}', "utf-8")
    with visiting(context, (tmp_path / "page.html").as_uri(), 1) as tab:
        check(tab)


def test_a_quarto_figure(context, tmp_path, version):
    project = Project(tmp_path)
    shutil.copy(SAMPLES / f"v{version}.png", tmp_path)
    assert "newer" not in project.quarto("render", project.write("a.qmd", f"![](v{version}.png)"), python=False)
    with visiting(context, (tmp_path / "a.html").as_uri(), 1) as tab:
        check(tab)


def test_a_notebook(lab, context, version):
    check(open_without_kernel(lab, context, put(lab, nbformat.read(SAMPLES / f"v{version}.ipynb", 4), "kept.ipynb")))
