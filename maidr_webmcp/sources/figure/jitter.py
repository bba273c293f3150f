"""Signs that marks on a number axis were moved off their true places."""

from collections.abc import Iterator, Sequence

import numpy as np
from matplotlib.artist import Artist
from matplotlib.collections import PathCollection
from matplotlib.lines import Line2D

from ...model import Floats
from .legend import own_label
from .lines import is_fit
from .numbers import floats, same, whole
from .panel import Panel
from .scatter import positions
from .watchers import recorded

_BY_CHANCE = 1e-4
_SAMPLE = 2000


def jittered(panel: Panel, artists: Sequence[Artist]) -> Iterator[str]:
    """The number axes along which the markers look displaced."""
    if not all(isinstance(one, PathCollection | Line2D) and recorded(one, "true") is None for one in artists):
        return
    for axis, scale in enumerate((panel.x, panel.y)):
        if scale.slotted:
            continue
        clouds = [own[np.isfinite(own)] for one in artists if len(own := positions(one)[:_SAMPLE, axis])]
        clouds = [cloud for cloud in clouds if len(cloud)]
        strips = not any(map(own_label, artists)) and _are_strips(clouds)
        if clouds and (
            strips or _hug_whole_numbers(np.concatenate(clouds)) or (not axis and _outrun_fit(panel, artists))
        ):
            yield scale.spoken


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


def _outrun_fit(panel: Panel, artists: Sequence[Artist]) -> bool:
    """seaborn's regression line runs from the least true x to the greatest, or else beyond them."""
    for markers in artists:
        for line in panel.after(markers, 1):
            if isinstance(line, Line2D) and is_fit(panel, line):
                x, ends = positions(markers)[:, 0], floats(line.get_xdata())[[0, -1]]
                if not same(np.clip(x, *ends), x):
                    return True
    return False
