"""Checks a target from Python, where a wrong one should raise at once."""

from numbers import Integral
from typing import Any

from .errors import ChartError
from .payload import Payload


def checked_target(payload: Payload, layer_id: str, row: object, col: object, point_index: object) -> dict[str, Any]:
    layers = {layer["id"]: layer for subplot in payload.header["subplots"] for layer in subplot["layers"]}
    if (layer := layers.get(str(layer_id))) is None:
        raise ChartError(f"The chart has no layer {layer_id!r}. Its layers are {list(layers)}.")
    name = f"Layer {layer['id']!r}"
    if layer["targets"] is None:
        raise ChartError(f"{name} is of type {layer['type']!r}, which has no points to go to.")
    if layer["targets"] == "index":
        if row is not None or col is not None:
            raise ChartError(f"{name} is addressed by point_index, not by row and col.")
        return {"layerId": layer["id"], "pointIndex": _below(point_index, layer["total"], name, "point_index")}
    if point_index is not None:
        raise ChartError(f"{name} is addressed by row and col, not by point_index.")
    place = _below(row, len(layer["rows"]), name, "row")
    if layer["rows"][place]["length"] and layer["rows"][place].get("start", 0) >= layer["total"]:
        raise ChartError(f"{name} has totals in row {place}, which are not data points. Choose another row.")
    return {"layerId": layer["id"], "row": place, "col": _below(col, layer["rows"][place]["length"], name, "col")}


def _below(value: object, count: int, layer: str, what: str) -> int:
    if not isinstance(value, Integral) or not 0 <= int(value) < count:
        raise ChartError(f"{layer} has no {what} {value!r}. Give a whole number from 0 and below {count}.")
    return int(value)
