"""One layer as its producer wrote it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np

from ...errors import ChartError
from ...layers.series import Series
from ...model import Column
from ...phrases import phrase
from .formats import checked_format
from .plain import need_object, plain, text
from .points import Points
from .values import Role, number

_ORIENTATIONS = {"": None, "vert": False, "vertical": False, "horz": True, "horizontal": True}
_DATE_RANGE = 6e13


class Spec:
    def __init__(self, layer: Any, place: str) -> None:
        self.layer = need_object(layer, place, 'a layer, such as {"type": "bar", "data": []}')
        self.place = place
        self.type = self.text("type")
        self.data: Any = self.layer.get("data")
        for key, found in (("type", self.type), ("data", self.data is not None)):
            if not found:
                raise ChartError(f'{place} has no "{key}". Give a layer such as {{"type": "bar", "data": []}}.')
        self.axes = {
            key: axis if isinstance(axis, dict) else {"label": axis} for key, axis in self.options("axes").items()
        }
        self.notes: dict[str, None] = {}
        self.given: set[str] = set()
        """The keys that the family has read."""

    def text(self, key: str) -> str:
        return text(self.layer.get(key), f"{self.place}.{key}")

    def options(self, key: str) -> Mapping[str, Any]:
        place = f"{self.place}.{key}"
        given = plain(self.layer.get(key), place)
        return {} if given is None else need_object(given, place, "an object")

    def option(self, group: str, key: str) -> float:
        return number(self.options(group).get(key))

    def label(self, axis: str, key: str = "label") -> str:
        given = self.axes.get(axis, {}).get(key)
        if given is None and axis == "z":
            given = self.axes.get("fill", {}).get("label", self.options("labels").get("z"))
        return text(given, f"{self.place}.axes.{axis}.{key}")

    @cached_property
    def orientation(self) -> bool | None:
        """Whether the layer says that it is horizontal, if it says."""
        if (word := self.text("orientation").lower()) not in _ORIENTATIONS:
            raise ChartError(f'{self.place}.orientation is not known. Give "vert" or "horz".')
        return _ORIENTATIONS[word]

    @property
    def horizontal(self) -> bool:
        return bool(self.orientation)

    @property
    def sides(self) -> tuple[str, str]:
        """The axis of the categories, and that of the values."""
        return ("y", "x") if self.horizontal else ("x", "y")

    @cached_property
    def points(self) -> Points:
        if isinstance(self.data, Mapping):
            return Points(self.data.get("points"), f"{self.place}.data.points")
        return Points(self.data, f"{self.place}.data")

    def flat(self) -> Points:
        if len(self.points.spans) > 1:
            raise ChartError(
                f"{self.points.place} holds several series, and a {self.type} layer has one. "
                "Give a flat list of points, and a layer for each series."
            )
        return self.points

    def column(self, key: str, role: Role = "any", axis: str | None = None, *, required: bool = True) -> Column:
        """The values of `key`, with the label and format of `axis`, which by default has the key's name."""
        self.given.add(key)
        column = self.on_axis(self.points.column(key, role, required=required), axis or key)
        if column.kind == "text" and isinstance(order := self.axes.get(axis or key, {}).get("categories"), list):
            column = _in_order(column, order)
            if key in self.points.read:
                self.points.read[key] = column
        if column.kind == "number" and column.shown is not None:
            words = np.isnan(column.values) & ~np.isnan(column.shown.values)
            if words.any():
                example = column.words(int(words.argmax()))[:40]
                self.note("notNumbers", count=int(words.sum()), label=column.label or key, example=example)
        return column

    def amounts(self, key: str, axis: str | None = None, *, required: bool = True) -> Column:
        """Numbers that are drawn as areas or widths."""
        column = self.column(key, "number", axis, required=required)
        if (negative := column.values < 0).any():
            raise ChartError(
                f"{self.points.at(int(negative.argmax()))}.{key} is negative, which a {self.type} layer cannot show. "
                "Use a bar layer."
            )
        return column

    def on_axis(self, column: Column, axis: str) -> Column:
        options, label = self.axes.get(axis, {}), self.label(axis)
        style = checked_format(options.get("format") or {})
        if style is None:
            self.note("noFormat", label=label or axis)
        if style and style.get("type") == "date":
            if column.kind == "number" and column.shown is None and not (np.abs(column.values) > _DATE_RANGE).any():
                column = Column.dates(column.values.astype("datetime64[ms]"))
            elif column.kind == "date":
                column = replace(column, shown=None)
        elif column.kind == "date":
            style = {"type": "iso"}
        return replace(column, label=label, format=style or {}, log=options.get("scale") == "log")

    def extras(self, **labels: str) -> dict[str, Column]:
        """The other keys that are spoken: those in `labels`, a name, and any that has an entry in `axes`."""
        labels = {"z": phrase("layers.z"), "label": phrase("families.name"), "group": phrase("layers.group")} | labels
        found = {}
        for key in dict.fromkeys([*labels, *self.axes]):
            if key in self.points.keys and key not in self.given and self.points.is_scalar(key):
                column = self.column(
                    key, "text" if self.axes.get(key, {}).get("kind") == "text" else "any", required=False
                )
                found[key] = column.named(column.label or labels.get(key, key))
        return found

    def whole(self, columns: dict[str, Column], **labels: str) -> Series:
        """The points as one series."""
        self.flat()
        columns = columns | self.extras(**labels)
        return Series(columns, None if columns.keys() >= {"z", "group"} else self.text("name") or None)

    def series(self, columns: dict[str, Column], **labels: str) -> list[Series]:
        """The points series by series. A `z` that is the same all through each series is its name."""
        spans = self.points.spans
        names: list[str | None] = [self.text("name") if len(spans) == 1 else None] * len(spans)
        key = "z" if "z" in self.points.keys else "fill"
        if key in self.points.keys and key not in self.given:
            written = self.points.column(key, "text")
            codes = [written.values[span][~np.isnan(written.values[span])] for span in spans]
            if all((found == found[0]).all() for found in codes if len(found)):
                names = [written.labels[int(found[0])] if len(found) else None for found in codes]
                self.given.add(key)
        rows = self.rows(columns, **labels)
        if rows[0].columns.keys() >= {"z", "group"}:  # The names of the series need one of the two keys.
            self.given.remove("group")
            for row in rows:
                del row.columns["group"]
        return [replace(row, name=name) for row, name in zip(rows, names, strict=True)]

    def rows(self, columns: dict[str, Column], **labels: str) -> list[Series]:
        """The points series by series, where a series is only a row and has no name."""
        columns = columns | self.extras(**labels)
        return [Series({key: column.take(span) for key, column in columns.items()}) for span in self.points.spans]

    def note(self, name: str, /, **values: object) -> None:
        self.notes[phrase(f"families.{name}", **values)] = None


def _in_order(column: Column, order: list[Any]) -> Column:
    """The same values, with the labels sorted as `order` lists them."""
    rank = {name: place for place, name in enumerate(order) if isinstance(name, str)}
    labels = sorted(column.labels, key=lambda name: rank.get(name, len(order)))
    joined = Column.join([replace(column, values=np.arange(len(labels), dtype=np.float64), labels=labels), column])
    return joined.take(slice(len(labels), None))
