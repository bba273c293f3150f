"""The description of a chart, in sentences that the numbers bear out. The most telling come first."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import numpy as np

from ..model import Column, Document, Floats, Indices, Layer, Subplot
from ..phrases import phrase
from .stats import Stats, Summary

_LISTED = 12
_LABEL_LENGTH = 60
_BRIEF_LENGTH = 256


def _say(key: str, /, **values: object) -> str:
    return phrase(f"description.{key}", **values)


def _short(text: str, length: int = _LABEL_LENGTH) -> str:
    text = " ".join(text.split())
    return text if len(text) <= length else f"{text[: length - 1]}…"


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _listing(names: Sequence[str], count: int, most: int = _LISTED) -> str:
    listed = ", ".join(names[:most])
    return listed if count <= most else _say("more", names=listed, count=f"{count - most:,}")


def brief(sentences: Iterable[str]) -> str:
    """As many whole sentences as a tool result keeps, so that no number is ever cut in two."""
    text = ""
    for sentence in sentences:
        if len(f"{text} {sentence}".encode("utf-16-le", "replace")) > 2 * _BRIEF_LENGTH:
            break
        text = f"{text} {sentence}".lstrip()
    return text


def kind_of(layers: Sequence[Layer]) -> str:
    *first, last = dict.fromkeys(layer.name for layer in layers) or [_say("picture")]
    return _say("and", first=", ".join(first), last=last) if first else last


def name_and_kind(document: Document) -> tuple[str, str]:
    """What the reader hears on entering."""
    subplots = document.subplots
    kind = _say("subplots", count=len(subplots)) if len(subplots) > 1 else kind_of(document.layers)
    names = list(filter(None, map(subplot_name, subplots)))
    return _short(document.title or _listing(names, len(names), 3) or _say("untitled"), 120), kind


def subplot_name(subplot: Subplot) -> str:
    names = [subplot.title, *(layer.title for layer in subplot.layers), *map(_subject, subplot.layers)]
    return next(filter(None, names), "")


def _is_graph(layer: Layer) -> bool:
    return (layer.series, layer.category) == ("source", "target")


def _subject(layer: Layer) -> str:
    keys = [layer.measure] if _is_graph(layer) else [layer.measure, layer.category]
    labels = [_short(layer.columns[key].label or key) for key in keys if key]
    if layer.type == "dumbbell":
        labels[0] = _say("and", first=labels[0], last=_short(layer.columns["end"].label))
    return _say("by", measure=labels[0], category=labels[1]) if len(labels) == 2 else "".join(labels)


def _counted(what: str, count: int) -> str:
    return _say(what if count == 1 else f"{what}s", count=f"{count:,}")


def _size(layer: Layer, summary: Summary) -> str:
    if _is_graph(layer):
        return _say("graph", links=_counted("link", layer.total), nodes=_counted("node", len(layer.rows[1].points)))
    if layer.entry_labels and layer.groups:
        return _say("and", first=_counted("row", len(layer.groups)), last=_counted("column", layer.groups[0]))
    points = _counted("point", layer.total)
    return _say("inSeries", points=points, count=summary.series_count) if summary.series_count > 1 else points


def describe_layer(layer: Layer, summary: Summary) -> list[str]:
    subject, size = _subject(layer), _size(layer, summary)
    sentences = [
        _say("opening" if subject else "openingPlain", kind=_capital(layer.name), subject=subject, points=size)
    ]
    if layer.total and not layer.rows:
        sentences.append(_say("unwalkable"))
    if missing := summary.stats["missing"]:
        sentences.append(_say("oneMissing") if missing == 1 else _say("missing", count=f"{missing:,}"))
    for key, stats in {layer.measure: summary.stats, **summary.stats.get("otherFields", {})}.items():
        if key is not None and stats.get("max"):
            sentences += _values(layer, layer.columns[key], stats, summary)
    places = _nodes(layer) if _is_graph(layer) else [*_axes(layer), *_series(layer, summary)]
    return [*sentences, *places, *layer.notes]


def _values(layer: Layer, measure: Column, stats: Stats, summary: Summary) -> Iterator[str]:
    label = _short(measure.label)
    if stats["max"]["ties"] + 1 == stats["count"]:
        yield _say(
            "constant" if stats["count"] > 1 else "only", label=label, value=_short(measure.words(stats["max"]["at"]))
        )
        return
    for key, extreme in (("highest", stats["max"]), ("lowest", stats["min"])):
        place = _place(layer, extreme["at"], summary.series_count > 1)
        if ties := extreme["ties"]:
            place = _say("oneTie" if ties == 1 else "ties", place=place, count=f"{ties:,}")
        yield _say(key, label=label, value=_short(measure.words(extreme["at"])), place=place)
    if summary.series_count <= 1:
        yield from _trend(measure, label, stats)
    else:
        for series in summary.series[:_LISTED]:
            yield from _trend(measure, _short(str(series["name"])), series["stats"])
    if layer.paired and "correlation" in stats:
        category = _short(layer.columns[str(layer.category)].label)
        yield _say(
            "correlation", category=category, measure=label, value=f"{round(stats['correlation'], 12) + 0.0:.3g}"
        )


def _category_span(layer: Layer) -> tuple[Column, Column]:
    """The columns in which a point's category starts and ends: a bin's edges, or one column twice."""
    first = layer.readings[0].say[0] if layer.readings else None
    if first is not None and first.to is not None:
        return layer.columns[first.column], layer.columns[first.to]
    edges = [f"{layer.category}{end}" for end in ("Min", "Max")]
    if layer.type.endswith("_bar") and layer.groups and all(key in layer.columns for key in edges):
        return layer.columns[edges[0]], layer.columns[edges[1]]
    return (layer.columns[str(layer.category)],) * 2


def _place(layer: Layer, at: int, with_series: bool) -> str:
    if layer.category is None:
        return _say("pointNumber", number=at + 1)
    if _is_graph(layer):
        source, target = (_short(layer.columns[key].words(at)) for key in ("source", "target"))
        return _say("linkBetween", source=source, target=target)
    low, high = _category_span(layer)
    place = _short(low.words(at)) if low is high else _say("through", low=low.words(at), high=high.words(at))
    if low.kind == "number":
        place = f"{_short(layer.columns[layer.category].label)} {place}"
    # A violin's points lie along the value axis, and are first named by their violin.
    first = layer.readings[0].say[0].column if layer.readings else layer.category
    if first not in (layer.category, layer.measure, layer.series) and layer.columns[first].kind == "text":
        place = _say("within", place=place, series=_short(layer.columns[first].words(at)))
    if with_series and layer.series != layer.category:
        series = layer.columns[str(layer.series)]
        name = _short(series.words(at))
        place = _say(
            "within", place=place, series=f"{_short(series.label)} {name}" if series.kind == "number" else name
        )
    return place


def _trend(measure: Column, label: str, stats: Stats) -> Iterator[str]:
    if "first" in stats:
        key = (("level", "falls"), ("rises", "varies"))[bool(stats["largestRise"])][bool(stats["largestFall"])]
        yield _say(key, label=label, first=measure.words(stats["first"]["at"]), last=measure.words(stats["last"]["at"]))


def _nodes(layer: Layer) -> Iterator[str]:
    names = layer.columns[layer.readings[1].say[0].column]
    if names.labels:
        listed = _listing([_short(name) for name in names.labels[:_LISTED]], len(names.labels))
        yield _say("labels", label=_short(names.label), labels=listed)


def _axes(layer: Layer) -> Iterator[str]:
    spans = [(layer.category, *_category_span(layer))] if layer.category else []
    if layer.entry_labels and layer.series:
        spans.append((layer.series, layer.columns[layer.series], layer.columns[layer.series]))
    for key, low, high in spans:
        label, span = _short(layer.columns[key].label or key), extent(low, layer.total)
        if "categories" in span:
            names = [_short(low.words(at)) for at in span["categories"]]
            yield _say("labels", label=label, labels=_listing(names, span["count"]))
        elif span and (end := span if high is low else extent(high, layer.total)).get("max") is not None:
            yield _say("range", label=label, low=low.words(span["min"]), high=high.words(end["max"]))
    for name in (layer.category, layer.measure):
        if name is not None and layer.columns[name].log:
            yield _say("log", label=_short(layer.columns[name].label))


def extent(column: Column, total: int) -> dict[str, Any]:
    """The points that hold a column's least and greatest value, or its first labels and their number."""
    values = column.values[:total]
    missing = np.isnan(values)
    if missing.all():
        return {}
    if column.kind != "text":
        least, greatest = (np.nanargmin, np.nanargmax) if missing.any() else (np.argmin, np.argmax)
        return {"min": int(least(values)), "max": int(greatest(values))}
    firsts = _firsts(values[: 2 * len(column.labels)], len(column.labels))
    if len(firsts) < len(column.labels):
        firsts = _firsts(values, len(column.labels))
    return {"categories": firsts[:_LISTED].tolist(), "count": len(firsts)}


def _firsts(codes: Floats, count: int) -> Indices:
    """Where each of `count` labels first appears, if it does."""
    changes = np.flatnonzero(np.append(True, codes[1:] != codes[:-1]))
    known = changes[~np.isnan(codes[changes])][::-1]
    firsts = np.full(count, len(codes))
    firsts[codes[known].astype(np.intp)] = known
    return np.sort(firsts[firsts < len(codes)])


def _series(layer: Layer, summary: Summary) -> Iterator[str]:
    if layer.series is None:
        if colour := summary.series[0]["colour"]:
            yield _say("colour", colour=colour)
    elif summary.series and not layer.entry_labels:
        names = [
            _short(phrase("layers.missing") if one["name"] is None else str(one["name"])) for one in summary.series
        ]
        colours = [one["colour"] for one in summary.series]
        named = [_say("coloured", name=n, colour=c) if c else n for n, c in zip(names, colours, strict=True)]
        yield _say("series", names=_listing(named, summary.series_count))


def unread_sentence(parts: Sequence[str]) -> list[str]:
    return [_say("unread", parts="; ".join(parts))] if parts else []


def describe(document: Document, layers: dict[Layer, list[str]]) -> list[dict[str, Any]]:
    """Sections, each a heading and paragraphs of sentences. The first is about the whole chart."""
    name, kind = name_and_kind(document)
    several = len(document.subplots) > 1
    titled = document.title or any(s.title or any(layer.title for layer in s.layers) for s in document.subplots)
    opening = [_say("title", title=name.rstrip("."))] if titled else []
    if several or not document.layers:
        opening.append(_say("kind", kind=_capital(kind)))
    sections: list[dict[str, Any]] = [{"heading": "", "paragraphs": [opening]}]
    for number, subplot in enumerate(document.subplots, 1):
        paragraphs = [*(layers[layer] for layer in subplot.layers), unread_sentence(subplot.unread), subplot.notes]
        heading = _say(
            "titledSubplot" if subplot_name(subplot) else "subplot", number=number, title=subplot_name(subplot)
        )
        sections.append(
            {"heading": heading * several, "paragraphs": paragraphs if any(paragraphs) else [[_say("empty")]]}
        )
    closing = [
        unread_sentence(document.unread),
        document.notes,
        *([text] for text in (document.subtitle, document.caption) if text),
    ]
    sections[0 if several else -1]["paragraphs"] += closing
    return sections
