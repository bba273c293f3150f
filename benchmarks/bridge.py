"""Calls from the official MCP client to an idle kernel, the bridge's memory, and the cost of live data."""

import time
from statistics import median

import psutil
from common import HERE, fresh_page, seconds, table
from support.agent import desktop_agent
from support.browser import eventually
from support.jupyter import jupyter

SETUP = "import maidr_webmcp as mw\nfrom figures import draw, plt"
LARGE = ("line", "scatter", "heatmap", "box")
LIVE = """import time
chart = mw.Chart({"live": True, "subplots": [[{"layers": [{"type": "line", "data": [[{"x": 0, "y": 0}]]}]}]]})
def train(steps, work, report):
    started = time.perf_counter()
    for step in range(1, steps + 1):
        report({"x": step, "y": sum(range(work)) % 7 + 1 / step})
    return time.perf_counter() - started
work = int(1e5 * 0.01 / (train(100, 100_000, id) / 100))
chart"""


def timed(agent, tool, **arguments):
    times = {0.1: [], 0: []}
    for pause, found in times.items():
        for _ in range(31):
            time.sleep(pause)
            started = time.perf_counter()
            assert agent.call(tool, **arguments)["ok"]
            found.append(time.perf_counter() - started)
    return "{} after a pause, {} back to back".format(*(seconds(median(found)) for found in times.values()))


def rows(browser, lab, agent):
    memory = {}
    for kind, size, mode in [("bar", 10, "off"), ("bar", 10, "on"), *((kind, 1_000_000, "on") for kind in LARGE)]:
        with fresh_page(browser) as page:
            mode_set = f"import os; os.environ['MAIDR_WEBMCP_BRIDGE'] = {mode!r}"
            code = f"{mode_set}\n{SETUP}\nchart = mw.Chart(draw({kind!r}, {size})); plt.close(); chart"
            notebook = lab.open(page.context, lab.new_notebook(code)).run_all(1)
            if mode == "on":
                eventually(agent.charts)
                yield f"{kind}, {size:,}: list charts", timed(agent, "list_charts")
                yield f"{kind}, {size:,}: a page of points", timed(agent, "get_layer_data", layerId="0")
                yield f"{kind}, {size:,}: top ten", timed(agent, "query_layer", layerId="0", sortBy="measure")
            memory[kind, mode] = psutil.Process(notebook.value("os.getpid()")).memory_info().rss
        lab.stop_kernels()
    yield "Kernel memory added by the bridge", f"{(memory['bar', 'on'] - memory['bar', 'off']) / 1e6:.1f} MB"

    with fresh_page(browser) as page:
        notebook = lab.open(page.context, lab.new_notebook(f"{SETUP}\n{LIVE}")).run_all(1)
        before, appending, after = notebook.value(
            "[train(3000, work, id), train(6000, work, chart.append_data), train(3000, work, id)]"
        )
        count = eventually(lambda: notebook.charts()[0]["layers"][0]["pointCount"] == 6001) and 6000
        yield (
            f"A busy loop that appends {count:,} points in {appending:.0f} s is slower by",
            f"{appending / (before + after) - 1:.1%}",
        )


def run(browser, folder):
    with jupyter(folder, PYTHONPATH=str(HERE)) as lab, desktop_agent(lab.env) as agent:
        table("The bridge and live data", ["Measure", "Result"], rows(browser, lab, agent))
