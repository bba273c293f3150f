"""One series of bars or bins."""

from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from matplotlib.artist import Artist

from ...model import Column, Floats, Indices
from . import error_bars


@dataclass(eq=False)
class Run:
    artists: list[Artist]
    horizontal: bool
    start: Floats
    end: Floats
    base: Floats
    value: Floats
    name: str | None
    colour: str | None
    names: Column | None = None
    """Where the legend tells the bars of one call apart."""
    given: Any = None
    edges: Floats | None = None
    """Of bins, where it is known that these are bins."""
    bounds: list[error_bars.Bounds] = field(default_factory=list)
    amounts: Floats | None = None
    """What the bars stand for, where that is not their length."""
    anchors: Floats | None = None
    """The places that the bars were given, where they were drawn from there and not about there."""
    placed: bool = False
    """It is known whether they were drawn from their places or about them."""

    @property
    def middle(self) -> Floats:
        return (self.start + self.end) / 2

    def each_name(self) -> list[str | None]:
        if self.names is None:
            return [self.name] * len(self.value)
        return [None if np.isnan(code) else self.names.labels[int(code)] for code in self.names.values]

    def in_order(self) -> "Run":
        """Along the axis, without the bars that have no place on it."""
        return self.take(np.argsort(self.middle, kind="stable")[: np.isfinite(self.middle).sum()])

    def take(self, index: Indices) -> "Run":
        return replace(
            self,
            start=np.minimum(self.start, self.end)[index],
            end=np.maximum(self.start, self.end)[index],
            base=self.base[index],
            value=self.value[index],
            names=self.names and self.names.take(index),
            given=None if self.given is None else self.given[index],
            bounds=[bounds.take(index) for bounds in self.bounds],
            amounts=None if self.amounts is None else self.amounts[index],
            anchors=None if self.anchors is None else self.anchors[index],
        )
