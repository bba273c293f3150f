"""Prints, for Galata, the browser and server settings that the Python tests use. The argument is a home to use."""

import json
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from support.browser import QUIET, chromium_path
from support.jupyter import environment, free_port

browser = {"executablePath": chromium_path(), "args": ["--enable-features=WebMCP", *QUIET]}
print(json.dumps({"port": free_port(), "env": environment(sys.argv[1]), **browser}))
