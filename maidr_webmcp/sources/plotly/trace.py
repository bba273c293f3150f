"""One trace as MAIDR's points and axes."""

import re
from functools import cached_property
from typing import Any

import numpy as np

from ...model import Column
from ...phrases import phrase
from ..maidr_json.values import parse
from ..maidr_json.writing import Json, Point, name_of
from .layout import Layout
from .values import Properties, plain_list, words

_HOVER = re.compile(r"(?:^|<br>)([^<>=%]+)=%\{([\w.]+)(?:\[(\d+)\])?[:|}]")
_FIXED = re.compile(r"(?:^|<br>)[^<>=%]+=([^<>%]+)(?=<)")


class Trace(Properties):
    def __init__(self, given: Json, index: int, layout: Layout, drawn: "list[Trace]") -> None:
        super().__init__(given)
        self.layout, self.type = layout, given["type"].removesuffix("gl")
        self.drawn = drawn
        """All the traces that the figure shows."""
        self.own_name = words(self.get("name"))
        self.name = self.own_name or phrase("families.trace", number=index)
        self.unread: list[str] = []
        self.hover = {(path, item): label for label, path, item in _HOVER.findall(str(self.get("hovertemplate", "")))}
        """Plotly Express records the names of its columns here, and nowhere else."""

    @property
    def full_name(self) -> str:
        """With the values of the other columns that Plotly Express split the traces by."""
        fixed = _FIXED.findall(str(self.get("hovertemplate", "")))
        return ", ".join(dict.fromkeys(filter(None, [*self.own_name.split(", "), *fixed]))) or self.name

    def axis_name(self, axis: str) -> str:
        return str(self.get(f"{axis}axis", axis))

    @property
    def horizontal(self) -> bool:
        """Plotly's default goes by which of the two arrays is given."""
        only = {"histogram": "y", "box": "x", "bar": "x"}.get(self.type)
        given = [axis for axis in "xy" if self.get(axis) is not None]
        if self.get("q1") is not None:  # The array then holds the places of the boxes, unless it holds their samples.
            only = "x" if any(isinstance(row, list) for row in self.array("x") or ()) else "y"
            given = [] if any(isinstance(row, list) for row in self.array("y") or ()) else given
        default = "h" if given == [only] else "v"
        return bool(self.get("orientation", default) == "h")

    @property
    def sides(self) -> tuple[str, str]:
        return ("y", "x") if self.horizontal else ("x", "y")

    def positions(self, axis: str, count: int = 0) -> list[Any]:
        """The array of an axis or, without one, `count` steps from its start."""
        if (values := self.array(axis)) is None:
            values = self._steps(axis, count)
        if values and isinstance(values[0], list):
            values = [", ".join(map(name_of, levels)) for levels in zip(*values, strict=False)]
        lengths = self.type == "bar" and axis == self.sides[1]
        dated = self.layout.axis(self.axis_name(axis)).get("type") == "date" and not lengths
        if dated and str not in map(type, values):
            return plain_list(np.array(values, dtype=np.float64).astype("datetime64[ms]"))
        return values

    def _steps(self, axis: str, count: int) -> list[Any]:
        one_box = self.type == "box" and self.get("q1") is None
        start, step = self.get(f"{axis}0", self.name if one_box else 0), 0 if one_box else self.get(f"d{axis}", 1)
        if isinstance(start, int | float):
            return [start + step * n for n in range(count)]
        if step and (first := parse([str(start)], "any")[0]).kind == "date":
            return plain_list((first.values[0] + np.arange(count) * step).astype("datetime64[ms]"))
        return [str(start).strip() or phrase("families.all")] * count

    @cached_property
    def samples(self) -> Column:
        """What a histogram counts."""
        return parse(self.positions(self.sides[0]), "position")[0]

    def named(self, axis: str, values: list[Any]) -> list[Any]:
        """Categories as the axis shows them, which may be by tick text."""
        ticks = self.layout.axis(self.axis_name(axis))
        names = dict(zip(ticks.array("tickvals") or [], ticks.array("ticktext") or [], strict=False))
        if names.keys() >= set(values):
            values = [names[value] for value in values]
        return [
            words(value) if isinstance(value, str) and ("<" in value or "&" in value) else value for value in values
        ]

    def rows(self, columns: dict[str, list[Any]]) -> list[Point]:
        """Like Plotly, this stops at the end of the shortest column."""
        lengths = [len(values) for values in columns.values()]
        if surplus := max(lengths) - min(lengths):
            self.unread.append(phrase("families.surplus", count=surplus))
        padded = {key: values + [None] * (min(lengths) - len(values)) for key, (_, values) in self.extras.items()}
        keys = [*columns, *padded]
        return [dict(zip(keys, row, strict=True)) for row in zip(*columns.values(), *padded.values(), strict=False)]

    def points(self, category: str = "x") -> list[Point]:
        count = max(len(self.array(axis) or ()) if self.get(other) is None else 0 for axis, other in ("xy", "yx"))
        columns = {axis: self.positions(axis, count) for axis in "xy"}
        return self.rows(columns | {category: self.named(category, columns[category])})

    @cached_property
    def extras(self) -> dict[str, tuple[str, list[Any]]]:
        """The label and values of whatever else is given for each point."""
        found = {}
        scale = self.colour_title("marker.")
        defaults = {"label": "hovertext", "text": "text", "colour": "marker.color", "size": "marker.size"}
        for key, path in defaults.items():
            values = self.array(path)
            if values and not (key == "colour" and any(isinstance(value, str) for value in values)):
                label = self.hover.get((path, "")) or (scale if key == "colour" else "")
                texts = [words(value) if isinstance(value, str) else value for value in values]
                found[key] = label or phrase("families.name" if key == "label" else f"families.{key}"), texts
        custom = self.array("customdata") or []
        for (path, item), label in self.hover.items():
            if path == "customdata" and item and all(isinstance(row, list) and len(row) > int(item) for row in custom):
                found[f"customdata{item}"] = label, [row[int(item)] for row in custom]
        return found

    def colour_title(self, prefix: str = "") -> str:
        """The title of its own colour bar, or of the one that it shares."""
        shared = self.get(f"{prefix}coloraxis")
        owner, path = (self.layout, f"{shared}.") if shared else (self, prefix)
        return words(owner.get(f"{path}colorbar.title.text"))

    def axes(self) -> Json:
        axes: Json = {key: {"label": label} for key, (label, _) in self.extras.items()}
        for axis in "xy":
            name = self.axis_name(axis)
            axes[axis] = {"label": self.layout.title(name), "scale": self.layout.axis(name).get("type")}
        return axes | {"z": {"label": words(self.layout.get("legend.title.text"))}}


def shared_axes(traces: list[Trace]) -> Json:
    return {key: axis for trace in traces for key, axis in trace.axes().items()}
