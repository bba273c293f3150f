"""Positions on a date or period axis as dates."""

import sys
import warnings
from dataclasses import replace
from datetime import UTC, datetime, timedelta, tzinfo
from typing import Any

import numpy as np
from matplotlib import dates
from matplotlib.axis import Axis

from ...model import Column, Floats
from ...model.column import DateUnit

_DAY = 86_400_000_000
_FORMATTERS = (dates.DateFormatter, dates.AutoDateFormatter, dates.ConciseDateFormatter)
_CONVERTERS = {"DateConverter", "_SwitchableDateConverter"}


def is_dated(axis: Axis) -> bool:
    converters = {cls.__name__ for cls in type(axis.get_converter()).__mro__}
    return bool(converters & _CONVERTERS) or isinstance(axis.get_major_formatter(), _FORMATTERS)


def frequency(axis: Axis) -> Any:
    """Set where pandas drew a regular time series, whose positions count periods."""
    if type(axis.get_converter()).__name__ != "PeriodConverter":
        return None
    shared = (getattr(other, "freq", None) for other in axis._get_shared_axis())  # type: ignore[attr-defined]
    return getattr(axis, "freq", None) or next((freq for freq in shared if freq is not None), None)


def zone(axis: Axis) -> tzinfo | None:
    """The zone that the ticks are shown in. Naive dates are drawn as if they were UTC."""
    formatter = axis.get_major_formatter()
    shown = getattr(formatter, "tz", None) or getattr(formatter, "_tz", None)
    if isinstance(shown, tzinfo) and shown.utcoffset(None) != timedelta(0):
        return shown
    units = axis.get_units()  # type: ignore[no-untyped-call]
    return units if isinstance(units, tzinfo) else None


def from_days(days: Floats, tz: tzinfo | None) -> Column:
    present = np.isfinite(days)
    days = np.where(present, days, 0)
    midnight = np.floor(days)
    within = (days - midnight) * _DAY
    # A count of days resolves about a microsecond today, and less in other centuries.
    error = 2 * np.spacing(np.abs(days)) * _DAY + 0.5
    millis = np.round(within, -3)
    within = np.where(np.abs(within - millis) <= error, millis, np.round(within))
    epoch = np.array(dates.get_epoch(), "datetime64[us]").astype(np.int64)  # type: ignore[no-untyped-call]
    micros = midnight.astype(np.int64) * _DAY + within.astype(np.int64) + epoch
    moments = np.where(present, micros.astype("datetime64[us]"), np.datetime64("NaT", "us"))
    return Column.dates(moments, offsets=None if tz is None else _offsets(micros, tz))


def _offsets(micros: Any, tz: tzinfo) -> Floats:
    def minutes(moments: Any) -> Floats:
        start = datetime(1970, 1, 1, tzinfo=UTC)
        found = ((start + timedelta(microseconds=at)).astimezone(tz).utcoffset() for at in moments.tolist())
        return np.array([(offset or timedelta()) / timedelta(minutes=1) for offset in found])

    days, day = np.unique(micros // _DAY * _DAY, return_inverse=True)
    offsets = minutes(days)[day]
    changing = offsets != minutes(days + _DAY)[day]
    clock, minute = np.unique(micros[changing] // 60_000_000 * 60_000_000, return_inverse=True)
    offsets[changing] = minutes(clock)[minute]
    return offsets


def from_periods(ordinals: Floats, freq: Any) -> Column:
    present = np.isfinite(ordinals)
    counts = np.where(present, np.round(ordinals), 0).astype(np.int64)
    with warnings.catch_warnings(action="ignore", category=FutureWarning):  # pandas deprecates business days
        periods = sys.modules["pandas"].PeriodIndex.from_ordinals(counts, freq=freq)
        code = periods.freqstr.lstrip("0123456789")
        # A weekly series is dated by the day on which each week ends.
        moments = (periods.asfreq("D", "end") if code.startswith("W") else periods).to_timestamp().to_numpy()
    units: dict[str, DateUnit] = {"Y-DEC": "Y", "M": "M"}
    column = Column.dates(np.where(present, moments, np.datetime64("NaT", "us")), unit=units.get(code))
    if code[0] in "QY" and code not in units:
        names = (name if known else None for name, known in zip(periods.astype(str), present, strict=True))
        return replace(column, shown=Column.texts(names))
    return column


def from_seconds(seconds: Floats) -> Column:
    """Times of day, which sort as numbers and are written as on a clock."""
    distinct, index = np.unique(seconds, return_inverse=True)
    times = ((datetime.min + timedelta(seconds=at % 86_400)).time() if np.isfinite(at) else None for at in distinct)
    names = (None if at is None else at.isoformat("auto" if at.second or at.microsecond else "minutes") for at in times)
    return replace(Column.numbers(seconds), shown=Column.texts(names).take(index))
