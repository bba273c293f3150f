"""A chart in MAIDR JSON, read and drawn."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from ...errors import check_size
from ...model import Document, Subplot
from .drawing import Sheet
from .families import read_layer
from .files import Source, one_chart
from .finish import finish
from .plain import as_list, need_list, text
from .spec import Spec
from .structure import slots, window


def read_json(source: Source) -> Document:
    chart = one_chart(source)
    grid, width = slots(chart), window(chart)
    sheet, subplots, points = Sheet(), [], 0
    with np.errstate(all="ignore"):
        for slot in grid:
            subplot = Subplot(slot.row, slot.col, title=text(slot.subplot.get("title"), f"{slot.place}.title"))
            subplot.notes, subplot.unread = (_texts(slot.subplot, key, slot.place) for key in ("notes", "unread"))
            cell = sheet.cell(subplot)
            for number, given in enumerate(slot.layers):
                spec = Spec(given, f"{slot.place}.layers[{number}]")
                spec.data = _latest(spec.data, width)
                subplot.layers.append(finish(read_layer(spec, cell), spec))
                check_size(points := points + subplot.layers[-1].total)
            subplots.append(subplot)
        title, subtitle, caption = (text(chart.get(key), key) for key in ("title", "subtitle", "caption"))
        picture = sheet.picture(title, subtitle, caption)
    document = Document(picture, subplots, text(chart.get("id"), "id") or None, title, subtitle, caption)
    document.notes, document.unread = (_texts(chart, key, "chart") for key in ("notes", "unread"))
    document.live = text(chart.get("live"), "live").lower() == "true"
    return document


def _texts(owner: Mapping[str, Any], key: str, place: str) -> list[str]:
    given = owner.get(key)
    items = [] if given is None else [given] if isinstance(given, str) else need_list(given, f"{place}.{key}", "text")
    return [text(item, f"{place}.{key}[]") for item in items]


def _latest(data: Any, width: int | None) -> Any:
    if width is None or not (items := as_list(data)):
        return data
    if as_list(items[0]) is None:
        return items[-width:]
    return [one if (series := as_list(one)) is None else series[-width:] for one in items]
