"""Real Quarto, and the pages that it renders."""

import os
import re
import shutil
import sys
from contextlib import contextmanager

from maidr_webmcp.quarto import add_extension

from .browser import Tab
from .jupyter import environment
from .tools import tool

# Quarto's own module scripts do not load from file://, and its pages name no icon.
QUARTOS_OWN = re.compile(r"Access to script at 'file:[^']*/quarto-(html|dashboard)/|net::ERR_FAILED|status of 404")


class Project:
    """A folder with the extension. Projects that are neighbours share a home, and so Quarto's caches."""

    def __init__(self, folder):
        folder.mkdir(exist_ok=True)
        add_extension(folder)
        self.folder = folder

    def write(self, name, body, head="filters: [maidr-webmcp]"):
        # Without a theme there is no stylesheet to compile.
        text = f"---\ntitle: Test\ntheme: none\n{head}\n---\n\n{body}\n"
        (self.folder / name).write_text(text, "utf-8")
        return name

    def quarto(self, *arguments, python=True, check=True):
        """Returns what Quarto said, and asserts that it failed if `check` is False."""
        env = environment(self.folder.parent, QUARTO_PYTHON=sys.executable if python else str(self.folder / "absent"))
        done = tool("quarto", env if python else env | {"PATH": _without_us(env["PATH"])}).run(
            *arguments, check=check, cwd=self.folder
        )
        assert check or done.returncode, done.stderr
        return done.stdout + done.stderr


def _without_us(path):
    return os.pathsep.join(part for part in path.split(os.pathsep) if not shutil.which("maidr-webmcp", path=part))


@contextmanager
def visiting(context, url, charts):
    """Fails on a broken picture, a request that leaves this computer, or an error that is not Quarto's own."""
    tab = Tab(context.new_page())
    tab.page.goto(url)
    tab.wait_for_charts(charts)
    tab.page.locator(".mw-stage img").evaluate_all("images => Promise.all(images.map((image) => image.decode()))")
    yield tab
    assert [line for line in tab.noise if not QUARTOS_OWN.search(line)] == []
    tab.page.close()
