"""Where kernels say how to reach them. MCP clients pass on little of the environment, so it hangs on the home alone."""

import json
import os
import socket
import stat
import sys
from contextlib import suppress
from dataclasses import asdict, astuple, dataclass
from pathlib import Path


def folder() -> Path:
    """One for each host, as hosts may share a home."""
    return Path.home() / ".maidr-webmcp" / socket.gethostname()


@dataclass(frozen=True)
class Record:
    token: str
    address: str
    key: str
    pid: int

    @property
    def path(self) -> Path:
        return folder() / f"{self.token}.json"

    def publish(self) -> None:
        for place in (folder().parent, folder()):
            place.mkdir(mode=0o700, exist_ok=True)
            place.chmod(0o700)
        draft = self.path.with_suffix(".new")
        draft.touch(mode=0o600)
        draft.write_text(json.dumps(asdict(self)), "utf-8")
        draft.replace(self.path)

    def withdraw(self) -> None:
        self.path.unlink(missing_ok=True)
        if sys.platform != "win32":
            with suppress(OSError):
                if stat.S_ISSOCK(os.lstat(self.address).st_mode):
                    os.unlink(self.address)
                    os.rmdir(os.path.dirname(self.address))


def records() -> list[Record]:
    """Oldest first."""
    found = []
    for path in folder().glob("*.json"):
        # A kernel may be withdrawing its record just now.
        with suppress(OSError, ValueError, TypeError):
            record = Record(**json.loads(path.read_bytes()))
            if record.path == path and list(map(type, astuple(record))) == [str, str, str, int]:
                found.append((path.stat().st_mtime_ns, record.token, record))
    return [record for *_, record in sorted(found)]
