"""What was drawn without a record of the call, and may not mean what it looks like."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

import numpy as np
from matplotlib.artist import Artist
from matplotlib.container import BarContainer
from matplotlib.lines import Line2D
from matplotlib.patches import Polygon, Rectangle

from ...model import Floats, Layer
from ...phrases import phrase
from . import jitter
from .lines import coarser_lines
from .numbers import floats, joined, same, whole
from .panel import Panel, turned
from .runs import Run
from .shapes import points_of
from .style import is_density
from .watchers import recorded

_BAR_MARGIN = 0.25
_FEWEST_STEPS = 3


def read(panel: Panel) -> None:
    stacker = hasattr(panel.ax, "_stacker_pos_prior") and all(recorded(a, "values") is None for a in panel.children)
    pandas_bars, raised = _are_pandas_bars(panel), set(_raised_outlines(panel))
    redated = {line for line in coarser_lines(panel) if recorded(line, "dates") is None}
    for _, layer in panel.layers:
        artists = panel.drawn_by[layer]
        zeros = layer.measure is not None and (layer.columns[layer.measure].values[: layer.total] == 0).any()
        if stacker and layer.type == "line":
            panel.note("runningTotals")
        elif zeros and ((stacker and "area" in layer.type) or (pandas_bars and "bar" in layer.type)):
            panel.note("zeroMayBeMissing")
        if not raised.isdisjoint(artists):
            layer.notes.append(phrase("figures.mayBeStacked"))
        if not redated.isdisjoint(artists):
            layer.notes.append(phrase("figures.periodStarts"))
        if (cumulative := recorded(artists[0], "cumulative")) is True:
            layer.notes.append(phrase("figures.cumulative"))
        elif cumulative is None and _is_distribution(layer, artists[0]) and _runs_one_way(layer):
            layer.notes.append(phrase("figures.mayBeCumulative"))
        layer.notes += jitter.notes(panel, layer.type, artists)


def _is_distribution(layer: Layer, artist: Artist) -> bool:
    """Bins, bars that may be bins, or a density."""
    label = layer.columns[layer.category].label if layer.category else ""
    binned = f"{layer.category}Min" in layer.columns and layer.type != "error_bar"
    return binned or is_density(artist) or phrase("figures.barMiddles", axis=label) in layer.notes


def _runs_one_way(layer: Layer) -> bool:
    """Every series only rises, or every series only falls."""
    steps = [np.diff(layer.measures(row)) for row in layer.rows if row.primary]
    every = np.concatenate(steps)
    return max(map(len, steps)) >= _FEWEST_STEPS and (every > 0).any() != (every < 0).any()


def about_places(panel: Panel, runs: Sequence[Run], places: Mapping[Run, Floats]) -> list[str]:
    """On a number or date axis, a bar may have been drawn about its place, from it, or as a bin."""
    along = panel.scales(runs[0].horizontal)[0]
    if along.names or any(run.placed or not run.artists for run in runs):
        return []
    at, (start, end) = np.concatenate([places[run] for run in runs]), joined(runs, "start", "end")
    if any(run.edges is not None for run in runs):
        rounder = whole(at) and (whole(at / (end - start)) or not whole(start))
        lone_call = len(runs) == 1 and isinstance(runs[0].artists[0], Rectangle)
        return [phrase("figures.mayNotBeBins")] if rounder and lone_call else []
    if same(at, start) or same(at, end):
        return [phrase("figures.barEdges", axis=along.spoken)]
    # The default width about a whole number, or about a time of day, leaves no round edge.
    ticks = 1440 if along.dated else 1
    plain = whole(at) and not (whole(start) or whole(end))
    if plain or (whole(at * ticks) and not whole(start * ticks)):
        return []
    return [phrase("figures.barMiddles", axis=along.spoken)]


def _raised_outlines(panel: Panel) -> Iterator[Artist]:
    """Unfilled histograms and densities at the same places, where none ever dips below the one before it."""
    pinned = [one for one in panel.children if isinstance(one, Line2D | Polygon) and any(one.sticky_edges)]
    for horizontal in (False, True):
        outlines: list[tuple[Artist, Floats, Floats]] = []
        for artist in pinned:
            foot = list(turned(horizontal, *artist.sticky_edges)[1])
            if isinstance(artist, Line2D) and foot in ([0, np.inf], [0, 1]) and not recorded(artist, "multiple"):
                outlines.append((artist, *turned(horizontal, *points_of(artist).T)))
            elif isinstance(artist, Polygon) and foot and not artist.get_fill() and recorded(artist, "edges") is None:
                outlines.append((artist, *turned(horizontal, *floats(artist.get_xy()).T)))
        pairs = list(pairwise(sorted(outlines, key=lambda outline: np.nansum(outline[2]))))
        if all(same(lower[1], upper[1]) and (upper[2] >= lower[2]).all() for lower, upper in pairs):
            yield from (upper[0] for _, upper in pairs)


def _are_pandas_bars(panel: Panel) -> bool:
    """pandas fixes the axis limits a quarter of a place beyond the bars."""
    groups = [group for group in panel.ax.containers if isinstance(group, BarContainer) and len(group)]
    if not groups or recorded(groups[0][0], "missing") is not None:
        return False
    horizontal = groups[0].orientation == "horizontal"
    first = turned(horizontal, *groups[0][0].get_xy())[0]
    fixed = not turned(horizontal, panel.ax.get_autoscalex_on(), panel.ax.get_autoscaley_on())[0]
    return fixed and bool(np.isclose(min(panel.scales(horizontal)[0].axis.get_view_interval()), first - _BAR_MARGIN))
