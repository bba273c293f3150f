"""Values over a plane."""

import numpy as np

from ....errors import ChartError
from ....layers.heatmap import heatmap
from ....model import Column, Layer
from ....phrases import phrase
from ..drawing import Cell
from ..plain import need_list, need_object, plain
from ..points import Points
from ..spec import Spec


def heat(spec: Spec, cell: Cell) -> Layer:
    place = f"{spec.place}.data"
    data = need_object(spec.data, place, 'an object with "x", "y" and "points"')
    rows = need_list(data.get("points"), f"{place}.points", "a list of rows")
    rows = [need_list(row, f"{place}.points[{n}]", "a row of values") for n, row in enumerate(rows)]
    for number, row in enumerate(rows):
        if len(row) != len(rows[0]):
            raise ChartError(
                f"{place}.points[{number}] has {len(row)} values, and the first row has {len(rows[0])}. "
                "Make the rows equally long, with null for a missing value."
            )
    x, y = _names(spec, "x", len(rows[0]) if rows else None), _names(spec, "y", len(rows))
    spec.points = Points(rows, f"{place}.points", objects=False)
    z = spec.column("value", "number", "z")
    layer = heatmap(x, y, z)
    if "value" not in spec.points.read or z.kind != "number":
        layer.raw = plain(spec.points.items, place)
    width, height = len(x), len(y)
    pen = cell.pen(spec, _bands(x), _bands(y), alone=True)
    pen.along.place(pen.along.column)
    pen.across.place(pen.across.column)
    pen.across.reverse, pen.along.reverse = True, False
    if len(z):
        shades = pen.panel.shades(layer.columns["z"]).reshape(height, width, 4)
        pen.axes.imshow(shades, interpolation="nearest", origin="upper")
    row_of, col_of = np.divmod(np.arange(len(z)), max(width, 1))
    layer.marks["point"] = pen.areas(col_of - 0.5, row_of - 0.5, col_of + 0.5, row_of + 0.5)
    return layer


def _names(spec: Spec, axis: str, count: int | None) -> Column:
    place = f"{spec.place}.data.{axis}"
    if spec.data.get(axis) is None:
        names = [phrase(f"families.{axis}Number", number=n + 1) for n in range(count or 0)]
    else:
        names = need_list(spec.data[axis], place, "a list of names")
    if count is not None and len(names) != count:
        lines = "columns" if axis == "x" else "rows"
        raise ChartError(f"{place} has {len(names)} names for {count} {lines}. Give one name for each.")
    return spec.on_axis(Points([[name] for name in names], place, objects=False).column("value", "any"), axis)


def _bands(names: Column) -> Column:
    return Column("text", np.arange(len(names), dtype=np.float64), labels=[names.words(n) for n in range(len(names))])
