"""Calls that share a colour only because the colours ran out."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from matplotlib import rcParams
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.colors import to_hex
from matplotlib.container import BarContainer, ErrorbarContainer

from .style import Style, is_blank, style_of

_SHORTEST_CYCLE = 3


class Call(NamedTuple):
    """What one legend entry can stand for."""

    style: Style
    artists: Sequence[Artist]


def calls_in(ax: Axes) -> dict[str, list[Call]]:
    """For each family of marks, in the order in which `legend` takes them."""
    found: dict[str, list[Call]] = {}
    for artists in _artists_by_call(ax):
        style = style_of(artists[0]).unsized
        found.setdefault(style.family, []).append(Call(style, artists))
    return found


def _artists_by_call(ax: Axes) -> Iterator[Sequence[Artist]]:
    held = {artist for group in ax.containers for artist in group.get_children()}
    for artist in ax._children:  # type: ignore[attr-defined]
        if artist not in held and not is_blank(artist):
            yield [artist]
    for group in ax.containers:
        if isinstance(group, BarContainer) and len(group):
            yield group
        elif isinstance(group, ErrorbarContainer) and (artists := group.get_children()):
            yield artists


def reused_looks(calls: Mapping[str, Sequence[Call]]) -> dict[tuple[str, str | None], list[Style]]:
    """By family and colour, the looks of the calls that got a default colour which another has too."""
    cycle: list[str | None] = [to_hex(colour) for colour in rcParams["axes.prop_cycle"].by_key().get("color", ())]
    found: dict[tuple[str, str | None], list[Style]] = {}
    for family, own in calls.items():
        styles = [call.style for call in own if call.style.colour in cycle]
        colours = [style.colour for style in styles]
        rounds = (colours[start : start + len(cycle) + 1] for start in range(len(colours)))
        if len(cycle) >= _SHORTEST_CYCLE and [*cycle, cycle[0]] in rounds:
            counts = Counter(colours)
            for style in styles:
                if counts[style.colour] > 1:
                    found.setdefault((family, style.colour), []).append(style)
    return found


def pair_in_order(calls: Sequence[Call], entries: Sequence[tuple[str, Style]]) -> dict[Artist, str]:
    """Names for calls whose looks go round, from a legend that lists every one of them, forwards or backwards."""
    styles = [call.style for call in calls]
    period = len(set(styles))
    if _SHORTEST_CYCLE <= period < len(styles) and styles[period:] == styles[:-period]:
        for listed in (entries, entries[::-1]):
            if [style.unsized for _, style in listed] == styles:
                return {artist: name for call, (name, _) in zip(calls, listed, strict=True) for artist in call.artists}
    return {}
