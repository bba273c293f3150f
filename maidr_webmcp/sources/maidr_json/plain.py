"""Python values as plain JSON, and the errors for those of the wrong shape."""

import math
from collections.abc import Mapping
from datetime import date, time, timedelta
from decimal import Decimal
from itertools import chain, filterfalse
from numbers import Real
from types import NoneType
from typing import Any

import numpy as np

from ...errors import ChartError
from ...model.column import SAFE_INTEGER

_LONG = 100
_PANDAS_MISSING = ("NAType", "NaTType")
_PANDAS_TEXT = ("Period", "Interval")


def plain(value: Any, place: str) -> Any:
    """A copy in which NaN and infinity are null, and dates and integers past 2**53 are strings."""
    kind = type(value)
    if value is None or kind is str or kind is bool:
        return value
    if kind is float:
        return value if math.isfinite(value) else None
    if kind is int:
        return value if abs(value) <= SAFE_INTEGER else str(Decimal(value))
    if isinstance(value, (list, tuple)):
        return (len(value) >= _LONG and _quick_copy(value)) or [plain(item, place) for item in value]
    if kind is dict or isinstance(value, Mapping):
        return {str(key): plain(item, place) for key, item in value.items()}
    return _foreign(value, place)


def _quick_copy(items: list[Any] | tuple[Any, ...]) -> list[Any] | None:
    """A long list of flat points or of scalars that is plain already, checked and copied without a Python loop."""
    points = set(map(type, items)) == {dict}
    values = list(chain.from_iterable(map(dict.values, items))) if points else items
    types = set(map(type, values))
    if not types <= {str, int, float, bool, NoneType} or (points and set(map(type, set().union(*items))) != {str}):
        return None
    numbers = values if types <= {int, float} else filter(None, filterfalse(str.__instancecheck__, values))
    try:
        if not np.abs(np.fromiter(numbers, np.float64)).max(initial=0) <= SAFE_INTEGER:
            return None
    except OverflowError:
        return None
    return list(map(dict.copy, items) if points else items)


def _foreign(value: Any, place: str) -> Any:
    if type(value).__name__ in _PANDAS_MISSING or value is np.ma.masked:
        return None
    if isinstance(value, np.datetime64):
        return None if np.isnat(value) else str(np.datetime_as_string(value, "auto"))
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, timedelta | np.timedelta64) or type(value).__name__ in _PANDAS_TEXT:
        return None if str(value) == "NaT" else str(value)
    if isinstance(value, np.bool_):
        return bool(value)
    if isinstance(value, str):
        return "".join(value)
    if isinstance(value, int | np.integer):
        return plain(int(value), place)
    if isinstance(value, np.float32 | np.float16):
        return plain(float(str(value)), place)
    if isinstance(value, Real | Decimal):
        return plain(float(value), place)
    if isinstance(value, np.ndarray) and not value.ndim:
        return plain(value[()], place)
    if (items := as_list(value)) is not None:
        return plain(items, place)
    raise wrong(place, value, "a number, text, a date or null")


def as_list(value: Any) -> list[Any] | None:
    """The items of a list, tuple, array or pandas Series."""
    if isinstance(value, list):
        return value
    if isinstance(value, np.ndarray) and value.ndim and (value.dtype == np.float64 or value.dtype.kind in "iubUO"):
        return list(value.tolist())
    if isinstance(value, tuple | range) or (isinstance(value, np.ndarray) and value.ndim):
        return list(value)
    return list(value) if getattr(value, "ndim", None) == 1 else None


def need_list(value: Any, place: str, wanted: str) -> list[Any]:
    if (items := as_list(value)) is None:
        raise wrong(place, value, wanted)
    return items


def need_object(value: Any, place: str, wanted: str) -> Mapping[str, Any]:
    if not isinstance(value, Mapping):
        raise wrong(place, value, wanted)
    return value


def text(value: Any, place: str) -> str:
    """A label or a name. Null is empty."""
    if type(value) is str:
        return value
    value = plain(value, place)
    if isinstance(value, dict | list):
        raise wrong(place, value, "text")
    return "" if value is None else spelled(value)


def spelled(value: str | float) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return str(int(value) if isinstance(value, float) and value.is_integer() and abs(value) < 1e16 else value)


def wrong(place: str, value: Any, wanted: str) -> ChartError:
    names = {dict: "an object", list: "a list", str: "text", int: "a number", float: "a number", bool: "true or false"}
    found = "missing" if value is None else names.get(type(value), f"a {type(value).__name__}")
    return ChartError(f"{place} is {found}. Give {wanted}.")
