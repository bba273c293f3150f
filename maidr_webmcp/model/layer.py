"""The point table: all that the front end knows of a layer. docs/architecture.md explains it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from .column import Column, Floats, Indices
from .marks import Marks


@dataclass(frozen=True)
class Say:
    """One clause: "<label> is <column>", or "<label> is <column> through <to>"."""

    column: str
    label: str | None = None
    """Default: the column's label."""
    to: str | None = None
    optional: bool = False
    """Left out where the value is missing."""
    keep: bool = False
    """Terse text keeps the label too."""


@dataclass(frozen=True)
class Reading:
    """How the points of a row are spoken, sounded and highlighted."""

    say: Sequence[Say]
    measure: str
    marks: str = "point"
    """A key of `Layer.marks`. Where it is absent, "point" is used."""


@dataclass(frozen=True, eq=False)
class Row:
    """What Left and Right walk. Rows go from the bottom up, and several may hold the same points."""

    points: range | Indices
    reading: int = 0
    primary: bool = True
    """A point's target lies in the first primary row that holds it. The reader starts in the first primary row."""


@dataclass(eq=False)
class Layer:
    type: str
    name: str
    """The type in words: "bar chart"."""
    columns: dict[str, Column]
    """Equally long. Points from `total` on, such as sums, are walked by keyboard but are not data."""
    total: int
    point: Sequence[str] | str
    """The columns that make a tool's `point`; one name alone makes it a bare value."""
    category: str | None = None
    measure: str | None = None
    series: str | None = None
    other_measures: Sequence[str] = ()
    """Columns that count for as much as the measure, and so have statistics too."""
    rows: Sequence[Row] = ()
    readings: Sequence[Reading] = ()
    groups: Sequence[int] | None = None
    """The length of each series, where entries carry a `group`."""
    vertical: Literal["rows", "value", "order", "links"] = "rows"
    """Up and Down go to the next row; to the row next in value; along row 1, while Left and Right go along
    row 0; or to the point whose number is in the column `up` or `down`."""
    align: str | None = None
    """A change of row lands on the point nearest in this column. Default: the same place in the row."""
    targets: Literal["grid", "index"] | None = "grid"
    braille: Literal["bars", "line", "heat"] = "bars"
    diagrams: Sequence[tuple[str, Sequence[int]]] = ()
    """In place of a braille cell per point, a line per point: its cells, and the row that each cell leads to."""
    extremes: Literal["row", "layer"] = "row"
    """Where the minimum and maximum keys look."""
    ordered: bool = False
    """Each series is a sequence, so first, last, rise and fall mean something."""
    paired: bool = False
    """Category and measure are two variables, so their correlation means something."""
    counted: bool = True
    """False where MAIDR's data is an object, and `pointCount` is null."""
    entry_labels: Sequence[str] = ()
    """The columns that make an entry's `labels`."""
    unlisted: Sequence[str] = ()
    """Spoken columns that only rephrase others, and so are left out of the data table and of queries."""
    raw: Sequence[Any] | None = None
    """The data points as plain JSON, where `point` cannot rebuild them exactly."""
    colours: dict[str, Any] = field(default_factory=dict)
    """A matplotlib colour by series name; the key is "" in a layer without series."""
    marks: dict[str, Marks] = field(default_factory=dict)
    """Marks for the first `total` points are enough: a sum is highlighted as all that it aligns with."""
    notes: list[str] = field(default_factory=list)
    """Sentences for the description."""
    id: str = ""
    title: str = ""
    x_label: str = ""
    y_label: str = ""
    """The author's axis labels; empty where there is none."""

    def measures(self, row: Row) -> Floats:
        """The values that a row sounds, in its order."""
        return self.columns[self.readings[row.reading].measure].at(row.points)
