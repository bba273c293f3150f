"""What the benchmarks share."""

import json
import select
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from support.tools import Tool, tool

HERE = Path(__file__).resolve().parent
CAP = 60
"""The seconds after which the peer is given up on."""
CASES = [
    ("bar", 10),
    ("line", 100_000),
    ("scatter", 100_000),
    ("heatmap", 90_000),
    ("box", 100_000),
    ("line", 1_000_000),
]
"""What is timed in a notebook and in Quarto."""
FOCUSABLE = '.mw-stage, article [tabindex="0"]'


@dataclass(frozen=True)
class Library:
    module: str
    python: Tool
    setup: str


def libraries():
    ours = Tool([sys.executable], tool("node").env)
    return Library("maidr_webmcp", ours, "import maidr_webmcp; maidr_webmcp.enable()"), Library(
        "maidr", tool("peer"), "import maidr"
    )


def table(title, headings, rows):
    print(f"\n### {title}\n\n| {' | '.join(headings)} |\n|{'---|' * len(headings)}", flush=True)
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)


def seconds(value):
    return f"over {CAP} s" if value is None else f"{value * 1000:.3g} ms" if value < 0.9995 else f"{value:.3g} s"


def ratio(theirs, ours):
    return f"over {CAP / ours:.0f}x" if theirs is None else f"{theirs / ours:.1f}x"


@contextmanager
def saver(library, folder):
    """Yields `save(kind, size, seed)`, which returns a page and its times, or None past the cap."""
    command = [*library.python.command, HERE / "saver.py", library.module]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=library.python.env, bufsize=0, **pipes) as process:

        def save(kind, size, seed):
            path = folder / f"{library.module}.html"
            process.stdin.write(
                json.dumps({"kind": kind, "size": size, "seed": seed, "path": str(path)}).encode() + b"\n"
            )
            patience = None  # matplotlib's time to make the figure counts for neither library.
            while select.select([process.stdout], [], [], patience)[0] and (line := process.stdout.readline()):
                if line.startswith(b"times"):
                    return path, json.loads(line[6:])
                patience = {b"made": CAP, b"saved": None}.get(line.strip(), patience)
            return None

        try:
            save("bar", 10, 99)
            yield save
        finally:
            process.kill()


@contextmanager
def fresh_page(browser):
    with browser.new_context(viewport={"width": 1280, "height": 900}) as context:
        context.set_default_timeout(CAP * 1000)
        context.add_init_script(path=HERE / "listener.js")
        yield context.new_page()


def first_spoken(page):
    """Enters the first chart as soon as it is there and presses Right. Returns the time at which a point is spoken."""
    end = time.time() + CAP
    while time.time() < end:
        for frame in page.frames:
            if frame.evaluate(
                "selector => { const e = document.querySelector(selector); e?.focus(); return !!e }", FOCUSABLE
            ):
                page.keyboard.press("ArrowRight")
                if moment := frame.evaluate("Promise.race([spokenAt, new Promise(done => setTimeout(done, 20))])"):
                    return moment / 1000
        page.wait_for_timeout(2)
    return None


def heap(page):
    """The page's JavaScript heap, its typed arrays and its DOM, in megabytes, after collecting garbage."""
    devtools = page.context.new_cdp_session(page)
    for _ in range(2):
        devtools.send("HeapProfiler.collectGarbage")
    used = devtools.send("Runtime.getHeapUsage")
    return (used["usedSize"] + used["backingStorageSize"] + used["embedderHeapUsedSize"]) / 1e6
