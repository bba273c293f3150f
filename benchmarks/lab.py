"""JupyterLab: from running a cell to the first spoken point, and 20 charts at once."""

import json
import time
from statistics import median

from common import CAP, CASES, FOCUSABLE, HERE, first_spoken, fresh_page, heap, libraries, ratio, seconds, table
from support.browser import eventually
from support.jupyter import Notebook, jupyter

PICTURE_SHOWN = """() => new Promise(done => {
    const look = () => document.querySelector(".jp-OutputArea img") && done(performance.timeOrigin + performance.now());
    new MutationObserver(look).observe(document, {subtree: true, childList: true});
    look();
})"""


def start(lab, page, library, cells):
    """A notebook whose first cell has run, and has shown and cleared one chart."""
    spec = lab.folder / ".local" / "share" / "jupyter" / "kernels" / library.module / "kernel.json"
    spec.parent.mkdir(parents=True, exist_ok=True)
    argv = [*library.python.command, "-m", "ipykernel_launcher", "-f", "{connection_file}"]
    env = {key: value for key, value in library.python.env.items() if key.startswith("MAIDR")} | {
        "PYTHONPATH": str(HERE)
    }
    spec.write_text(json.dumps({"argv": argv, "env": env, "display_name": library.module, "language": "python"}))
    setup = f"{library.setup}\nfrom figures import draw, plt\ndraw('bar', 3); plt.show()"
    name = lab.new_notebook(setup, *cells, kernel=library.module)
    notebook = Notebook(page)
    page.goto(lab.lab_url(name))
    notebook.ready(name).run_cell(0)
    eventually(lambda: ready(page) == 1, CAP)
    notebook.command("notebook:clear-all-cell-outputs")
    page.wait_for_timeout(500)
    return notebook


def ready(page):
    return sum(frame.locator(FOCUSABLE).count() for frame in page.frames if not frame.is_detached())


def one_chart(browser, lab, library, kind, size):
    with fresh_page(browser) as page:
        notebook = start(lab, page, library, [f"figure = draw({kind!r}, {size}); plt.show()"])
        times = []
        for _ in range(9 if size <= 10 else 3 if library.module != "maidr" else 1):
            notebook.command("notebook:clear-all-cell-outputs")
            page.evaluate("listen()")
            started = time.time()
            notebook.run_cell(1, wait=False)
            if (spoken := first_spoken(page)) is None:
                break
            times.append(spoken - started)
            notebook.python("pass")
    lab.stop_kernels()
    return median(times) if times else None


def plain_picture(browser, lab, kind, size):
    """The floor: the same cell with neither library, until its picture is in the page."""
    with fresh_page(browser) as page:
        notebook = start(lab, page, libraries()[0], [f"figure = draw({kind!r}, {size}); plt.show()"])
        notebook.python("maidr_webmcp.disable()")
        times = []
        for _ in range(9 if size <= 10 else 3):
            notebook.command("notebook:clear-all-cell-outputs")
            started = time.time()
            notebook.run_cell(1, wait=False)
            times.append(page.evaluate(PICTURE_SHOWN) / 1000 - started)
            notebook.python("pass")
    lab.stop_kernels()
    return median(times)


def twenty(browser, lab, library):
    with fresh_page(browser) as page:
        notebook = start(lab, page, library, [f"draw('bar', 10, {n}); plt.show()" for n in range(20)])
        before, started = heap(page), time.time()
        page.evaluate(f"{notebook.PANEL}.content.activeCellIndex = 1")
        notebook.command("notebook:run-all-below")
        eventually(lambda: ready(page) == 20, 2 * CAP)
        taken, added = time.time() - started, heap(page) - before
        saved = notebook.evaluate(f"{notebook.PANEL}.model.toString().length") / 1e6
    lab.stop_kernels()
    return taken, added, saved


def rows(browser, lab):
    for kind, size in CASES:
        ours, theirs = (one_chart(browser, lab, library, kind, size) for library in libraries())
        times = map(seconds, (plain_picture(browser, lab, kind, size), ours, theirs))
        yield f"{kind}, {size:,}: run to first spoken point", *times, ratio(theirs, ours)
    ours, theirs = (twenty(browser, lab, library) for library in libraries())
    yield "20 small charts: run to all ready", "", seconds(ours[0]), seconds(theirs[0]), ratio(theirs[0], ours[0])
    for n, what in ((1, "page memory added"), (2, "saved notebook")):
        yield f"20 small charts: {what}", "", f"{ours[n]:.1f} MB", f"{theirs[n]:.1f} MB", ratio(theirs[n], ours[n])


def run(browser, folder):
    with jupyter(folder) as lab:
        table("JupyterLab", ["Measure", "A plain picture", "Ours", "py-maidr", "Ratio"], rows(browser, lab))
