"""Plotly figures, read as MAIDR JSON and drawn anew."""

from typing import Any

import numpy as np

from ...model import Document
from ...phrases import phrase
from ..maidr_json import read_json
from ..maidr_json.writing import View, subplots
from .layout import Layout
from .trace import Trace
from .traces import add_layers
from .values import words


def read_plotly(figure: Any) -> Document:
    layout = Layout(figure.layout.to_plotly_json())
    found: dict[View, list[Trace]] = {}
    drawn: list[Trace] = []
    for number, given in enumerate(figure.data):
        trace = Trace(given.to_plotly_json(), number, layout, drawn)
        if trace.get("visible", True) is True:
            drawn.append(trace)
        if trace.get("visible") is not False:
            found.setdefault(layout.view(trace.given), []).append(trace)
    with np.errstate(all="ignore"):
        for view, traces in found.items():
            add_layers(view, traces)
    notes, unread = layout.decorations()
    if len(frames := getattr(figure, "frames", ())) > 1:
        unread.append(phrase("families.frames", count=len(frames) - 1))
    return read_json(
        {
            "title": words(layout.get("title.text")),
            "subtitle": words(layout.get("title.subtitle.text")),
            "notes": notes,
            "unread": unread,
            "subplots": subplots(found),
        }
    )
