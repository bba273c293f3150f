"""Memory under long use, growth with size, and refusals under a cap on memory."""

import subprocess
import sys
from itertools import chain

import psutil
from common import HERE, fresh_page, heap, seconds, table
from support.agent import desktop_agent
from support.browser import eventually
from support.jupyter import jupyter

SETUP = "import gc, os, maidr_webmcp as mw\nfrom figures import draw, plt\nmw.enable()"
EMPTY_WIDGET = """import anywidget
class Empty(anywidget.AnyWidget): _esm = "export default { render() {} }"
last = Empty()"""
CAPPED = """
import json, resource, sys, time, numpy as np, maidr_webmcp as mw
from figures import draw, plt
resource.setrlimit(resource.RLIMIT_DATA, (2 << 30, 2 << 30))
mw.save_html(draw("bar", 3), "page.html")
def written(text): open("in.json", "w").write(text); return "in.json"
def bars(size):
    data = [dict(x=f"c{{n}}", y=n % 97) for n in range(size)]
    return dict(subplots=[[dict(layers=[dict(type="bar", data=data)])]])
source = {source}
started = time.perf_counter()
try: mw.save_html(source, "page.html"); outcome = "saved"
except mw.ChartError: outcome = "refused"
peak = open("/proc/self/status").read().partition("VmHWM:")[2].split()[0]
print(outcome, time.perf_counter() - started, int(peak) / 1000)
"""
SOURCES = {
    **{f"Line of {size:,}": f"draw('line', {size})" for size in (50_000, 500_000, 5_000_000, 5_000_001)},
    **{f"Heatmap of {size:,}": f"draw('heatmap', {size})" for size in (49_729, 499_849, 4_999_696, 5_004_169)},
    **{f"{size:,} bars as MAIDR JSON": f"bars({size})" for size in (10_000, 100_000, 1_000_000)},
    "65 MB of JSON": "written('[' + '0,' * 34_000_000 + '0]')",
    "JSON nested 100,000 deep": "written('[' * 100_000 + ']' * 100_000)",
}


def count_listed(agent):
    results = [agent.call("list_charts", offset=offset) for offset in range(0, 200, 20)]
    return len({chart["chartId"] for result in results if result["ok"] for chart in result["content"]["charts"]})


def memory(browser, lab, agent):
    with fresh_page(browser) as page:
        cells = ["draw('bar', 10); plt.show()"] * 200
        notebook = lab.open(page.context, lab.new_notebook(SETUP, *cells))
        notebook.run_cell(0)
        kernel = psutil.Process(notebook.value("os.getpid()"))

        def now(label):
            notebook.python("gc.collect()")
            return label, f"{kernel.memory_info().rss / 1e6:.0f} MB", f"{heap(notebook.page):.0f} MB"

        for runs in range(1, 501):
            notebook.run_cell(1)
            if runs in (20, 100, 500):
                yield now(f"{runs} runs of one cell")
        eventually(lambda: len(agent.charts()) == 1)
        for calls in range(1, 10_001):
            assert (agent if calls % 2 else notebook).call("query_layer", layerId="0", sortBy="measure")["ok"]
            if calls in (1000, 10_000):
                yield now(f"{calls:,} tool calls, half on each route")
        for again in ("", ", run again", ", and again"):
            notebook.run_all(200)
            eventually(lambda: count_listed(agent) == 200, 60)
            yield now(f"200 charts, all listed{again}")


def floor(browser, lab):
    """What the page keeps of any anywidget, even one that is closed and shows nothing."""
    with fresh_page(browser) as page:
        name = lab.new_notebook(EMPTY_WIDGET, "last.layout.close(); last.close(); last = Empty(); last")
        notebook = lab.open(page.context, name)
        notebook.run_cell(0)
        for runs in range(1, 501):
            notebook.run_cell(1)
            if runs in (100, 500):
                yield f"{runs} runs of an empty anywidget, in another page", "", f"{heap(notebook.page):.0f} MB"


def capped(folder):
    for name, source in SOURCES.items():
        command = [
            sys.executable,
            "-c",
            f"import sys; sys.path.insert(0, {str(HERE)!r})\n{CAPPED.format(source=source)}",
        ]
        outcome, taken, peak = subprocess.check_output(command, cwd=folder, text=True, timeout=60).split()
        yield name, outcome, seconds(float(taken)), f"{float(peak):.0f} MB"


def run(browser, folder):
    with jupyter(folder, PYTHONPATH=str(HERE), MAIDR_WEBMCP_BRIDGE="on") as lab, desktop_agent(lab.env) as agent:
        rows = chain(memory(browser, lab, agent), floor(browser, lab))
        table("Memory under long use", ["After", "Kernel", "Page"], rows)
    table(
        "save_html under a cap of 2 GB and 60 s",
        ["Source", "Outcome", "Time", "Peak memory of the process"],
        capped(folder),
    )
