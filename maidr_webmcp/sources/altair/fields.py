"""A mark's rows as MAIDR's points and axes."""

from collections.abc import Iterable
from typing import Any

from ...phrases import phrase
from ..maidr_json.writing import Json, Point, name_of, split
from .scene import Mark

_PLACED = ("x", "y", "x2", "y2", "theta", "text")


class Fields:
    """Discrete channels other than position name the series, and the rest are spoken with each point."""

    def __init__(self, mark: Mark) -> None:
        self.mark, channels = mark, mark.channels
        shown = {channels[key].field for key in _PLACED if key in channels}
        self.series: list[str] = []
        self.others: list[str] = []
        for key, channel in channels.items():
            if key not in _PLACED and not (channel.field and channel.field in shown):
                shown.add(channel.field)
                apart = (
                    channel.discrete or key.startswith("detail") or (mark.type in ("line", "area") and channel.field)
                )
                (self.series if apart else self.others).append(key)

    def axes(self, **names: str) -> Json:
        """`names` gives the channel of any axis that is not its own."""
        channels = self.mark.channels
        axes: Json = {}
        for axis, key in ({"x": "x", "y": "y"} | {key: key for key in self.others} | names).items():
            if key in channels:
                axes[axis] = {"label": channels[key].label, "scale": "log" if channels[key].log else "linear"}
                axes[axis]["title"] = channels[key].shared
                if key in ("x", "y") and (channels[key].discrete or channels[key].period):
                    axes[axis]["categories"] = self.order(key)[:: 1 if key == "x" else -1]
        if self.series:
            axes["z"] = {"label": self.series_label, "kind": "text"}
        return axes

    @property
    def series_label(self) -> str:
        return phrase("families.and").join(self.mark.channels[key].label for key in self.series)

    def series_of(self, row: Point) -> str | None:
        return ", ".join(name_of(row[key]) for key in self.series) if self.series else None

    def points(self, rows: Iterable[Point] | None = None, /, **keys: str) -> list[Point]:
        """`keys` gives the channel of each key of a point. A position that has none is the same for all."""
        whole, points = phrase("families.all"), []
        for row in self.mark.rows if rows is None else rows:
            point = {key: row.get(channel, whole) for key, channel in keys.items()}
            if self.series:
                point["z"] = self.series_of(row)
            points.append(point | {key: row[key] for key in self.others if key not in keys.values()})
        return points

    def in_series(self, **keys: str) -> list[list[Point]]:
        """In the order of the legend."""
        rows = sorted(self.mark.rows, key=lambda row: [_place(row, key) for key in self.series])
        return list(split(self.points(rows, **keys), "z").values()) or [[]]

    def order(self, axis: str) -> list[Any]:
        """The distinct values of an axis, from the left or from the top."""
        rows = sorted(self.mark.rows, key=lambda row: _place(row, axis))
        return list(dict.fromkeys(row.get(axis, phrase("families.all")) for row in rows))


def take_name(series: list[Point]) -> str | None:
    """Takes a series' name out of its points, for a layer that holds it alone."""
    return next(iter([point.pop("z", None) for point in series]), None)


def _place(row: Point, key: str) -> float:
    place = row.get(f"{key}.order")
    return place if isinstance(place, int | float) else float("inf")
