"""Series of bars as bar charts, histograms, stacks, groups and Gantt charts."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ...layers.bars import bars
from ...layers.histogram import histogram
from ...layers.segments import segments
from ...layers.series import MOST_LISTED, Series, listed
from ...model import Column, Floats, Layer
from ...phrases import phrase
from ...summary.colours import colour_name
from . import doubts, slots
from .bar_artists import find_runs
from .lanes import add_spans
from .numbers import joined, largest, nearest, same, tidy, whole
from .panel import Panel
from .runs import Run
from .scale import Scale
from .shapes import box_marks
from .stacking import is_normalized, piles_of
from .watchers import recorded

_AVERAGE = re.compile(r"(?<![a-z])(mean|median|average|avg)s?(?![a-z])", re.IGNORECASE)


def read(panel: Panel) -> None:
    runs = find_runs(panel)
    for horizontal in (False, True):
        if own := [run for run in runs if run.horizontal == horizontal]:
            add_runs(panel, own, horizontal)


def add_runs(panel: Panel, runs: list[Run], horizontal: bool) -> None:
    along, across = panel.scales(horizontal)
    runs = [_counts_of_names(run) for run in runs] if along.slotted else runs
    piles = [[run] for run in runs] if across.dated else piles_of(runs)
    extents = [_extent(pile) for pile in piles]
    starts, ends = [start for start, _ in extents], [end for _, end in extents]
    group = slots.side_by_side(along, starts, ends)
    places: dict[Run, Floats] = {}
    for pile, (start, end), at in zip(piles, extents, slots.places(along, starts, ends), strict=True):
        for run in pile:
            index = nearest((start + end) / 2, run.middle)
            places[run] = at[index] if run.anchors is None or group or along.names else run.anchors
            if run.placed and run.anchors is None and len(piles) == len(panel.twins) == 1 and not along.names:
                places[run] = tidy(run.middle, largest(run.start, run.end))
            left, right = _unshrunk(run, *(group or (start, end)))
            if run.edges is None and not _is_put_on_whole_numbers(run) and _are_bins(along, left, right):
                run.edges = np.append(left[index], right[index[-1]]) if (np.diff(index) == 1).all() else None
    for pile in piles:
        if len(pile) > 1:
            _add_segments(panel, _stack_kind(pile), pile, places)
    alone = [pile[0] for pile in piles if len(pile) == 1]
    if floating := _floating(alone, across):
        _add_floating(panel, floating, places)
        alone = [run for run in alone if run not in floating]
    _add_unstacked(panel, alone, places, dodged=group is not None)
    taken = {at for own in places.values() for at in own.tolist()}
    if (
        along.slotted
        and all(run.edges is None for run in runs)
        and (empty := [name for at, name in along.names.items() if at not in taken])
    ):
        panel.note("noBar", names=listed(empty))
    along.slotted |= bool(along.names) and all(run.edges is None for run in runs) and along.is_complete


def _counts_of_names(run: Run) -> Run:
    """`hist` of text bins the places of the categories. Where no bin holds two, each is that category's count."""
    edges = np.append(run.start, run.end[-1])
    if not (same(run.start[1:], run.end[:-1]) and whole(edges[[0, -1]])) or run.anchors is not None or len(edges) < 3:
        return run
    places = np.arange(round(edges[0]), round(edges[-1]) + 1)
    bins = np.searchsorted(tidy(edges), places, side="right").clip(max=len(edges) - 1) - 1
    if len(np.unique(bins)) < len(bins) or np.delete(run.value, bins).any():
        return replace(run, edges=edges)
    return replace(run.take(bins), edges=None)


def _floating(runs: list[Run], across: Scale) -> list[Run]:
    """The bars that span a stretch of time, or lie on their side with no common foot."""
    if across.dated or not runs:
        return runs
    if not runs[0].horizontal or any((run.value < 0).any() or run.bounds for run in runs) or _are_centred(runs):
        return []
    adrift = [run for run in runs if len(run.base) == 1 or run.gathered or run.base.any()]
    return adrift if len({base for run in adrift for base in run.base.tolist()}) > 1 else []


def _are_centred(runs: Sequence[Run]) -> bool:
    """As in a funnel, where a bar's ends mean nothing."""
    middles = np.concatenate([run.base + run.value / 2 for run in runs])
    lengths = np.concatenate([run.value for run in runs])
    return len(np.unique(lengths)) > 2 and any(same(middles, middle) for middle in (0.0, lengths.max() / 2))


def _extent(pile: Sequence[Run]) -> tuple[Floats, Floats]:
    """Where the pile begins and ends at each of its places."""
    start, end = joined(pile, "start", "end")
    first = np.unique(tidy((start + end) / 2), return_index=True)[1]
    return start[first], end[first]


def _unshrunk(run: Run, start: Floats, end: Floats) -> tuple[Floats, Floats]:
    """seaborn may draw a bar narrower than its bin."""
    shrink = recorded(run.artists[0], "shrink") if run.artists else None
    margin = (end - start) * (1 / (shrink or 1) - 1) / 2
    return start - margin, end + margin


def _is_put_on_whole_numbers(run: Run) -> bool:
    """Bars ten wide about 1980 and 1990 are not bins from 1975."""
    return any(recorded(bar, "own") for bar in run.artists[:1]) and run.anchors is None and whole(run.middle)


def _are_bins(scale: Scale, start: Floats, end: Floats) -> bool:
    """Bars that touch, unless each stands on a whole number or a name of its own."""
    middles = (start + end) / 2
    if len(start) < 2 or scale.slotted or (np.abs(start[1:] - end[:-1]) > 1e-6 * (end - start)[1:]).any():
        return False
    named = bool(scale.names) and np.isin(tidy(middles), tidy(list(scale.names))).all()
    return not (named or (whole(middles) and same(end - start, 1.0)))


def _stack_kind(pile: Sequence[Run]) -> str:
    signs = [set(np.sign(np.nan_to_num(run.value)).tolist()) - {0} for run in pile]
    if signs in ([{1}, {-1}], [{-1}, {1}]) and not any(run.base.any() for run in pile):
        return "diverging_bar"
    return "stacked_normalized_bar" if is_normalized(pile) else "stacked_bar"


def _add_unstacked(panel: Panel, runs: list[Run], places: dict[Run, Floats], dodged: bool) -> None:
    def shared(positions: list[Floats]) -> bool:
        return len(np.unique(np.concatenate(positions))) < sum(len(np.unique(own)) for own in positions)

    edges = [run.edges for run in runs if run.edges is not None]
    if len(runs) > 1 and (dodged or not edges) and not shared([tidy(run.middle) for run in runs]):
        if shared([places[run] for run in runs]):
            _add_segments(panel, "dodged_bar", sorted(runs, key=lambda run: np.mean(run.middle - places[run])), places)
        else:
            _add_plain(panel, runs, places)
    else:
        for run in runs:
            _add_plain(panel, [run], places)


def _series(panel: Panel, run: Run, at: Floats, *, ends: bool, binned: bool = True) -> Series:
    along, across = panel.scales(run.horizontal)
    amounts = run.value if run.amounts is None else run.amounts
    columns = {along.name: along.places(at), across.name: across.lengths(amounts, run.given)}
    if run.edges is not None and len(run.edges) == len(at) + 1:
        edges = tidy(np.sort(run.edges))
        columns[along.name] = along.measure(tidy((edges[:-1] + edges[1:]) / 2))
        for key, word, values in (("Min", "binStart", edges[:-1]), ("Max", "binEnd", edges[1:])):
            columns[along.name + key] = along.measure(values).named("" if binned else phrase(f"figures.{word}"))
    elif (
        np.ptp(widths := run.end - run.start) > 1e-6 * widths.max()
        and along.axis.get_scale() == "linear"
        and not along.dated
    ):
        columns["width"] = along.lengths(tidy(np.degrees(widths) if along.angular else widths, run.end)).named(
            phrase("figures.barWidth")
        )
    if ends and run.amounts is None:
        size = largest(run.base, run.value)
        columns["start"] = across.measure(tidy(run.base, size)).named(phrase("figures.from"))
        columns["end"] = across.measure(tidy(run.base + run.value, size)).named(phrase("figures.to"))
    for bounds in run.bounds:
        # A bar is read as its own length, so its bounds are measured from its own foot too.
        foot = np.nan_to_num(run.base) if bounds.scale is across and not ends else 0.0
        columns |= replace(bounds, low=bounds.low - foot, high=bounds.high - foot).columns()
    return Series(columns, run.name, run.colour)


def _add_segments(panel: Panel, kind: str, runs: Sequence[Run], places: dict[Run, Floats]) -> None:
    at, base = np.concatenate([places[run] for run in runs]), np.concatenate([run.base for run in runs])
    grounded = any(not run.base.any() for run in runs) and np.isin(at, at[np.nan_to_num(base) == 0]).all()
    ends = not grounded and panel.scales(runs[0].horizontal)[1].axis.get_scale() != "log"
    series = [_series(panel, run, places[run], ends=ends, binned=False) for run in runs]
    for run, one in zip(runs, series, strict=True):
        if run.names is not None:
            one.columns["label"] = run.names.named(panel.key.title(run.names.labels) or phrase("figures.label"))
    heading = panel.heading(series)
    sums = kind != "diverging_bar" and not (kind == "dodged_bar" and _are_estimates(panel, runs))
    layer = segments(kind, series, horizontal=runs[0].horizontal, series_label=heading, sums=sums)
    _finish(panel, layer, runs, places, slice(None))


def _are_estimates(panel: Panel, runs: Sequence[Run]) -> bool:
    """Means and the like do not add up. The call, an error bar or a label may show that these are such."""
    labels = f"{panel.scales(runs[0].horizontal)[1].label} {panel.ax.get_title()}"
    called = any(recorded(artist, "estimates") for run in runs for artist in run.artists[:1])
    return called or any(run.bounds for run in runs) or bool(_AVERAGE.search(labels))


def _add_plain(panel: Panel, runs: Sequence[Run], places: dict[Run, Floats]) -> None:
    """Several calls that each fill other places on the axis make one chart."""
    horizontal = runs[0].horizontal
    along, across = panel.scales(horizontal)
    bases = np.concatenate([run.base for run in runs])
    ends = bool(np.nan_to_num(bases).any()) and not (across.axis.get_scale() == "log" and np.ptp(bases) == 0)
    ends = ends and not _are_centred(runs)
    parts = [_series(panel, run, places[run], ends=ends) for run in runs]
    order = np.argsort(np.concatenate([run.middle for run in runs]), kind="stable")
    series = panel.merged(parts, [run.names for run in runs], order, echo=along.name)

    heading = panel.heading([series])
    if runs[0].edges is not None:
        layer = histogram(series, horizontal=horizontal, series_label=heading)
    else:
        layer = bars("polar_area" if along.angular else "bar", series, horizontal=horizontal, series_label=heading)
    panel.tell_apart(layer, {name: colour for run in runs for name, colour in run.palette().items()})
    if "z" not in series.columns and runs[0].edges is None:
        colours = [colour for run in runs for colour in run.each_colour()]
        layer.notes += _standing_out(series.columns[along.name], [colours[number] for number in order])
    _finish(panel, layer, runs, places, order)


def _standing_out(places: Column, colours: Sequence[str | None]) -> list[str]:
    """A colour that no legend explains may still single out a few bars."""
    names = {colour: colour_name(colour or "white") for colour in set(colours)}
    common, count = Counter(map(names.get, colours)).most_common(1)[0]
    if not len(colours) / 2 < count < len(colours):
        return []
    odd = [number for number, colour in enumerate(colours) if names[colour] != common]
    others = [phrase("description.coloured", name=places.words(n), colour=names[colours[n]]) for n in odd[:MOST_LISTED]]
    return [phrase("figures.standOut", common=common, others=listed(others, len(odd)))]


def _add_floating(panel: Panel, runs: Sequence[Run], places: dict[Run, Floats]) -> None:
    horizontal = runs[0].horizontal
    at = np.concatenate([places[run] for run in runs])
    start, end, base, value = joined(runs, "start", "end", "base", "value")
    names = [name for run in runs for name in run.each_name()]
    top = tidy(base + value, largest(base))
    layer, order = add_spans(panel, horizontal, at, base, top, names, [a for run in runs for a in run.artists])
    layer.marks["point"] = box_marks(panel, horizontal, start[order], end[order], base[order], top[order])


def _finish(
    panel: Panel, layer: Layer, runs: Sequence[Run], places: dict[Run, Floats], order: slice | np.ndarray
) -> None:
    start, end, base, value = (part[order] for part in joined(runs, "start", "end", "base", "value"))
    base = np.nan_to_num(base)
    top = base + np.where(np.isfinite(value), value, 0)
    layer.marks["point"] = box_marks(panel, runs[0].horizontal, start, end, base, top)
    layer.notes += doubts.about_places(panel, runs, places)
    panel.add(layer, [artist for run in runs for artist in run.artists])
