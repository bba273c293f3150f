"""A report on kernels, charts and routes. It holds counts, and never a value or any text of a chart."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from .client import each
from .directory import folder
from .remote import kernels

_COUNTED = ("registrations", "calls", "cancellations", "failures")
_NO_KERNEL = """No kernel has opened the bridge.
A kernel opens it when a page shows one of its charts and cannot offer the tools itself. To mend this:
- Show a chart in a notebook that is open, with mw.enable() or mw.Chart.
- If the browser has WebMCP, start Jupyter with MAIDR_WEBMCP_BRIDGE=on to open the bridge as well.
- Check that "Browser AI Agent Access" is on in the chart's Settings, and that MAIDR_WEBMCP_BRIDGE is not off.
- Run this command on the kernel's computer, as the kernel's user."""
_ADVICE = {
    "not needed": "the browser offers the tools itself. MAIDR_WEBMCP_BRIDGE=on opens the bridge as well",
    "switched off by the reader": 'switched off by the reader. "Browser AI Agent Access" in Settings turns it on',
}


def report() -> tuple[list[str], bool]:
    """The report's lines, and whether an agent can reach a chart."""
    found = kernels()
    rolls = each(found, lambda kernel: kernel.ask({"kind": "roll"}, lambda: False))
    lines = [f"Looking in {folder()}"]
    for kernel, roll in zip(found, rolls, strict=True):
        if roll.get("error") != "no charts":
            lines += ["", f"Kernel in process {kernel.record.pid}", *(f"  {line}" for line in _kernel(roll))]
    reachable = any(chart["answered"] for roll in rolls for chart in roll.get("charts", []))
    return lines + [_NO_KERNEL] * (len(lines) == 1), reachable


def _kernel(roll: dict[str, Any]) -> Iterator[str]:
    if not roll["ok"]:
        yield "It does not answer. Wait for its cell to end, or interrupt it."
        return
    yield f"Charts open to agents: {sum(chart['answered'] for chart in roll['charts'])}"
    yield f"Agent access: {'on' if roll['allows'] else 'off'}"
    if not roll["frames"]:
        yield "No page shows its charts. Open the notebook, or run a cell that draws one."
    for frame in roll["frames"]:
        yield f"Page of {frame['notebook']}, charts shown: {len(frame['embeddings'])}"
        if not frame["answered"]:
            yield "  A cell is running. Wait for it to end." if roll["busy"] else "  No answer. Bring it to the front."
        for route in ("page", "bridge"):
            for reason, count in Counter(one["reasons"].get(route) for one in frame["embeddings"]).items():
                state = f"closed for {count}: {_ADVICE.get(reason, reason)}" if reason else f"open for {count}"
                yield f"  {route.capitalize()} route {state}."
        yield from _counts("  Page route", frame["counts"], _COUNTED)
    yield from _counts("Bridge", roll["counts"], _COUNTED[1:])


def _counts(route: str, tools: dict[str, dict[str, int]], kinds: tuple[str, ...]) -> Iterator[str]:
    for tool, counts in tools.items():
        yield f"{route}, {tool}: " + ", ".join(f"{kind} {counts.get(kind, 0)}" for kind in kinds)
