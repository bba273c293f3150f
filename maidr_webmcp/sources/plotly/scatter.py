"""Scatter traces: lines, areas and markers."""

from ...phrases import phrase
from ..maidr_json.stacks import as_shares, net_total
from ..maidr_json.writing import Json, Point, View, layer, split
from .order import in_order
from .trace import Trace, shared_axes

STEPS = {"hv": "hv", "vh": "vh", "hvh": "mid"}


def line_traces(view: View, traces: list[Trace]) -> list[Json]:
    series, step = _series(traces), STEPS.get(traces[0].get("line.shape"))
    kind = "area" if traces[0].get("fill") == "tozeroy" else "step" if step else "line"
    for point in (point for points in series for point in points if kind == "step" and "label" in point):
        point["hovertext"] = point.pop("label")  # In a step layer a label would stand for the value.
    return [layer(kind, series, _axes(traces, series), stepDirection=step)]


def stacked_traces(view: View, traces: list[Trace]) -> list[Json]:
    series = _series(traces, traces[0].sides[0])
    axes = _axes(traces, series)
    if traces[0].horizontal:  # It is read as if it stood upright.
        axes |= {"x": axes["y"], "y": axes["x"]}
        series = [[point | {"x": point["y"], "y": point["x"]} for point in points] for points in series]
    if any(trace.get("stackgaps") == "interpolate" for trace in traces):
        view.unread.append(phrase("families.interpolated"))
    if any(trace.get("groupnorm") for trace in traces):
        shares = [as_shares([part], axes, "x", "y", net_total) for part in _by_repeat(series)]
        return [layer("stacked_normalized_area", series, shares[0])]
    return [layer("stacked_area" if len(series) > 1 else "area", series, axes)]


def _by_repeat(series: list[list[Point]]) -> list[list[Point]]:
    """Where an x comes twice, Plotly stacks each trace's first point there, and then each trace's second."""
    parts: list[list[Point]] = [[]]
    for points in series:
        for same in split(points, "x").values():
            parts += [[] for _ in same[len(parts) :]]
            for part, point in zip(parts, same, strict=False):
                part.append(point)
    return parts


def marker_traces(view: View, traces: list[Trace]) -> list[Json]:
    series = _series(traces)
    axes, points = _axes(traces, series), [point for points in series for point in points]
    if "colour" in axes and not any("z" in point for point in points):
        axes["z"] = axes.pop("colour")
        for point in points:
            point["z"] = point.pop("colour", None)
    else:
        axes["z"]["kind"] = "text"
    return [layer("point", points, axes)]


def _series(traces: list[Trace], category: str = "x") -> list[list[Point]]:
    series = [trace.points(category) for trace in traces]
    alike = len({trace.own_name for trace in traces}) < len(traces)
    for trace, points in zip(traces, series, strict=True):
        name = trace.full_name if alike else trace.name
        for point in points if len(traces) > 1 or trace.own_name else ():
            point["z"] = name
    return series


def _axes(traces: list[Trace], series: list[list[Point]]) -> Json:
    axes = shared_axes(traces)
    for axis in "xy":
        if any(points and isinstance(points[0][axis], str) for points in series):
            axes[axis]["categories"] = in_order(traces[0], axis, (point[axis] for points in series for point in points))
    return axes
