"""Builds the front end into the wheel and the sdist."""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class FrontEndHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        if (root / "PKG-INFO").exists():  # An sdist holds the built assets.
            return
        npm = shutil.which("npm")
        if npm is None:
            raise RuntimeError("Building from a checkout needs Node.js 20 or later. Install it, or install the wheel.")
        if not (root / "node_modules" / "esbuild").exists():
            subprocess.run([npm, "ci", "--omit=dev"], cwd=root, check=True)
        subprocess.run([npm, "run", "build"], cwd=root, check=True)
