"""Quarto: rendering a document of one chart, and opening it."""

import os
import time

import psutil
from common import CAP, CASES, HERE, first_spoken, fresh_page, libraries, ratio, seconds, table
from support.tools import tool

from maidr_webmcp.quarto import add_extension


def render(quarto, folder):
    """The seconds that it takes, or None past the cap."""
    started = time.time()
    command = [*quarto.command, "render", "page.qmd", "--no-execute-daemon", "--quiet"]
    with psutil.Popen(command, env=quarto.env, cwd=folder) as process:
        try:
            assert process.wait(CAP) == 0
        except psutil.TimeoutExpired:
            for member in [*process.children(recursive=True), process]:
                member.kill()
            return None
    return time.time() - started


def measure(browser, folder, kind, size, setup):
    filters = "filters: [maidr-webmcp]\n" * (setup == libraries()[0].setup)
    code = f"{setup}\nfrom figures import draw, plt\ndraw({kind!r}, {size}); plt.show()"
    (folder / "page.qmd").write_text(f"---\ntitle: Chart\n{filters}---\n\n```{{python}}\n{code}\n```\n")
    # Quarto imports every plotting library that it finds, so both are rendered in the peer's environment.
    python = tool("peer")
    paths = os.pathsep.join(map(str, (HERE, HERE.parent)))
    env = python.env | {"QUARTO_PYTHON": python.command[0], "PYTHONPATH": paths}
    rendered = render(tool("quarto", env), folder)
    if not setup or rendered is None:
        return rendered, None
    with fresh_page(browser) as page:
        started = time.time()
        page.goto((folder / "page.html").as_uri(), wait_until="commit")
        spoken = first_spoken(page)
    return rendered, spoken and spoken - started


def rows(browser, folder):
    measure(browser, folder, "bar", 3, libraries()[0].setup)
    for kind, size in CASES:
        plain = measure(browser, folder, kind, size, "")
        ours, theirs = (measure(browser, folder, kind, size, library.setup) for library in libraries())
        times = map(seconds, (plain[0], ours[0], theirs[0], ours[1], theirs[1]))
        yield f"{kind}, {size:,}", *times, ratio(theirs[1] and sum(theirs), sum(ours))


def run(browser, folder):
    add_extension(folder)
    headings = [
        "Render, picture only",
        "Render, ours",
        "Render, py-maidr",
        "Open to speech, ours",
        "Open to speech, py-maidr",
    ]
    table("Quarto", ["Chart, points", *headings, "Both, faster by"], rows(browser, folder))
