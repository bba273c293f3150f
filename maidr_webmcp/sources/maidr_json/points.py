"""A layer's points, laid end to end and read a key at a time."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Mapping
from functools import cached_property
from itertools import accumulate, chain, pairwise
from operator import itemgetter
from types import NoneType
from typing import Any

from ...errors import ChartError, check_size
from ...model import Column
from .plain import as_list, need_list, need_object, plain, wrong
from .values import Role, parse, plain_numbers


class Points:
    def __init__(
        self, data: Any, place: str, *, bare: bool = False, objects: bool = True, single: bool = False
    ) -> None:
        """`data` is a list of points, or of series of them. A `bare` point is no object, and has the key "value"."""
        self.place, self._single = place, single
        self.items = need_list(data, place, "a list of points")
        self.groups: list[int] | None = None
        if self.items and as_list(self.items[0]) is not None:
            series = [as_list(one) for one in self.items]
            if None not in series or not bare:
                wanted = "a list of points, like the series before it"
                rows = [need_list(one, f"{place}[{n}]", wanted) for n, one in enumerate(self.items)]
                self.groups = [len(row) for row in rows]
                check_size(sum(self.groups))
                self.items = list(chain.from_iterable(rows))
        check_size(len(self.items))
        self.records = self.items
        self._bare = not objects
        if objects and not set(map(type, self.items)) <= {dict}:
            self.records = [self._record(index, bare) for index in range(len(self))]
        self.read: dict[str, Column] = {}
        """The columns made so far that give their values back exactly."""

    def __len__(self) -> int:
        return len(self.items)

    def _record(self, index: int, bare: bool) -> Mapping[str, Any]:
        item = self.items[index]
        if isinstance(item, Mapping):
            return item
        return {"value": item} if bare else need_object(item, self.at(index), 'a point, such as {"x": "a", "y": 1}')

    @cached_property
    def spans(self) -> list[slice]:
        """Where each series lies."""
        return [slice(*ends) for ends in pairwise(accumulate(self.groups or [len(self)], initial=0))]

    @cached_property
    def keys(self) -> dict[str, None]:
        first = dict.fromkeys(self.records[0]) if self.records else {}
        return first if len(set().union(*self.records)) == len(first) else dict.fromkeys(chain(*self.records))

    @cached_property
    def uniform(self) -> bool:
        return self.records is self.items and set(map(len, self.records)) <= {len(self.keys)}

    def at(self, index: int) -> str:
        """The JSON path of a point."""
        if self._single:
            return self.place
        if self.groups is None:
            return f"{self.place}[{index}]"
        group = bisect_right(self.spans, index, key=lambda span: span.stop)
        return f"{self.place}[{group}][{index - self.spans[group].start}]"

    def values(self, key: str, *, required: bool = False) -> list[Any]:
        if self._bare:
            return self.items
        if self.uniform and key in self.keys:
            return list(map(itemgetter(key), self.records))
        if required and (gap := next((i for i, item in enumerate(self.records) if key not in item), None)) is not None:
            raise ChartError(f'{self.at(gap)} has no "{key}". Give every point one, with null for a missing value.')
        return [item.get(key) for item in self.records]

    def lists(self, key: str, wanted: str) -> list[list[Any]]:
        """A plain list for each point, empty where it has none."""
        found = plain(self.values(key), f"{self.place}[].{key}")
        for index, value in enumerate(found):
            if not isinstance(value, (list, NoneType)):
                raise wrong(f"{self.at(index)}.{key}", value, wanted)
        return [value or [] for value in found]

    def column(self, key: str, role: Role, *, required: bool = False) -> Column:
        values = self.values(key, required=required)
        types = set(map(type, values))
        column, exact = None if role == "text" else plain_numbers(values, types), True
        if column is None:
            if not types <= {str, NoneType}:
                values = [self._scalar(value, index, key) for index, value in enumerate(values)]
            column, exact = parse(values, role)
        if exact:
            self.read[key] = column
        return column

    def is_scalar(self, key: str) -> bool:
        one_of_each = {type(value): value for value in self.values(key)}
        return not any(isinstance(value, Mapping) or as_list(value) is not None for value in one_of_each.values())

    def _scalar(self, value: Any, index: int, key: str) -> Any:
        try:
            if not isinstance(scalar := plain(value, key), dict | list):
                return scalar
        except ChartError:
            pass
        raise wrong(self.at(index) + ("" if self._bare else f".{key}"), value, "a number, text, a date or null")
