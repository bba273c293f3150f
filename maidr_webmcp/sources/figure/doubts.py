"""What was drawn without a record of the call, and may not mean what it looks like."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

import numpy as np
from matplotlib.artist import Artist
from matplotlib.container import BarContainer
from matplotlib.lines import Line2D
from matplotlib.patches import Polygon, Rectangle

from ...model import Floats
from ...phrases import phrase
from .jitter import jittered
from .lines import is_coarser
from .numbers import floats, joined, same, whole
from .panel import Panel, turned
from .runs import Run
from .watchers import recorded

_BAR_MARGIN = 0.25


def read(panel: Panel) -> None:
    stacker = hasattr(panel.ax, "_stacker_pos_prior") and not any(
        recorded(a, "values") is not None for a in panel.children
    )
    for _, layer in panel.layers:
        zeros = layer.measure is not None and (layer.columns[layer.measure].values[: layer.total] == 0).any()
        if stacker and layer.type == "line":
            panel.note("runningTotals")
        elif zeros and ((stacker and "area" in layer.type) or ("bar" in layer.type and _are_pandas_bars(panel))):
            panel.note("zeroMayBeMissing")
    raised = set(_raised_outlines(panel))
    for _, layer in panel.layers:
        if not raised.isdisjoint(panel.drawn_by[layer]):
            layer.notes.append(phrase("figures.mayBeStacked"))
        if any(is_coarser(panel, one) and recorded(one, "dates") is None for one in panel.drawn_by[layer]):
            layer.notes.append(phrase("figures.periodStarts"))
        if any(recorded(one, "cumulative") for one in panel.drawn_by[layer][:1]):
            layer.notes.append(phrase("figures.cumulative"))
        if layer.type == "point":
            layer.notes += [
                phrase("figures.mayBeJittered", axis=axis) for axis in jittered(panel, panel.drawn_by[layer])
            ]


def about_places(panel: Panel, runs: Sequence[Run], places: Mapping[Run, Floats]) -> list[str]:
    """On a number or date axis, a bar may have been drawn about its place, from it, or as a bin."""
    along = panel.scales(runs[0].horizontal)[0]
    if along.names or any(run.placed or not run.artists for run in runs):
        return []
    at, (start, end) = np.concatenate([places[run] for run in runs]), joined(runs, "start", "end")
    if any(run.edges is not None for run in runs):
        rounder = whole(at) and (whole(at / (end - start)) or not whole(start))
        return (
            [phrase("figures.mayNotBeBins")]
            if rounder and isinstance(runs[0].artists[0], Rectangle) and len(runs) == 1
            else []
        )
    if same(at, start) or same(at, end):
        return [phrase("figures.barEdges", axis=along.spoken)]
    # The default width about a whole number, or about a time of day, leaves no round edge.
    ticks = 1440 if along.dated else 1
    plain = whole(at) and not (whole(start) or whole(end))
    return (
        []
        if plain or (whole(at * ticks) and not whole(start * ticks))
        else [phrase("figures.barMiddles", axis=along.spoken)]
    )


def _raised_outlines(panel: Panel) -> Iterator[Artist]:
    """Unfilled histograms and densities at the same places, where none ever dips below the one before it."""
    for horizontal in (False, True):
        outlines: list[tuple[Artist, Floats, Floats]] = []
        for artist in panel.children:
            foot = list(turned(horizontal, *artist.sticky_edges)[1])
            if isinstance(artist, Line2D) and foot in ([0, np.inf], [0, 1]) and not recorded(artist, "multiple"):
                outlines.append((artist, *turned(horizontal, *floats(artist.get_xydata()).T)))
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
