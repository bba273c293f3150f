"""Finds or installs, under .tools/, the programs that the tests need and that the dev dependencies do not bring.

It writes .tools/tools.json: for each program, its command and the variables to add to its environment.
"""

import asyncio
import json
import os
import shutil
import subprocess
import sys
import venv
from collections.abc import Callable
from pathlib import Path
from typing import Any

TOOLS = Path(__file__).resolve().parents[1] / ".tools"
WINDOWS = sys.platform == "win32"
QUARTO, NODE, PEER = "quarto=1.9", "nodejs=24", "maidr==1.28.1 anywidget ipykernel nbclient pyyaml"
CLIENTS = {"lighthouse": "13.8.0", "@modelcontextprotocol/inspector": "2.12.0"}

Tool = dict[str, Any]


def installed(name: str, install: Callable[[Path, Any], None], wanted: object) -> Path:
    """A folder that holds `wanted`. An install that was cut short, or of something else, is done again."""
    folder = TOOLS / name
    receipt, expected = folder / "receipt.json", json.dumps([str(folder), wanted])
    if not receipt.exists() or receipt.read_text() != expected:
        print(f"Installing {wanted} in {folder}", flush=True)
        if folder.exists():
            shutil.rmtree(folder)
        install(folder, wanted)
        receipt.write_text(expected)
    return folder


def from_conda_forge(prefix: Path, spec: str) -> None:
    if manager := next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None):
        options = ["--yes", "--quiet", "--override-channels", "--channel", "conda-forge", "--prefix", str(prefix)]
        subprocess.run([manager, "create", *options, spec], check=True)
        return
    from rattler import VirtualPackage, install, solve

    records = asyncio.run(solve(["conda-forge"], [spec], virtual_packages=VirtualPackage.detect()))
    asyncio.run(install(records, prefix, show_progress=False))


def from_npm(folder: Path, versions: dict[str, str]) -> None:
    npm = conda_tool("node", NODE, "npm")
    folder.mkdir()
    (folder / "package.json").write_text(json.dumps({"private": True, "dependencies": versions}))
    command = [*npm["command"], "install", "--no-audit", "--no-fund", "--no-update-notifier", "--ignore-scripts"]
    subprocess.run(command, cwd=folder, env=os.environ | {"PATH": search_path(npm["path"])}, check=True)


def from_pypi(folder: Path, requirements: str) -> None:
    venv.create(folder, with_pip=True)
    options = ["--quiet", "--disable-pip-version-check"]
    subprocess.run([python_of(folder), "-m", "pip", "install", *options, *requirements.split()], check=True)


def into_folder(folder: Path, requirements: list[str]) -> None:
    options = ["--quiet", "--disable-pip-version-check", "--no-deps", "--target", str(folder)]
    subprocess.run([sys.executable, "-m", "pip", "install", *options, *requirements], check=True)


def python_of(folder: Path) -> str:
    return str(folder / ("Scripts/python.exe" if WINDOWS else "bin/python"))


def search_path(first: list[str]) -> str:
    return os.pathsep.join([*first, os.environ["PATH"]])


def activation(prefix: Path) -> dict[str, str]:
    """The variables that a conda environment's packages set when it is activated."""
    scripts = sorted((prefix / "etc/conda/activate.d").glob("*.bat" if WINDOWS else "*.sh"))
    steps = [f'{"call" if WINDOWS else "."} "{script}"' for script in scripts]
    show = f'"{sys.executable}" -c "import json, os; print(json.dumps(dict(os.environ)))"'
    env = os.environ | {"CONDA_PREFIX": str(prefix)}
    after = json.loads(subprocess.check_output(" && ".join([*steps, show]), shell=True, env=env).splitlines()[-1])
    return {key: value for key, value in after.items() if str(prefix) in value and key != "PATH"}


def conda_tool(name: str, spec: str, program: str) -> Tool:
    prefix = installed(name, from_conda_forge, spec)
    path = [str(prefix / part) for part in (("", "Library/bin", "Scripts") if WINDOWS else ("bin",))]
    return {"command": [shutil.which(program, path=os.pathsep.join(path))], "path": path, "env": activation(prefix)}


def quarto() -> Tool:
    found = shutil.which("quarto")
    return {"command": [found], "path": [], "env": {}} if found else conda_tool("quarto", QUARTO, "quarto")


def client(node: Tool, package: str, program: str) -> Tool:
    home = installed("clients", from_npm, CLIENTS) / "node_modules" / package
    script = json.loads((home / "package.json").read_bytes())["bin"][program]
    return node | {"command": [*node["command"], str(home / script)]}


def main() -> None:
    TOOLS.mkdir(exist_ok=True)
    node = conda_tool("node", NODE, "node")
    tools = {
        "node": node,
        "lighthouse": client(node, "lighthouse", "lighthouse"),
        "inspector": client(node, "@modelcontextprotocol/inspector", "mcp-inspector"),
        "quarto": quarto(),
        "peer": {"command": [python_of(installed("peer", from_pypi, PEER))], "path": [], "env": {}},
    }
    installed("ipykernel6", into_folder, ["ipykernel==6.31.0", "nest-asyncio"])
    (TOOLS / "tools.json").write_text(json.dumps(tools, indent=2))


if __name__ == "__main__":
    main()
