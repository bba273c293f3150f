"""One tool call over any number of kernels: finds the chart's frame, or merges the frames' listings."""

import asyncio
import json
import threading
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from ..assets import tools
from .results import OUTDATED, Result, failure, silence
from .wire import MAX_REQUEST, Cancelled

T = TypeVar("T")


class Kernel(Protocol):
    @property
    def token(self) -> str: ...

    def ask(self, request: dict[str, Any], cancelled: Cancelled) -> Result: ...


@dataclass(eq=False)
class Found:
    id: str
    kernel: Kernel
    chart: dict[str, Any]
    busy: bool


def each(items: Iterable[T], ask: Callable[[T], Result]) -> list[Result]:
    """All at once, so that a slow kernel does not hold up the rest."""
    with ThreadPoolExecutor(64) as pool:
        return list(pool.map(ask, items))


def call(kernels: Sequence[Kernel], tool: str, arguments: object, cancelled: Cancelled = lambda: False) -> Result:
    if tool not in [definition["name"] for definition in tools()["tools"]]:
        return failure("unknown tool")
    if not isinstance(arguments, dict) or not _fits(arguments):
        return failure("invalid input")
    result = _attempt(kernels, tool, arguments, cancelled, quick=True)
    return _attempt(kernels, tool, arguments, cancelled, quick=False) if result.get("error") == OUTDATED else result


def _attempt(kernels: Sequence[Kernel], tool: str, arguments: Result, cancelled: Cancelled, *, quick: bool) -> Result:
    rolls = each(kernels, lambda kernel: kernel.ask({"kind": "roll", "quick": quick}, cancelled))
    found = _roster(kernels, rolls)
    # Kernels that may have charts, and could not say which.
    blind = sum(
        roll.get("error") == "kernel busy" or (roll.get("busy", False) and not roll["frames"]) for roll in rolls
    )
    if tool == "maidr_list_charts":
        return _list(found, blind, arguments, cancelled)
    named = [one for one in found if one.id == arguments.get("chartId")]
    if not named and blind:
        return failure("kernel busy")
    if not found:
        return failure("no charts")
    # Where the call names no chart that exists, any page can say what is wrong with it.
    chosen = named[0] if named else max(found, key=lambda one: one.chart["answered"])
    if not chosen.chart["answered"] and not (tool == "maidr_navigate" and chosen.busy and (named or len(found) == 1)):
        return failure(silence(chosen.busy))
    return _send([chosen], tool, arguments, len(found) > 1, cancelled)


async def call_in_thread(kernels: Sequence[Kernel], name: str, arguments: object) -> Result:
    """Cancelling the task cancels the call."""
    cancelled = threading.Event()
    try:
        return await asyncio.to_thread(call, kernels, name, arguments, cancelled.is_set)
    finally:
        cancelled.set()


def _fits(arguments: object) -> bool:
    try:
        return len(json.dumps(arguments, allow_nan=False)) < MAX_REQUEST // 2
    except (TypeError, ValueError, RecursionError):
        return False


def _roster(kernels: Sequence[Kernel], rolls: Sequence[Result]) -> list[Found]:
    """In listing order. Charts that share an id each get a suffix, so that the bare id can reach neither by mistake."""
    found = [
        Found(chart["id"], kernel, chart, roll["busy"])
        for kernel, roll in zip(kernels, rolls, strict=True)
        for chart in roll.get("charts", [])
    ]
    for suffixes in ([one.kernel.token for one in found], [one.chart["key"] for one in found]):
        uses = Counter(one.id for one in found)
        for one, suffix in zip(found, suffixes, strict=True):
            one.id += f"-{suffix[:4]}" * (uses[one.id] > 1)
    return sorted(found, key=lambda one: [not one.chart[key] for key in ("listening", "inside", "front")])


def _send(charts: Sequence[Found], tool: str, arguments: object, elsewhere: bool, cancelled: Cancelled) -> Result:
    request = {"kind": "call", "tool": tool, "input": arguments, "elsewhere": elsewhere}
    request |= {key: charts[0].chart[key] for key in ("frame", "answered", "basis")}
    return charts[0].kernel.ask(request | {"names": {one.chart["key"]: one.id for one in charts}}, cancelled)


def _list(found: Sequence[Found], blind: int, arguments: dict[str, Any], cancelled: Cancelled) -> Result:
    offset = arguments.get("offset", 0)
    if arguments.keys() - {"offset"}:
        return failure("invalid input")
    if type(offset) not in (int, float) or not 0 <= offset < 2**53 or offset % 1:
        return failure("invalid offset")
    reachable = [one for one in found if one.chart["answered"]]
    end = int(offset) + tools()["limits"]["charts"]
    page = reachable[int(offset) : end]
    frames: dict[tuple[str, str], list[Found]] = {}
    for one in page:
        frames.setdefault((one.kernel.token, one.chart["frame"]), []).append(one)
    results = each(frames.values(), lambda charts: _send(charts, "maidr_list_charts", {}, False, cancelled))
    if any(result.get("error") == OUTDATED for result in results):
        return failure(OUTDATED)
    listed = {chart["chartId"]: chart for result in results if result["ok"] for chart in result["content"]["charts"]}
    errors = {(one.chart["notebook"], silence(one.busy)) for one in found if not one.chart["answered"]}
    for charts, result in zip(frames.values(), results, strict=True):
        if result.get("error") in (silence(True), silence(False)):
            errors.add((charts[0].chart["notebook"], result["error"]))
    unreachable = [{"notebook": notebook, "error": error} for notebook, error in sorted(errors)]
    unreachable += [{"notebook": None, "error": "kernel busy"}] * blind
    if unreachable and not listed:
        return failure(unreachable[0]["error"])
    content: Result = {
        "charts": [listed[one.id] | {"notebook": one.chart["notebook"]} for one in page if one.id in listed]
    }
    content |= {"nextOffset": end} if end < len(reachable) else {}
    content |= {"unreachable": unreachable} if unreachable else {}
    truncated = len(content) > 1 or any(result.get("truncated") for result in results)
    hint = {} if found else {"hint": tools()["hints"]["no charts"]}
    return {"ok": True, "notice": tools()["notice"], "content": content, "truncated": truncated} | hint
