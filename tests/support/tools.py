"""The programs that scripts/tools.py finds or installs."""

import json
import os
import subprocess
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
QUIET = {
    "quarto": {"DENO_NO_UPDATE_CHECK": "1"},
    "inspector": {"MCP_AUTO_OPEN_ENABLED": "false", "NO_UPDATE_NOTIFIER": "1"},
    "peer": {"MAIDR_USE_CDN": "false", "MAIDR_CDN_VERSION": "bundled"},
}


class Tool(NamedTuple):
    command: list[str]
    env: dict[str, str]

    def run(self, *arguments, check=True, **options):
        command = [*self.command, *map(str, arguments)]
        done = subprocess.run(command, env=self.env, capture_output=True, encoding="utf-8", timeout=600, **options)
        assert not (check and done.returncode), done.stdout + done.stderr
        return done


def tool(name, env=os.environ):
    """`quarto`, `lighthouse`, `inspector`, `node`, or `peer`, which is the Python that has py-maidr."""
    listing = ROOT / ".tools" / "tools.json"
    assert listing.exists(), "Run `python scripts/tools.py` first."
    found = json.loads(listing.read_bytes())[name]
    path = os.pathsep.join([*found["path"], env["PATH"]])
    return Tool(found["command"], {**env, **found["env"], **QUIET.get(name, {}), "PATH": path})
