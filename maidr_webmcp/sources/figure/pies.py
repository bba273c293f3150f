"""Pies and donuts. A wedge keeps its angles only, so amounts are known only where they were recorded."""

from collections.abc import Iterator, Sequence

import numpy as np
from matplotlib.patches import Circle, Shadow, Wedge
from matplotlib.text import Annotation, Text

from ...layers.pie import pie
from ...layers.series import Series
from ...model import Column, Marks
from ...phrases import phrase
from .legend import own_label
from .mark_labels import repeats
from .numbers import tidy
from .panel import Panel
from .speech import words
from .watchers import recorded


def read(panel: Panel) -> None:
    rings: list[list[Wedge]] = []
    for wedge in panel.plotted(Wedge):
        if rings and _continues(rings[-1], wedge):
            rings[-1].append(wedge)
        else:
            rings.append([wedge])
    for ring in rings:
        if not ring[0].get_clip_on():
            _add(panel, ring)
            panel.claim(shadow for shadow in panel.unclaimed(Shadow) if shadow.patch in ring)
            panel.claim(hole for hole in panel.plotted(Circle) if hole.radius < ring[0].r and not any(hole.center))


def _continues(ring: Sequence[Wedge], wedge: Wedge) -> bool:
    last = ring[-1]
    touching = min(abs(wedge.theta1 - last.theta2), abs(wedge.theta2 - last.theta1)) < 1e-6
    return touching and (wedge.r, wedge.width) == (last.r, last.width)


def _add(panel: Panel, ring: Sequence[Wedge]) -> None:
    shares = tidy([(wedge.theta2 - wedge.theta1) / 360 for wedge in ring], 1.0)
    amounts = [recorded(wedge, "amount") for wedge in ring]
    names, captions = [], []
    labels = set(map(own_label, panel.ax.patches))  # Another ring may have the same colours.
    slices = zip(ring, shares, amounts, _texts_by_wedge(panel, ring), strict=True)
    for number, (wedge, share, amount, written) in enumerate(slices, 1):
        own = own_label(wedge) or recorded(wedge, "name") or ""
        entry = panel.key.name(wedge, own)
        entry = None if entry in labels else entry
        name = own or entry
        panel.claim(written)
        texts = [text for text in map(words, written) if text != name and not repeats(text, [share, amount or share])]
        names.append(name or (texts.pop(0) if texts and any(c.isalpha() for c in texts[0][:1]) else None))
        names[-1] = names[-1] or phrase("figures.slice", number=number)
        texts += [entry] if entry and entry != name else []
        captions.append(", ".join(texts) or None)
    columns = {"x": Column.texts(names, panel.x.label or panel.key.title(names) or phrase("figures.sliceLabel"))}
    known = None not in amounts and np.isclose(shares.sum(), 1)
    if known:
        columns["y"] = Column.numbers(amounts, panel.y.label or phrase("figures.value"))
    else:
        columns["share"] = Column.numbers(shares)
    if any(captions):
        columns["label"] = Column.texts(captions, phrase("figures.label"))
    layer = pie(Series(columns))
    if not known:
        layer.notes.append(phrase("figures.sharesOnly"))
    # pandas blanks the label of such a slice.
    if None in amounts and any(wedge.theta1 == wedge.theta2 and not wedge.get_label() for wedge in ring):
        layer.notes.append(phrase("figures.sliceMayBeMissing"))
    layer.marks["point"] = Marks.polygons([_outline(wedge) for wedge in ring], panel.ax.transData)
    panel.add(layer, ring)


def _texts_by_wedge(panel: Panel, ring: Sequence[Wedge]) -> Iterator[list[Text]]:
    """For each wedge, the unclaimed texts that lie on the line that halves it."""
    texts = panel.unclaimed(Text)
    places = np.array([complex(*(text.xy if isinstance(text, Annotation) else text.get_position())) for text in texts])
    for wedge in ring:
        seen = (places - complex(*wedge.center)) / np.exp(1j * np.radians((wedge.theta1 + wedge.theta2) / 2))
        found = np.flatnonzero((seen != 0) & (np.abs(np.angle(seen)) < 1e-6))
        yield [texts[number] for number in found if texts[number] in panel.pending]


def _outline(wedge: Wedge) -> np.ndarray:
    angles = np.radians(np.linspace(wedge.theta1, wedge.theta2, 2 + int((wedge.theta2 - wedge.theta1) / 5)))
    arc = np.column_stack([np.cos(angles), np.sin(angles)])
    inner = arc[::-1] * (wedge.r - wedge.width) if wedge.width else np.zeros((1, 2))
    return np.asarray(np.concatenate([arc * wedge.r, inner]) + wedge.center)
