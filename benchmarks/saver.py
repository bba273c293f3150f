"""Saves pages with one library, in its own environment. Each line in is a job, which ends in a line of times."""

import importlib
import io
import json
import sys
import time

import matplotlib.pyplot as plt
from figures import draw

library = importlib.import_module(sys.argv[1])
if sys.argv[1] != "maidr":
    plt.switch_backend("agg")


def timed(job, save):
    figure = draw(job["kind"], job["size"], job["seed"])
    print("made", flush=True)
    started = time.perf_counter()
    save(figure)
    seconds = time.perf_counter() - started
    print("saved", flush=True)
    plt.close(figure)
    return seconds


def save_page(figure):
    if sys.argv[1] == "maidr":
        library.save_html(figure, file=job["path"])
    else:
        library.save_html(figure, job["path"])


for line in sys.stdin:
    job = json.loads(line)
    times = {"save": timed(job, save_page)}
    if sys.argv[1] != "maidr":
        times["savefig"] = timed(job, lambda figure: figure.savefig(io.BytesIO(), format="png"))
        # Like savefig just now, and unlike the first save, this finds the labels in matplotlib's caches.
        times["again"] = timed(job, save_page)
    print("times", json.dumps(times), flush=True)
