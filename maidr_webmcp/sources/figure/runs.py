"""One series of bars or bins."""

from collections.abc import Sequence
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
    name: str | None = None
    colour: str | None = None
    names: Column | None = None
    """Each bar's name, where they differ."""
    colours: Column | None = None
    """Each bar's colour, where they differ."""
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
    gathered: bool = False
    """Its bars were picked from several calls, or from one that drew other series too."""

    @property
    def middle(self) -> Floats:
        return (self.start + self.end) / 2

    def each_name(self) -> list[str | None]:
        return self._each(self.names, self.name)

    def each_colour(self) -> list[str | None]:
        return self._each(self.colours, self.colour)

    def palette(self) -> dict[str | None, str | None]:
        """The colour of each name that has only one."""
        found: dict[str | None, str | None] = {}
        for name, colour in set(zip(self.each_name(), self.each_colour(), strict=True)):
            found[name] = None if name in found else colour
        return found

    def _each(self, column: Column | None, common: str | None) -> list[str | None]:
        if column is None:
            return [common] * len(self.value)
        labels = [*column.labels, None]
        return [labels[code] for code in np.nan_to_num(column.values, nan=-1).astype(int).tolist()]

    def describe(self, names: Sequence[str | None], colours: Sequence[str | None]) -> None:
        """Takes each bar's name and colour."""
        self.name, self.names = (names[0], None) if len(set(names)) == 1 else (None, Column.texts(names))
        self.colour, self.colours = (colours[0], None) if len(set(colours)) == 1 else (None, Column.texts(colours))

    def part(self, index: Indices) -> "Run":
        """Some of the bars, as a series of their own."""
        part = self.take(index)
        part.describe(part.each_name(), part.each_colour())
        part.bounds = [bounds for bounds in part.bounds if np.isfinite([bounds.low, bounds.high]).any()]
        if len(self.artists) == len(self.value):
            part.artists = [self.artists[number] for number in index]
        return part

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
            colours=self.colours and self.colours.take(index),
            given=None if self.given is None else self.given[index],
            bounds=[bounds.take(index) for bounds in self.bounds],
            amounts=None if self.amounts is None else self.amounts[index],
            anchors=None if self.anchors is None else self.anchors[index],
        )
