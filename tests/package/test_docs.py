"""The manual's examples and the tour run as they are written."""

import json
import re

import nbformat
import pytest
from nbclient import NotebookClient
from support.browser import eventually
from support.jupyter import jupyter
from support.tools import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```$", page.read_text("utf-8"), re.M | re.S)


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "python")], ids=lambda page: page.name)
def test_a_pages_python_runs_from_top_to_bottom(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, blocks(page, "python"))))
    outputs = [output for cell in NotebookClient(notebook, timeout=180).execute().cells for output in cell.outputs]
    assert [output.text for output in outputs if output.get("name") == "stderr"] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere_json_parses_and_headings_skip_no_level(page):
    prose = re.sub(r"^(`{3,}).*?^\1$|`[^`\n]*`", "", page.read_text("utf-8"), flags=re.M | re.S)
    links = re.findall(r"\]\((?!https?:|#)([^)#]+)", prose)
    assert [link for link in links if not (page.parent / link).exists()] == []
    assert all(json.loads(text) for text in blocks(page, "json"))
    levels = [len(marks) for marks in re.findall(r"^(#+) ", prose, re.M)]
    assert all(level <= before + 1 for before, level in zip([0, *levels], levels, strict=False))


def test_the_tour_answers_its_questions_in_jupyterlab(tmp_path, context):
    (tmp_path / "tour.ipynb").write_bytes((ROOT / "notebooks" / "tour.ipynb").read_bytes())
    with jupyter(tmp_path) as lab:
        notebook = lab.open(context, "tour.ipynb").run_all(5)
        eventually(lambda: (tmp_path / "penguins.html").exists())
        shown = "\n".join(notebook.page.locator(".jp-OutputArea").all_text_contents())
        assert "date is August 11, 2014, temp_max is 35.6" in shown
        assert "Traceback" not in shown
