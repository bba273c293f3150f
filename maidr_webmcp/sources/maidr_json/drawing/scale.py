"""One axis: where values lie on it, and its ticks."""

from __future__ import annotations

from collections import Counter
from itertools import count, islice
from math import ceil
from typing import Any

import numpy as np
from matplotlib.axis import Axis
from matplotlib.ticker import FuncFormatter, MaxNLocator

from ....model import Column, Floats, Indices
from ..values import number, walls
from .lettering import LETTER, LITERAL, SMALL, lettered

_FARTHEST = 1e150
_MOST_BANDS = 5000
_MOST_NAMES = 12
_TICK_LETTERS = 22
_LINE = 0.19
_DATE_STEPS: list[tuple[Any, float]] = [("Y", 31.6e9), ("M", 2.63e9), ("D", 864e5), ("h", 36e5), ("m", 6e4), ("s", 1e3)]


def banded(places: Column) -> Column:
    """A place for each value. Numbers and dates keep their axis if they are in order and none is crowded out."""
    gaps = np.diff(places.values)
    if places.kind != "text":
        ordered = len(gaps) and (gaps > 0).all() and gaps.sum() <= gaps.min() * (5 * len(gaps) + 30)
        if len(places) > _MOST_BANDS or (ordered and (places.shown is None or places.kind == "date")):
            return places
    return named_bands(places)


def named_bands(places: Column) -> Column:
    """Evenly spaced places, one for each value, even where a value repeats."""
    if places.kind == "text" and np.array_equal(places.values, np.arange(len(places.labels))):
        return places
    labels = [places.words(index) for index in range(len(places))]
    return Column("text", np.arange(len(places), dtype=np.float64), places.label, labels)


class Scale:
    def __init__(self, column: Column, label: str, options: dict[str, Any]) -> None:
        self.column, self.label, self.options = column, label, options
        self.bands: dict[Any, int] = {}
        """Places by name or, where a name stands at several, by the name and its count."""
        self.low, self.high, self.lowest_positive = np.inf, -np.inf, np.inf
        self.tight = False
        self.ticks: dict[float, str] = {}
        """Names at uneven places, in place of the usual ticks."""
        self.reverse = options.get("reverse") is True

    def takes(self, column: Column, label: str) -> bool:
        same = column.kind == self.column.kind and column.log == self.column.log
        return same and (label == self.label or not label or not self.label)

    def place(self, column: Column) -> Floats:
        if column.kind != "text":
            return walls(column)
        if not self.bands and len(first := dict(zip(column.labels, count()))) == len(column.labels):
            self.bands = first
            return column.values
        seen: Counter[str] = Counter()
        slots = []
        for text in column.labels:
            seen[text] += 1
            slots.append(self.bands.setdefault(text if seen[text] == 1 else (text, seen[text]), len(self.bands)))
        codes: Indices = np.nan_to_num(column.values, nan=-1).astype(np.intp)
        return np.array([*slots, np.nan])[codes]

    def name_ticks(self, column: Column) -> None:
        """Where names stand for a few numbers, the ticks carry the names."""
        places, firsts = np.unique(column.values, return_index=True)
        if column.kind == "number" and len(places) <= _MOST_NAMES:
            self.ticks = {at: column.words(int(i)) for at, i in zip(places, firsts, strict=True) if not np.isnan(at)}

    def cover(self, values: Any) -> Floats:
        """Widens the axis to hold `values`, and returns them within the range that can be drawn."""
        drawn: Floats = np.clip(np.asarray(values, dtype=np.float64), -_FARTHEST, _FARTHEST)
        if drawn.size:
            self.low = np.fmin(self.low, np.fmin.reduce(drawn, axis=None))
            self.high = np.fmax(self.high, np.fmax.reduce(drawn, axis=None))
        if self.column.log:
            self.lowest_positive = min(self.lowest_positive, drawn[drawn > 1 / _FARTHEST].min(initial=np.inf))
        return drawn

    @property
    def log(self) -> bool:
        return self.column.log and self.column.kind == "number" and bool(np.isfinite(self.lowest_positive))

    def limits(self) -> tuple[float, float]:
        if self.bands:
            self.cover([-0.5, len(self.bands) - 0.5])
        low, high = (self.low, self.high) if self.low <= self.high else (0.0, 1.0)
        if self.log:
            low, high = self.lowest_positive / 1.5, high * 1.5
        elif high - low <= max(abs(high) * 1e-13, 1 / _FARTHEST):
            pad = 864e5 if self.column.kind == "date" else max(abs(high) * 0.05, 0.5)
            low, high = low - pad, high + pad
        elif not (self.tight or self.bands):
            pad = (high - low) * 0.05
            low, high = low - pad * (low != 0 or self.column.kind == "date"), high + pad
        if self.column.kind == "number" and not self.log:
            wider = np.clip([number(self.options.get("min")), number(self.options.get("max"))], -_FARTHEST, _FARTHEST)
            low, high = np.fmin(low, wider[0]), np.fmax(high, wider[1])
        return (high, low) if self.reverse else (low, high)

    def letters(self) -> int:
        """How long its tick labels are."""
        if self.ticks:
            return min(max(map(len, self.ticks.values())), 12)
        if self.column.kind == "text":
            return min(max(map(len, map(_name, islice(reversed(self.bands), _MOST_BANDS))), default=0), _TICK_LETTERS)
        return 16 if self.column.kind == "date" else 7

    def slanted(self, inches: float) -> bool:
        return self.column.kind == "text" and self.letters() * LETTER * min(len(self.bands), 8) > inches * 0.95

    def draw(self, axis: Axis, inches: float, across: bool) -> None:
        """`across` is true of the axis that runs across the page."""
        axis.set_label_text(lettered(self.label, int(inches * 11)), **LITERAL)
        axis.set_tick_params(labelsize=SMALL)
        if self.column.kind == "number" and not self.ticks:
            if not self.log:
                axis.set_major_locator(
                    MaxNLocator(max(2, min(8, int(inches * (1.4 if across else 2.2)))), steps=[1, 2, 5, 10])
                )
            if self.column.format.get("type") == "percent":
                axis.set_major_formatter(FuncFormatter(lambda value, _: self.column.number_words(value)))
            return
        style = dict(LITERAL)
        if self.column.kind == "date":
            places, texts = _date_ticks(min(self.limits()), max(self.limits()), max(2, int(inches / 1.2)))
        elif self.ticks:
            places, texts = (
                np.clip(list(self.ticks), -_FARTHEST, _FARTHEST).tolist(),
                [lettered(text, 12) for text in self.ticks.values()],
            )
        else:
            room = self.letters() * LETTER + 0.1 if across else _LINE
            if across and (self.slanted(inches) or len(self.bands) <= inches / 0.3 < len(self.bands) * room / 0.3):
                style |= {"rotation": 35, "ha": "right", "rotation_mode": "anchor"}
                room = 0.3
            names = list(self.bands)
            places = list(range(0, len(names), max(1, ceil(len(names) * room / inches))))
            texts = [lettered(_name(names[place]), _TICK_LETTERS) for place in places]
        axis.set_ticks(places, texts, **style)


def _name(band: str | tuple[str, int]) -> str:
    return band if isinstance(band, str) else band[0]


def _date_ticks(low: float, high: float, most: int) -> tuple[list[Any], list[str]]:
    unit, length = next((step for step in _DATE_STEPS if high - low >= 2 * step[1]), ("ms", 1.0))
    first, last = (
        np.datetime64(int(np.clip(end, -1e15, 1e15)), "ms").astype(f"datetime64[{unit}]") for end in (low, high)
    )
    ticks = np.arange(first + 1, last + 1, max(1, ceil(min(high - low, 2e15) / length / most)))
    texts = np.datetime_as_string(ticks.astype("datetime64[m]") if unit == "h" else ticks).tolist()
    return ticks.astype("datetime64[ms]").astype(np.float64).tolist(), [text.replace("T", "\n") for text in texts]
