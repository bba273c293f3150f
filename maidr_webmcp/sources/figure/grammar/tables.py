"""Each layer's table as it was drawn, with the values that its colours, shapes and sizes stand for."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from matplotlib.colors import is_color_like, to_hex

from ....model import Column, Floats
from ....phrases import phrase
from ..numbers import floats
from ..speech import speakable
from .drawing import RAW, displaced
from .scales import is_continuous, untransformed


@dataclass(frozen=True, eq=False)
class Table:
    geom: str
    rows: Any
    """A pandas DataFrame."""
    flipped: bool
    legends: dict[str, tuple[str, Any]]
    """The title and scale of each aesthetic that is not a position."""
    stacked: bool
    dropped: int
    lost: list[str]
    """The variables whose values only the colours, shapes or sizes are left of."""
    displaced: bool
    """The marks are off their places on a number axis, and the true ones are lost."""

    def __getitem__(self, key: str) -> Floats:
        return floats(self.rows[key].to_numpy(dtype=float))

    def true(self, key: str) -> Floats:
        """A coordinate before it was jittered, nudged or dodged."""
        return self[RAW + key if RAW + key in self.rows else key]

    def in_panel(self, number: int) -> "Table":
        return replace(self, rows=self.rows[self.rows["PANEL"] == number] if len(self.rows) else self.rows)

    def _mapped(self, discrete: bool) -> dict[str, str]:
        """The column of each variable, by title. One variable may set several aesthetics."""
        own = ((key, title, scale) for key, (title, scale) in self.legends.items() if RAW + key in self.rows)
        return {title: key for key, title, scale in own if is_continuous(scale) != discrete}

    @property
    def heading(self) -> str:
        return ", ".join(self._mapped(discrete=True))

    def names(self) -> Column | None:
        """Each row's series."""
        levels = []
        for key in self._mapped(discrete=True).values():
            scale, values = self.legends[key][1], self.rows[RAW + key]
            shown = dict(zip(scale.get_breaks(), map(speakable, map(str, scale.get_labels())), strict=False))
            known = zip(values, values.notna(), strict=True)
            levels.append([shown.get(value) or str(value) if ok else phrase("layers.missing") for value, ok in known])
        return Column.texts(map(", ".join, zip(*levels, strict=True)), self.heading) if levels else None

    def variables(self) -> dict[str, Column]:
        """The continuous variables that are drawn as colour or size."""
        return {
            key: Column.numbers(untransformed(self.legends[key][1], self[RAW + key]), title)
            for title, key in self._mapped(discrete=False).items()
        }

    def split(self, by_group: bool) -> Iterator[tuple[str | None, "Table"]]:
        """A table for each series, or for each of plotnine's groups."""
        names = self.names()
        codes = self["group"] if by_group else np.zeros(len(self.rows)) if names is None else names.values
        for code in np.unique(codes):
            own = np.flatnonzero(codes == code)
            yield (None if names is None else names.words(int(own[0]))), replace(self, rows=self.rows.iloc[own])

    def colour(self, key: str) -> str | None:
        found = list(self.rows[key].unique()) if key in self.rows else []
        return to_hex(found[0]) if len(found) == 1 and is_color_like(found[0]) else None


def tables_of(plot: Any) -> list[Table]:
    scales = plot.scales.non_position_scales()
    legends = {
        key: (speakable(str(scale.name or plot.labels.get(key, key))), scale)
        for scale in scales
        for key in scale.aesthetics
    }
    tables = []
    for layer in plot.layers:
        rows = layer.data.copy()
        for key, (_, scale) in legends.items():
            mapped = key in rows and key not in layer.geom.aes_params and RAW + key not in rows
            if mapped and not is_continuous(scale) and (levels := _levels(scale, rows[key])) is not None:
                rows[RAW + key] = levels
        geom, flipped = type(layer.geom).__name__.removeprefix("geom_"), type(plot.coordinates).__name__ == "coord_flip"
        lost = [
            t for key, (t, _) in legends.items() if key in rows and RAW + key not in rows and rows[key].nunique() > 1
        ]
        numeric = {key for key in displaced(layer) if is_continuous(plot.scales.get_scales(key))}
        moved = bool(numeric) and RAW + "x" not in rows and geom not in ("bar", "col", "histogram", "boxplot", "violin")
        dropped = getattr(layer, "rows_built", len(rows)) - len(rows)
        stacked = type(layer.position).__name__ in ("position_stack", "position_fill")
        tables.append(Table(geom, rows, flipped, legends, stacked, dropped, lost, moved))
    return tables


def _levels(scale: Any, looks: Any) -> Any:
    """The level that each colour or shape stands for, if each stands for one."""
    levels = list(scale.final_limits)
    meaning = dict(zip(map(str, scale.map(levels)), levels, strict=True))
    found = looks.astype(str).map(meaning)
    return found if len(meaning) == len(levels) and found.notna().any() else None
