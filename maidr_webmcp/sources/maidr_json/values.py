"""The values of one key as a column: numbers, dates or text."""

import math
import re
from dataclasses import replace
from types import NoneType
from typing import Any, Literal

import numpy as np

from ...model import Column, Floats
from ...model.column import SAFE_INTEGER
from .plain import spelled

Role = Literal["number", "position", "any", "text"]
"""What a key must be. A position is a number or a date if most of its values are, since gaps may be spelled out."""

_NUMBER = re.compile(r"\s*[-+\u2212]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?\s*", re.ASCII)
_DATE = re.compile(
    r"(\d{4}-\d\d(?:-\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d{1,9})?)?)?)?)(Z|[-+]\d\d:?\d\d)?",
    re.ASCII,
)
_NOT_A_NUMBER = {"", "-", "n/a", "na", "nan", "nat", "none", "null", "inf", "-inf", "infinity", "-infinity"}


def plain_numbers(values: list[Any], types: set[type]) -> Column | None:
    """The fast path: numbers that float64 holds exactly."""
    if not types <= {int, float, np.float64, NoneType}:
        return None
    try:
        floats = np.array(values, dtype=np.float64)
    except OverflowError:
        return None
    floats[np.isinf(floats)] = np.nan
    return None if int in types and (np.abs(floats) > SAFE_INTEGER).any() else Column("number", floats)


def parse(values: list[Any], role: Role) -> tuple[Column, bool]:
    """A column from plain scalars, and whether it gives each of them back exactly."""
    types = set(map(type, values))
    if role != "text" and (numbers := plain_numbers(values, types)) is not None:
        return numbers, True
    if bool in types:
        values = [spelled(value) if isinstance(value, bool) else value for value in values]
    codes = {value: code for code, value in enumerate(dict.fromkeys(values))}
    column, exact = _parse_distinct(list(codes), role)
    if len(codes) < len(values):
        column = column.take(np.fromiter(map(codes.__getitem__, values), np.intp, len(values)))
    return column, exact and bool not in types


def number(value: object) -> float:
    """NaN for whatever is not plainly a number: "1,234" may mean two things."""
    if isinstance(value, str):
        value = float(value.replace("\u2212", "-")) if _NUMBER.fullmatch(value) else None
    known = isinstance(value, int | float) and not isinstance(value, bool) and math.isfinite(value)
    return float(value) if known else math.nan  # type: ignore[arg-type]


def walls(column: Column) -> Floats:
    """Its values, with dates as the clock on the wall showed them."""
    return column.values if column.offsets is None else column.values + column.offsets * 60_000


def _parse_distinct(values: list[Any], role: Role) -> tuple[Column, bool]:
    if role in ("any", "position") and (dates := _dates(values)) is not None:
        return dates, True
    if role == "number" or (role != "text" and _numeric(values, role)):
        floats = np.array([number(value) for value in values], dtype=np.float64)
        written = Column.texts(value if isinstance(value, str) else None for value in values)
        return Column("number", floats, shown=written if written.labels else None), True
    if (types := set(map(type, values))) == {str}:
        return Column("text", np.arange(len(values), dtype=np.float64), labels=values), True
    return Column.texts(None if value is None else spelled(value) for value in values), types <= {str, NoneType}


def _numeric(values: list[Any], role: Role) -> bool:
    numbers = words = 0
    for value in values:
        if isinstance(value, str) and not _NUMBER.fullmatch(value):
            if role == "any":
                return False
            words += value.strip().lower() not in _NOT_A_NUMBER
        elif value is not None:
            numbers += 1
    return numbers > words or not words


def _dates(values: list[Any]) -> Column | None:
    """Dates are spoken as written, so they keep their text unless the column would spell them the same way."""
    clocks, zones = [], []
    for value in values:
        match = _DATE.fullmatch(value) if isinstance(value, str) else None
        if match is None and value is not None:
            return None
        clocks.append(match[1] if match else "NaT")
        zones.append(match[2] if match else "")
    widths = {len(wall) for wall in clocks} - {len("NaT")}
    kinds = set(zones) - {""}
    # "2019-20" is a season, so "2010-11" beside it is no month either: one bad date makes all of them text.
    if not widths or (None in kinds and len(kinds) > 1) or (kinds != {None} and min(widths) <= len("2000-01-01")):
        return None
    try:
        moments = np.array(clocks, dtype="datetime64[us]")
    except ValueError:
        return None
    offsets = None
    if kinds != {None}:
        minutes = {zone: _minutes(zone) for zone in set(zones)}
        offsets = np.array([minutes[zone] for zone in zones], dtype=np.float64)
        moments = moments - offsets.astype("timedelta64[m]")
    column = Column.dates(moments, offsets=offsets, unit="M" if widths == {len("2000-01")} else None)
    spelling = {"M": 7, "D": 10, "s": 19, "ms": 23, "us": None}[column.unit]
    if offsets is None and widths == {spelling} and not any(" " in wall for wall in clocks):
        return column
    return replace(column, shown=Column.texts(values))


def _minutes(zone: str) -> int:
    return 0 if len(zone) < 2 else int(zone[:3]) * 60 + int(zone[0] + zone[-2:])
