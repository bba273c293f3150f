"""Points that several lines share. A sighted reader sees them meet, so it is said."""

from dataclasses import replace

import numpy as np

from ..model import Column, Layer, Say
from ..phrases import phrase

_MOST_SERIES = 8


def name_crossings(layer: Layer) -> None:
    """Where lines meet, the clause that names the series names the others too."""
    if layer.series is None or not 1 < len(names := layer.columns[layer.series].labels) <= _MOST_SERIES:
        return
    x, y, series = (layer.columns[key].values for key in ("x", "y", layer.series))
    if not (np.diff(np.sort(y)) == 0).any():
        return
    order = np.lexsort((y, x))
    begins = np.append(True, (np.diff(x[order]) != 0) | (np.diff(y[order]) != 0))
    own = 1 << series.astype(np.int64)
    present = np.empty_like(own)
    present[order] = np.bitwise_or.reduceat(own[order], np.flatnonzero(begins))[np.cumsum(begins) - 1]
    if (present == own).all():
        return
    cases, codes = np.unique(present * _MOST_SERIES + series.astype(np.int64), return_inverse=True)
    labels = []
    for members, number in zip(*np.divmod(cases, _MOST_SERIES), strict=True):
        met = [name for bit, name in enumerate(names) if members >> bit & 1]
        labels.append(phrase("layers.crossing", names=", ".join(met), name=names[number]) if met[1:] else met[0])
    layer.columns["crossing"] = Column("text", codes.astype(np.float64), layer.columns[layer.series].label, labels)
    layer.unlisted = ("crossing",)
    layer.readings = [
        replace(reading, say=[Say("crossing") if say.column == layer.series else say for say in reading.say])
        for reading in layer.readings
    ]
