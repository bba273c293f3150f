"""While `enable()` is on, a few matplotlib methods report each call to a watcher, which keeps what drawing loses."""

import logging
import sys
from collections.abc import Callable
from functools import wraps
from inspect import signature
from typing import Any

from .watchers import WATCHERS, Call

_log = logging.getLogger(__name__)
_originals: list[tuple[type, str, Any]] = []


def start_recording() -> None:
    if not _originals:
        for (owner, name), watcher in WATCHERS.items():
            _originals.append((owner, name, getattr(owner, name)))
            setattr(owner, name, _watched(getattr(owner, name), watcher))


def stop_recording() -> None:
    while _originals:
        setattr(*_originals.pop())


def _watched(method: Any, watcher: Callable[[Call], None]) -> Any:
    parameters = signature(method)

    @wraps(method)
    def watched(*args: Any, **kwargs: Any) -> Any:
        result = method(*args, **kwargs)
        try:
            watcher(Call(parameters.bind(*args, **kwargs).arguments, result, sys._getframe(1)))
        except Exception:  # A lost fact must not cost the user their plot.
            _log.debug("%s was not recorded.", method.__qualname__, exc_info=True)
        return result

    return watched
