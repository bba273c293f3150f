"""Real Jupyter servers and kernels, with a home of their own."""

import json
import os
import socket
import subprocess
import sys
import urllib.error
import urllib.request
import uuid
from contextlib import contextmanager, suppress
from pathlib import Path

import matplotlib
import nbformat
import psutil

from .browser import Tab, eventually

CONFIG = Path(__file__).with_name("jupyter_config.py")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def environment(home, **more):
    """Keeps a test's kernels, settings and bridge apart from the user's own."""
    kept = {key: value for key, value in os.environ.items() if not key.startswith(("JUPYTER", "XDG_", "MAIDR", "MPL"))}
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    return (
        kept
        | {"HOME": str(home), "USERPROFILE": str(home), "PATH": path, "MPLCONFIGDIR": matplotlib.get_cachedir()}
        | more
    )


@contextmanager
def running(command, url, folder, env):
    """Runs a server until the block ends, and then ends its kernels too."""
    with (folder / "server.log").open("a") as log:
        process = subprocess.Popen(command, cwd=folder, env=env, stdout=log, stderr=log, stdin=subprocess.DEVNULL)

    def is_up():
        assert process.poll() is None, (folder / "server.log").read_text()
        with suppress(urllib.error.URLError, ConnectionError), urllib.request.urlopen(url, timeout=30):
            return True

    try:
        eventually(is_up, 90)
        yield
    finally:
        with suppress(psutil.NoSuchProcess):
            for member in [*psutil.Process(process.pid).children(recursive=True), process]:
                with suppress(psutil.NoSuchProcess):
                    member.kill()
        process.wait()


def write_notebook(path, *cells, kernel="python3"):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell) for cell in cells])
    notebook.metadata.kernelspec = {"name": kernel, "display_name": kernel, "language": "python"}
    nbformat.write(notebook, path)


class Server:
    """JupyterLab and Notebook 7. The folder is both its root and its home."""

    def __init__(self, folder, port, env):
        self.folder, self.url, self.env = folder, f"http://127.0.0.1:{port}", env

    def request(self, method, path):
        with urllib.request.urlopen(urllib.request.Request(f"{self.url}/api/{path}", method=method)) as response:
            return json.loads(response.read() or "null")

    def stop_kernels(self):
        for session in self.request("GET", "sessions"):
            self.request("DELETE", f"sessions/{session['id']}")

    def new_notebook(self, *cells, name=None, **options):
        name = name or f"n{uuid.uuid4().hex[:6]}.ipynb"
        write_notebook(self.folder / name, *cells, **options)
        return name

    def lab_url(self, name):
        return f"{self.url}/lab/workspaces/w{uuid.uuid4().hex[:8]}/tree/{name}"

    def open(self, context, name):
        notebook = Notebook(context.new_page())
        notebook.page.goto(self.lab_url(name))
        return notebook.ready(name)


@contextmanager
def jupyter(folder, *arguments, python=sys.executable, **variables):
    port, env = free_port(), environment(folder, **variables)
    page_config = folder / ".jupyter" / "labconfig" / "page_config.json"
    page_config.parent.mkdir(parents=True, exist_ok=True)
    page_config.write_text(json.dumps({"disabledExtensions": {"@jupyterlab/apputils-extension:announcements": True}}))
    command = [python, "-m", "jupyterlab", f"--config={CONFIG}", f"--port={port}", *arguments]
    server = Server(folder, port, env)
    with running(command, f"{server.url}/api", folder, env):
        yield server


class Notebook(Tab):
    """The notebook in front, in JupyterLab or Notebook 7."""

    PANEL = "(window.jupyterapp?.shell.currentWidget)"

    def ready(self, name):
        self.frame.wait_for_function(
            f"""name => {{
                const panel = {self.PANEL}, kernel = panel?.sessionContext?.session?.kernel;
                return panel?.context?.path === name && kernel?.connectionStatus === "connected" && panel.isVisible;
            }}""",
            arg=name,
            timeout=90_000,
        )
        self.evaluate(
            f"async () => {{ await jupyterapp.restored; await {self.PANEL}.sessionContext.session.kernel.info }}"
        )
        return self

    def command(self, name, **arguments):
        self.evaluate("async ([name, args]) => { await jupyterapp.commands.execute(name, args) }", [name, arguments])

    def open_beside(self, name):
        self.command("docmanager:open", path=name)
        self.ready(name)

    def run_all(self, charts):
        self.command("notebook:run-all-cells")
        self.wait_for_charts(charts)
        return self

    def run_cell(self, number, wait=True):
        script = f"""async ([number, wait]) => {{
            const {{ content }} = {self.PANEL};
            content.activeCellIndex = number;
            content.deselectAll();
            const run = jupyterapp.commands.execute("notebook:run-cell");
            if (wait) await run;
        }}"""
        self.evaluate(script, [number, wait])

    def python(self, code):
        """Runs code in the kernel, outside any cell, and returns what it printed."""
        script = f"""async code => {{
            let text = "";
            const run = {self.PANEL}.sessionContext.session.kernel.requestExecute({{ code }});
            run.onIOPub = ({{ content }}) => {{ text += content.text ?? content.traceback?.join("\\n") ?? "" }};
            return [(await run.done).content.status, text];
        }}"""
        status, text = self.evaluate(script, code)
        assert status == "ok", text
        return text.strip()

    def value(self, expression):
        return json.loads(self.python(f"import json as _json; print(_json.dumps({expression}))"))
