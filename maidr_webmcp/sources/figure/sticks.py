"""Sets of parallel strokes: stems and lollipops, ranges, rugs and event rasters."""

import numpy as np
from matplotlib.artist import Artist
from matplotlib.collections import EventCollection, LineCollection
from matplotlib.container import StemContainer

from ...layers.bars import bars
from ...layers.rug import rug
from ...layers.scatter import scatter
from ...model import Floats, Marks
from ...phrases import phrase
from .lanes import add_spans
from .legend import own_label
from .numbers import joined, same, tidy
from .panel import Panel, turned
from .scatter import markers_in, positions
from .shapes import Strokes, paths_of, point_marks, points_of, stroke_marks
from .slots import settle

_FEW = 3


def read(panel: Panel) -> None:
    for stem in panel.ax.containers:
        if isinstance(stem, StemContainer) and stem.stemlines in panel.pending:
            x, y = points_of(stem.markerline).T
            strokes = Strokes.of(paths_of(stem.stemlines))
            horizontal = strokes is not None and strokes.horizontal
            parts = [stem.markerline, stem.stemlines, stem.baseline]
            _add_lollipops(panel, horizontal, *turned(horizontal, x, y), parts, own_label(stem))
    events = []
    for collection in panel.unclaimed(LineCollection):
        if (strokes := Strokes.of(paths_of(collection))) is None or collection.get_array() is not None:
            continue
        along = panel.scales(strokes.horizontal)[0]
        if panel.spans_plot(collection) == along.name:
            if len(strokes.at) > _FEW and np.abs(strokes.end - strokes.start).max() < 0.5:
                _add_rug(panel, collection, strokes)
        elif not panel.is_data(collection):
            continue
        elif isinstance(collection, EventCollection) or _is_barcode(panel, strokes):
            events.append((collection, strokes))
        elif not _add_stems(panel, collection, strokes) and len(strokes.at) > _FEW:
            _add_ranges(panel, collection, strokes)
    if events:
        _add_events(panel, events)


def _is_barcode(panel: Panel, strokes: Strokes) -> bool:
    """Strokes across one category's place, as in a violin's sticks."""
    across, middles = panel.scales(strokes.horizontal)[1], (strokes.start + strokes.end) / 2
    return across.slotted and len(np.unique(across.snap(middles))) == 1


def _add_stems(panel: Panel, collection: LineCollection, strokes: Strokes) -> bool:
    for feet, tips in ((strokes.start, strokes.end), (strokes.end, strokes.start)):
        if same(feet, feet[0]):
            ends = np.column_stack(turned(strokes.horizontal, strokes.at, tips))
            heads = [markers for markers in markers_in(panel) if same(positions(markers), ends)][:1]
            if heads or (len(tips) > _FEW and np.ptp(tips) and not feet[0]):
                label = next((label for artist in (*heads, collection) if (label := own_label(artist))), "")
                _add_lollipops(panel, strokes.horizontal, strokes.at, tips, [*heads, collection], label)
                return True
    return False


def _add_lollipops(panel: Panel, horizontal: bool, at: Floats, tips: Floats, artists: list[Artist], label: str) -> None:
    along, across = panel.scales(horizontal)
    columns = {along.name: along.places(settle(along, at) if along.names else at), across.name: across.measure(tips)}
    series = panel.series(columns, artists[0], label)
    layer = bars("lollipop", series, horizontal=horizontal, series_label=panel.heading([series]))
    layer.marks["point"] = point_marks(panel, horizontal, at, tips)
    panel.add(layer, artists)


def _add_ranges(panel: Panel, collection: LineCollection, strokes: Strokes) -> None:
    names = [panel.key.name(collection)] * len(strokes.at)
    low, high = np.minimum(strokes.start, strokes.end), np.maximum(strokes.start, strokes.end)
    layer, order = add_spans(panel, strokes.horizontal, strokes.at, low, high, names, [collection])
    layer.name = phrase("figures.ranges")
    layer.marks["point"] = stroke_marks(panel, strokes.horizontal, strokes.at[order], low[order], high[order])


def _add_rug(panel: Panel, collection: LineCollection, strokes: Strokes) -> None:
    along = panel.scales(strokes.horizontal)[0]
    layer = rug(panel.series({along.name: along.column(strokes.at)}, collection))
    ends = (turned(strokes.horizontal, strokes.at, end) for end in (strokes.start, strokes.end))
    layer.marks["point"] = Marks.segments(*next(ends), *next(ends), collection.get_transform())
    panel.add(layer, [collection])


def _add_events(panel: Panel, events: list[tuple[LineCollection, Strokes]]) -> None:
    horizontal = events[0][1].horizontal
    events = [(collection, strokes) for collection, strokes in events if strokes.horizontal == horizontal]
    along, across = panel.scales(horizontal)
    parts = []
    for collection, strokes in events:
        lane = across.column(tidy((strokes.start + strokes.end) / 2))
        x, y = turned(horizontal, along.measure(strokes.at), lane)
        parts.append(panel.series({"x": x, "y": y}, collection))
    layer = scatter(panel.merged(parts, [None] * len(parts), slice(None)))
    layer.name = phrase("figures.events")
    panel.tell_apart(layer, {part.name: part.colour for part in parts})
    at, start, end = joined([strokes for _, strokes in events], "at", "start", "end")
    layer.marks["point"] = stroke_marks(panel, horizontal, at, start, end)
    panel.add(layer, [collection for collection, _ in events])
