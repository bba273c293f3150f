"""The bridge, from a cell."""

from collections.abc import Callable, Mapping
from typing import Any

from .client import call_in_thread
from .hub import the_hub
from .results import Result, failure


class _ThisKernel:
    token = "here"

    def ask(self, request: dict[str, Any], cancelled: Callable[[], bool]) -> Result:
        return the_hub().relay.answer(request, cancelled, from_cell=True)


async def call_tool(name: str, arguments: Mapping[str, Any] | None = None) -> Result:
    """Calls a tool on this kernel's charts, as an agent would, and returns its result."""
    if the_hub().mode == "off":
        return failure("bridge is off")
    return await call_in_thread([_ThisKernel()], name, {} if arguments is None else arguments)
