"""Chart ids: short, readable, distinct between kernels, and the same when a cell is run again."""

import hashlib
import os
import sys
from dataclasses import dataclass
from typing import Any

from .model import Document

_MAX_LENGTH = 240
_last_in: dict[str, "Origin"] = {}


def usable(text: str) -> str:
    """An id that the cleaning of tool results leaves as it is, so that an agent can hand it back."""
    printable = "".join(filter(str.isprintable, text))
    return printable.encode("utf-16-le")[: 2 * _MAX_LENGTH].decode("utf-16-le", "ignore")


def default_kind(document: Document) -> str:
    """The readable part of an id."""
    types = {layer.type for layer in document.layers}
    return (usable(types.pop())[:24] or "chart") if len(types) == 1 else "chart"


def shell() -> Any:
    """The running IPython shell, or None."""
    return sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None


def request() -> dict[str, Any]:
    """The message that the kernel is handling."""
    kernel: Any = getattr(shell(), "kernel", None)
    return kernel.get_parent() if hasattr(kernel, "get_parent") else {}


@dataclass(frozen=True)
class Origin:
    """What made a chart."""

    place: str
    """A cell, or a widget whose callback ran. Empty where the host does not say."""
    run: str
    number: int

    @staticmethod
    def next() -> "Origin":
        metadata, content = request().get("metadata", {}), request().get("content", {})
        place = metadata.get("cellId") or metadata.get("colab", {}).get("cell_id") or content.get("comm_id") or ""
        run = request()["header"]["msg_id"] if place else ""
        last = _last_in.get(place)
        _last_in[place] = Origin(place, run, last.number + 1 if last and last.run == run else 1)
        return _last_in[place]

    @property
    def is_outdated(self) -> bool:
        """The cell has since been run again, and made a chart."""
        return _last_in[self.place].run != self.run

    def id_for(self, document: Document) -> str:
        # A kernel keeps its connection file through a restart.
        config = getattr(shell(), "config", {})
        kernel = config.get("IPKernelApp", {}).get("connection_file") or os.getpid()
        digest = hashlib.sha256(f"{kernel}/{self.place}/{self.number}".encode()).hexdigest()
        return f"{default_kind(document)}-{digest[:5]}"
