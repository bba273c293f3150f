"""Names for series: an artist's own label, or the legend entry that looks like it."""

from collections import Counter
from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property, partial

import numpy as np
from matplotlib import rcParams
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.collections import PathCollection
from matplotlib.colors import to_hex
from matplotlib.legend import Legend
from matplotlib.lines import Line2D

from .cycles import calls_in, pair_in_order, reused_looks
from .speech import speakable, words
from .style import Style, has_markers, is_blank, is_density, is_stroked, palette_of, style_of
from .ticks import as_number
from .watchers import recorded

_TRAITS = ("colour", "marker", "dashes", "hatch")
Palette = Callable[[str], set[str | None]]
"""The colours in which a family of marks is drawn."""


@dataclass
class Section:
    """A legend, or the part of one under a heading: seaborn has one for each of hue, size and style."""

    title: str
    entries: list[tuple[str, Style]] = field(default_factory=list)
    shares: bool = False
    """Another section tells the same lines apart by their dashes."""
    appended: bool = False
    """Its entries follow a variable's levels, but are particular artists'."""

    @cached_property
    def is_numeric(self) -> bool:
        return all(as_number(name) is not None for name, _ in self.entries)

    @cached_property
    def colours(self) -> set[str | None]:
        return {style.colour for _, style in self.entries}

    @cached_property
    def _families(self) -> Counter[str]:
        return Counter(style.family for _, style in self.entries)

    @cached_property
    def traits(self) -> list[str]:
        """What tells the entries apart."""
        varied = [key for key in (*_TRAITS, "size") if len({getattr(style, key) for _, style in self.entries}) > 1]
        return [key for key in varied if key != "size"] or varied or ["colour"]

    def match(self, style: Style, reserved: Container[str], palette: Palette) -> str | None:
        """An untitled section lists particular artists. A titled one maps a variable to a look.

        Its colours also hold for another family of marks, if that family's `palette` has several of them. So do
        those of handles that were made by hand, and look like nothing in the plot.
        """
        found = set()
        for name, entry in self.entries:
            kin = entry.family == style.family
            if self.title:
                if not kin and len(palette(style.family) & self.colours) < 2:
                    continue
                traits = self.traits if kin or "colour" not in self.traits else ["colour"]
            elif name in reserved:
                continue
            elif kin:
                # A line and a band of one colour differ in their dashes, but do not stand for them.
                coloured = "colour" in self.traits or self._families[entry.family] == 1
                traits = ["colour", "dashes", *self.traits] if coloured and not self.shares else self.traits
            elif len(self.entries) > 1 and (
                {entry.family, style.family} == {"patch", "marker"}
                or (self.colours.isdisjoint(palette(entry.family)) and len(palette(style.family) & self.colours) > 1)
            ):
                traits = ["colour"]
            else:
                continue
            if all(_equal(getattr(entry, key), getattr(style, key)) for key in traits):
                found.add(name)
        return found.pop() if len(found) == 1 else None


class Key:
    """The legends that apply to one Axes."""

    def __init__(self, legends: Sequence[Legend], ax: Axes, twins: Sequence[Axes]) -> None:
        self._palette = cache(partial(palette_of, twins))
        drawn = _labels_of(twins, blank=False) if legends else set()
        whole = [section for legend in legends for section in _sections(legend, drawn)]
        self.sections = [part for section in whole for part in _split(section, self._palette)]
        dashed = any(section.traits == ["dashes"] for section in self.sections)
        for section in self.sections:
            section.shares = dashed and "dashes" not in section.traits
        self._listed = {(name, style.colour) for section in self.sections for name, style in section.entries}
        self._ax = ax
        # A handle keeps the label of the artist that it was copied from, even one like "_child3".
        self._sources: dict[str, str] = {}
        self._copies: dict[tuple[str, Style], list[str]] = {}
        self._variables: dict[str, str] = {}
        self._reserved = {own_label(item) for item in self._sole_owners(ax, twins)} if legends else set()
        self._reserved |= {name for section in whole if section.appended for name, _ in section.entries}
        calls = calls_in(ax) if legends else {}
        # seaborn's legend has blank artists of its own, and holds for every mark of a colour.
        mapped = bool(legends) and not _labels_of(twins, blank=True).isdisjoint(name for name, _ in self.entries())
        self._reused = {} if mapped else reused_looks(calls)
        self.in_order: dict[Artist, str] = {}
        """The names that only the order of the entries gives."""
        for family, own in calls.items():
            entries = [entry for entry in self.entries() if entry[1].family == family]
            if not mapped and drawn.isdisjoint(name for name, _ in entries):
                self.in_order |= pair_in_order(own, entries)
        for legend in legends:
            twin = legend.axes if legend.axes is not ax else None
            theirs = set() if twin is None else {_stamp(artist) for artist in (*twin.lines, *twin.collections)}
            for name, handle in _entries(legend):
                self._sources[name] = own_label(handle) or name
                if not str(handle.get_label()).startswith("_child"):
                    continue
                if _stamp(handle) in theirs:
                    self._reserved.add(name)
                else:
                    self._copies.setdefault(_stamp(handle), []).append(name)

    def _sole_owners(self, ax: Axes, twins: Sequence[Axes]) -> list[object]:
        """An unlabelled artist shares the name of its look-alike, unless default colours may be why they are alike."""
        colours = {str(line.get_color()) for line in ax.lines}
        chosen = len({colour for _, colour in self._listed}) > 1 and len(colours) < len(rcParams["axes.prop_cycle"])
        if chosen and not any(map(is_density, ax.lines)):
            own: list[object] = [line for line in ax.lines if line.get_transform() is not ax.transData]
        else:
            own = [*ax.get_children(), *ax.containers]
        return own + [item for twin in twins if twin is not ax for item in (*twin.get_children(), *twin.containers)]

    def name(self, artist: Artist, label: str | None = None) -> str | None:
        own = own_label(artist) if label is None else label
        name = self._listed_name(artist, own) if self.sections else own or None
        if level := recorded(artist, "level"):
            if name is None or len(name.split(", ")) < len(level.split(", ")):
                name = level
            self._variables[name] = recorded(artist, "variable")
        return name

    def _listed_name(self, artist: Artist, label: str) -> str | None:
        if artist in self.in_order:
            return self.in_order[artist]
        style = style_of(artist)
        name = self.name_of(label, style)
        if name is None:
            copies = self._copies.get(_stamp(artist), [])
            return copies[0] if len(copies) == 1 else None
        # A faint line or cloud is not the bold mean that shares its colour.
        weights = None if label else self._weights.get((name, type(artist)))
        return None if weights and _weight(artist) not in weights else name

    @cached_property
    def _weights(self) -> dict[tuple[str, type], set[tuple[float | None, float]]]:
        """Those of the lines, and of the sets of markers, that have each label."""
        found: dict[tuple[str, type], set[tuple[float | None, float]]] = {}
        for one in (*self._ax.lines, *self._ax.collections):
            if not is_blank(one) and (is_stroked(one) if isinstance(one, Line2D) else isinstance(one, PathCollection)):
                found.setdefault((own_label(one), type(one)), set()).add(_weight(one))
        return found

    @cached_property
    def _labels(self) -> set[str]:
        """Those of all that is in the figure."""
        return {own_label(item) for ax in self._ax.figure.axes for item in (*ax.get_children(), *ax.containers)}

    def name_of(self, label: str, style: Style) -> str | None:
        """The legend has the last word, unless it lists this label in this colour, or its entry is another artist's."""
        if label and (label, style.colour) in self._listed:
            return label
        name = self.match(style)
        if label and name and (source := self._sources.get(name, name)) != label and source in self._labels:
            return label
        return name or label or None

    def of_error_bars(self, marks: Artist) -> str:
        """Of an entry for error bars, the legend keeps only the strokes. Their colour finds marks without a label."""
        style = style_of(marks)
        if (style.family, style.colour) in self._reused:
            return ""
        names = {name for name, entry in self.entries() if entry == Style("line", style.colour, dashes=())}
        return names.pop() if len(names) == 1 and names.isdisjoint(self._labels) else ""

    def entries(self, samples: bool = True) -> list[tuple[str, Style]]:
        """Sections of numbers may hold only `samples` of a scale."""
        return [entry for section in self.sections if samples or not section.is_numeric for entry in section.entries]

    def may_stand_here(self, name: str, style: Style) -> bool:
        """The entry is no particular artist's, and these axes have marks of its colour."""
        return name not in self._labels and style.colour in self._palette(style.family)

    def match(self, style: Style, sections: Sequence[Section] | None = None) -> str | None:
        if rivals := self._reused.get((style.family, style.colour)):
            look = style.unsized
            if rivals.count(look) > 1 or all(entry.unsized != look for _, entry in self.entries()):
                return None
        names = (
            section.match(style, self._reserved, self._palette)
            for section in (self.sections if sections is None else sections)
        )
        return ", ".join(dict.fromkeys(name for name in names if name)) or None

    def title(self, names: Iterable[str | None]) -> str:
        """The heading under which these names are listed."""
        parts = {part for name in names if name for part in (name, *name.split(", "))}
        titles = (s.title for s in self.sections if s.title and any(name in parts for name, _ in s.entries))
        known = (self._variables[name] for name in sorted(parts) if self._variables.get(name))
        return next(known, "") or ", ".join(dict.fromkeys(titles))


def own_label(labelled: object) -> str:
    label = str(getattr(labelled, "get_label", str)() or "")
    return "" if label.startswith("_") else speakable(label)


def _labels_of(twins: Sequence[Axes], blank: bool) -> set[str]:
    """Those of the artists and calls that draw nothing, or else of those that draw something."""
    parts = [(artist, [artist]) for ax in twins for artist in (*ax.lines, *ax.patches, *ax.collections)]
    calls = [(call, call.get_children()) for ax in twins for call in ax.containers]
    return {label for item, own in (*parts, *calls) if (label := own_label(item)) and all(map(is_blank, own)) == blank}


def _weight(artist: Artist) -> tuple[float | None, float]:
    """A line's width, and the opacity."""
    alpha = artist.get_alpha()
    return artist.get_linewidth() if isinstance(artist, Line2D) else None, 1.0 if alpha is None else np.max(alpha)


def _stamp(artist: Artist) -> tuple[str, Style]:
    """What an artist and its handle have in common."""
    return str(artist.get_label()), style_of(artist).unsized


def _equal(a: object, b: object) -> bool:
    return abs(a - b) < 1e-6 if isinstance(a, float) and isinstance(b, float) else a == b


def _entries(legend: Legend) -> list[tuple[str, Artist]]:
    pairs = zip(legend.get_texts(), legend.legend_handles, strict=False)
    return [(words(text), handle) for text, handle in pairs if handle is not None]


def _sections(legend: Legend, drawn: Container[str]) -> list[Section]:
    sections = [Section(words(legend.get_title()))]
    for name, handle in _entries(legend):
        if _is_heading(handle):
            sections.append(Section(name))
            continue
        last = sections[-1]
        if last.title and last.entries and name in drawn and not any(level in drawn for level, _ in last.entries):
            sections.append(Section("", appended=True))
        sections[-1].entries.append((name, _style_of_handle(handle)))
    return [section for section in sections if section.entries]


def _split(section: Section, palette: Palette) -> list[Section]:
    """One legend may list colours, and then dashes or markers in a neutral colour that nothing is drawn in."""
    counts = Counter(style.colour for _, style in section.entries)
    neutral, count = counts.most_common(1)[0]
    samples = Section("", [entry for entry in section.entries if entry[1].colour == neutral])
    if section.title or count < 2 or len(counts) < 3 or samples.traits == ["colour"]:
        return [section]
    if any(neutral in palette(style.family) for _, style in samples.entries):
        return [section]
    return [Section("", [entry for entry in section.entries if entry[1].colour != neutral]), samples]


def _style_of_handle(handle: Artist) -> Style:
    """A handle for markers is often made as a line that is white, so as not to show."""
    style = style_of(handle)
    if isinstance(handle, Line2D) and has_markers(handle) and style.family == "line" and style.colour == "#ffffff":
        return Style("marker", to_hex(handle.get_markerfacecolor()), style.marker, size=handle.get_markersize() ** 2)
    return style


def _is_heading(handle: Artist) -> bool:
    blank = isinstance(handle, Line2D) and not (is_stroked(handle) or has_markers(handle))
    return blank or not handle.get_visible() or handle.get_alpha() == 0
