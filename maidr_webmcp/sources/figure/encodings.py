"""What the colour, shape and size of each marker stand for."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.collections import PathCollection
from matplotlib.colors import to_hex

from ...model import Column, Floats
from ...phrases import phrase
from .colours import colour_column
from .legend import Section, own_label
from .numbers import floats, largest, same, tidy
from .panel import Panel
from .style import outline, style_of
from .ticks import as_number
from .watchers import recorded


@dataclass(eq=False)
class Encoding:
    name: str | None
    colours: dict[str | None, str | None]
    names: Column | None = None
    """Each marker's series, where they differ."""
    columns: dict[str, Column] = field(default_factory=dict)


def decode(panel: Panel, artist: Artist, count: int, category: Floats | None) -> Encoding:
    style = style_of(artist)
    if not isinstance(artist, PathCollection):
        name = panel.key.name(artist)
        return Encoding(name, {name: style.colour})
    found = Encoding(None, {})
    variables = recorded(artist, "variables") or {}
    for role, (label, values) in variables.items():
        if len(values) == count:
            key = "colour" if role == "hue" else "size"
            found.columns[key] = Column.numbers(values, label or phrase(f"figures.{key}Value"))
    if (values := artist.get_array()) is not None and values.size == count:
        found.columns["colour"] = colour_column(artist, values, "colourValue")
    looks, look = _looks(artist, count, by_colour=values is None or bool(panel.key.sections))
    sections = [section for section in panel.key.sections if not _is_scale(panel, section, looks)]
    label = own_label(artist)
    if len(looks) == 1 and (
        recorded(artist, "level") or ("colour" not in found.columns and sections == panel.key.sections)
    ):
        names = [panel.key.name(artist)]
    else:
        names = [panel.key.match(one, sections) or label or None for one in looks]
    if values is not None and None in names:
        names = [label or None] * len(looks)
    if len(set(names)) > 1:
        found.names = Column.texts(names).take(look)
    else:
        found.name = names[0]
    for name, one in zip(names, looks, strict=True):
        found.colours[name] = (
            one.colour if found.colours.get(name, one.colour) == one.colour and values is None else None
        )
    if "colour" not in found.columns and len({(n, one.colour) for n, one in zip(names, looks, strict=True)}) > len(
        set(names)
    ):
        by_category = category is not None and len(np.unique(np.column_stack([category, look]), axis=0)) == len(
            np.unique(category)
        )
        if not by_category and (unread := phrase("figures.markerColours")) not in panel.unread:
            panel.unread.append(unread)
    sizes = floats(artist.get_sizes())
    named_sizes = any(section.traits == ["size"] for section in sections)
    if "size" not in found.columns and not named_sizes and len(sizes) == count and np.nanmax(sizes) > np.nanmin(sizes):
        found.columns["size"] = size_column(panel, sizes)
    return found


def size_column(panel: Panel, areas: Floats) -> Column:
    """The values in a legend of sizes, if three or more of its samples lie on one straight line. Else the areas."""
    for section in panel.key.sections:
        values = floats([as_number(name) for name, _ in section.entries])
        if section.traits == ["size"] and len(values) > 2 and np.isfinite(values).all():
            samples = floats([style.size for _, style in section.entries])
            slope = (values[-1] - values[0]) / (samples[-1] - samples[0])
            if same(values[0] + (samples - samples[0]) * slope, values):
                found = tidy(values[0] + (areas - samples[0]) * slope, 16 * largest(values))
                return Column.numbers(found, section.title or phrase("figures.sizeValue"))
    return Column.numbers(areas, phrase("figures.markerArea"))


def _looks(artist: PathCollection, count: int, by_colour: bool) -> tuple[list[Any], Any]:
    """The distinct styles among the markers, and which of them each has."""
    style, paths = style_of(artist), artist.get_paths()
    colours = floats(artist.get_facecolor() if len(artist.get_facecolor()) else artist.get_edgecolor())
    sizes = floats(artist.get_sizes())
    code = np.zeros(count, dtype=np.int64)
    if varied := len(colours) > 1 and by_colour:
        colours = np.resize(colours, (count, 4))
        code += (np.round(colours[:, :3] * 255) @ [1 << 16, 1 << 8, 1]).astype(np.int64)
    if len(paths) > 1:
        shapes: dict[int, int] = {}
        code += np.resize([shapes.setdefault(id(path), len(shapes)) for path in paths], count).astype(np.int64) << 24
    if sized := len(sizes) == count > 1 and len(steps := np.unique(sizes)) <= 20:
        code += np.searchsorted(steps, sizes).astype(np.int64) << 56
    if not code.any():
        return [style], code
    _, firsts, look = np.unique(code, return_index=True, return_inverse=True)
    order = np.argsort(firsts)
    if len(firsts) > 2000:
        firsts, look, order = firsts[:2], np.zeros(count, dtype=np.intp), np.arange(2)
        return [style._replace(colour=None), style._replace(colour="")], look
    looks = [
        style._replace(
            colour=to_hex(colours[n]) if varied else style.colour,
            marker=outline(paths[n % len(paths)]),
            size=float(sizes[n]) if sized else style.size if len(sizes) == 1 else None,
        )
        for n in firsts[order]
    ]
    return looks, np.argsort(order)[look]


def _is_scale(panel: Panel, section: Section, looks: list[Any]) -> bool:
    """A legend that samples a continuous variable. A marker that looks like a sample need not have its value."""
    return section.is_numeric and any(panel.key.match(one, [section]) is None for one in looks)
