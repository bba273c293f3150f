"""plotnine draws on plain number axes. Its own scales say what the numbers stand for."""

from dataclasses import replace
from typing import Any

import numpy as np
from matplotlib.axis import Axis

from ....model import Column, Floats
from .. import dates, ticks
from ..numbers import floats, tidy
from ..scale import Scale


class GrammarScale(Scale):
    def __init__(self, axis: Axis, name: str, view: Any, label: str) -> None:
        super().__init__(axis, name)
        self.label, self.notes = label, []
        self.scale, self.continuous = view.scale, is_continuous(view.scale)
        self.trans: Any = getattr(view.scale, "_trans", None)
        self.slotted = not self.continuous
        self.dated = type(self.trans).__name__ == "datetime_trans"
        drawn = ticks.labels(axis)
        self.names, self.format, self.mirrored = {}, {}, False
        if self.slotted:
            self.names = {float(at): str(level) for at, level in enumerate(view.limits, 1)} | drawn
        elif not self.dated and drawn:
            values = untransformed(self.scale, floats(list(drawn)))
            self.format = (
                ticks.number_format(dict(zip(values.tolist(), drawn.values(), strict=True)), exact=False) or {}
            )

    def measure(self, positions: Any, given: Any = None) -> Column:
        if self.dated:
            return dates.from_days(floats(positions), self.trans.tz).named(self.label)
        return super().measure(positions)

    @property
    def is_linear(self) -> bool:
        return self.trans is None or bool(self.trans.transform_is_linear)

    def thickness(self, low: Floats, high: Floats) -> Floats:
        """A stacked part's own value, as a position. On a log scale it is the values that add up, not the lengths."""
        if self.is_linear:
            return tidy(np.where(low < 0, low - high, high - low), np.fmax(abs(low), abs(high)))
        top = untransformed(self.scale, high)
        with np.errstate(divide="ignore"):
            return floats(self.trans.transform(tidy(top - untransformed(self.scale, low), 8 * top)))

    def lengths(self, values: Floats, given: Any = None) -> Column:
        column = super().lengths(values if self.dated else untransformed(self.scale, values))
        return replace(column, log="log" in type(self.trans).__name__)


def is_continuous(scale: Any) -> bool:
    return hasattr(scale, "_trans")


def untransformed(scale: Any, values: Floats) -> Floats:
    trans = getattr(scale, "_trans", None)
    if trans is None or type(trans).__name__ == "identity_trans":
        return values
    undone = np.asarray(trans.inverse(values))
    if undone.dtype.kind != "f":
        raise TypeError(f"{type(trans).__name__} does not give numbers.")
    return tidy(undone, 8 * undone)
