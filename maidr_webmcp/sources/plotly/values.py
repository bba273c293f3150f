"""Plotly's properties, arrays and rich text as plain values."""

import base64
import html
import re
from typing import Any

import numpy as np

from ...errors import check_size
from ..maidr_json.plain import plain, spelled
from ..maidr_json.writing import Json, short_dates

_TAG = re.compile(r"</?(?:a|b|em|i|s|span|strong|sub|sup|u)(?:\s[^<>]*)?>", re.IGNORECASE)
_BREAK = re.compile(r"<br\s*/?>", re.IGNORECASE)


class Properties:
    def __init__(self, given: Json) -> None:
        self.given = given
        self._arrays: dict[str, list[Any] | None] = {}

    def get(self, path: str, default: Any = None) -> Any:
        """`path` is dotted: "marker.color"."""
        value: Any = self.given
        for key in path.split("."):
            value = value.get(key) if isinstance(value, dict) else None
        return default if value is None else value

    def array(self, path: str) -> list[Any] | None:
        if path not in self._arrays:
            value = self.get(path)
            if isinstance(value, dict) and "bdata" in value:
                shape = [int(length) for length in str(value.get("shape", -1)).split(",")]
                value = np.frombuffer(base64.b64decode(value["bdata"]), value["dtype"].removesuffix("c")).reshape(shape)
            is_array = isinstance(value, list | tuple | range) or (hasattr(value, "ndim") and value.ndim)
            self._arrays[path] = plain_list(value, f"A value in a trace's {path}") if is_array else None
        return self._arrays[path]


def plain_list(array: Any, place: str = "A value in a trace") -> list[Any]:
    """Plain values, with dates as text."""
    if isinstance(array, np.ndarray) and array.ndim == 1:
        check_size(len(array))
        if array.dtype.kind == "M":
            moments = np.datetime_as_string(array.astype("datetime64[us]"))
            return short_dates([None if text == "NaT" else text for text in moments.tolist()])
    return short_dates(plain(array, place))


def words(text: Any) -> str:
    """Without the markup that Plotly draws as style."""
    if text is None:
        return ""
    return html.unescape(_TAG.sub("", _BREAK.sub(" ", spelled(text).replace("<sup>", "^")))).strip()
