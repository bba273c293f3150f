"""Parts of a whole."""

import numpy as np

from ..model import Layer
from ..phrases import phrase
from .bars import bars
from .series import Series, percentages


def pie(series: Series) -> Layer:
    """Columns `x` (the label) and `y` (the amount). Without `y`, give `share`: the amounts are not known."""
    columns = dict(series.columns)
    if "y" not in columns:
        columns["y"] = percentages(columns.pop("share").values, 1.0, phrase("layers.percentage"))
    else:
        amounts = columns["y"].values
        columns["share"] = percentages(amounts, float(np.nansum(amounts)), phrase("layers.percentage"))
    return bars("pie", Series(columns, series.name, series.colour))
