"""The description of a layer, in sentences that the numbers bear out. The most telling come first."""

from collections.abc import Iterator

from ..model import Column, Layer
from .extent import extent
from .stats import Stats, Summary
from .wording import LISTED, capital, listing, say, short


def describe_layer(layer: Layer, summary: Summary) -> list[str]:
    about, size = subject(layer), _size(layer, summary)
    sentences = [say("opening" if about else "openingPlain", kind=capital(layer.name), subject=about, points=size)]
    if layer.total and not layer.rows:
        sentences.append(say("unwalkable"))
    if missing := summary.stats["missing"]:
        sentences.append(say("oneMissing") if missing == 1 else say("missing", count=f"{missing:,}"))
    for key, stats in {layer.measure: summary.stats, **summary.stats.get("otherFields", {})}.items():
        if key is not None and stats.get("max"):
            sentences += _values(layer, layer.columns[key], stats, summary)
    places = _nodes(layer) if _is_graph(layer) else [*_axes(layer), *_series(layer, summary)]
    return [*sentences, *places, *layer.notes]


def subject(layer: Layer) -> str:
    keys = [layer.measure] if _is_graph(layer) else [layer.measure, layer.category]
    labels = [short(layer.columns[key].label or key) for key in keys if key]
    if layer.other_measures:
        labels[0] = say("and", first=labels[0], last=short(layer.columns[layer.other_measures[0]].label))
    return say("by", measure=labels[0], category=labels[1]) if len(labels) == 2 else "".join(labels)


def _is_graph(layer: Layer) -> bool:
    return (layer.series, layer.category) == ("source", "target")


def _counted(what: str, count: int) -> str:
    return say(what if count == 1 else f"{what}s", count=f"{count:,}")


def _size(layer: Layer, summary: Summary) -> str:
    if _is_graph(layer):
        return say("graph", links=_counted("link", layer.total), nodes=_counted("node", len(layer.rows[1].points)))
    if layer.entry_labels and layer.groups:
        return say("and", first=_counted("row", len(layer.groups)), last=_counted("column", layer.groups[0]))
    points = _counted("point", layer.total)
    return say("inSeries", points=points, count=summary.series_count) if summary.series_count > 1 else points


def _values(layer: Layer, measure: Column, stats: Stats, summary: Summary) -> Iterator[str]:
    label = short(measure.label)
    if stats["max"]["ties"] + 1 == stats["count"]:
        yield say(
            "constant" if stats["count"] > 1 else "only", label=label, value=short(measure.words(stats["max"]["at"]))
        )
        return
    for key, extreme in (("highest", stats["max"]), ("lowest", stats["min"])):
        place = _place(layer, extreme["at"], summary.series_count > 1)
        if ties := extreme["ties"]:
            place = say("oneTie" if ties == 1 else "ties", place=place, count=f"{ties:,}")
        yield say(key, label=label, value=short(measure.words(extreme["at"])), place=place)
    if summary.series_count <= 1:
        yield from _trend(measure, label, stats)
    else:
        for series in summary.series[:LISTED]:
            if series["name"] is not None:
                yield from _trend(measure, short(str(series["name"])), series["stats"])
    if layer.paired and "correlation" in stats:
        category = short(layer.columns[str(layer.category)].label)
        key = "pooledCorrelation" if summary.series_count > 1 else "correlation"
        yield say(key, category=category, measure=label, value=f"{round(stats['correlation'], 12) + 0.0:.3g}")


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
        return say("pointNumber", number=at + 1)
    if _is_graph(layer):
        source, target = (short(layer.columns[key].words(at)) for key in ("source", "target"))
        return say("linkBetween", source=source, target=target)
    low, high = _category_span(layer)
    place = short(low.words(at)) if low is high else say("through", low=low.words(at), high=high.words(at))
    if low.kind == "number":
        place = f"{short(layer.columns[layer.category].label)} {place}"
    # A violin's points lie along the value axis, and are first named by their violin.
    first = layer.readings[0].say[0].column if layer.readings else layer.category
    if first not in (layer.category, layer.measure, layer.series) and layer.columns[first].kind == "text":
        place = say("within", place=place, series=short(layer.columns[first].words(at)))
    if with_series and layer.series != layer.category and layer.columns[str(layer.series)].item(at) is not None:
        series = layer.columns[str(layer.series)]
        name = short(series.words(at))
        place = say("within", place=place, series=f"{short(series.label)} {name}" if series.kind == "number" else name)
    return place


def _trend(measure: Column, label: str, stats: Stats) -> Iterator[str]:
    if "first" in stats:
        key = (("level", "falls"), ("rises", "varies"))[bool(stats["largestRise"])][bool(stats["largestFall"])]
        yield say(key, label=label, first=measure.words(stats["first"]["at"]), last=measure.words(stats["last"]["at"]))


def _nodes(layer: Layer) -> Iterator[str]:
    names = layer.columns[layer.readings[1].say[0].column]
    if names.labels:
        listed = listing([short(name) for name in names.labels[:LISTED]], len(names.labels))
        yield say("labels", label=short(names.label), labels=listed)


def _axes(layer: Layer) -> Iterator[str]:
    spans = [(layer.category, *_category_span(layer))] if layer.category else []
    if layer.entry_labels and layer.series:
        spans.append((layer.series, layer.columns[layer.series], layer.columns[layer.series]))
    for key, low, high in spans:
        label, span = short(layer.columns[key].label or key), extent(low, layer.total)
        if "categories" in span:
            names = [short(low.words(at)) for at in span["categories"]]
            yield say("labels", label=label, labels=listing(names, span["count"]))
        elif span and (end := span if high is low else extent(high, layer.total)).get("max") is not None:
            yield say("range", label=label, low=low.words(span["min"]), high=high.words(end["max"]))
    for name in (layer.category, layer.measure):
        if name is not None and layer.columns[name].log:
            yield say("log", label=short(layer.columns[name].label))


def _series(layer: Layer, summary: Summary) -> Iterator[str]:
    if layer.series is None:
        if colour := summary.series[0]["colour"]:
            yield say("colour", colour=colour)
    elif summary.series and not layer.entry_labels:
        names = [short(say("unnamed") if one["name"] is None else str(one["name"])) for one in summary.series]
        colours = [one["colour"] for one in summary.series]
        named = [say("coloured", name=n, colour=c) if c else n for n, c in zip(names, colours, strict=True)]
        yield say("series", names=listing(named, summary.series_count))
