"""Lines, steps and areas."""

from ..maidr_json.stacks import as_shares, gross_total, summed
from ..maidr_json.writing import Json, View, layer
from .fields import Fields
from .scene import Mark

_STEPS = {"step": "mid", "step-before": "vh", "step-after": "hv"}


def line_layers(view: View, fields: Fields) -> list[Json] | None:
    mark, channels = fields.mark, fields.mark.channels
    if not channels.keys() >= {"x", "y"}:
        return None
    # One that lies sideways is read as if it stood upright.
    sideways = channels["x"].stack or "x2" in channels or (channels["y"].discrete and _holds_amounts(mark, "x"))
    turned = {"x": "y", "y": "x"} if sideways and "y2" not in channels else {}
    series, axes = fields.in_series(**({"x": "x", "y": "y"} | turned)), fields.axes(**turned)
    if turned and not channels["y"].discrete:
        series = [points[::-1] for points in series]
    stack = channels["x"].stack or channels["y"].stack
    if stack and len(series) > 1:
        series = [summed(view, points, "x", "y") for points in series]
    if stack == "normalize":
        return [layer("stacked_normalized_area", series, as_shares(series, axes, "x", "y", gross_total))]
    if stack and len(series) > 1:
        return [layer("stacked_area", series, axes)]
    if mark.type != "area" and mark.interpolate in _STEPS:
        return [layer("step", series, axes, stepDirection=_STEPS[mark.interpolate])]
    return [layer("area" if mark.type == "area" else "line", series, axes)]


def _holds_amounts(mark: Mark, axis: str) -> bool:
    return not mark.channels[axis].discrete and not any(isinstance(row[axis], str) for row in mark.rows)
