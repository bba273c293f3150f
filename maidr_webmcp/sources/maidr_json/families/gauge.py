"""One value against its range, its bands and a target."""

import numpy as np

from ....errors import ChartError
from ....layers.gauge import gauge
from ....model import Column, Layer
from ....phrases import phrase
from ..drawing import Cell
from ..plain import need_object, text
from ..points import Points
from ..spec import Spec
from ..values import number


def dial(spec: Spec, cell: Cell) -> Layer:
    place = f"{spec.place}.data"
    data = need_object(spec.data, place, 'an object such as {"value": 5, "min": 0, "max": 10}')
    spec.points = Points([data], place, single=True)
    keys = ["value", *["min", "max"] * bool(data.keys() & {"min", "max"}), *["target"] * ("target" in data)]
    columns = {key: spec.column(key, "number", "y", required=key == "value") for key in keys}
    if "label" in data:
        columns["label"] = spec.column("label", "text", "x")
    if "target" in columns:
        columns["target"] = columns["target"].named(phrase("families.goal"))
    value, start = columns["value"], columns.get("min", Column.blank(1)).values[0]
    bands = _bands(spec, place)
    if bands:
        # A value on the edge between two bands is in the lower one, which reaches "to" it.
        inside = [name for end, name in bands if value.values[0] <= end and not value.values[0] < start]
        columns["band"] = Column.texts(inside[:1] or [None], phrase("layers.band"))
        ends = (phrase("families.bandEnd", name=name, end=value.number_words(end)) for end, name in bands)
        spec.note("bands", bands=", ".join(ends))
    layer = gauge(spec.whole(columns))

    name = Column.texts([columns["label"].words(0) if "label" in columns else ""])
    pen = cell.pen(spec, name, value, alone=True)
    pen.along.place(name)
    start = np.nan_to_num(start)
    pen.across.cover([start, *columns.get("max", value).values])
    for rank, (end, words) in reversed(list(enumerate(bands))):
        pen.rects(-0.2, start, 0.2, end, str(0.6 + 0.32 * rank / max(len(bands) - 1, 1)))
        pen.word(0.22, (end + (bands[rank - 1][0] if rank else start)) / 2, words, ha="left")
    layer.marks["point"] = pen.rects(-0.07, start, 0.07, value.values, pen.panel.paint(layer)[0])
    if "target" in columns:
        pen.strokes(-0.15, columns["target"].values, 0.15, columns["target"].values, "black", 3)
    return layer


def _bands(spec: Spec, place: str) -> list[tuple[float, str]]:
    bands = []
    for index, band in enumerate(spec.points.lists("bands", "a list of bands")[0]):
        at = f"{place}.bands[{index}]"
        if np.isnan(end := number(need_object(band, at, 'an object with "to" and "label"').get("to"))):
            raise ChartError(f'{at} has no number in "to". Give the value at which the band ends.')
        bands.append((end, text(band.get("label"), f"{at}.label") or phrase("families.bandNumber", number=index + 1)))
    return sorted(bands)
