"""Single documents: options, hard input and the formats that get only the picture."""

import html
import json
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from support.charts import bars, line
from support.pages import HOSTILE, damaged, newer
from support.quarto import Project, visiting
from support.tools import ROOT

from maidr_webmcp.display import STORED
from maidr_webmcp.page import payloads_of
from maidr_webmcp.payload import png
from maidr_webmcp.payload.container import to_text

pytestmark = pytest.mark.xdist_group("quarto-documents")
CELLS = f"""
```{{python}}
#| echo: false
import matplotlib.pyplot as plt, maidr_webmcp as mw
mw.enable()
def draw(title):
    plt.bar(["a", "b"], [1, 2])
    plt.title(title)
    plt.show()
draw(bytes.fromhex("{HOSTILE.encode().hex()}").decode())
```

```{{python}}
#| echo: false
#| label: fig-both
#| fig-cap: Both.
#| fig-subcap: [Left, Right]
#| fig-alt: Two bars.
#| layout-ncol: 2
draw("One"), draw("Two");
```
"""


def picture(project, name, source):
    """As a cell leaves it."""
    (project.folder / name).write_bytes(png.with_payload(payloads_of(source)[0]))
    return f"![]({name})"


def test_chart_text_stays_text_and_subfigures_have_both_captions(context, project):
    project.quarto(
        "render", project.write("a.qmd", CELLS, "filters: [maidr-webmcp]\nlightbox: true"), "--no-execute-daemon"
    )
    with visiting(context, (project.folder / "a.html").as_uri(), 3) as tab:
        hostile, left, right = tab.charts()
        assert hostile["title"] == HOSTILE
        assert tab.stage().locator("img").get_attribute("alt").startswith(HOSTILE)
        assert tab.page.locator("b, a .mw-stage").count() == 0
        assert [left["caption"], right["caption"]] == ["Figure 1: Both. (a) Left", "Figure 1: Both. (b) Right"]


def test_typst_gets_the_picture_with_its_alt(project):
    project.quarto(
        "render", project.write("a.qmd", CELLS), "--to", "typst", "-M", "keep-typ:true", "--no-execute-daemon"
    )
    alts = [json.loads(alt) for alt in re.findall(r'alt: ("(?:\\.|[^"\\])*")', read(project, "a.typ"))]
    assert alts[0].startswith(HOSTILE)
    assert alts[1:] == ["Two bars."] * 2
    assert b"/Subtype/Image" in (project.folder / "a.pdf").read_bytes().replace(b" ", b"")


def read(project, name):
    return (project.folder / name).read_text("utf-8")


def test_latex_gets_the_picture_with_its_alt_as_text(project):
    project.quarto("render", project.write("a.qmd", picture(project, "a.png", bars(title=HOSTILE))), "--to", "latex")
    [(alt, file)] = re.findall(r"\\includegraphics\[.*alt=\{(.*)\}\]\{([^}]*)\}", read(project, "a.tex"))
    assert r"\textbackslash input\{y\} \% \#" in alt
    assert (project.folder / file).read_bytes().startswith(b"\x89PNG")


def test_docx_gets_the_picture_with_its_alt_and_without_the_data(project):
    body = picture(project, "a.png", bars(title=HOSTILE)) + '\n\n![Caption](a.png){#fig-a fig-alt="Four bars."}'
    project.quarto("render", project.write("a.qmd", body), "--to", "docx")
    with zipfile.ZipFile(project.folder / "a.docx") as docx:
        first, second = re.findall('<wp:docPr descr="([^"]*)"', docx.read("word/document.xml").decode())
        [stored] = [docx.read(name) for name in docx.namelist() if name.endswith(".png")]
    assert html.unescape(first).startswith(HOSTILE)
    assert second == "Four bars."
    assert b"IDAT" in stored
    assert b"mwCp" not in stored


def test_pptx_keeps_the_alt_off_the_slide(project):
    project.quarto("render", project.write("a.qmd", picture(project, "a.png", bars())), "--to", "pptx")
    with zipfile.ZipFile(project.folder / "a.pptx") as pptx:
        slide = pptx.read("ppt/slides/slide2.xml").decode()
    assert slide.count("Count is highest") == 1
    assert "Count is highest" in re.search('descr="([^"]*)"', slide)[1]


def test_thirty_charts_share_one_runtime_after_quarto_add(context, tmp_path):
    project = Project(tmp_path)
    shutil.rmtree(tmp_path / "_extensions")
    project.quarto("add", ROOT / "quarto-extension", "--no-prompt")
    body = "\n\n".join([picture(project, "a.png", bars(id="tips"))] * 30)
    head = "filters: [maidr-webmcp]\nembed-resources: true\nmaidr-webmcp: {origin-trial: Ab+c/12==, tools: true}"
    project.quarto("render", project.write("a.qmd", body, head))
    assert read(project, "a.html").count("maidr.webmcp.owner") == 1
    with visiting(context, (tmp_path / "a.html").as_uri(), 30) as tab:
        assert tab.entries(chartId="tips-30")[2]["point"] == {"x": "Sat", "y": 87}
        assert tab.page.locator("head meta[http-equiv=origin-trial]").get_attribute("content") == "Ab+c/12=="


def test_tools_false_leaves_the_chart_to_the_reader(context, project):
    (project.folder / "my tips.json").write_text(json.dumps([bars(), bars()]))
    head = "filters: [maidr-webmcp]\nmaidr-webmcp: {tools: false}"
    project.quarto("render", project.write("a.qmd", '{{< maidr-webmcp "my tips.json" width=40% >}}', head))
    with visiting(context, (project.folder / "a.html").as_uri(), 2) as tab:
        tab.enter(1)
        assert tab.press("ArrowRight") == "Day is Thu, Count is 62"
        assert tab.tool_names() == []
        assert tab.stage().bounding_box()["width"] <= 0.4 * tab.page.viewport_size["width"]


@pytest.mark.parametrize(
    ("options", "body", "python", "message"),
    [
        ("{tool: false}", "", True, "`tool` is not an option. The options are `tools: false` and"),
        ("{tools: 'off'}", "", True, "`tools` is neither true nor false"),
        ("{origin-trial: 'a\"b'}", "", True, "`origin-trial` is not a token"),
        ("{tools: true}", "{{< maidr-webmcp absent.json >}}", True, "absent.json cannot be read"),
        ("{tools: true}", "{{< maidr-webmcp a.json >}}", False, "pip install maidr-webmcp"),
    ],
)
def test_a_mistake_stops_the_render_and_names_the_fix(project, options, body, python, message):
    name = project.write("a.qmd", body, f"filters: [maidr-webmcp]\nmaidr-webmcp: {options}")
    assert message in project.quarto("render", name, python=python, check=False)


def test_a_newer_or_damaged_chart_is_a_picture_with_a_message(context, project, monkeypatch):
    body = [picture(project, "whole.png", bars(id="whole"))]
    monkeypatch.setattr(png, "to_text", lambda data: damaged(to_text(data)))
    body.append(picture(project, "damaged.png", bars()))
    monkeypatch.setattr(png, "to_text", lambda data: newer(to_text(data)))
    monkeypatch.setattr(png, "VERSION", png.VERSION + 1)
    body.append(picture(project, "newer.png", bars()))
    said = project.quarto("render", project.write("a.qmd", "\n\n".join(body)))
    assert said.count("Run `maidr-webmcp quarto-add` to upgrade") == 1
    with visiting(context, (project.folder / "a.html").as_uri(), 1) as tab:
        messages = tab.page.locator("img + .mw-message")
        assert "damaged" in messages.nth(0).inner_text()
        assert "newer" in messages.nth(1).inner_text()
        assert [chart["chartId"] for chart in tab.charts()] == ["whole"]


def render_notebook(project, notebook):
    (project.folder / "a.ipynb").write_text(json.dumps(notebook))
    (project.folder / "_quarto.yml").write_text("filters: [maidr-webmcp]\ntheme: none\nproject: {type: default}")
    return project.quarto("render", "a.ipynb", python=False)


@pytest.mark.parametrize(
    "head",
    ["embed-resources: true", "format: dashboard", "format: {revealjs: {html-math-method: plain}}"],
)
def test_a_large_chart_is_written_once_and_opens_whole(context, project, monkeypatch, head):
    values = [n / 7 for n in range(30_000)]
    large = picture(project, "large.png", line(values))
    monkeypatch.setattr(png, "to_text", lambda _: "</script><b>" * 10_000)
    body = "\n\n".join([large, large, picture(project, "markup.png", bars())])
    (project.folder / "a.qmd").write_text(f"---\ntitle: Test\nfilters: [maidr-webmcp]\n{head}\n---\n\n{body}\n")
    project.quarto("render", "a.qmd")
    assert read(project, "a.html").count('<script type="text/plain" id="maidr-webmcp-') == 1
    with visiting(context, (project.folder / "a.html").as_uri(), 2) as tab:
        for chart in tab.charts():
            last = tab.call("get_layer_data", chartId=chart["chartId"], layerId="0", offset=29_999)["content"]
            assert last["points"][0]["point"]["y"] == values[-1]
        assert [tab.page.locator(part).count() for part in ("b", ".mw-message")] == [0, 1]


def test_a_notebook_keeps_the_scripts_that_its_other_outputs_need(project):
    notebook = json.loads((ROOT / "examples/quarto/notebook.ipynb").read_bytes())
    other = {"output_type": "display_data", "metadata": {}, "data": {"text/html": ["<script>require([])</script>"]}}
    notebook["cells"].append(notebook["cells"][-1] | {"id": "other", "source": ["other"], "outputs": [other]})
    render_notebook(project, notebook)
    page = read(project, "a.html")
    assert ("requirejs@" in page, "html-manager" in page, "data-maidr-webmcp" in page) == (True, False, True)


def test_a_chart_too_large_for_its_notebook_is_a_described_picture_and_a_warning(context, project):
    notebook = json.loads((ROOT / "tests/saved/samples/v1.ipynb").read_bytes())
    notebook["cells"][0]["outputs"][0]["data"][STORED] |= {"payload": None, "description": ["Two.", "Run the cell."]}
    assert "Render with --execute" in render_notebook(project, notebook)
    with visiting(context, (project.folder / "a.html").as_uri(), 0) as tab:
        assert tab.page.get_by_role("img", name="Two. Run the cell.").evaluate("image => image.naturalWidth") > 0


def test_a_figure_embedded_from_a_notebook(context, project):
    shutil.copy(ROOT / "examples/quarto/notebook.ipynb", project.folder)
    head = "filters: [maidr-webmcp]\nnotebook-view: false\nnotebook-links: false"
    project.quarto("render", project.write("a.qmd", "{{< embed notebook.ipynb#fig-cups >}}", head))
    with visiting(context, (project.folder / "a.html").as_uri(), 1) as tab:
        assert [entry["point"]["y"] for entry in tab.entries()] == [14, 31.5, 22, 9]


def test_quarto_add_installs_the_extension_or_says_why_not(tmp_path):
    command = [shutil.which("maidr-webmcp", path=Path(sys.executable).parent), "quarto-add"]
    subprocess.run(command, cwd=tmp_path, check=True)
    assert (tmp_path / "_extensions/maidr-webmcp/maidr-webmcp.js").exists()
    refused = subprocess.run([*command, "absent"], cwd=tmp_path, capture_output=True, text=True)
    assert (refused.returncode, "absent is not a folder" in refused.stderr) == (2, True)
