"""Relays a request to the frames that show this kernel's charts. It never answers from the kernel's own data."""

from __future__ import annotations

import os
import secrets
import sys
import time
from collections import Counter
from pathlib import PureWindowsPath
from typing import TYPE_CHECKING, Any

from .. import batch
from ..assets import tools
from ..ids import shell
from .results import OUTDATED, failure, unanswered
from .wire import LOOK_SECONDS, Cancelled

if TYPE_CHECKING:
    from .hub import Hub, Message

ROLL_SECONDS = 0.9
CALL_SECONDS = 1.8
_BUSY_CALL_SECONDS = 0.5
_CELL_SECONDS = 10
"""Under Run All, the page may be several charts behind the kernel."""


class Relay:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._replies: dict[str, dict[str, Message]] = {}
        """For each request that is still wanted, the replies so far by frame."""
        self._silent: set[str] = set()
        self._counts = {tool["name"]: Counter[str]() for tool in tools()["tools"]}

    def receive(self, message: Message) -> None:
        self._silent.discard(message["frame"])
        if (replies := self._replies.get(message.get("roll") or message.get("ticket", ""))) is not None:
            replies[message["frame"]] = message

    def answer(self, request: Message, cancelled: Cancelled, *, from_cell: bool = False) -> Message:
        """These two requests are all that the bridge offers."""
        if request.get("kind") == "roll":
            return self._roll(cancelled, from_cell, quick=bool(request.get("quick")))
        if request.get("kind") == "call" and request.get("tool") in list(self._counts):
            return self._call(request, cancelled, from_cell)
        return failure("invalid request")

    def _roll(self, cancelled: Cancelled, from_cell: bool, *, quick: bool) -> Message:
        """Asks every frame what it shows, and picks for each chart the one frame that acts.

        A second round trip waits 40 ms on TCP's delayed acknowledgement. So a quick roll of an idle kernel with one
        frame takes that frame's last report, and the frame turns the call down if the report is out of date.
        """
        hub = self._hub
        hub.flush()
        with hub.changed:
            seconds = _CELL_SECONDS if from_cell and _hears_during_cells() else ROLL_SECONDS
            if from_cell and not hub.changed.wait_for(lambda: not hub.expected, seconds):
                hub.expected.clear()
            asked = {name for name, frame in hub.frames.items() if frame["shown"]}
            awake = asked - self._silent
            quick = quick and not hub.is_busy and len(awake) == 1 and bool(self._open_charts(min(awake), from_cell))
            answered = awake if quick else set(self._ask({"kind": "roll"}, asked, seconds, cancelled))
            busy = hub.is_busy and not answered
            if not busy and not cancelled():
                self._silent |= asked - answered
            charts: dict[str, Message] = {}
            for name, frame in hub.frames.items():
                route = {"frame": name, "answered": name in answered, "notebook": _notebook(frame)}
                route["basis"] = frame["sequence"] if quick else None
                for place, chart in enumerate(self._open_charts(name, from_cell).values()):
                    rank = [name in answered, chart["listening"], chart["inside"], chart["visited"], chart["front"]]
                    if chart["key"] not in charts or rank > charts[chart["key"]]["rank"]:
                        charts[chart["key"]] = chart | route | {"place": place, "rank": rank}
            # Colab has a frame for each output, and only the kernel knows which came first.
            made = {key: number for number, key in enumerate(hub.charts)}
            return {
                "ok": True,
                "busy": busy or (from_cell and not hub.frames and bool(hub.charts)),
                "charts": sorted(charts.values(), key=lambda chart: (chart["place"], made.get(chart["key"], 0))),
                "allows": hub.allows,
                "counts": {tool: dict(counts) for tool, counts in self._counts.items()},
                "frames": [
                    {"notebook": _notebook(frame), "answered": name in answered, "counts": frame["counts"]}
                    | {"embeddings": [one["embedding"] for one in frame["shown"]]}
                    for name, frame in hub.frames.items()
                    if frame["shown"]
                ],
            }

    def _open_charts(self, name: str, from_cell: bool) -> dict[str, Message]:
        """The charts of a frame that this caller may reach."""
        frame = self._hub.frames.get(name)
        if frame is None or not self._hub.allows:
            return {}
        bridged = {one["key"] for one in frame["shown"] if from_cell or one["embedding"]["routes"]["bridge"]}
        return {chart["key"]: chart for chart in frame["listed"] if chart["key"] in bridged}

    def _call(self, request: Message, cancelled: Cancelled, from_cell: bool) -> Message:
        hub, tool, frame = self._hub, request["tool"], str(request["frame"])
        with hub.changed:
            reachable = self._open_charts(frame, from_cell)
            call = {"kind": "call", "frame": frame, "tool": tool, "input": request["input"]}
            call["names"] = {key: str(name) for key, name in request["names"].items() if key in reachable}
            call |= {"elsewhere": bool(request["elsewhere"]), "basis": request.get("basis")}
            patience = _CELL_SECONDS if from_cell else CALL_SECONDS
            seconds = patience if request["answered"] else _BUSY_CALL_SECONDS
            if not call["names"]:
                result = failure("unknown chartId")
            elif reply := self._ask(call, {frame}, seconds, cancelled).get(frame):
                result = reply["result"]
            else:
                result = unanswered(tool, hub.is_busy)
                if not hub.is_busy and not cancelled():
                    self._silent.add(frame)
            if result.get("error") == OUTDATED:
                return result
            counts = self._counts[tool]
            counts["calls"] += 1
            if not result["ok"]:
                counts["cancellations" if cancelled() else "failures"] += 1
            return result

    def _ask(self, request: Message, frames: set[str], seconds: float, cancelled: Cancelled) -> dict[str, Message]:
        """Sends a request, and gathers replies until all frames that usually answer have. The hub's lock is held."""
        hub, ticket, deadline = self._hub, secrets.token_hex(8), time.monotonic() + seconds
        replies = self._replies[ticket] = {}
        try:
            if cancelled():
                return replies
            # Not under "id": ipykernel would remember each one for ever, since the reply comes by another comm.
            self._send(request | {"ticket": ticket}, frames)
            while (frames & hub.frames.keys()) - self._silent - replies.keys() and time.monotonic() < deadline:
                if cancelled():
                    self._send({"kind": "cancel", "ticket": ticket}, frames)
                    break
                hub.changed.wait(LOOK_SECONDS)
            return replies
        finally:
            del self._replies[ticket]

    def _send(self, request: Message, frames: set[str]) -> None:
        """A frame hears only the charts that it shows, so the request rides on one of those."""
        hub, used = self._hub, set[str]()
        for name in frames & hub.frames.keys():
            charts = {one["key"]: hub.charts.get(one["key"]) for one in hub.frames[name]["shown"]}
            carriers = [(key, chart) for key, chart in charts.items() if chart is not None and chart.comm is not None]
            if carriers and not used & charts.keys():
                used.add(carriers[-1][0])
                carriers[-1][1].send(request)


def _hears_during_cells() -> bool:
    kernel = getattr(shell(), "kernel", None)
    return getattr(kernel, "shell_channel_thread", None) is not None and not batch.is_running()


def _notebook(frame: Message) -> str:
    namespace: dict[str, Any] = getattr(shell(), "user_ns", None) or vars(sys.modules["__main__"])
    paths = [frame.get("notebook"), namespace.get("__vsc_ipynb_file__"), os.environ.get("JPY_SESSION_NAME")]
    name = PureWindowsPath(str(next(filter(None, [*paths, namespace.get("__file__")]), "untitled"))).name
    return "".join(filter(str.isprintable, name))[:120]
