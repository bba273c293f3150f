"""Text on the plot: the label of the mark that it stands on, or else a sentence."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

import numpy as np
from matplotlib.text import Annotation, Text

from ...layers.scatter import scatter
from ...layers.series import Series
from ...model import Column, Floats, Layer, Marks, Say
from ...phrases import phrase
from .numbers import largest
from .panel import Panel
from .speech import words

_MOST_SENTENCES = 12
_MOST_TEXTS = 40
_NEAR_TIP = 0.05
_NEAR_POINT = 0.1
_MOST_TRIES = 8
_FIGURE = re.compile(r"[$€£¥]?\s*([+-]?[\d,]*\.?(\d*))(?<=\d)(?:e([+-]?\d+))?\s*(%?)")


def repeats(text: str, values: Iterable[float]) -> bool:
    """The text is one of the values, rounded, and says nothing more."""
    match = _FIGURE.fullmatch(text.replace("\N{MINUS SIGN}", "-"))
    if match is None:
        return text == "nan"
    power = 10.0 ** int(match[3] or 0)
    written, rounding = (
        float(match[1].replace(",", "")) * power,
        0.5001 * 10.0 ** -len(match[2] if "." in match[1] else "") * power,
    )
    return any(
        abs(value * scale - written) <= rounding for value in values for scale in ((1, 100) if match[4] else (1,))
    )


def read(panel: Panel) -> None:
    texts = {text: anchor(panel, text) for text in panel.unclaimed(Text) if words(text)}
    for _, layer in panel.layers:
        if anchored := {text: at for text, at in texts.items() if at is not None and text in panel.pending}:
            _label_marks(panel, layer, anchored)
    loose = {text: at for text, at in texts.items() if text in panel.pending}
    placed = {text: at for text, at in loose.items() if at is not None}
    if len(placed) > _MOST_SENTENCES:
        _add_labels(panel, placed)
    sentences = []
    for text, at in loose.items():
        if text not in panel.pending:
            continue
        if at is None or not panel.ax.axison:
            sentences.append(phrase("figures.text", text=words(text)))
        else:
            where = {"x": panel.x.words(at[0]), "y": panel.y.words(at[1])}
            sentences.append(
                phrase("figures.textAt", text=words(text), xAxis=panel.x.spoken, yAxis=panel.y.spoken, **where)
            )
        panel.claim([text])
    panel.notes += capped(sentences)
    if any(at is None and getattr(text, "arrow_patch", None) is not None for text, at in loose.items()):
        panel.unread.append(phrase("figures.textArrows"))


def capped(sentences: list[str]) -> list[str]:
    """A decision tree has a text for each of hundreds of nodes."""
    listed = list(dict.fromkeys(sentences))[:_MOST_TEXTS]
    rest = sum(sentence not in listed for sentence in sentences)
    return [*listed, phrase("figures.moreTexts", count=f"{rest:,}")] if rest else listed


def anchor(panel: Panel, text: Text) -> tuple[float, float] | None:
    """What the text points at, in data coordinates."""
    if isinstance(text, Annotation):
        if callable(text.xycoords):  # The middle of a bar, from `bar_label`.
            pixel = text._get_position_xy(None)  # type: ignore[attr-defined]
            x, y = panel.ax.transData.inverted().transform(pixel)
            return float(x), float(y)
        if not (text.xycoords == "data" or text.xycoords is panel.ax.transData):
            return None
        x, y = text.xy
    elif panel.is_data(text):
        x, y = text.get_position()
    else:
        return None
    return panel.x.position(x), panel.y.position(y)


def _label_marks(panel: Panel, layer: Layer, texts: dict[Text, tuple[float, float]]) -> None:
    marks = layer.marks.get("point")
    if marks is None or marks.shape not in ("point", "rect") or layer.raw is not None or layer.measure is None:
        return
    values, labels = layer.columns[layer.measure].values, {}
    ends = marks.corners[-1][:, int(layer.measure == "y")] if layer.type.startswith("stacked") else values
    said, informative = [], False
    for text, owners in zip(texts, _owners(panel, layer, marks, np.array(list(texts.values()))), strict=True):
        own = values[owners]
        echo = len(owners) > 0 and repeats(words(text), [*own, *np.abs(own), np.nansum(own), *ends[owners]])
        if len(owners) == 1 and owners[0] not in labels and getattr(text, "arrow_patch", None) is None:
            labels[int(owners[0])], informative = words(text), informative or not echo
        elif not echo:
            continue
        said.append(text)
    panel.claim(said)
    if informative and "text" not in layer.columns:
        column = Column.texts([None, *labels.values()], phrase("figures.label"))
        index = np.zeros(len(values), dtype=np.intp)
        index[list(labels)] = np.arange(1, len(labels) + 1)
        layer.columns["text"] = column.take(index)
        layer.point = layer.point if isinstance(layer.point, str) else (*layer.point, "text")
        layer.readings = [replace(one, say=[*one.say, Say("text", optional=True)]) for one in layer.readings]


def _owners(panel: Panel, layer: Layer, marks: Marks, anchors: Floats) -> list[Any]:
    """For each anchor, the points that it is on. Above or beside a bar counts as on it."""
    first, last = marks.corners[0], marks.corners[-1]
    middles = (first + last) / 2
    size = largest(middles) or 1
    keys, wanted = _keys(middles, size), _keys(anchors, size)
    if marks.shape == "point" and len(anchors) > 1 and not np.isin(keys, wanted).any():
        wanted = _keys(anchors - _common_offset(panel, middles, anchors, size), size)
    near = np.flatnonzero(np.isin(keys, wanted))
    exact: dict[complex, list[int]] = {}
    for index, key in zip(near.tolist(), keys[near].tolist(), strict=True):
        exact.setdefault(key, []).append(index)
    low, high = np.minimum(first, last), np.maximum(first, last)
    along, found = int(layer.category == "y"), []
    reach = _NEAR_TIP * np.ptp(panel.scales(bool(along))[1].axis.get_view_interval())
    for at, key in zip(anchors, wanted.tolist(), strict=True):
        if key in exact or marks.shape == "point":
            found.append(np.array(exact.get(key, ()), dtype=np.intp))
            continue
        inside = (low <= at) & (at <= high)
        centred = np.abs(middles[:, along] - at[along]) <= 1e-6 * (high - low)[:, along]
        if not centred.any():
            centred = inside[:, along] & (np.abs(last[:, 1 - along] - at[1 - along]) <= reach)
        within = inside.all(axis=1)
        found.append(np.flatnonzero(within if layer.type in ("heat", "gantt") or within.sum() == 1 else centred))
    return found


def _keys(points: Floats, size: float) -> Any:
    """A number for each point, equal where points differ only by rounding error."""
    return np.round(points / size, 11) @ [1, 1j]


def _common_offset(panel: Panel, points: Floats, anchors: Floats, size: float) -> Floats:
    """The one short step by which most of the texts stand off points, as from `text(x + 0.1, y, name)`. Else zero."""
    steps = anchors[0] - points
    lengths = np.abs(steps / panel.ax.viewLim.size).max(axis=1)
    near = np.flatnonzero(lengths <= _NEAR_POINT)
    steps = np.unique(steps[near[np.argsort(lengths[near])[:_MOST_TRIES]]], axis=0)
    keys = _keys(points, size)
    hits = [len(np.intersect1d(_keys(anchors - step, size), keys)) for step in steps]
    best = max(hits, default=0)
    return steps[hits.index(best)] if best > len(anchors) / 2 and hits.count(best) == 1 else np.zeros(2)


def _add_labels(panel: Panel, texts: dict[Text, tuple[float, float]]) -> None:
    x, y = np.array(list(texts.values())).T
    labels = Column.texts(map(words, texts), phrase("figures.label"))
    layer = scatter(Series({"x": panel.x.column(x), "y": panel.y.column(y), "text": labels}))
    layer.name, layer.paired = phrase("figures.textLabels"), False
    layer.marks["point"] = Marks.points(x, y, panel.ax.transData)
    panel.add(layer, list(texts))
