"""Names for series: an artist's own label, or the legend entry that looks like it."""

from collections import Counter
from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property, partial

from matplotlib import rcParams
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.colors import to_hex
from matplotlib.legend import Legend
from matplotlib.lines import Line2D

from .speech import speakable, words
from .style import Style, has_markers, is_blank, is_density, is_stroked, palette_of, style_of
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
        self.sections = [part for legend in legends for one in _sections(legend) for part in _split(one, self._palette)]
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
        style = style_of(artist)
        name = self.name_of(label, style)
        if name is None:
            copies = self._copies.get(_stamp(artist), [])
            return copies[0] if len(copies) == 1 else None
        # A faint line is not the bold mean that shares its colour.
        weights = self._weights.get(name) if not label and isinstance(artist, Line2D) else None
        return None if weights and (style.size, artist.get_alpha()) not in weights else name

    @cached_property
    def _weights(self) -> dict[str, set[tuple[float | None, float | None]]]:
        """The widths and opacities of the lines that have each label."""
        found: dict[str, set[tuple[float | None, float | None]]] = {}
        for line in self._ax.lines:
            if not is_blank(line) and is_stroked(line):
                found.setdefault(own_label(line), set()).add((line.get_linewidth(), line.get_alpha()))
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
        strokes = Style("line", style_of(marks).colour, dashes=())
        names = {name for section in self.sections for name, style in section.entries if style == strokes}
        return names.pop() if len(names) == 1 and names.isdisjoint(self._labels) else ""

    def lookalikes(self) -> list[str]:
        """The entries that cannot be told from another, in a colour that is drawn."""
        entries = [(name, style) for section in self.sections for name, style in dict.fromkeys(section.entries)]
        counts = Counter(style for _, style in dict.fromkeys(entries))
        return [name for name, style in entries if counts[style] > 1 and style.colour in self._palette(style.family)]

    def match(self, style: Style, sections: Sequence[Section] | None = None) -> str | None:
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


def _stamp(artist: Artist) -> tuple[str, Style]:
    """What an artist and its handle have in common."""
    return str(artist.get_label()), style_of(artist)._replace(size=None)


def _equal(a: object, b: object) -> bool:
    return abs(a - b) < 1e-6 if isinstance(a, float) and isinstance(b, float) else a == b


def _entries(legend: Legend) -> list[tuple[str, Artist]]:
    pairs = zip(legend.get_texts(), legend.legend_handles, strict=False)
    return [(words(text), handle) for text, handle in pairs if handle is not None]


def _sections(legend: Legend) -> list[Section]:
    sections = [Section(words(legend.get_title()))]
    for name, handle in _entries(legend):
        if _is_heading(handle):
            sections.append(Section(name))
        else:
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
