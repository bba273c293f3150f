"""The results that the bridge gives itself, when no page does. They hold fixed strings only."""

from typing import Any

from ..assets import tools

Result = dict[str, Any]

OUTDATED = "outdated"
"""A page's answer to a call that was routed by an old report. It never reaches an agent."""


def failure(error: str) -> Result:
    hint = tools()["hints"].get(error)
    return {"ok": False, "error": error} | ({"hint": hint} if hint else {})


def silence(busy: bool) -> str:
    return "kernel busy" if busy else "page not answering"


def unanswered(tool: str, busy: bool) -> Result:
    """For a call that was sent. A move may have been made even so."""
    if tool == "maidr_navigate":
        return failure("move unconfirmed") | {"applied": "unconfirmed"}
    return failure(silence(busy))
