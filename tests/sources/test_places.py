"""The row of sums follows the axis, whichever series have gaps."""

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from maidr_webmcp.layers.segments import segments
from maidr_webmcp.layers.series import Series
from maidr_webmcp.model import Column

AXIS = ["N", "S", "E", "W", "Up"]


@given(st.sets(st.sampled_from(AXIS), min_size=1), st.booleans())
def test_sums_go_along_the_axis_when_a_series_has_gaps(present, comes_first):
    gapped = [name for name in AXIS if name in present]
    parts = [gapped, AXIS] if comes_first else [AXIS, gapped]
    series = [
        Series({"x": Column.texts(part), "y": Column.numbers(np.ones(len(part)))}, str(number))
        for number, part in enumerate(parts)
    ]
    layer = segments("stacked_bar", series)
    sums = [[layer.columns[key].item(point) for key in "xy"] for point in layer.rows[-1].points]
    assert sums == [[name, 1 + (name in present)] for name in AXIS]
