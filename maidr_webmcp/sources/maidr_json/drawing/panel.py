"""One pair of axes, with its key."""

from __future__ import annotations

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.colors import Normalize, to_rgba, to_rgba_array
from matplotlib.patches import Patch

from ....model import Column, Floats, Indices, Layer
from .lettering import LETTER, LITERAL, SMALL, lettered
from .scale import Scale

_KEY_ENTRIES = 12
_KEY_LETTERS = 20


class Panel:
    def __init__(self, axes: Axes, x: Scale, y: Scale) -> None:
        self.axes, self.x, self.y = axes, x, y
        self.bare = self.square = False
        """A bare panel has no axes to read, and a square one has equal scales."""
        self.key: dict[str, Any] = {}
        self.key_title = ""
        self._shades: tuple[ScalarMappable, str] | None = None
        self._used = 0

    def colour(self, name: str = "") -> tuple[float, ...]:
        """The next colour. A name goes in the key, and keeps its colour."""
        if name not in self.key:
            self._used += 1
        colour: tuple[float, ...] = self.key[name] if name in self.key else to_rgba(f"C{self._used - 1}")
        if name:
            self.key[name] = colour
        return colour

    def paint(self, layer: Layer) -> list[Any]:
        """A colour for each series, which the layer remembers."""
        names = layer.columns[layer.series].labels if layer.series else [""]
        if layer.series:
            self.key_title = layer.columns[layer.series].label
            names = names[: int(np.nanmax(layer.columns[layer.series].values[: layer.total], initial=-1)) + 1]
        layer.colours = {name: self.colour(name) for name in names}
        return [layer.colours[name] for name in names] or [self.colour()]

    def paint_points(self, layer: Layer, key: str | None = None) -> Floats:
        """A colour for each data point, by its series or by the text column `key`."""
        key = layer.series if key is None else key
        if not key or layer.columns[key].kind != "text":
            return np.tile(self.colour(), (layer.total, 1))
        names = layer.columns[key]
        colours = self.paint(layer) if key == layer.series else [self.colour(name) for name in names.labels]
        self.key_title = names.label
        return np.array([*colours, to_rgba("grey")])[np.nan_to_num(names.values[: layer.total], nan=-1).astype(np.intp)]

    @staticmethod
    def cycle(numbers: Floats | Indices) -> Floats:
        """A colour for each number, only to tell neighbours apart."""
        return to_rgba_array([f"C{n}" for n in range(10)])[numbers.astype(np.intp) % 10]

    def shades(self, column: Column) -> Floats:
        """A colour for each value, explained by a colour bar. A missing value has none."""
        values = Scale(column, "", {}).cover(column.values)
        known = values[~np.isnan(values)]
        scale = ScalarMappable(Normalize(*((known.min(), known.max()) if len(known) else (0, 1))), "viridis")
        self._shades = scale, column.label
        return np.asarray(scale.to_rgba(np.ma.masked_invalid(values.reshape(-1))), dtype=np.float64).reshape(-1, 4)

    def margins(self) -> tuple[float, float]:
        """The inches that its labels need on the left, and its key on the right."""
        right = 0.3 + (0.9 if self._shades else 0)
        if self.key:
            right += 0.4 + LETTER * min(max(map(len, [self.key_title, *self.key])), _KEY_LETTERS)
        return 0.15 if self.bare else 0.5 + LETTER * self.y.letters(), right

    def draw(self, place: tuple[float, float, float, float], margins: tuple[float, float], title: str) -> None:
        """`place` is left, bottom, width and height in inches, and includes the labels."""
        axes, (left, bottom, width, height), (before, right) = self.axes, place, margins
        inner_width = max(width - before - right, width / 4)
        below = 0.15 if self.bare else 0.6 + (0.15 if self.x.column.kind == "date" else 0)
        if not self.bare and self.x.slanted(inner_width):
            below += 0.6 * LETTER * self.x.letters()
        inner_height = max(height - below - (0.45 if title else 0.2), height / 4)
        page = np.tile(np.divide(axes.figure.bbox.size, axes.figure.dpi), 2)
        axes.set_position(tuple(np.array([left + before, bottom + below, inner_width, inner_height]) / page))
        if title:
            axes.set_title(lettered(title, int((inner_width + 2 * min(before, right)) * 11.5)), size=11, y=1, **LITERAL)
        if self.x.log:
            axes.set_xscale("log")
        if self.y.log:
            axes.set_yscale("log")
        if self.bare:
            axes.set_axis_off()
        else:
            axes.spines[["top", "right"]].set_visible(False)
            self.x.draw(axes.xaxis, inner_width, True)
            self.y.draw(axes.yaxis, inner_height, False)
        axes.set(xlim=self.x.limits(), ylim=self.y.limits(), aspect="equal" if self.square else "auto")
        self._draw_key(inner_width, inner_height)

    def _draw_key(self, width: float, height: float) -> None:
        if self._shades:
            scale, label = self._shades
            bar = self.axes.figure.colorbar(scale, cax=self.axes.inset_axes((1 + 0.12 / width, 0, 0.15 / width, 1)))
            bar.set_label(lettered(label, int(height * 11)), **LITERAL)
            bar.ax.tick_params(labelsize=SMALL)
        if self.key:
            most = max(2, min(_KEY_ENTRIES, int(height / 0.23) - 1))
            entries = list(self.key.items())
            entries = entries if len(entries) <= most else [*entries[: most - 1], ("…", "none")]
            legend = self.axes.legend(
                [Patch(color=colour) for _, colour in entries],
                [lettered(name, _KEY_LETTERS) for name, _ in entries],
                title=lettered(self.key_title, _KEY_LETTERS),
                loc="upper left",
                bbox_to_anchor=(1 + (0.9 / width if self._shades else 0), 1),
                frameon=False,
                fontsize=SMALL,
                title_fontsize=SMALL,
                handlelength=1,
            )
            for text in (legend.get_title(), *legend.get_texts()):
                text.set(**LITERAL)
