"""One module per family of layer types. Each reads a layer's points, draws them, and returns the `Layer`."""

from collections.abc import Callable

from ....model import Layer
from ..drawing import Cell
from ..spec import Spec
from . import bars, grids, lines, scatter, segments, unknown

READERS: dict[str, Callable[[Spec, Cell], Layer]] = {
    "bar": bars.bar,
    "dot": bars.bar,
    "lollipop": bars.bar,
    "hist": bars.hist,
    "line": lines.line,
    "step": lines.line,
    "smooth": lines.line,
    "area": lines.line,
    "stacked_bar": segments.segmented,
    "dodged_bar": segments.segmented,
    "stacked_normalized_bar": segments.segmented,
    "diverging_bar": segments.segmented,
    "heat": grids.heat,
    "point": scatter.points,
}


def read_layer(spec: Spec, cell: Cell) -> Layer:
    return READERS.get(spec.type, unknown.unknown)(spec, cell)
