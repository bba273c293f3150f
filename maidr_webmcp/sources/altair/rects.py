"""Bars, histograms and heatmaps."""

from dataclasses import replace

from ...phrases import phrase
from ..maidr_json.stacks import bar_layer, gross_total
from ..maidr_json.writing import Json, View, bin_name, heat_layer, layer
from .fields import Fields, take_name
from .scene import Mark


def bar_layers(view: View, fields: Fields) -> list[Json] | None:
    channels = fields.mark.channels
    amounts = [key for key in "yx" if key in channels and not (channels[key].discrete or channels[key].period)]
    based = [key for key in amounts if channels[key].stack or f"{key}2" in channels]
    if not (found := based or amounts) or (len(found) > 1 and not based):
        return None
    across = found[0]
    along, horizontal, stack = "y" if across == "x" else "x", across == "x", channels[across].stack
    if along in channels and channels[along].edges:
        _drop_unbinned(view, fields.mark, along)
        if not (stack and fields.series):
            keys = {across: across, f"{along}Min": f"{along}.low", f"{along}Max": f"{along}.high"}
            bins = [sorted(points, key=lambda point: point[f"{along}Min"]) for points in fields.in_series(**keys)]
            return [layer("hist", points, fields.axes(), horizontal, name=take_name(points)) for points in bins]
    kind = "dodged_bar" if "offset" in channels or not stack else "stacked_bar"
    wholes = gross_total if stack == "normalize" else None
    series = fields.in_series(x="x", y="y")
    return [
        bar_layer(view, kind, series, fields.axes(), fields.order(along), horizontal, stacks=bool(stack), wholes=wholes)
    ]


def _drop_unbinned(view: View, mark: Mark, axis: str) -> None:
    if any(row[axis] is None for row in mark.rows):
        view.notes.append(phrase("families.unbinned", label=mark.channels[axis].label))
        mark.rows = [row for row in mark.rows if row[axis] is not None]


def heat_layers(view: View, fields: Fields) -> list[Json] | None:
    mark = fields.mark
    if "colour" not in mark.channels or mark.channels["colour"].discrete:
        return None
    for axis in "xy":
        if axis in mark.channels and mark.channels[axis].edges:
            _drop_unbinned(view, mark, axis)
    cells = {(point["x"], point["y"]): point["value"] for point in fields.points(x="x", y="y", value="colour")}
    if len(cells) < len(mark.rows):
        view.unread.append(phrase("families.coveredCells", count=len(mark.rows) - len(cells)))
    shade = mark.channels["colour"]
    axes, empty = fields.axes() | {"z": {"label": shade.label}}, 0 if shade.field == "__count" else None
    return [heat_layer(cells, fields.order("x"), fields.order("y"), axes, empty)]


def as_bins(mark: Mark, axis: str) -> None:
    """For data that was binned before it reached the chart."""
    mark.channels[axis] = replace(mark.channels[axis], discrete=True, edges=("", ""))
    for row in mark.rows:
        ends = row[axis], row[f"{axis}2"]
        row[f"{axis}.low"], row[f"{axis}.high"] = ends if None in ends else sorted(ends)
        row[axis] = None if None in ends else bin_name(*sorted(ends))
