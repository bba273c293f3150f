"""The kernel's end of the bridge."""

import atexit
import os
import secrets
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing import connection
from typing import Any

from .directory import Record
from .wire import FAMILY, MAX_REQUEST, Wire

_GREETING_SECONDS = 5
_BACKLOG = 512

Answer = Callable[[dict[str, Any], Callable[[], bool]], dict[str, Any]]


class Listener:
    """Serves each client on a thread of its own, so that a silent one holds up nobody. No thread delays exit."""

    def __init__(self, token: str, answer: Answer) -> None:
        if sys.platform == "win32":
            address = rf"\\.\pipe\maidr-webmcp-{secrets.token_hex(16)}"
        else:
            # Not in the home, whose path may be too long for a socket. mkdtemp makes the folder private.
            address = os.path.join(tempfile.mkdtemp(prefix="maidr-webmcp-", dir="/tmp"), "bridge")
        self._answer = answer
        self._socket = connection.Listener(address, FAMILY, _BACKLOG)
        self._record = Record(token, address, secrets.token_hex(32), os.getpid())
        self._record.publish()
        atexit.register(self._withdraw)
        if sys.platform != "win32":
            # A forked worker that outlived a killed kernel would keep the socket open, and never answer.
            os.register_at_fork(after_in_child=self._socket.close)
        threading.Thread(target=self._accept, name="maidr-webmcp bridge", daemon=True).start()

    def _withdraw(self) -> None:
        if os.getpid() == self._record.pid:  # A forked child inherits this hook.
            with suppress(OSError):
                self._socket.close()
            with suppress(OSError):
                os.rmdir(os.path.dirname(self._record.address))
            self._record.withdraw()

    def _accept(self) -> None:
        while True:
            try:
                threading.Thread(target=self._serve, args=[self._socket.accept()], daemon=True).start()
            except (OSError, RuntimeError):  # Out of files or threads, or closing.
                time.sleep(0.1)

    def _serve(self, client: Any) -> None:
        def cancelled() -> bool:
            """A client sends one request, so there is more to read only when it has hung up."""
            try:
                return bool(client.poll())
            except OSError:
                return True

        # Whatever a client does wrong ends its own connection, and must not print in the reader's notebook.
        with client, suppress(Exception):
            wire = Wire(client, _GREETING_SECONDS)
            wire.prove(self._record.key, serving=True)
            wire.send(self._answer(wire.receive(MAX_REQUEST), cancelled))
