"""Facts that drawing loses, kept at the plotting call while `enable()` is on."""

import sys
from collections.abc import Callable
from functools import wraps
from types import FrameType
from typing import Any
from weakref import WeakKeyDictionary

from matplotlib.artist import Artist
from matplotlib.axes import Axes

_facts: WeakKeyDictionary[Artist, dict[str, Any]] = WeakKeyDictionary()
_undo: list[tuple[type, str, Any]] = []


def recorded(artist: Artist, fact: str) -> Any:
    return _facts.get(artist, {}).get(fact)


def start_recording() -> None:
    if not _undo:
        original = Axes.pie
        _undo.append((Axes, "pie", original))
        Axes.pie = _watched(original, _pie)


def stop_recording() -> None:
    while _undo:
        setattr(*_undo.pop())


def _watched(method: Any, watcher: Callable[[Any, FrameType], None]) -> Any:
    @wraps(method)
    def watched(*args: Any, **kwargs: Any) -> Any:
        result = method(*args, **kwargs)
        watcher(result, sys._getframe(1))
        return result

    return watched


def _pie(result: Any, caller: FrameType) -> None:
    for wedge, amount in zip(result[0], getattr(result, "values", ()), strict=False):
        _facts[wedge] = {"amount": amount}
