"""The texts that label a bar, cell or point."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from matplotlib.text import Text

from ...model import Column, Floats, Indices, Layer, Marks, Say
from ...phrases import phrase
from .numbers import largest, tidy
from .panel import Panel
from .speech import words
from .style import has_arrow

_FEWEST_IN_SET = 3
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


def label_marks(panel: Panel, texts: dict[Text, tuple[float, float]]) -> None:
    """Points come first, because the labels of a line over bars also stand above those bars."""
    marked = [
        (layer, marks)
        for _, layer in panel.layers
        if (marks := layer.marks.get("point")) is not None and marks.shape in ("point", "rect")
    ]
    for layer, marks in sorted(marked, key=lambda pair: pair[1].shape == "rect" or pair[0].type == "error_bar"):
        left = {text: at for text, at in texts.items() if text in panel.pending}
        if left and layer.raw is None and layer.measure is not None:
            _label(panel, layer, marks, list(left), np.array(list(left.values())))


def _label(panel: Panel, layer: Layer, marks: Marks, texts: Sequence[Text], anchors: Floats) -> None:
    values, labels = layer.columns[str(layer.measure)].values, {}
    ends = marks.corners[-1][:, int(layer.measure == "y")] if layer.type.startswith("stacked") else values
    found = _owners(panel, layer, marks, anchors)
    if marks.shape == "point" or layer.type in ("heat", "gantt"):
        sure = np.ones(len(texts), dtype=bool)
    else:
        sure = _are_of_bars(panel, layer, marks, anchors, found)
    said, informative = [], False
    for text, owners, is_sure in zip(texts, found, sure, strict=True):
        own = values[owners]
        echo = len(owners) > 0 and repeats(words(text), [*own, *np.abs(own), np.nansum(own), *ends[owners]])
        if len(owners) == 1 and (is_sure or echo) and owners[0] not in labels and not has_arrow(text):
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
        within = inside.all(axis=1)
        if layer.type in ("heat", "gantt"):
            choices = [within]
        elif layer.type.startswith("stacked"):
            # A text near the end of a segment may be its neighbour's, or the total so far.
            within &= np.abs(middles[:, 1 - along] - at[1 - along]) <= (high - low)[:, 1 - along] / 3
            choices = [within, centred, inside[:, along]]
        else:
            tipped = inside[:, along] & (np.abs(last[:, 1 - along] - at[1 - along]) <= reach)
            choices = [within & centred, centred, tipped, within]
        found.append(np.flatnonzero(next((choice for choice in choices if choice.any()), within)))
    return found


def _are_of_bars(panel: Panel, layer: Layer, marks: Marks, anchors: Floats, owners: Sequence[Indices]) -> Any:
    """Which texts label the one bar that they are at, and not a reference line, a group of bars or a line over them.

    Those at its very middle or tip do. Others must be one of a set.
    """
    which = np.flatnonzero([len(own) == 1 for own in owners])
    bars = np.array([own[0] for own in owners if len(own) == 1], dtype=np.intp)
    along, tips = int(layer.category == "y"), marks.corners[-1]
    middles = (marks.corners[0] + tips) / 2
    at, reach = anchors[which, along], anchors[which, 1 - along]
    exact = np.isclose(reach, [middles[bars, 1 - along], tips[bars, 1 - along]], rtol=1e-9, atol=0).any(axis=0)
    nearer = _gaps_to_others(panel, layer, anchors[which], along) < np.abs(reach - tips[bars, 1 - along])
    in_set = len(np.unique(bars[~nearer])) >= min(_FEWEST_IN_SET, layer.total)
    if layer.type == "dodged_bar":
        place = layer.columns["place"].values[: layer.total].astype(np.intp)
        centres = np.bincount(place, middles[:, along]) / np.bincount(place)
        if np.allclose(at, centres[place[bars]], rtol=1e-9):
            in_set, exact = False, exact & np.isclose(at, middles[bars, along], rtol=1e-9)
    sure = np.zeros(len(anchors), dtype=bool)
    sure[which] = exact | (in_set & ~nearer)
    return sure


def _gaps_to_others(panel: Panel, layer: Layer, anchors: Floats, along: int) -> Floats:
    """How far each anchor is from the nearest point of a line, or tip of a bar, that another layer has at its place."""
    gaps, size = np.full(len(anchors), np.inf), largest(anchors[:, along])
    at = tidy(anchors[:, along], size)
    for _, other in panel.layers:
        if other is not layer and other.type in ("line", "bar") and len(anchors):
            first, last = other.marks["point"].corners[0], other.marks["point"].corners[-1]
            places = tidy((first + last)[:, along] / 2, size)
            for number in np.flatnonzero(np.isin(places, at)):
                own = at == places[number]
                gaps[own] = np.fmin(gaps[own], np.abs(anchors[own, 1 - along] - last[number, 1 - along]))
    return gaps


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
