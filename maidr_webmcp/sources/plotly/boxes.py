"""Box traces, with the quartiles and fences that Plotly works out in the browser."""

from itertools import chain, repeat
from typing import Any

import numpy as np

from ...layers.boxes import FIVE
from ...model import Floats
from ...phrases import phrase
from ..maidr_json.values import number
from ..maidr_json.writing import Json, Point, View, layer, split
from .order import in_order
from .trace import Trace


def box_traces(view: View, traces: list[Trace]) -> list[Json]:
    first, boxes = traces[0], []
    along, across = first.sides
    for trace in traces:
        found = (_worked_out if trace.get("q1") is None else _given)(trace, along, across)
        boxes += [box | ({"group": trace.name} if len(traces) > 1 else {}) for box in found]
        if trace.get("boxpoints") == "all":
            trace.unread.append(phrase("families.boxSamples"))
        if trace.get("boxmean") or trace.get("sizemode") == "sd":
            trace.unread.append(phrase("families.boxMeans"))
    if all(box.get("group") == box["z"] for box in boxes):
        boxes = [{key: value for key, value in box.items() if key != "group"} for box in boxes]
    rank = {name: place for place, name in enumerate(in_order(first, along, (box["z"] for box in boxes)))}
    axes = first.axes()
    axes = {"x": axes["x"], "y": axes["y"], "group": axes["z"] | {"kind": "text"}}
    return [layer("box", sorted(boxes, key=lambda box: rank[box["z"]]), axes, first.horizontal)]


def _given(trace: Trace, along: str, across: str) -> list[Point]:
    """Quartiles that the author has worked out. Whiskers and outliers may still come from samples."""
    quartiles = {name: trace.array(key) or [] for name, key in (("q1", "q1"), ("q2", "median"), ("q3", "q3"))}
    boxes = trace.rows({"z": trace.named(along, trace.positions(along, len(quartiles["q1"]))), **quartiles})
    given = (chain(trace.array(key) or (), repeat(None)) for key in ("lowerfence", "upperfence", across))
    for box, low, high, samples in zip(boxes, *given, strict=False):
        sample = _sample(samples if isinstance(samples, list) else [], trace)
        box |= _whiskers(sample, number(box["q1"]), number(box["q3"]), trace, (low, high))
    return boxes


def _worked_out(trace: Trace, along: str, across: str) -> list[Point]:
    values = trace.array(across) or []
    groups = split(trace.rows({"z": trace.named(along, trace.positions(along, len(values))), "value": values}), "z")
    samples = {name: _sample([row["value"] for row in rows], trace) for name, rows in groups.items()}
    return [{"z": name} | _summary(sample, trace) for name, sample in samples.items()]


def _sample(values: list[Any], trace: Trace) -> Floats:
    numbers = np.sort([number(value) for value in values if value is not None])
    if words := int(np.isnan(numbers).sum()):
        trace.unread.append(phrase("families.boxWords", count=words))
    return numbers[: len(numbers) - words]


def _summary(sample: Floats, trace: Trace) -> Point:
    if not len(sample):
        return dict.fromkeys(FIVE)
    q1, q2, q3 = np.quantile(sample, [0.25, 0.5, 0.75], method="hazen")
    method = trace.get("quartilemethod", "linear")
    if method != "linear" and len(sample) % 2 and len(sample) > 1:
        half = len(sample) // 2 + (method == "inclusive")
        q1, q3 = np.median(sample[:half]), np.median(sample[-half:])
    return {"min": None, "q1": q1, "q2": q2, "q3": q3} | _whiskers(sample, q1, q3, trace)


def _whiskers(sample: Floats, q1: float, q3: float, trace: Trace, fences: tuple[Any, Any] = (None, None)) -> Point:
    reach = np.inf if trace.get("boxpoints") is False else 1.5 * (q3 - q1)
    inside = sample[(sample >= q1 - reach) & (sample <= q3 + reach)]
    low = inside.min(initial=q1) if fences[0] is None else number(fences[0])
    high = inside.max(initial=q3) if fences[1] is None else number(fences[1])
    return {"min": low, "max": high, "lowerOutliers": sample[sample < low], "upperOutliers": sample[sample > high]}
