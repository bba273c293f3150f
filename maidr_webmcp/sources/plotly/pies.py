"""Pie traces."""

from ...phrases import phrase
from ..maidr_json.writing import Json, View, layer
from .order import aggregated
from .trace import Trace
from .values import words


def pie_traces(view: View, traces: list[Trace]) -> list[Json]:
    return [_pie(trace) for trace in traces]


def _pie(trace: Trace) -> Json:
    labels, values = trace.array("labels"), trace.array("values")
    labels = labels or [trace.get("label0", 0) + trace.get("dlabel", 1) * n for n in range(len(values or ()))]
    rows = trace.rows({"x": [words(label) or None for label in labels], "y": values or [1] * len(labels)})
    totals = dict.fromkeys(row["x"] for row in rows) | aggregated(((row["x"], row["y"]) for row in rows), "sum")
    for name in map(words, trace.layout.array("hiddenlabels") or ()):
        if totals.pop(name, None) is not None:
            trace.unread.append(phrase("families.named", what=phrase("families.hiddenTrace"), name=name))
    slices = [{"x": name, "y": total} for name, total in totals.items() if (total or 0) >= 0]
    if len(slices) < len(totals):
        trace.unread.append(phrase("families.negativeSlices", count=len(totals) - len(slices)))
    if trace.get("sort", True):
        slices.sort(key=lambda one: -(one["y"] or 0))
    axes = {
        "x": {"label": trace.hover.get(("label", ""), phrase("families.name"))},
        "y": {"label": trace.hover.get(("value", ""), phrase("families.value" if values else "families.count"))},
    }
    return layer("pie", slices, axes, title=words(trace.get("title.text")) or trace.own_name)
