"""Runs costly work soon after it is asked for, but never for more than a small share of the time."""

import threading
import time
from collections.abc import Callable

_LEAST_PAUSE = 0.2
_PAUSE_PER_COST = 20


class Pacer:
    def __init__(self, work: Callable[[], None]) -> None:
        self._work = work
        self._ready_at = 0.0
        self._timer: threading.Timer | None = None
        self._failure: Exception | None = None
        self._asking = threading.Lock()
        self.working = threading.RLock()

    def request(self) -> None:
        """Returns at once. Requests that come before the work starts are served together."""
        with self._asking:
            if self._timer is None:
                self._timer = threading.Timer(self._ready_at - time.monotonic(), self._in_background)
                self._timer.daemon = True
                self._timer.start()

    def flush(self) -> None:
        """Does now what has been requested."""
        with self.working:
            if not self.cancel():
                return
            started = time.thread_time()
            try:
                self._work()
            except Exception as error:
                self._failure = error
            pause = max(_LEAST_PAUSE, (time.thread_time() - started) * _PAUSE_PER_COST)
            self._ready_at = time.monotonic() + pause

    def cancel(self) -> bool:
        with self._asking:
            timer, self._timer = self._timer, None
        if timer is not None:
            timer.cancel()
        return timer is not None

    def raise_failure(self) -> None:
        """Raises, once, what the work last raised with no caller to tell."""
        failure, self._failure = self._failure, None
        if failure is not None:
            raise failure

    def _in_background(self) -> None:
        with self.working:
            # A request made while the work ran was timed before its cost was known.
            if time.monotonic() >= self._ready_at:
                self.flush()
            elif self.cancel():
                self.request()
