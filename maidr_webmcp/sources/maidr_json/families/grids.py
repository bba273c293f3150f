"""Values over a plane."""

import numpy as np

from ....errors import ChartError
from ....layers.bars import bars
from ....layers.contour import contour
from ....layers.heatmap import heatmap
from ....layers.hexbin import hexbin
from ....layers.series import listed
from ....model import Column, Floats, Layer
from ....phrases import phrase
from ..drawing import Cell, banded, named_bands
from ..plain import need_list, need_object, plain, text
from ..points import Points
from ..spec import Spec

_MOST_NAMED = 60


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
    pen = cell.pen(spec, named_bands(x), named_bands(y), alone=True)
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
        names = [phrase("families.column" if axis == "x" else "families.row", number=n + 1) for n in range(count or 0)]
    else:
        names = need_list(spec.data[axis], place, "a list of names")
    if count is not None and len(names) != count:
        lines = "columns" if axis == "x" else "rows"
        raise ChartError(f"{place} has {len(names)} names for {count} {lines}. Give one name for each.")
    return spec.on_axis(Points([[name] for name in names], place, objects=False).column("value", "any"), axis)


def hexagons(spec: Spec, cell: Cell) -> Layer:
    x, y, count = spec.column("x", "number"), spec.column("y", "number"), spec.column("count", "number", "z")
    layer = hexbin(spec.rows({"x": x, "y": y, "count": count}))
    pen = cell.pen(spec, x, y)
    # Odd rows are shifted by half a bin, so the nearest centres along x are half a width apart.
    half, rise = _spacing(x.values), _spacing(y.values)
    half /= 1 if len(np.unique(y.values)) > 1 else 2
    corners = np.array([(0, 2), (1, 1), (1, -1), (0, -2), (-1, -1), (-1, 1)]) * (half, rise / 3)
    layer.marks["point"] = pen.shapes(
        np.c_[x.values, y.values][:, None] + corners, pen.panel.shades(layer.columns["count"])
    )
    return layer


def _spacing(centres: Floats) -> float:
    gaps = np.diff(np.unique(centres[~np.isnan(centres)]))
    gaps = gaps[gaps > gaps.max(initial=0) * 1e-4]
    return float(gaps.min()) if len(gaps) else 1.0


def contours(spec: Spec, cell: Cell) -> Layer:
    x, y, level = spec.column("x", "number"), spec.column("y", "number"), spec.column("level", "number", "z")
    layer = contour(spec.rows({"x": x, "y": y, "level": level}))
    pen = cell.pen(spec, x, y)
    starts = np.flatnonzero(np.diff(layer.columns["curve"].values) == 0)
    shades = pen.panel.shades(layer.columns["level"])[starts]
    pen.strokes(x.values[starts], y.values[starts], x.values[starts + 1], y.values[starts + 1], shades)
    layer.marks["point"] = pen.spots(x.values, y.values)
    return layer


def choropleth(spec: Spec, cell: Cell) -> Layer:
    """The data has no borders, so each region is a dot at its centre or, without centres, a bar."""
    points = spec.flat()
    names, values = spec.column("x", "text"), spec.column("y", "number")
    lists = points.lists("neighbors", "a list of names")
    beside = (listed([text(name, f"{points.place}[].neighbors[]") for name in own]) or None for own in lists)
    lat, lon = (spec.column(key, "number", required=False) for key in ("lat", "lon"))
    columns = {"x": names, "y": values, "borders": Column.texts(beside, phrase("families.neighbours"))}
    if mapped := not np.isnan(lat.values + lon.values).any():
        columns |= {"lat": lat.named(phrase("families.latitude")), "lon": lon.named(phrase("families.longitude"))}
    layer = bars(spec.type, spec.whole(columns))
    spec.note("regionDots" if mapped else "regionBars")
    if not mapped:
        pen = cell.pen(spec, places := banded(names), values)
        middle, half = pen.bands(places)
        layer.marks["point"] = pen.rects(middle - half, 0, middle + half, values.values, pen.panel.paint(layer)[0])
        return layer
    pen = cell.pen(spec, lon, lat, alone=True)
    pen.along.label, pen.across.label = columns["lon"].label, columns["lat"].label
    layer.marks["point"] = pen.shaded_dots(lon.values, lat.values, pen.panel.shades(layer.columns["y"]), 220)
    for index in range(len(names) if len(names) <= _MOST_NAMED else 0):
        pen.word(lon.values[index], lat.values[index], names.words(index), 14, size=8, drop=14)
    return layer
