"""Open, high, low and close of each period."""

import numpy as np

from ..model import Column, Layer, Reading, Row, Say
from ..phrases import phrase
from .series import Series, further, table

PRICES = ("low", "open", "close", "high")


def candles(series: Series) -> Layer:
    """Columns `value` (the period) and `PRICES`, of which `close` carries the price axis.

    Up and Down go through `PRICES`. The close is spoken with the rest of its candle.
    """
    layer = table("candlestick", [series])
    columns = layer.columns
    label = columns["close"].label or phrase("families.price")
    columns["value"] = columns["value"].named(columns["value"].label or phrase("layers.x"))
    others = further(layer, ("value", *PRICES))
    for key in PRICES:
        columns[key] = columns[key].named(phrase(f"families.{key}", label=label))
    trends = [phrase(f"families.{name}") for name in ("falling", "flat", "rising")]
    codes = np.sign(columns["close"].values - columns["open"].values) + 1
    columns["trend"] = Column("text", codes, phrase("families.trend"), trends)
    rest = [Say(key, keep=True) for key in ("open", "high", "low")]
    layer.readings = [
        Reading([Say("value"), Say(key, keep=True), Say("trend", optional=True), *more], key, key)
        for key in PRICES
        for more in [[*rest, *others] if key == "close" else []]
    ]
    layer.rows = [Row(range(layer.total), n, primary=key == "close") for n, key in enumerate(PRICES)]
    layer.category, layer.measure, layer.ordered, layer.braille = "value", "close", True, "line"
    return layer
