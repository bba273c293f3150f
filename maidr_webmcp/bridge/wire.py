"""One request and one reply, as JSON, over a Unix socket or a Windows pipe. Nothing is ever unpickled."""

import json
import sys
import time
from collections.abc import Callable
from multiprocessing.connection import answer_challenge, deliver_challenge
from typing import Any

FAMILY = "AF_PIPE" if sys.platform == "win32" else "AF_UNIX"
MAX_REQUEST = 1 << 20
MAX_REPLY = 16 << 20
LOOK_SECONDS = 0.02
"""How often a wait looks for a cancellation."""

Cancelled = Callable[[], bool]


class Wire:
    """A connection on which no read waits past a deadline or a cancellation."""

    def __init__(self, connection: Any, seconds: float, cancelled: Cancelled = lambda: False) -> None:
        self._connection = connection
        self._deadline = time.monotonic() + seconds
        self._cancelled = cancelled

    def prove(self, key: str, *, serving: bool) -> None:
        """Each side shows the other that it has the key, without sending it."""
        steps: list[Callable[[Any, bytes], None]] = [deliver_challenge, answer_challenge]
        for step in steps if serving else reversed(steps):
            step(self, key.encode())

    def send_bytes(self, data: bytes) -> None:
        self._connection.send_bytes(data)

    def recv_bytes(self, most: int) -> bytes:
        while not self._connection.poll(LOOK_SECONDS):
            if time.monotonic() > self._deadline or self._cancelled():
                raise TimeoutError
        return bytes(self._connection.recv_bytes(most))

    def send(self, message: dict[str, Any]) -> None:
        self.send_bytes(json.dumps(message, allow_nan=False).encode())

    def receive(self, most: int) -> dict[str, Any]:
        message = json.loads(self.recv_bytes(most), parse_constant=_refuse, parse_float=_finite)
        if not isinstance(message, dict):
            raise ValueError("A message must be an object.")
        return message


def _refuse(text: str) -> float:
    raise ValueError(f"{text} is not JSON.")


def _finite(text: str) -> float:
    return float(text) if abs(float(text)) <= sys.float_info.max else _refuse(text)
