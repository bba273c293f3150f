"""Files that ship in the package."""

import json
from functools import cache
from pathlib import Path
from typing import Any

STATIC = Path(__file__).with_name("static")


@cache
def script(name: str) -> str:
    return (STATIC / name).read_text("utf-8")


@cache
def tools() -> dict[str, Any]:
    """The tools' definitions and fixed strings, which the front end loads too."""
    table: dict[str, Any] = json.loads(Path(__file__).with_name("tools.json").read_bytes())
    return table
