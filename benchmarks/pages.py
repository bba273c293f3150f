"""From a finished figure, through save_html, to the first spoken point."""

import time
from statistics import median

from common import first_spoken, fresh_page, heap, libraries, ratio, saver, seconds, table
from playwright.sync_api import TimeoutError as TimedOut

CASES = {
    "bar": [10, 1_000, 10_000, 100_000],
    "labels": [20],
    "dates": [100_000],
    "histogram": [100_000],
    "line": [10, 100_000, 1_000_000],
    "scatter": [10, 100_000, 1_000_000],
    "heatmap": [9, 90_000, 1_000_000],
    "imshow": [90_000],
    "box": [10, 100_000, 1_000_000],
}


def measure(browser, save, kind, size, runs):
    found = []
    for seed in range(runs):
        if (saved := save(kind, size, seed)) is None:
            return {}
        with fresh_page(browser) as page:
            page.goto((saved[0].parent / "blank.html").as_uri())
            started = time.time()
            try:
                page.goto(saved[0].as_uri(), wait_until="commit")
                spoken = first_spoken(page)
            except TimedOut:
                spoken = None
            if spoken is None:
                return {}
            found.append(saved[1] | {"all": saved[1]["save"] + spoken - started, "heap": heap(page)})
    return {key: median(run[key] for run in found) for key in found[0]}


def rows(browser, folder):
    (folder / "blank.html").touch()
    for kind, sizes in CASES.items():
        with saver(libraries()[0], folder) as save_ours, saver(libraries()[1], folder) as save_theirs:
            for size in sizes:
                is_slow = kind == "bar" and size > 10_000
                ours = measure(browser, save_ours, kind, size, 1 if is_slow else 9 if size <= 1000 else 5)
                runs = 1 if is_slow or size >= 1e6 else 9 if size <= 20 else 3
                theirs = measure(browser, save_theirs, kind, size, runs)
                yield (
                    f"{kind}, {size:,}",
                    seconds(ours["all"]),
                    seconds(theirs.get("all")),
                    ratio(theirs.get("all"), ours["all"]),
                    seconds(ours["savefig"]),
                    f"{ours['again'] / ours['savefig']:.2f}x",
                    f"{ours['heap']:.1f} MB",
                    f"{theirs['heap']:.0f} MB" if theirs else "none",
                )


def run(browser, folder):
    headings = [
        "Chart, points",
        "Ours",
        "py-maidr",
        "Faster by",
        "Bare savefig",
        "Our Python over it",
        "Our page",
        "Its page",
    ]
    table("Saved page: figure to first spoken point", headings, rows(browser, folder))
