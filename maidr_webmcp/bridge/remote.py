"""The client's end of the bridge: the running kernels of this user."""

from collections.abc import Callable
from dataclasses import dataclass
from multiprocessing import AuthenticationError, connection
from typing import Any

import psutil

from .directory import Record, records
from .results import failure, unanswered
from .wire import FAMILY, MAX_REPLY, Wire

# A little over what the kernel allows its pages, for a kernel too busy to run even the listener.
_SECONDS = {"roll": 1.4, "call": 2.3}


@dataclass(frozen=True)
class RemoteKernel:
    record: Record

    @property
    def token(self) -> str:
        return self.record.token

    def ask(self, request: dict[str, Any], cancelled: Callable[[], bool]) -> dict[str, Any]:
        sent = False
        try:
            with connection.Client(self.record.address, FAMILY) as line:
                wire = Wire(line, _SECONDS[request["kind"]], cancelled)
                wire.prove(self.record.key, serving=False)
                wire.send(request)
                sent = True
                return wire.receive(MAX_REPLY)
        except (FileNotFoundError, ConnectionRefusedError):
            if not psutil.pid_exists(self.record.pid):  # The kernel was killed.
                self.record.withdraw()
            return failure("no charts")
        except TimeoutError:
            return unanswered(request.get("tool", "") if sent else "", busy=True)
        except (OSError, EOFError, ValueError, AssertionError, AuthenticationError):
            return unanswered(request["tool"], busy=False) if sent and "tool" in request else failure("no charts")


def kernels() -> list[RemoteKernel]:
    return [RemoteKernel(record) for record in records()]
