"""Links between nodes: Sankey, alluvial, chord and network diagrams."""

from dataclasses import dataclass

import numpy as np

from ..model import Column, Floats, Indices, Layer, Reading, Row, Say
from ..phrases import phrase
from .series import Series, extend, further, listed, percentages, table


@dataclass(frozen=True, eq=False)
class Graph:
    names: list[str]
    sources: Indices
    targets: Indices


def flows(kind: str, series: Series, node_label: str = "") -> tuple[Layer, Graph]:
    """Text columns `source` and `target`, none of them missing, and `value`, which a network may lack.

    The links are the data, walked source by source. The row above them holds the nodes.
    """
    layer = table(kind, [series])
    columns, total = layer.columns, layer.total
    others = further(layer, ("source", "target", "value"))
    ends = Column.join([columns["source"], columns["target"]])
    graph = Graph(list(ends.labels), *np.split(ends.values.astype(np.intp), 2))
    count = len(graph.names)
    for key in ("source", "target"):
        columns[key] = columns[key].named(phrase(f"families.{key}"))
    links = [Say("source", keep=True), Say("target", keep=True)]
    if "value" in columns:
        columns["value"] = columns["value"].named(columns["value"].label or phrase("families.value"))
        links.append(Say("value"))
        layer.measure = "value"
    nodes = _neighbours(graph) if kind == "network" else _throughput(graph, columns["value"])
    if kind == "network":
        degrees = nodes["links"].values
        columns["sourceLinks"] = Column.numbers(degrees[graph.sources])
        best = [graph.names[node] for node in np.flatnonzero(degrees == degrees.max(initial=0))]
        layer.notes += [phrase("families.mostLinked", names=listed(best), count=int(degrees.max()))] if best else []
    else:
        leaving = nodes["outflow"].values[graph.sources]
        columns["ofSource"] = percentages(columns["value"].values, leaving, phrase("families.ofSource"))
        links.append(Say("ofSource", optional=True, keep=True))
    columns["place"] = Column.numbers(graph.sources)
    names = Column("text", np.arange(count, dtype=np.float64), node_label or phrase("families.node"), graph.names)
    extend(layer, {"node": names, "place": Column.numbers(np.arange(count)), **nodes})
    layer.readings = [
        Reading([*links, *others], layer.measure or "sourceLinks"),
        Reading(
            [Say("node"), *(Say(key, optional=True, keep=True) for key in nodes if nodes[key].label)],
            "links" if kind == "network" else "throughput",
            "node",
        ),
    ]
    layer.rows = [Row(np.argsort(graph.sources, kind="stable")), Row(range(total, total + count), 1, primary=False)]
    layer.category, layer.series, layer.align = "target", "source", "place"
    layer.notes.append(phrase("families.flowKeys"))
    return layer, graph


def _throughput(graph: Graph, values: Column) -> dict[str, Column]:
    """A total that lacks one of its parts is missing, not smaller."""
    count = len(graph.names)

    def sums(ends: Indices) -> Floats:
        return np.where(np.bincount(ends, minlength=count), np.bincount(ends, values.values, count), np.nan)

    found = {}
    for key, ends in (("inflow", graph.targets), ("outflow", graph.sources)):
        totals = Column.numbers(sums(ends)).values
        unknown = np.isnan(totals) & (np.bincount(ends, minlength=count) > 0)
        gaps = Column("text", np.where(unknown, 0.0, np.nan), labels=[phrase("layers.missing")])
        label = phrase(f"families.{key}", label=values.label)
        found[key] = Column("number", totals, label, format=values.format, shown=gaps if unknown.any() else None)
    return found | {"throughput": Column.numbers(np.fmax(found["inflow"].values, found["outflow"].values))}


def _neighbours(graph: Graph) -> dict[str, Column]:
    linked: list[list[str]] = [[] for _ in graph.names]
    for source, target in zip(graph.sources.tolist(), graph.targets.tolist(), strict=True):
        linked[source].append(graph.names[target])
        if source != target:
            linked[target].append(graph.names[source])
    return {
        "links": Column.numbers([len(names) for names in linked], phrase("families.links")),
        "linkedTo": Column.texts((listed(list(dict.fromkeys(names))) for names in linked), phrase("families.linkedTo")),
    }
