"""What the families share: series laid end to end in one table."""

from __future__ import annotations

from collections import Counter
from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise
from typing import Any

import numpy as np

from ..errors import ChartError, check_size
from ..model import Column, Floats, Indices, Layer, Row, Say
from ..phrases import phrase, section

MOST_LISTED = 10


@dataclass(frozen=True, eq=False)
class Series:
    """Columns under MAIDR's point keys. One that the family does not know is spoken last, if it has a label."""

    columns: dict[str, Column]
    name: str | None = None
    colour: Any = None

    def __len__(self) -> int:
        return len(next(iter(self.columns.values()), ()))


def table(kind: str, series: Sequence[Series], *, series_label: str = "", grouped: bool = False) -> Layer:
    """A layer with its data but no way to walk it. Series names go in the column `z`, or `group` if `z` is taken."""
    lengths = [len(one) for one in series]
    check_size(sum(lengths))
    columns = {}
    for key in dict.fromkeys(key for one in series for key in one.columns):
        parts = [one.columns[key] if key in one.columns else Column.blank(len(one)) for one in series]
        if [len(part) for part in parts] != lengths:
            raise ChartError(
                f"In a {kind} layer, {key!r} has another length than the other fields. Give one per point."
            )
        columns[key] = Column.join(parts)
    layer = Layer(
        kind,
        section("types").get(kind, phrase("layers.unknown")),
        columns,
        sum(lengths),
        tuple(columns),
        groups=lengths if grouped else None,
    )
    for axis in "xy":
        if axis in columns:
            setattr(layer, f"{axis}_label", columns[axis].label)
            columns[axis] = columns[axis].named(columns[axis].label or phrase(f"layers.{axis}"))
    names = [""]
    if len(series) > 1 or any(one.name for one in series):
        names = distinct([one.name or phrase("layers.series", number=n) for n, one in enumerate(series, 1)])
        layer.series = "group" if "z" in columns else "z"
        codes = np.repeat(np.arange(len(series), dtype=np.float64), lengths)
        columns[layer.series] = Column("text", codes, series_label or phrase("layers.group"), names)
        layer.point = tuple(columns)
    layer.colours = {name: one.colour for name, one in zip(names, series, strict=False) if one.colour is not None}
    return layer


def unnamed(layer: Layer) -> Layer:
    """Takes the series names out of a table whose series are only rows of points."""
    if layer.series:
        del layer.columns[layer.series]
    layer.series, layer.point = None, tuple(layer.columns)
    layer.colours = {"": next(iter(layer.colours.values()))} if len(layer.colours) == 1 else {}
    return layer


def extend(layer: Layer, added: dict[str, Column]) -> None:
    """Appends points that are walked but are not data. A column that only one part has is missing in the other."""
    had, count = len(next(iter(layer.columns.values()))), len(next(iter(added.values())))
    for key in layer.columns | added:
        own = layer.columns[key] if key in layer.columns else added[key].like(np.full(had, np.nan))
        layer.columns[key] = Column.join([own, added.get(key, Column.blank(count))])


def listed(names: Sequence[str], count: int = 0) -> str:
    """`count` is how many there are, if `names` holds only the first."""
    spoken, more = ", ".join(names[:MOST_LISTED]), max(count, len(names)) - MOST_LISTED
    return phrase("layers.more", values=spoken, count=more) if more > 0 else spoken


def distinct(names: Sequence[str]) -> list[str]:
    seen: Counter[str] = Counter()
    found = []
    for name in names:
        seen[name] += 1
        found.append(name if seen[name] == 1 else phrase("layers.repeated", name=name, number=seen[name]))
    return found


def orient(layer: Layer, horizontal: bool) -> tuple[str, str]:
    """Sets and returns the category and the measure. In a horizontal layer they are `y` and `x`."""
    category, measure = ("y", "x") if horizontal else ("x", "y")
    layer.category, layer.measure = category, measure
    names = layer.columns[layer.series].labels if layer.series else ()
    bare = measure in layer.columns and not getattr(layer, f"{measure}_label")
    # A histogram's series is named after what was binned, not after the counts.
    if len(names) == 1 and bare and layer.type != "hist":
        # pandas names a lone series and leaves the axis bare: "count is 168" says more than "Y is 168".
        layer.columns[measure] = layer.columns[measure].named(names[0])
    if horizontal:
        layer.name = phrase("layers.horizontal", name=layer.name)
    return category, measure


def rows_of(layer: Layer) -> list[Row]:
    """A row for each series."""
    return [Row(range(*ends)) for ends in pairwise(accumulate(layer.groups or [layer.total], initial=0))]


def further(layer: Layer, said: Container[str]) -> list[Say]:
    """The series, then the labelled columns that the family has not spoken."""
    keys = sorted((key for key in layer.columns if key not in said), key=lambda key: key != layer.series)
    return [
        Say(key, optional=True, keep=key != layer.series)
        for key in keys
        if layer.columns[key].label and not (key == layer.series and layer.groups is None and _alone(layer, key))
    ]


def _alone(layer: Layer, key: str) -> bool:
    """One name for a whole flat layer is said with the layer, not at each point."""
    return len(layer.columns[key].labels) == 1


def add_up(column: Column, place: Indices) -> tuple[Column, Column]:
    """The total at each place, and wherever it leaves out missing parts, how many."""
    missing = np.isnan(column.values)
    totals = np.bincount(place, np.nan_to_num(column.values)).astype(np.float64)
    totals[np.bincount(place, ~missing) == 0] = np.nan
    gaps = np.ma.masked_equal(np.bincount(place, missing), 0)
    return column.like(totals), Column.numbers(gaps, phrase("layers.gaps"))


def percentages(parts: Floats, wholes: Floats | float, label: str) -> Column:
    with np.errstate(all="ignore"):
        return replace(Column.numbers(parts / wholes, label), format={"scale": 100, "suffix": "%"})


def differences(a: Floats, b: Floats) -> Floats:
    """`a - b` without the noise of binary fractions: 78.4 - 71.2 is 7.2."""
    with np.errstate(all="ignore"):
        digits = 14 - np.floor(np.log10(np.fmax(np.abs(a), np.abs(b))))
        scale = 10.0**digits
        found: Floats = np.where((digits > 0) & (digits < 23), np.round((a - b) * scale) / scale, a - b)
    return np.where(np.isinf(found), np.nan, found)
