"""The chart as a widget. js/hosts/widget.ts is its other half."""

import base64
import secrets
from collections.abc import Callable, Mapping
from os import PathLike
from typing import TYPE_CHECKING, Any

import traitlets
from ipywidgets import CallbackDispatcher, Output
from ipywidgets.widgets.widget import _instances

from . import batch
from .assets import script
from .bridge.hub import the_hub
from .display import CAPTURED_BYTES, SAVED_BYTES, Bundle, bundle
from .errors import ChartError
from .ids import Origin, usable
from .lifetime import ReopeningWidget
from .model import Document
from .once import show_once
from .pacer import Pacer
from .payload import Payload, build
from .payload.patch import diff
from .sources import read
from .targets import checked_target

if TYPE_CHECKING:
    from .sources.maidr_json import Feed

Position = dict[str, Any]


class Chart(ReopeningWidget):
    """A chart that a reader explores by keyboard, speech, braille and sound, and that their agent can read.

    `source` is a matplotlib Figure or Axes, a seaborn grid, a plotnine, Altair or Plotly chart, or MAIDR JSON as a
    dict or a path. `id` is the `chartId` that agents use. `title` and `alt` replace those taken from the source.
    With `agent_tools=False`, no tool lists, reads or moves in the chart.
    """

    agent_access = traitlets.Bool(True, help="The reader's opt-out, for all of the kernel's charts.").tag(sync=True)
    position = traitlets.Any(None, read_only=True, help="The point that the reader is on or was on last, or None.")
    embedding = traitlets.Any(None, read_only=True, help="What the page detected; None until the chart is shown.")

    _esm = traitlets.Unicode().tag(sync=True)
    _identity = traitlets.Any().tag(sync=True)
    _state = traitlets.Any().tag(sync=True)

    def __init__(
        self,
        source: object,
        id: str | None = None,
        title: str | None = None,
        alt: str | None = None,
        agent_tools: bool = True,
    ) -> None:
        for name, text in (("id", id), ("title", title), ("alt", alt)):
            if not isinstance(text, str | None):
                raise ChartError(f"{name} is of type {type(text).__name__}. Give a string.")
        if id is not None and (not id or usable(id) != id):
            raise ChartError("id is empty, too long or not printable. Give 1 to 240 printable characters.")
        document, self._feed = _read(source)
        self._origin, self._hub, self._key = Origin.next(), the_hub(), secrets.token_hex(8)
        self.id = id or usable(document.id or "") or self._origin.id_for(document)
        self._options: dict[str, Any] = {"id": self.id, "title": title, "alt": alt, "agent_tools": bool(agent_tools)}
        self._payload = build(document, **self._options)
        self._pacer = Pacer(self._send_appended)
        self._latest: dict[str, Any] = {}
        self._unsent_move: dict[str, Any] | None = None
        self._navigate_callbacks = CallbackDispatcher()
        self._is_shown = False
        super().__init__(
            _esm=script("loader.js"),
            _identity={
                "key": self._key,
                "token": self._hub.token,
                "bridge": self._hub.mode,
                "runtime": script("widget.js"),
            },
            _state=self._state_of(self._payload, 1),
            agent_access=self._hub.allows,
        )
        self.on_msg(self._on_message)
        self._hub.add(self._key, self)

    def navigate_to(
        self, layer_id: str, row: int | None = None, col: int | None = None, point_index: int | None = None
    ) -> None:
        """Moves the reader to a point. If they are not in the chart, the move waits until they enter it."""
        target = checked_target(self.payload(), layer_id, row, col, point_index)
        self._unsent_move = {"kind": "navigate", "revision": self._state["revision"], "target": target}
        self._send_move()

    def on_navigate(self, callback: Callable[[Position], object], remove: bool = False) -> None:
        """Calls `callback(position)` after each move, whoever made it."""
        self._navigate_callbacks.register_callback(callback, remove)

    def set_data(self, source: object) -> None:
        """Shows another source in place. The reader keeps their focus and position. On an error, nothing changes."""
        document, feed = _read(source)
        payload = build(document, **self._options)
        with self._pacer.working:
            self._pacer.cancel()
            self._feed, self._payload, self._unsent_move = feed, payload, None
            self._state = self._state_of(payload, self._state["revision"] + 1)

    def append_data(self, point: object, layer_id: str | None = None, group: int = 0) -> None:
        """Adds a point to a chart made from MAIDR JSON. It returns at once; the page follows shortly."""
        if self._feed is None:
            raise ChartError("append_data needs a chart made from MAIDR JSON. Draw the figure anew and call set_data.")
        self._pacer.raise_failure()
        self._latest = {"layerId": self._feed.append(point, layer_id, group), "group": int(group)}
        self._pacer.request()

    def payload(self) -> Payload:
        """The chart as it is now. For the package's own use."""
        self._pacer.flush()
        self._pacer.raise_failure()
        return self._payload

    @staticmethod
    def _state_of(payload: Payload, revision: int) -> dict[str, Any]:
        return {"revision": revision, "data": payload.data, "picture": base64.b64encode(payload.picture.png).decode()}

    def _send_appended(self) -> None:
        assert self._feed is not None
        document = read(self._feed.snapshot())
        old, self._payload = self._payload, build(document, **self._options, latest=self._latest)
        base, self._unsent_move = self._state["revision"], None
        # In place, which sends nothing, but gives a page that connects later the whole of the data.
        self._state.update(self._state_of(self._payload, base + 1))
        steps, fresh = diff(old.data, self._payload.data)
        patch = {"kind": "patch", "base": base, "revision": base + 1, "steps": steps, "picture": self._state["picture"]}
        self.send(patch, [fresh])

    def _send_move(self) -> None:
        if self._is_shown and self._unsent_move is not None:
            move, self._unsent_move = self._unsent_move, None
            self.send(move)

    def _on_message(self, _: object, message: dict[str, Any], __: object) -> None:
        if message["kind"] == "behind":
            self.send_state("_state")
        else:
            self._hub.receive(message)

    @traitlets.validate("agent_access")
    def _propose_access(self, proposal: Any) -> bool:
        return self._hub.propose(proposal["value"], self._key)

    # What the hub calls.

    def _seen(self, report: dict[str, Any] | None) -> None:
        """`report` comes from a page that shows the chart, and is None when none does."""
        first, self._is_shown = not self._is_shown, report is not None
        if report is not None:
            self.set_trait("embedding", report["embedding"])
            if first and report["revision"] < self._state["revision"]:
                self.send_state("_state")
            self._send_move()

    def _placed(self, position: Position | None, *, moved: bool) -> None:
        self.set_trait("position", position)
        if moved:
            self._navigate_callbacks(position)

    def _flush(self) -> None:
        self._pacer.flush()

    # What IPython calls.

    def _repr_mimebundle_(self, **kwargs: Any) -> Bundle:
        payload, (model_id, widget) = self.payload(), self._view()
        self._hub.expect(self._key)
        batch.follow(self, model_id)
        limit = CAPTURED_BYTES if _is_captured() else SAVED_BYTES
        return bundle(payload, widget, self._state["revision"], limit)

    def __repr__(self) -> str:
        return f"Chart(id={self.id!r})"


def _is_captured() -> bool:
    """Whether what is displayed now goes to an Output widget in a page, as it does under `interact`."""
    return not batch.is_running() and any(isinstance(one, Output) and one.msg_id for one in list(_instances.values()))


def _read(source: object) -> tuple[Document, "Feed | None"]:
    feed = None
    if isinstance(source, Mapping | str | PathLike):
        from .sources.maidr_json import Feed

        feed = Feed(source)
    document = read(source if feed is None else feed.snapshot())
    show_once(document)
    return document, feed
