"""What the tick labels say about an axis: names for its places, or a way to write its numbers."""

import re
from collections.abc import Mapping
from functools import partial
from typing import Any

import numpy as np
from matplotlib import ticker
from matplotlib.axis import Axis
from matplotlib.category import StrCategoryFormatter, UnitData

from ...phrases import phrase
from .speech import speakable
from .watchers import recorded

_PLAIN = (ticker.ScalarFormatter, ticker.LogFormatter, ticker.LogitFormatter)
_NUMBER = re.compile(r"(-?)([^\d+.-]*)([+-]?(?:\d{1,3}(?:,\d{3})+|\d*)(?:\.(\d+))?)(?<=\d)(?:[eE]([+-]?\d+))?(\D*)")
_MULTIPLES = {"k": 1e3, "K": 1e3, "M": 1e6, "m": 1e6, "B": 1e9, "bn": 1e9, "G": 1e9, "T": 1e12}


def categories(axis: Axis) -> dict[float, str]:
    units = axis.get_units()  # type: ignore[no-untyped-call]
    if not isinstance(units, UnitData):
        return {}
    mapping: dict[str | bytes, int] = units._mapping
    return {
        float(at): speakable(name if isinstance(name, str) else name.decode()) or phrase("figures.unnamed")
        for name, at in mapping.items()
    }


def _listed(formatter: Any) -> Mapping[float, str] | None:
    """The table that `set_ticklabels` leaves, which outlives a later thinning of the ticks."""
    function = getattr(formatter, "func", None)
    if isinstance(function, partial) and function.func.__name__ == "_format_with_dict":
        table: Mapping[float, str] = function.args[0]
        return table
    return None


def is_fixed(axis: Axis) -> bool:
    formatter = axis.get_major_formatter()
    return isinstance(formatter, ticker.FixedFormatter | ticker.NullFormatter) or _listed(formatter) is not None


def labels(axis: Axis) -> dict[float, str]:
    """The author's own tick labels, by position. Empty where matplotlib writes plain numbers."""
    formatter = axis.get_major_formatter()
    full: dict[float, str] = recorded(axis, "names") or {}
    if isinstance(formatter, ticker.NullFormatter):
        return full
    if isinstance(formatter, (*_PLAIN, StrCategoryFormatter)) and not isinstance(formatter, ticker.EngFormatter):
        return {}
    if (table := _listed(formatter)) is None:
        places = list(axis.get_majorticklocs())
        table = dict(zip(places, formatter.format_ticks(places), strict=True))
    drawn = {float(at): text for at, label in table.items() if (text := speakable(str(label)))}
    return full if full and all(full.get(at, text) == text for at, text in drawn.items()) else drawn


def number_format(ticks: Mapping[float, str], exact: bool) -> dict[str, Any] | None:
    """The scale, prefix and suffix that turn each position into its label, or None if the labels are not that.

    A formatter rounds. A list of labels must be `exact`: a heatmap's row "0" lies at 0.5, and is a name.
    """
    parsed = [_NUMBER.fullmatch(text.replace("\N{MINUS SIGN}", "-")) for text in ticks.values()]
    found = [match for match in parsed if match]
    if len(found) < len(parsed) or not found:
        return None
    places = np.array(list(ticks))
    powers = np.array([10.0 ** int(m[5] or 0) for m in found])
    written = np.array([float(m[3].replace(",", "")) * (-1 if m[1] else 1) for m in found]) * powers
    rounding = np.array([(1e-6 if exact else 0.5001) * 10.0 ** -len(m[4] or "") for m in found]) * powers
    telling = [m for m, at in zip(found, places, strict=True) if at] or found
    prefixes, suffixes = {m[2] for m in telling}, {m[6] for m in telling}
    if len(prefixes) > 1:
        return None
    affixes = {"prefix": prefix} if (prefix := prefixes.pop()) else {}
    if len(suffixes) > 1:
        multiples = np.array([_MULTIPLES.get(m[6].strip(), 1) for m in found])
        return affixes if (np.abs(written * multiples - places) <= rounding * multiples).all() else None
    affixes |= {"suffix": suffix} if (suffix := suffixes.pop()) else {}
    for scale in (1, 100, 1e-3, 1e-6, 1e-9, 1e-12, 1e3, 1e6):
        if (np.abs(written - places * scale) <= rounding).all() and (written.any() or not places.any()):
            return affixes if scale == 1 else affixes | {"scale": scale}
    return None


def as_number(text: str) -> float | None:
    try:
        return float(text.replace("\N{MINUS SIGN}", "-").replace(",", ""))
    except ValueError:
        return None
