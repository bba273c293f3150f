"""Bar traces."""

from ...phrases import phrase
from ..maidr_json.stacks import bar_layer, net_total, totals_by_sign
from ..maidr_json.values import number, parse, walls
from ..maidr_json.writing import Json, Point, View, layer, split
from .order import in_order
from .trace import Trace, shared_axes
from .values import plain_list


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
    layout, along = first.layout, first.sides[0]
    order = order or in_order(first, along, (point[along] for points in series for point in points))
    found = bar_layer(
        view,
        "stacked_bar" if layout.stacks_bars else "dodged_bar",
        series,
        shared_axes(traces),
        order[::-1] if first.horizontal else order,
        first.horizontal,
        stacks=layout.get("barmode") != "overlay",
        wholes=(totals_by_sign if layout.get("barmode") == "relative" else net_total) if layout.bar_norm else None,
    )
    return found | ({"name": first.own_name} if len(traces) == 1 else {})


def _floating(traces: list[Trace], series: list[list[Point]]) -> Json:
    """Bars that start at a base of their own, as in a timeline. A length along dates is in milliseconds."""
    (along, across), spans = traces[0].sides, []
    for trace, points in zip(traces, series, strict=True):
        bases = trace.array("base") or plain_list([trace.get("base")] * len(points))
        start = parse((bases + [0] * len(points))[: len(points)], "position")[0]
        ends = [walls(start), walls(start) + [number(point[across]) for point in points]]
        written = [plain_list(end.astype("datetime64[ms]") if start.kind == "date" else end) for end in ends]
        for point, begins, finishes in zip(points, *written, strict=True):
            lane = point.pop(along)
            del point[across]
            name = {"z": trace.name} if len(traces) > 1 and trace.name != lane else {}
            spans.append({"x": lane, "start": begins, "end": finishes, **name, **point})
    lanes = split(spans, "x")
    order, axes = in_order(traces[0], along, lanes), shared_axes(traces)
    axes["z"] = {"label": axes["z"]["label"] or phrase("layers.group"), "kind": "text"}
    return layer("gantt", [lanes[lane] for lane in order], axes, traces[0].horizontal)
