"""Bar traces."""

from ...phrases import phrase
from ..maidr_json.values import number, parse, walls
from ..maidr_json.writing import Json, Point, View, bar_layer, layer, split
from .trace import Trace
from .values import Properties


def bar_traces(view: View, traces: list[Trace]) -> list[Json]:
    series = [trace.points(trace.sides[0]) for trace in traces]
    if traces[0].get("base") is not None:
        return [_floating(traces, series)]
    return [bars_of(view, traces, series)]


def bars_of(view: View, traces: list[Trace], series: list[list[Point]], order: list[str] | None = None) -> Json:
    first = traces[0]
    for trace, points in zip(traces, series, strict=True):
        for point in points if len(traces) > 1 else ():
            point["z"] = trace.name
    axes = {key: axis for trace in traces for key, axis in trace.axes().items()}
    order = order or first.order(first.sides[0], [point for points in series for point in points])
    mode = first.layout.get("barmode", "group")
    kind = "stacked_bar" if mode in ("stack", "relative") else "dodged_bar"
    if first.layout.get("barnorm") and mode != "overlay":
        kind = "stacked_normalized_bar"
    order = order[::-1] if first.horizontal else order
    found = bar_layer(view, kind, series, axes, order, first.horizontal, stacks=mode != "overlay")
    return found | ({"name": first.own_name} if len(traces) == 1 else {})


def _floating(traces: list[Trace], series: list[list[Point]]) -> Json:
    """Bars that start at a base of their own, as in a timeline. A length along dates is in milliseconds."""
    (along, across), spans = traces[0].sides, []
    for trace, points in zip(traces, series, strict=True):
        bases = trace.array("base") or Properties({"base": [trace.get("base")] * len(points)}).array("base") or []
        start = parse((bases + [0] * len(points))[: len(points)], "position")[0]
        ends = [walls(start), walls(start) + [number(point[across]) for point in points]]
        dated = [
            Properties({"at": end.astype("datetime64[ms]") if start.kind == "date" else end}).array("at")
            for end in ends
        ]
        for point, begins, finishes in zip(points, dated[0] or [], dated[1] or [], strict=True):
            lane = point.pop(along)
            del point[across]
            name = {"z": trace.name} if len(traces) > 1 and trace.name != lane else {}
            spans.append({"x": lane, "start": begins, "end": finishes, **name, **point})
    lanes = split(spans, "x")
    order = traces[0].order(along, [{along: lane} for lane in lanes])
    axes = {key: axis for trace in traces for key, axis in trace.axes().items()}
    axes["z"] = {"label": axes["z"]["label"] or phrase("layers.group"), "kind": "text"}
    return layer("gantt", [lanes[lane] for lane in order], axes, traces[0].horizontal)
