"""One module per family of layer types. Each reads a layer's points, draws them, and returns the `Layer`."""

from collections.abc import Callable

from ....model import Layer
from ..drawing import Cell
from ..spec import Spec
from . import (
    bars,
    changes,
    distributions,
    estimates,
    gauge,
    grids,
    lines,
    links,
    rounds,
    scatter,
    segments,
    trees,
    unknown,
    words,
)

Reader = Callable[[Spec, Cell], Layer]

_FAMILIES: dict[Reader, str] = {
    bars.bar: "bar dot lollipop",
    bars.hist: "hist",
    changes.candlestick: "candlestick",
    changes.dumbbell: "dumbbell",
    changes.funnel: "funnel",
    changes.gantt: "gantt",
    changes.waterfall: "waterfall",
    distributions.box: "box violin_box",
    distributions.density: "violin_kde ridgeline",
    distributions.letter_values: "boxen",
    estimates.estimates: "error_bar forest",
    gauge.dial: "gauge",
    grids.choropleth: "choropleth",
    grids.contours: "contour",
    grids.heat: "heat",
    grids.hexagons: "hexbin",
    lines.bump: "bump",
    lines.line: "line step smooth area",
    lines.parallel: "parallel_coordinates",
    lines.stacked_area: "stacked_area stacked_normalized_area",
    lines.survival: "survival",
    links.linked: "sankey alluvial chord network",
    rounds.slices: "pie",
    rounds.spokes: "radar polar_area",
    scatter.points: "point",
    scatter.thresholds: "volcano manhattan",
    segments.mosaic: "mosaic",
    segments.segmented: "stacked_bar dodged_bar stacked_normalized_bar diverging_bar",
    trees.tree: "treemap sunburst icicle",
    words.cloud: "word_cloud",
}
READERS = {kind: reader for reader, kinds in _FAMILIES.items() for kind in kinds.split()}


def read_layer(spec: Spec, cell: Cell) -> Layer:
    return READERS.get(spec.type, unknown.unknown)(spec, cell)
