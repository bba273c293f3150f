"""An axis format, checked so that the browser's Intl accepts it."""

import re
from collections.abc import Callable
from typing import Any


def _one_of(*allowed: object) -> Callable[[Any], bool]:
    return lambda value: any(value == option and type(value) is type(option) for option in allowed)


def _matches(pattern: str) -> Callable[[Any], bool]:
    return lambda value: isinstance(value, str) and re.fullmatch(pattern, value, re.ASCII) is not None


_DIGITS, _NAMES = ("numeric", "2-digit"), ("long", "short", "narrow")
_STYLES = ("dateStyle", "timeStyle")
_DATE_PARTS = {
    **dict.fromkeys(("year", "day", "hour", "minute", "second"), _one_of(*_DIGITS)),
    **dict.fromkeys(("weekday", "era"), _one_of(*_NAMES)),
    "month": _one_of(*_DIGITS, *_NAMES),
    "timeZoneName": _one_of("long", "short"),
}
_DATE_OPTIONS = {
    **_DATE_PARTS,
    **dict.fromkeys(_STYLES, _one_of("full", "long", "medium", "short")),
    "hour12": _one_of(True, False),
    "timeZone": _one_of("UTC"),
}


def _date_options(options: Any) -> bool:
    return (
        isinstance(options, dict)
        and all(key in _DATE_OPTIONS and _DATE_OPTIONS[key](value) for key, value in options.items())
        and not (options.keys() & _STYLES and options.keys() & _DATE_PARTS)
    )


_RULES = {
    "type": _one_of("currency", "percent", "fixed", "number", "date", "scientific"),
    "decimals": _one_of(*range(21)),
    "currency": _matches("[A-Za-z]{3}"),
    "locale": _matches(r"[A-Za-z]{2,3}(-[A-Za-z]{4})?(-[A-Za-z]{2}|-\d{3})?"),
    "dateOptions": _date_options,
}


def checked_format(given: Any) -> dict[str, Any] | None:
    """None where it cannot be applied whole. Half a format could name the wrong currency, and code is never run."""
    if not isinstance(given, dict) or given.get("function"):
        return None
    known = {key: value for key, value in given.items() if key in _RULES and value is not None}
    if isinstance(known.get("decimals"), str | float) and re.fullmatch(r"[0-9]{1,2}(\.0)?", str(known["decimals"])):
        known["decimals"] = int(float(known["decimals"]))
    return known if all(_RULES[key](value) for key, value in known.items()) else None
