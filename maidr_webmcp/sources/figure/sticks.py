"""Sets of parallel strokes: stems and lollipops, ranges, rugs and event rasters."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np
from matplotlib.artist import Artist
from matplotlib.collections import EventCollection, LineCollection
from matplotlib.container import StemContainer

from ...layers.bars import bars
from ...layers.rug import rug
from ...layers.scatter import scatter
from ...model import Floats, Marks
from ...phrases import phrase
from .error_bars import Bounds
from .lanes import add_spans
from .legend import own_label
from .loops import sort_out
from .numbers import joined, lookup, same, tidy
from .panel import Panel, turned
from .scatter import markers_in, positions
from .shapes import Strokes, paths_of, point_marks, points_of, stroke_marks
from .slots import settle
from .style import styles_of

_FEW = 3
_NEIGHBOURS = 20


@dataclass(frozen=True, eq=False)
class _Lollipops:
    horizontal: bool
    at: Floats
    tips: Floats
    artists: list[Artist]
    label: str


def read(panel: Panel) -> None:
    lollipops, events = [], []
    for stem in panel.ax.containers:
        if isinstance(stem, StemContainer) and stem.stemlines in panel.pending:
            strokes = Strokes.of(paths_of(stem.stemlines))
            horizontal = strokes is not None and strokes.horizontal
            at, tips = turned(horizontal, *points_of(stem.markerline).T)
            parts = [stem.markerline, stem.stemlines, stem.baseline]
            lollipops.append(_Lollipops(horizontal, at, tips, parts, own_label(stem)))
            panel.claim(parts)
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
        elif found := _stems(panel, collection, strokes):
            lollipops.append(found)
            panel.claim(found.artists)
        elif not _bound_markers(panel, collection, strokes) and len(strokes.at) > _FEW:
            _add_ranges(panel, collection, strokes)
    batches: dict[object, list[_Lollipops]] = {}
    for one in lollipops:
        batches.setdefault(one.horizontal if len(one.at) == 1 else one, []).append(one)
    for batch in batches.values():
        _add_lollipops(panel, batch)
    if events:
        _add_events(panel, events)


def _is_barcode(panel: Panel, strokes: Strokes) -> bool:
    """Strokes across one category's place, as in a violin's sticks."""
    across, middles = panel.scales(strokes.horizontal)[1], (strokes.start + strokes.end) / 2
    return across.slotted and len(np.unique(across.snap(middles))) == 1


def _stems(panel: Panel, collection: LineCollection, strokes: Strokes) -> _Lollipops | None:
    """Strokes from a common foot. A lone one that does not start at zero is a range."""
    for feet, tips in ((strokes.start, strokes.end), (strokes.end, strokes.start)):
        if same(feet, feet[0]) and (len(feet) > 1 or not feet[0]):
            ends = np.column_stack(turned(strokes.horizontal, strokes.at, tips))
            heads = list(islice((one for one in _markers_beside(panel, collection) if same(positions(one), ends)), 1))
            if heads or (len(tips) > _FEW and np.ptp(tips) and not feet[0]):
                label = next((label for artist in (*heads, collection) if (label := own_label(artist))), "")
                return _Lollipops(strokes.horizontal, strokes.at, tips, [*heads, collection], label)
    return None


def _bound_markers(panel: Panel, collection: LineCollection, strokes: Strokes) -> bool:
    """Unnamed strokes that each pass through one marker of a neighbouring set are its error bars."""
    low, high = np.minimum(strokes.start, strokes.end), np.maximum(strokes.start, strokes.end)
    if own_label(collection) or len(np.unique(strokes.at)) < len(low) or len(low) < 2:
        return False
    for markers in _markers_beside(panel, collection):
        at, values = turned(strokes.horizontal, *positions(markers).T)
        if markers not in panel.bounds and np.isin(strokes.at, at).all() and len(np.unique(at)) == len(at):
            below, above = lookup(strokes.at, low, at), lookup(strokes.at, high, at)
            if ((below < values) & (values < above)).sum() == (low < high).sum() > 0:
                panel.bounds[markers] = [Bounds(panel.scales(strokes.horizontal)[1], below, above)]
                panel.claim([collection])
                return True
    return False


def _markers_beside(panel: Panel, collection: LineCollection) -> list[Artist]:
    """The sets of markers that were drawn shortly before or after it, nearest first."""
    place = panel.order[collection]
    near = markers_in(panel, panel.children[max(place - _NEIGHBOURS, 0) : place + _NEIGHBOURS + 1])
    return sorted(near, key=lambda markers: abs(panel.order[markers] - place))


def _add_lollipops(panel: Panel, calls: Sequence[_Lollipops]) -> None:
    """One call, or all those that each draw one."""
    horizontal, (at, tips) = calls[0].horizontal, joined(calls, "at", "tips")
    along, across = panel.scales(horizontal)
    looks, true = sort_out(panel, along, at, [call.artists[0] for call in calls], [call.label for call in calls])
    places = along.places(settle(along, true) if along.names else true)
    columns = {along.name: places, across.name: across.measure(tips)}
    series = panel.gathered(columns, looks)
    layer = bars("lollipop", series, horizontal=horizontal, series_label=panel.heading([series]))
    panel.tell_apart(layer, {look.name: look.colour for look in looks})
    layer.marks["point"] = point_marks(panel, horizontal, at, tips)
    panel.add(layer, [artist for call in calls for artist in call.artists])


def _add_ranges(panel: Panel, collection: LineCollection, strokes: Strokes) -> None:
    styles, along = styles_of(collection, len(strokes.at)), panel.scales(strokes.horizontal)[0]
    names = [panel.key.name_of(own_label(collection), style) for style in styles]
    places = settle(along, strokes.at) if along.names else strokes.at
    low, high = np.minimum(strokes.start, strokes.end), np.maximum(strokes.start, strokes.end)
    layer, order = add_spans(panel, strokes.horizontal, places, low, high, names, [collection])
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
