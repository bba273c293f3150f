"""Notebooks that are saved in JupyterLab, and opened again."""

import base64
import copy
import re
import zlib

import pytest
from support.browser import eventually
from support.charts import bars
from support.jupyter import Notebook
from support.pages import HOSTILE, damaged, ids, newer
from support.saved import open_without_kernel, outputs, put, save

from maidr_webmcp.display import STORED, WIDGET

pytestmark = pytest.mark.xdist_group("saved")
TIPS = f"import maidr_webmcp as mw\nchart = mw.Chart({bars(title=HOSTILE)!r}, id='tips')\nchart"
OTHER = bars({"Thu": 1, "Fri": 2, "Sat": 3, "Sun": 4})
MANY = """import matplotlib.pyplot as plt, numpy as np
mw.enable()
random = np.random.default_rng(0).random
kinds = [
    lambda: plt.bar(list("abcd"), random(4)),
    lambda: plt.plot(random((12, 2))),
    lambda: plt.scatter(*random((2, 50))),
]
for n in range(19):
    kinds[n % 3]()
    plt.gca().set(title=f"Chart {n}", xlabel="Across", ylabel="Up")
    plt.show()"""
# Counts each registration, however brief.
SPY = """window.registered = 0;
const { registerTool } = document.modelContext;
document.modelContext.registerTool = function (...given) { registered++; return registerTool.apply(this, given) }"""
# Keeps the kernel from hearing the page.
HOLD = """window.held = []; window.holding = true;
const { send } = WebSocket.prototype;
WebSocket.prototype.send = function (data) {
  holding ? held.push(() => send.call(this, data)) : send.call(this, data);
}"""


def values(tab, name="tips"):
    return [entry["point"]["y"] for entry in tab.entries(chartId=name)]


def faults(tab):
    shown = tab.page.get_by_text(re.compile("model not found|Loading widget|Javascript Error")).all_inner_texts()
    return shown + [line for line in tab.noise if line.startswith("request:")]


@pytest.fixture(scope="session")
def twenty(saving_lab, browser):
    """The name and the file of a notebook of 20 charts, whose kernel has gone."""
    name = saving_lab.new_notebook(TIPS, MANY)
    with browser.new_context() as context:
        file = save(saving_lab, saving_lab.open(context, name).run_all(20), name)
    saving_lab.stop_kernels()
    return name, file


@pytest.fixture
def one(twenty):
    """Its first cell alone."""
    file = copy.deepcopy(twenty[1])
    del file.cells[1:]
    return file


def test_twenty_charts_save_to_under_2_mb(lab, twenty):
    size = (lab.folder / twenty[0]).stat().st_size
    print(f"20 charts save to {size:,} bytes")
    assert size < 2_000_000
    assert all(output.data[STORED]["payload"] for output in outputs(twenty[1]))


def test_without_a_kernel_every_chart_is_explorable_and_listed(lab, context, twenty):
    notebook = open_without_kernel(lab, context, twenty[0])
    notebook.wait_for_charts(20)
    eventually(lambda: len(ids(notebook)) == 20)
    assert [chart["title"] for chart in notebook.charts()] == [HOSTILE, *(f"Chart {n}" for n in range(19))]
    notebook.enter()
    assert notebook.press("ArrowRight") == "Day is Thu, Count is 62"
    assert lab.request("GET", "kernels") == []
    assert faults(notebook) == []


def test_in_notebook_7_a_chart_is_stored_until_its_cell_is_run(lab, context, one):
    notebook = Notebook(context.new_page())
    notebook.page.goto(f"{lab.url}/notebooks/{put(lab, one, 'seven.ipynb')}")
    notebook.ready("seven.ipynb").wait_for_charts(1)
    eventually(lambda: ids(notebook) == ["tips"], 60)
    assert values(notebook) == [62, 19, 87, 76]
    notebook.run_cell(0)
    notebook.python(f"chart.set_data({OTHER!r})")
    eventually(lambda: ids(notebook) == ["tips"] and values(notebook) == [1, 2, 3, 4])
    assert faults(notebook) == []


def test_an_untrusted_notebook_shows_the_picture_and_the_description(lab, context, one):
    one.cells[0].source += "  # from a stranger"
    notebook = open_without_kernel(lab, context, put(lab, one, "untrusted.ipynb", trusted=False))
    output = notebook.page.locator(".jp-OutputArea-output")
    eventually(lambda: output.locator("img").evaluate("image => image.naturalWidth"))
    assert output.locator("img").get_attribute("alt").startswith(HOSTILE)
    assert "Count is highest, 87, at Sat." in output.inner_text()
    assert (output.locator("b").count(), notebook.stage().count(), notebook.tool_names()) == (0, 0, [])


def test_a_damaged_or_newer_chart_is_a_picture_with_a_message(lab, context, one):
    for spoil in (damaged, newer):
        one.cells[0].outputs.append(output := copy.deepcopy(one.cells[0].outputs[0]))
        output.data[STORED]["payload"] = spoil(output.data[STORED]["payload"])
    notebook = open_without_kernel(lab, context, put(lab, one, "damaged.ipynb"))
    messages = notebook.page.locator("img + .mw-message")
    assert "damaged" in messages.nth(0).inner_text()
    assert "newer" in messages.nth(1).inner_text()
    eventually(lambda: ids(notebook) == ["tips"])


def saved_revision(lab, notebook, name, revision):
    """Each output of the file, once all have that revision."""

    def check():
        found = outputs(save(lab, notebook, name))
        return all(output.data[WIDGET]["maidr_webmcp"] == revision for output in found) and found

    return eventually(check, 60)


def test_new_data_is_saved_and_the_reader_keeps_their_place(lab, context):
    name = lab.new_notebook(TIPS, "chart")
    notebook = lab.open(context, name).run_all(2)
    [before, _] = saved_revision(lab, notebook, name, 1)
    notebook.enter()
    notebook.press("ArrowRight", "ArrowRight")
    notebook.python(f"chart.set_data({OTHER!r}); chart.append_data({{'x': 'Mon', 'y': 99}})")
    for output in saved_revision(lab, notebook, name, 3):
        assert payload_bytes(output) == notebook.value("chart.payload().data.hex()")
        assert output.data["image/png"] != before.data["image/png"]
        assert output.data["image/png"] in output.data["text/html"]
        assert "Count is highest, 99, at Mon." in output.data["text/plain"]
        assert "Count is highest, 99, at Mon." in output.data["text/html"]
        assert output.data[STORED]["description"] == notebook.value("chart.payload().paragraphs")
        assert (output.data.keys(), output.data[STORED].keys()) == (before.data.keys(), before.data[STORED].keys())
    assert notebook.press(" ") == "Day is Fri, Count is 2"
    assert ids(notebook) == ["tips"]

    notebook.python("chart.close()")
    notebook.wait_for_charts(0)
    assert notebook.page.locator(".jp-OutputArea-output img").count() == 2


def payload_bytes(output):
    return zlib.decompress(base64.b64decode(output.data[STORED]["payload"])).hex()


def test_a_stored_chart_goes_live_in_place_and_a_copy_of_its_notebook_does_not(lab, context):
    name = lab.new_notebook(TIPS)
    first = lab.open(context, name).run_all(1)
    put(lab, save(lab, first, name), "copy.ipynb")
    first.python(f"chart.set_data({OTHER!r})")
    first.page.close()

    notebook = Notebook(context.new_page())
    notebook.page.add_init_script(HOLD)
    notebook.page.goto(lab.lab_url(name))
    notebook.wait_for_charts(1)
    notebook.evaluate("() => jupyterapp.restored.then(() => true)")
    notebook.enter()
    assert notebook.press("ArrowRight", "ArrowRight") == "Day is Fri, Count is 19"
    assert notebook.tool_names() == []
    notebook.evaluate("holding = false; held.forEach((send) => send())")
    eventually(lambda: ids(notebook), 60)
    assert (ids(notebook), values(notebook)) == (["tips"], [1, 2, 3, 4])
    assert notebook.press("ArrowRight") == "Day is Sat, Count is 3"
    eventually(lambda: notebook.value("chart.position and chart.position['col']") == 2)
    saved_revision(lab, notebook, name, 2)

    notebook.open_beside("copy.ipynb")
    eventually(lambda: len(ids(notebook)) == 2, 60)
    assert (values(notebook, "tips"), values(notebook, "tips-2")) == ([1, 2, 3, 4], [62, 19, 87, 76])
    assert faults(notebook) == []


def test_a_kernel_that_has_switched_agents_off_keeps_its_stored_charts_from_them(lab, context):
    name = lab.new_notebook(TIPS)
    notebook = lab.open(context, name).run_all(1)
    notebook.python("chart.agent_access = False")
    save(lab, notebook, name)
    notebook.page.add_init_script(SPY)
    notebook.page.reload()
    notebook.ready(name).wait_for_charts(1)
    notebook.enter()
    eventually(lambda: notebook.press("ArrowRight", "ArrowLeft") and notebook.value("chart.position"), 60)
    assert notebook.evaluate("registered") == 0
    notebook.python("chart.agent_access = True")
    eventually(lambda: ids(notebook) == ["tips"])


def test_data_over_2_mb_is_live_but_saves_as_the_picture_and_the_description(lab, context):
    draw = "figure = Figure(); figure.subplots().imshow(np.random.default_rng().random((600, 600)))"
    start = "import maidr_webmcp as mw, numpy as np\nfrom matplotlib.figure import Figure"
    name = lab.new_notebook(f"{start}\n{draw}\nchart = mw.Chart(figure)\nchart")
    notebook = lab.open(context, name).run_all(1)
    assert eventually(lambda: notebook.call("describe_layer", layerId="0"))["content"]["stats"]["count"] == 360_000
    [first] = saved_revision(lab, notebook, name, 1)
    notebook.python(f"{draw}; chart.set_data(figure)")
    [second] = saved_revision(lab, notebook, name, 2)
    for output in (first, second):
        assert output.data[STORED]["payload"] is None
        assert "Run the cell to explore this chart." in output.data["text/html"]
    lab.stop_kernels()
    notebook.page.reload()
    notebook.page.get_by_text("Run the cell to explore this chart.").wait_for(timeout=90_000)
    assert (notebook.page.locator(".jp-OutputArea-output img").count(), notebook.stage().count()) == (1, 0)


def test_charts_in_a_box_and_an_output_widget_are_live_and_listed_once(lab, context):
    boxes = "import ipywidgets as w\nout = w.Output()\nwith out: display(chart)\nw.VBox([chart, out])"
    notebook = lab.open(context, lab.new_notebook(TIPS, boxes)).run_all(3)
    notebook.python(f"chart.set_data({OTHER!r})")
    eventually(lambda: ids(notebook) == ["tips"] and values(notebook) == [1, 2, 3, 4])
    for number in range(3):
        notebook.enter(number)
        assert notebook.press("ArrowRight") == "Day is Thu, Count is 1"
    assert faults(notebook) == []


def test_large_charts_in_one_output_widget_do_not_drop_the_connection(lab, context):
    code = """import ipywidgets, matplotlib.pyplot as plt, numpy as np, maidr_webmcp as mw
def walk():
    figure, axes = plt.subplots()
    axes.plot(np.random.default_rng(0).random(200_000).cumsum())
    plt.close(figure)
    return figure
charts = [mw.Chart(walk()) for _ in range(6)]
display(out := ipywidgets.Output())
with out:
    display(*charts)"""
    notebook = lab.open(context, lab.new_notebook(code)).run_all(6)
    eventually(lambda: notebook.value("len(out.outputs)") == 6)
    assert [chart["layers"][0]["pointCount"] for chart in notebook.charts()] == [200_000] * 6
    assert [line for line in notebook.noise if "Connection lost" in line] == []
