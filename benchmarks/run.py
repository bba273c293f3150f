"""Runs the benchmarks named on the command line, or all, and prints Markdown tables. `make bench` calls this."""

import importlib
import sys
import tempfile
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "tests"))

from playwright.sync_api import sync_playwright
from support.browser import launch

with sync_playwright() as playwright, launch(playwright) as browser:
    for name in sys.argv[1:] or ["pages", "lab", "quarto", "answers", "bridge", "strain"]:
        with tempfile.TemporaryDirectory() as folder:
            importlib.import_module(name).run(browser, Path(folder))
