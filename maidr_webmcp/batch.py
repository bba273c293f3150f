"""Notebooks that run with no front end, as under nbconvert, papermill and Quarto."""

import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING, Any

from IPython.display import update_display

from .display import STORED, WIDGET, in_quarto
from .ids import request, shell

if TYPE_CHECKING:
    from .chart import Chart
    from .payload import Payload


def is_running() -> bool:
    """Nobody is there to answer `input()`."""
    return request().get("content", {}).get("allow_stdin") is False


@contextmanager
def off_the_record() -> Iterator[bool]:
    """Yields whether comm messages now go as if no cell had caused them.

    A front end still acts on them, but nbclient does not save them. With a widget's state saved, an export would
    choose the widget, which needs a CDN, over the picture.
    """
    if not is_running():
        yield False
        return
    message = request()
    header = message["header"]
    message["header"] = header | {"msg_id": ""}
    try:
        yield True
    finally:
        message["header"] = header


def follow(chart: "Chart", model_id: str) -> None:
    """Keeps the outputs that show the chart up to date, as the renderer does in JupyterLab."""
    if is_running() and not in_quarto():
        _shown().setdefault(chart, (model_id, chart.payload()))


@cache
def _shown() -> "weakref.WeakKeyDictionary[Chart, tuple[str, Payload]]":
    shell().events.register("post_run_cell", _update)
    for publisher in (shell().display_pub, shell().displayhook):
        if hasattr(publisher, "register_hook"):
            publisher.register_hook(_name_output)
    return weakref.WeakKeyDictionary()


def _name_output(message: dict[str, Any]) -> dict[str, Any]:
    content = message["content"]
    if is_running() and {STORED, WIDGET} <= content.get("data", {}).keys():
        content["transient"] = {"display_id": content["data"][WIDGET]["model_id"]} | content.get("transient", {})
    return message


def _update(_: object) -> None:
    for chart, (model_id, payload) in list(_shown().items()):
        if is_running() and chart.comm is not None and chart.payload() is not payload:
            _shown()[chart] = model_id, chart.payload()
            update_display(chart, display_id=model_id)
