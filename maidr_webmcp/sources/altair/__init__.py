"""Altair charts. Vega works out every transform and aggregate, and what its marks then hold is read as MAIDR JSON."""

from typing import Any

from ...model import Document
from ...phrases import phrase
from ..maidr_json import read_json
from ..maidr_json.writing import subplots
from .layers import add_layers
from .scene import title_of, views
from .vega import compiled, evaluated


def read_altair(chart: Any) -> Document:
    vega = compiled(chart)
    title = vega.get("title")
    found = views(vega, evaluated)
    for view, marks in found.items():
        add_layers(view, marks)
    controls = any("bind" in signal for signal in vega.get("signals", []))
    selections = any(table["name"].endswith("_store") for table in vega.get("data", []))
    return read_json(
        {
            "title": title_of(title),
            "subtitle": title_of(title, "subtitle"),
            "notes": [phrase("families.initialState")] * (controls or selections),
            "subplots": subplots(found),
        }
    )
