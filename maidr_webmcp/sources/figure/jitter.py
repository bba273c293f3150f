"""Signs that marks on a number axis were moved off their true places."""

from collections.abc import Sequence

import numpy as np
from matplotlib.artist import Artist
from matplotlib.collections import PathCollection
from matplotlib.lines import Line2D

from ...model import Floats
from ...phrases import phrase
from .legend import own_label
from .lines import is_fit
from .numbers import largest, same, whole
from .panel import Panel
from .scatter import positions
from .shapes import points_of
from .style import has_markers
from .watchers import recorded

_BY_CHANCE = 1e-4
_SAMPLE = 2000


def notes(panel: Panel, kind: str, artists: Sequence[Artist]) -> list[str]:
    """The doubts about a layer of this kind, where the true places were not recorded."""
    if kind not in ("point", "line"):
        return []
    if not all(isinstance(one, PathCollection | Line2D) and recorded(one, "true") is None for one in artists):
        return []
    axes = [(axis, scale.spoken) for axis, scale in enumerate((panel.x, panel.y)) if not scale.slotted]
    if kind == "line":
        return [phrase("figures.mayBeDodged", axis=name) for axis, name in axes if _are_dodged(artists, axis)]
    samples = (positions(one)[:_SAMPLE] for one in artists)
    clouds = [cloud for sample in samples if len(cloud := sample[np.isfinite(sample).all(axis=1)])]
    if not clouds:
        return []
    fits = [
        (one, line)
        for one in artists
        for line in panel.after(one, 1)
        if isinstance(line, Line2D) and is_fit(panel, line)
    ]
    points, unnamed = np.concatenate(clouds), not any(map(own_label, artists))
    strip_axis = _strip_axis(artists, clouds) if unnamed and len(axes) == 2 else None
    found = [
        phrase("figures.mayBeJittered", axis=name)
        for axis, name in axes
        if axis == strip_axis
        or (unnamed and _are_strips([cloud[:, axis] for cloud in clouds]))
        or _hug_whole_numbers(points[:, axis])
        or (axis == 0 and any(_outrun(*fit) for fit in fits))
    ]
    missed = any(markers not in panel.bounds and _misses(markers, line) for markers, line in fits)
    return found or ([phrase("figures.missesFit")] if missed else [])


def _are_dodged(lines: Sequence[Artist], axis: int) -> bool:
    """Lines with markers at the same places, but for a shift of each that is less than a step."""
    if len(lines) < 2 or not all(isinstance(line, Line2D) and has_markers(line) for line in lines):
        return False
    places = [positions(line)[:, axis] for line in lines]
    if len({len(own) for own in places}) > 1 or len(places[0]) < 2:
        return False
    shifts = np.array(places) - places[0]
    steady = np.ptp(shifts, axis=1).max() <= 1e-9 * largest(places[0])
    return bool(steady and 0 < np.ptp(shifts) < np.diff(places[0]).min() and not whole(np.array(places)))


def _is_seaborn_strip(markers: Artist) -> bool:
    """Raised above other marks, and without edges."""
    return isinstance(markers, PathCollection) and markers.get_zorder() == 3 and not np.any(markers.get_linewidth())


def _strip_axis(artists: Sequence[Artist], clouds: Sequence[Floats]) -> int | None:
    """However wide they are, strips divide their own axis more than the other."""
    if not all(map(_is_seaborn_strip, artists)) or len(clouds) < 2:
        return None
    points = np.concatenate(clouds)
    spreads = np.max([np.ptp(cloud, axis=0) for cloud in clouds], axis=0)
    with np.errstate(invalid="ignore"):
        shares = spreads / np.ptp(points, axis=0)
    unrounded = [axis for axis in (0, 1) if spreads[axis] and not whole(points[:, axis] * 1000)]
    return min(unrounded, key=shares.__getitem__) if unrounded and spreads.all() else None


def _are_strips(clouds: Sequence[Floats]) -> bool:
    """Several sets of markers, each in a stretch of its own that is narrower than the step to the next."""
    low, high = np.array(sorted((cloud.min(), cloud.max()) for cloud in clouds)).reshape(-1, 2).T
    return len(low) > 1 and not whole(np.append(low, high)) and 0 < np.max(high - low) < np.diff(low + high).min() / 2


def _hug_whole_numbers(values: Floats) -> bool:
    """Unrounded values lie closer to whole numbers, on both sides of them, than chance would put them."""
    values = np.unique(values)
    offsets = values - np.round(values)
    spread = len(np.unique(np.round(values))) > 1 and offsets.min() < 0 < offsets.max()
    return spread and not whole(values * 1000) and (2 * np.abs(offsets).max()) ** len(values) < _BY_CHANCE


def _outrun(markers: Artist, fit: Line2D) -> bool:
    """seaborn's regression line runs from the least true x to the greatest, or else beyond them."""
    x, ends = positions(markers)[:, 0], points_of(fit)[[0, -1], 0]
    return not same(np.clip(x, *ends), x)


def _misses(markers: Artist, fit: Line2D) -> bool:
    """A straight line that was fitted to the true places leaves residuals that do not cancel at the drawn ones."""
    (x, y), (at, fitted) = positions(markers).T, points_of(fit).T
    if not np.allclose(np.diff(fitted), fitted[1] - fitted[0]) or (whole(x * 1000) and whole(y * 1000)):
        return False
    return bool(abs(np.mean(y - np.interp(x, at, fitted))) > 1e-7 * largest(y))
