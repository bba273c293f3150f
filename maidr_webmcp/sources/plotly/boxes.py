"""Box traces, with the quartiles and fences that Plotly works out in the browser."""

import numpy as np

from ...model import Floats
from ...phrases import phrase
from ..maidr_json.values import number
from ..maidr_json.writing import Json, Point, View, layer, split
from .trace import Trace


def box_traces(view: View, traces: list[Trace]) -> list[Json]:
    first, boxes = traces[0], []
    along, across = first.sides
    for trace in traces:
        placed = trace.get(along) is not None
        found = _given(trace, along) if trace.get("q1") is not None else _worked_out(trace, along, across)
        boxes += [box | ({"group": trace.name} if placed and len(traces) > 1 else {}) for box in found]
        if trace.get("boxpoints") == "all":
            trace.unread.append(phrase("families.boxSamples"))
        if trace.get("boxmean"):
            trace.unread.append(phrase("families.boxMeans"))
    if all(box.get("group") == box["z"] for box in boxes):
        boxes = [{key: value for key, value in box.items() if key != "group"} for box in boxes]
    rank = {name: place for place, name in enumerate(first.order(along, [{along: box["z"]} for box in boxes]))}
    axes = first.axes()
    axes = {"x": axes["x"], "y": axes["y"], "group": axes["z"] | {"kind": "text"}}
    return [layer("box", sorted(boxes, key=lambda box: rank[box["z"]]), axes, first.horizontal)]


def _given(trace: Trace, along: str) -> list[Point]:
    q1, q2, q3 = (trace.array(key) or [] for key in ("q1", "median", "q3"))
    low, high = trace.array("lowerfence") or q1, trace.array("upperfence") or q3
    if trace.get("y" if along == "x" else "x") is not None and trace.get("boxpoints") != "all":
        trace.unread.append(phrase("families.boxSamples"))
    names = trace.named(along, trace.positions(along, len(q1)))
    return trace.rows({"z": names, "min": low, "q1": q1, "q2": q2, "q3": q3, "max": high})


def _worked_out(trace: Trace, along: str, across: str) -> list[Point]:
    values = trace.array(across) or []
    alone = trace.get(f"{along}0", trace.name if trace.own_name or not trace.hover else phrase("families.all"))
    alone = phrase("families.all") if alone == " " else alone
    names = trace.named(along, trace.positions(along)) if trace.get(along) is not None else [alone] * len(values)
    if words := sum(value is not None and np.isnan(number(value)) for value in values):
        trace.unread.append(phrase("families.boxWords", count=words))
    boxes = []
    for name, rows in split(trace.rows({"z": names, "value": values}), "z").items():
        sample = np.sort([number(row["value"]) for row in rows])
        boxes.append({"z": name} | _summary(sample[~np.isnan(sample)], trace))
    return boxes


def _summary(sample: Floats, trace: Trace) -> Point:
    if not len(sample):
        return dict.fromkeys(("min", "q1", "q2", "q3", "max"))
    q1, q2, q3 = np.quantile(sample, [0.25, 0.5, 0.75], method="hazen")
    method = trace.get("quartilemethod", "linear")
    if method != "linear" and len(sample) % 2 and len(sample) > 1:
        half = len(sample) // 2 + (method == "inclusive")
        q1, q3 = np.median(sample[:half]), np.median(sample[-half:])
    reach = np.inf if trace.get("boxpoints") is False else 1.5 * (q3 - q1)
    inside = sample[(sample >= q1 - reach) & (sample <= q3 + reach)]
    low, high = inside.min(initial=q1), inside.max(initial=q3)
    five = {"min": low, "q1": q1, "q2": q2, "q3": q3, "max": high}
    return five | {"lowerOutliers": sample[sample < low], "upperOutliers": sample[sample > high]}
