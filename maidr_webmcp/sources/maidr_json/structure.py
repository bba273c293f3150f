"""The grid of subplots in a chart, and the layers in each."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ...errors import ChartError
from .plain import need_list, need_object, plain, wrong
from .values import number

_MOST_LAYERS = 1000


@dataclass(frozen=True)
class Slot:
    row: int
    col: int
    subplot: Mapping[str, Any]
    place: str
    layers: list[Any]


def slots(chart: Any) -> list[Slot]:
    need_object(chart, "The chart", 'an object with "subplots"')
    if "subplots" not in chart:
        raise ChartError(
            'The chart has no "subplots". MAIDR JSON looks like {"subplots": [[{"layers": [{"type": "bar", '
            '"data": [{"x": "a", "y": 1}]}]}]]}.'
        )
    found = []
    for row, subplots in enumerate(need_list(chart["subplots"], "subplots", "a list of rows")):
        for col, subplot in enumerate(need_list(subplots, f"subplots[{row}]", 'a row, such as [{"layers": []}]')):
            place = f"subplots[{row}][{col}]"
            subplot = {"layers": []} if subplot is None else need_object(subplot, place, 'an object with "layers"')
            layers = need_list(subplot.get("layers"), f"{place}.layers", "a list of layers")
            found.append(Slot(row, col, subplot, place, layers))
    if not found:
        raise ChartError('"subplots" is empty. Give at least one, such as [[{"layers": []}]].')
    if max(len(found), sum(len(slot.layers) for slot in found)) > _MOST_LAYERS:
        raise ChartError(f"The chart has over {_MOST_LAYERS:,} layers or subplots, which is the limit. Split it up.")
    return found


def window(chart: Mapping[str, Any]) -> int | None:
    """How many of each series' latest points are kept."""
    if (given := plain(chart.get("maxWidth"), "maxWidth")) is None:
        return None
    width = number(given)
    if not (width >= 1 and width.is_integer()):
        raise wrong("maxWidth", given, "a whole number from 1 up")
    return int(min(width, 2**31))
