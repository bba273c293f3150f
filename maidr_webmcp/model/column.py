"""One field of every point in a layer."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..phrases import phrase

Floats = NDArray[np.float64]
Indices = NDArray[np.integer[Any]]
DateUnit = Literal["Y", "M", "D", "s", "ms", "us"]

SAFE_INTEGER = 2**53 - 1
_UNITS: tuple[DateUnit, ...] = ("Y", "M", "D", "s", "ms", "us")


@dataclass(frozen=True, eq=False)
class Column:
    """`values` holds numbers, milliseconds since 1970, or positions in `labels`. NaN is a missing value."""

    kind: Literal["number", "date", "text"]
    values: Floats
    label: str = ""
    """What the reader hears before a value: the axis label."""
    labels: Sequence[str] = ()
    format: Mapping[str, Any] = field(default_factory=dict)
    """MAIDR's `type`, `decimals`, `currency`, `locale` and `dateOptions`, or our `scale`, `prefix` and `suffix`.
    The type `iso` has a date spoken as it is written."""
    shown: Column | None = None
    """Text that stands for a value wherever it is not missing: "n/a", a level's name, an integer past 2**53."""
    unit: DateUnit = "D"
    offsets: Floats | None = None
    """Minutes east of UTC, for dates that have a time zone. Without them a date is a wall-clock time."""
    log: bool = False

    @staticmethod
    def numbers(values: ArrayLike, label: str = "") -> Column:
        """Masked and infinite values become missing. Integers that float64 would round keep their digits."""
        given: Any = np.ma.ravel(np.ma.asarray(values))
        floats = np.ma.filled(given.astype(np.float64), np.nan)
        floats[np.isinf(floats)] = np.nan
        shown = None
        if given.dtype.kind in "iu" and (large := np.abs(floats) > SAFE_INTEGER).any():
            shown = Column.texts(str(v) if big else None for v, big in zip(given.tolist(), large, strict=True))
        return Column("number", floats, label, shown=shown)

    @staticmethod
    def texts(values: Iterable[str | None], label: str = "") -> Column:
        codes: dict[str, int] = {}
        found = [np.nan if value is None else codes.setdefault(value, len(codes)) for value in values]
        return Column("text", np.array(found, dtype=np.float64), label, list(codes))

    @staticmethod
    def dates(
        values: NDArray[np.datetime64], label: str = "", offsets: Floats | None = None, unit: DateUnit | None = None
    ) -> Column:
        """`values` are UTC where `offsets` is given. The default unit is the coarsest exact one, up to days."""
        present = ~np.isnat(values)
        micros = values.astype("datetime64[us]").astype(np.int64)
        if unit is None:
            wall = micros[present] + (0 if offsets is None else (offsets[present] * 60e6).astype(np.int64))
            steps: dict[DateUnit, int] = {"D": 86_400_000_000, "s": 1_000_000, "ms": 1_000, "us": 1}
            unit = next(name for name, step in steps.items() if not (wall % step).any())
        return Column("date", np.where(present, micros / 1000, np.nan), label, unit=unit, offsets=offsets)

    @staticmethod
    def join(parts: Sequence[Column]) -> Column:
        """End to end, with the first part's label and format. Parts of different kinds become text."""
        if len(parts) == 1:
            return parts[0]
        filled = [part for part in parts if not np.isnan(part.values).all()] or [parts[0]]
        first = filled[0]
        if any(part.kind != first.kind for part in filled):
            items = (part.item(i) for part in parts for i in range(len(part)))
            return Column.texts((None if item is None else str(item) for item in items), first.label)
        if first.kind == "text" and all(part.labels is first.labels for part in filled):
            return replace(first, values=np.concatenate([part.values for part in parts]))
        if first.kind == "text":
            codes: dict[str, int] = {}
            pieces = []
            for part in parts:
                recode = np.array([*(codes.setdefault(text, len(codes)) for text in part.labels), np.nan])
                pieces.append(recode[np.nan_to_num(part.values, nan=-1).astype(np.intp)])
            return replace(first, values=np.concatenate(pieces), labels=list(codes))
        shown = offsets = None
        if any(part.shown is not None for part in parts):
            shown = Column.join([Column.blank(len(p), "text") if p.shown is None else p.shown for p in parts])
        if any(part.offsets is not None for part in parts):
            offsets = np.concatenate([np.zeros(len(p)) if p.offsets is None else p.offsets for p in parts])
        unit = max((part.unit for part in filled), key=_UNITS.index)
        return replace(first, values=np.concatenate([p.values for p in parts]), shown=shown, offsets=offsets, unit=unit)

    @staticmethod
    def blank(length: int, kind: Literal["number", "text"] = "number") -> Column:
        return Column(kind, np.full(length, np.nan))

    def __len__(self) -> int:
        return len(self.values)

    def named(self, label: str) -> Column:
        return replace(self, label=label)

    def like(self, values: Floats) -> Column:
        """Other values on the same axis."""
        offsets = self.offsets if len(values) == len(self) else None
        return replace(self, values=values, shown=None, offsets=offsets)

    def take(self, index: Indices | NDArray[np.bool_] | slice) -> Column:
        return replace(
            self,
            values=self.values[index],
            shown=None if self.shown is None else self.shown.take(index),
            offsets=None if self.offsets is None else self.offsets[index],
        )

    def at(self, points: range | Indices) -> Floats:
        """The values of some points. A stretch of them is not copied."""
        if isinstance(points, range) and points.step == 1:
            return self.values[points.start : points.stop]
        return self.values[points]

    def item(self, index: int) -> str | float | None:
        """One value as plain JSON. A date is an ISO 8601 string."""
        if self.shown is not None and (text := self.shown.item(index)) is not None:
            return text
        value = float(self.values[index])
        if np.isnan(value):
            return None
        if self.kind == "number":
            return int(value) if value.is_integer() and abs(value) <= SAFE_INTEGER else value
        if self.kind == "text":
            return self.labels[int(value)]
        offset = 0 if self.offsets is None else int(self.offsets[index])
        wall = str(np.datetime_as_string(np.datetime64(round((value + offset * 60_000) * 1000), "us"), self.unit))
        if self.offsets is None or "T" not in wall:
            return wall
        return f"{wall}{'-' if offset < 0 else '+'}{abs(offset) // 60:02}:{abs(offset) % 60:02}"

    def words(self, index: int) -> str:
        """One value for a sentence."""
        item = self.item(index)
        if item is None:
            return phrase("layers.missing")
        return item if isinstance(item, str) else self.number_words(item)

    def number_words(self, value: float) -> str:
        percent = self.format.get("type") == "percent"
        value *= 100 if percent else self.format.get("scale", 1)
        if value and not 1e-4 <= abs(value) < 1e16:
            digits = f"{value:.6g}"
        else:
            decimals = max(2, 5 - int(np.floor(np.log10(abs(value) or 1))))
            digits = f"{value + 0.0:{',' if abs(value) >= 10_000 else ''}.{decimals}f}".rstrip("0").rstrip(".")
        currency = f" {self.format.get('currency', 'USD')}" if self.format.get("type") == "currency" else ""
        return f"{self.format.get('prefix', '')}{digits}{'%' if percent else self.format.get('suffix', currency)}"
