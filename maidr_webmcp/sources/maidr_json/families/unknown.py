"""A type that we do not know: its points can be listed and queried, and nothing is made of them."""

from collections.abc import Mapping

from ....model import Layer
from ....phrases import phrase
from ..drawing import Cell
from ..plain import as_list
from ..points import Points
from ..spec import Spec


def unknown(spec: Spec, cell: Cell) -> Layer:
    data = spec.data.get("points") if isinstance(spec.data, Mapping) else spec.data
    spec.points = Points([spec.data] if as_list(data) is None else data, f"{spec.place}.data", bare=True)
    if not cell.panels:
        cell.bare(spec).word(0.5, 0.5, phrase("families.notDrawn", type=spec.type), 80)
    spec.note("unknownType")
    return Layer(spec.type, phrase("layers.unknown"), {}, len(spec.points), (), targets=None)
