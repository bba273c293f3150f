"""A kernel's charts, the pages that show them, and the reader's consent. js/hosts/link.ts is its other half."""

from __future__ import annotations

import logging
import os
import secrets
import threading
import weakref
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Any

import comm

from ..errors import ChartError
from ..ids import shell
from .listener import Listener
from .relay import Relay

if TYPE_CHECKING:
    from ..chart import Chart

Message = dict[str, Any]
_log = logging.getLogger("maidr_webmcp")
_MODES = ("auto", "on", "off")


def listen(line: Any, handle: Callable[[Message], None]) -> None:
    """In place of `on_msg`, which fires IPython's post_execute, and so shows and closes a running cell's figures."""
    line.handle_msg = handle


class Hub:
    def __init__(self) -> None:
        self.mode = os.environ.get("MAIDR_WEBMCP_BRIDGE", "").strip().lower() or "auto"
        if self.mode not in _MODES:
            raise ChartError(f"MAIDR_WEBMCP_BRIDGE is {self.mode!r}. Set it to auto, on or off.")
        self.token = secrets.token_hex(4)
        self.allows = True
        self.reader_refused = False
        self.charts: weakref.WeakValueDictionary[str, Chart] = weakref.WeakValueDictionary()
        self.frames: dict[str, Message] = {}
        """The last presence of each frame."""
        self.expected: set[str] = set()
        """Charts that have been displayed, and that no frame has reported yet."""
        self.is_busy = True
        self.changed = threading.Condition()
        self.relay = Relay(self)
        self._reports: dict[str, Message] = {}
        """Of each chart that a frame shows, what it was told last."""
        self._last_move: dict[str, int] = {}
        self._has_opened = False
        comm.get_comm_manager().register_target("maidr-webmcp", self._on_subshell_comm)
        if hasattr(shell(), "events"):
            shell().events.register("pre_run_cell", self._before_cell)
            shell().events.register("post_run_cell", self._after_cell)

    def add(self, key: str, chart: Chart) -> None:
        with self.changed:
            self.charts[key] = chart
            chart.agent_access = self.allows
            self._retire_unseen()

    def expect(self, key: str) -> None:
        with self.changed:
            if key not in self._reports:
                self.expected.add(key)
            self._retire_unseen()

    def flush(self) -> None:
        """Sends the points that were appended and are still held back."""
        with self.changed:
            charts = list(self.charts.values())
        for chart in charts:
            chart._flush()

    def propose(self, allows: bool, by: str) -> bool:
        """Code sets `agent_access` on one chart. Returns the value that then holds for all."""
        with self.changed:
            if by in self.charts:
                self._set_allows(allows and not self.reader_refused, but=by)
            return self.allows

    def receive(self, message: Message) -> None:
        if message["kind"] == "position":
            self._on_position(message)
            return
        with self.changed:
            if message["kind"] == "presence":
                self._on_presence(message)
            elif message["kind"] == "gone":
                self.frames.pop(message["frame"], None)
                self._tell_charts()
            self.relay.receive(message)
            self.changed.notify_all()

    def _on_position(self, message: Message) -> None:
        """Holds no lock, as it runs the user's callbacks."""
        chart = self.charts.get(message["key"])
        if chart is not None and message["sequence"] > self._last_move.get(message["frame"], 0):
            self._last_move[message["frame"]] = message["sequence"]
            chart._placed(message["position"], moved=message["moved"])

    def _on_presence(self, presence: Message) -> None:
        before = self.frames.get(presence["frame"], {"sequence": 0, "refused": False, "grants": presence["grants"]})
        if presence["sequence"] < before["sequence"]:  # It came by the slower of a frame's two comms.
            return
        self.frames[presence["frame"]] = presence
        if presence["refused"] != before["refused"] or presence["grants"] > before["grants"]:
            self.reader_refused = presence["refused"]
            self._set_allows(not presence["refused"])
        if presence["shown"] != before.get("shown"):
            self._tell_charts()
        if not self._has_opened and any(one["embedding"]["routes"]["bridge"] for one in presence["shown"]):
            self._has_opened = True
            try:
                Listener(self.token, self.relay.answer)
            except OSError as error:
                _log.warning("The bridge cannot open, so no desktop assistant can reach this kernel: %s", error)

    def _set_allows(self, allows: bool, but: str = "") -> None:
        if allows != self.allows:
            self.allows = allows
            for key, chart in list(self.charts.items()):
                if key != but:
                    chart.agent_access = allows

    def _tell_charts(self) -> None:
        before = self._reports
        self._reports = {report["key"]: report for frame in self.frames.values() for report in frame["shown"]}
        self.expected -= self._reports.keys()
        for key in before.keys() | self._reports.keys():
            if before.get(key) != self._reports.get(key) and (chart := self.charts.get(key)) is not None:
                chart._seen(self._reports.get(key))
        self._retire_unseen()

    def _retire_unseen(self) -> None:
        for key in set(self.charts) - self._reports.keys():
            if (chart := self.charts.get(key)) is not None:
                chart._retire_if_outdated()
        self.expected = {key for key in self.expected if key in self.charts}

    def _on_subshell_comm(self, line: Any, _: Message) -> None:
        listen(line, lambda message: self.receive(message["content"]["data"]))

    def _before_cell(self, _: object) -> None:
        self.is_busy = True

    def _after_cell(self, _: object) -> None:
        self.is_busy = False
        self.flush()


@cache
def the_hub() -> Hub:
    return Hub()
