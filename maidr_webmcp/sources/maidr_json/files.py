"""From a path to a parsed value, within the limits."""

import json
import re
from collections.abc import Mapping
from itertools import chain
from os import PathLike, fspath
from typing import Any

from ...errors import MAX_DEPTH, MAX_JSON_BYTES, ChartError

Source = Mapping[str, Any] | str | PathLike[str]

_TOO_DEEP = f"The JSON is nested more than {MAX_DEPTH} deep, which is the limit. Flatten the points' extra fields."
_POINT_DEPTH = 9


def load(path: str | PathLike[str]) -> Any:
    """A chart, or a list of charts."""
    name = fspath(path)
    if name.lstrip().startswith('{"') or "\n" in name:
        raise ChartError("A string is read as a path, and this one looks like JSON. Give json.loads(text) instead.")
    try:
        with open(name, "rb") as file:
            content = file.read(MAX_JSON_BYTES + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", error)
        raise ChartError(f"{name[:200]} cannot be read: {reason}. Give the path of a MAIDR JSON file.") from None
    if len(content) > MAX_JSON_BYTES:
        raise ChartError(f"{name} is over {MAX_JSON_BYTES >> 20} MB, which is the limit. Aggregate or sample the data.")
    try:
        value = json.loads(content)
    except json.JSONDecodeError as error:
        place = f"{name}, line {error.lineno}, column {error.colno}"
        raise ChartError(f"{place}: {_fault(error)}") from None
    except UnicodeDecodeError as error:
        raise ChartError(f"{name}, byte {error.start}: this is not Unicode text. Save the file as UTF-8.") from None
    except ValueError:
        raise ChartError(f"{name} has an integer of thousands of digits. Write it in quotes.") from None
    except RecursionError:
        raise ChartError(_TOO_DEEP) from None
    check_depth(value)
    return value


def _fault(error: json.JSONDecodeError) -> str:
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if not before and not after:
        return "the file is empty. Give a chart in MAIDR JSON."
    if after.startswith(("//", "/*", "#", "```")):
        return "JSON has no comments or code fences. Remove this one."
    if re.match(r",[]}]", before[-1:] + after) or re.match(r",\s*[]}]", after):
        return "JSON has no comma after the last item. Remove it."
    return f"{error.msg}. Correct the JSON there."


def one_chart(source: Source) -> Any:
    if isinstance(source, Mapping):
        check_depth(source)
        return source
    value = load(source)
    if isinstance(value, list) and len(value) != 1:
        raise ChartError(f"{fspath(source)} is a list of {len(value)} charts, not one. Give the file to save_html.")
    return value[0] if isinstance(value, list) else value


def check_depth(value: object, depth: int = 0) -> None:
    """Level by level, so that a million plain points cost one pass in C. `depth` is how deep `value` lies."""
    maps: list[Any] = []
    lists: list[Any] = [[value]]
    while maps or lists:
        if depth > MAX_DEPTH:
            raise ChartError(_TOO_DEEP)
        depth += 1
        values = dict.values if set(map(type, maps)) == {dict} else Mapping.values
        items = list(chain(chain.from_iterable(map(values, maps)), chain.from_iterable(lists)))
        types = set(map(type, items))
        maps, lists = (_only(items, types, wanted) for wanted in (Mapping, list | tuple))
        if depth > _POINT_DEPTH:  # A Python value may hold itself.
            maps, lists = (list({id(item): item for item in found}.values()) for found in (maps, lists))


def _only(items: list[Any], types: set[type], wanted: Any) -> list[Any]:
    found = {kind for kind in types if issubclass(kind, wanted)}
    if not found:
        return []
    return items if found == types else [item for item in items if type(item) in found]
