"""Error bars and lollipops that were drawn with a call each."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from matplotlib.artist import Artist

from ...layers.series import Series
from ...model import Floats
from ...phrases import phrase
from .panel import Panel
from .scale import Scale
from .style import Style, style_of


def sort_out(
    panel: Panel, along: Scale, at: Floats, marks: Sequence[Artist], labels: Sequence[str]
) -> tuple[list[Series], Floats]:
    """The name and colour of each call, and the places. Looks that recur, side by side, are dodged series."""
    looks = [panel.series({}, mark, label) for mark, label in zip(marks, labels, strict=True)]
    alike: dict[Style, list[int]] = {}
    for number, mark in enumerate(marks):
        alike.setdefault(style_of(mark).unsized, []).append(number)
    if not 1 < len(alike) < len(marks):
        return looks, at
    places = along.snap(at) if along.is_complete else at
    crowded = len(np.unique(places)) < len(places)
    dodged = crowded and all(len(np.unique(places[own])) == len(own) for own in alike.values())
    for count, (first, *rest) in enumerate(alike.values(), 1):
        # A loop labels only the first mark of each series, to keep the legend short.
        if not any(looks[number].name for number in rest):
            name = looks[first].name or (phrase("layers.series", number=count) if dodged else None)
            for number in (first, *rest):
                looks[number] = replace(looks[number], name=name)
    return looks, places if dodged else at
