"""Notebooks as files."""

import subprocess
import sys

import nbformat

from .jupyter import Notebook


def save(lab, notebook, name):
    """Saves as the reader would, and returns the file."""
    notebook.evaluate(f"() => {notebook.PANEL}.context.save()")
    return nbformat.read(lab.folder / name, 4)


def outputs(file):
    return [output for cell in file.cells for output in cell.get("outputs", [])]


def put(lab, file, name, trusted=True):
    nbformat.write(file, lab.folder / name)
    if trusted:
        subprocess.run([sys.executable, "-m", "jupyter", "trust", name], cwd=lab.folder, env=lab.env, check=True)
    return name


def open_without_kernel(lab, context, name):
    notebook = Notebook(context.new_page())
    notebook.page.goto(lab.lab_url("").removesuffix("/tree/"))
    notebook.page.wait_for_function("window.jupyterapp?.restored.then(() => true)", timeout=90_000)
    notebook.command("docmanager:open", path=name, kernelPreference={"shouldStart": False, "canStart": False})
    return notebook
