"""A reader for each geom. `Table` columns are named as before `coord_flip`: x is along, y is across."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from ....layers.heatmap import heatmap
from ....layers.lines import lines, stacked_areas
from ....layers.scatter import scatter
from ....layers.series import Series
from ....model import Column, Floats
from ....phrases import phrase
from ..bars import add_runs
from ..boxes import Box, add_boxes
from ..error_bars import Bounds, add_intervals
from ..lines import Curve, add_curves
from ..numbers import floats, tidy
from ..panel import Panel, turned
from ..runs import Run
from ..shapes import box_marks, point_marks, stroke_marks
from ..speech import speakable
from ..stacking import are_wholes
from ..violins import Violin, add_violins
from .tables import Table


def _points(panel: Panel, table: Table) -> None:
    x, y = turned(table.flipped, table.true("x"), _own(panel, table))
    columns = {"x": panel.x.column(x), "y": panel.y.column(y), **table.variables()}
    if (names := table.names()) is not None:
        columns["z"] = names
    if "label" in table.rows:
        columns["text"] = Column.texts((speakable(str(text)) for text in table.rows["label"]), phrase("figures.label"))
    layer = scatter(Series(columns, None, None if names else table.colour("color")))
    if table.geom in ("text", "label"):
        layer.name, layer.paired = phrase("figures.textLabels"), False
    panel.tell_apart(layer, {name: part.colour("color") for name, part in table.split(by_group=False)})
    layer.marks["point"] = point_marks(panel, table.flipped, table["x"], table["y"])
    panel.add(layer, [])


def _own(panel: Panel, table: Table) -> Floats:
    across: Any = panel.scales(table.flipped)[1]
    return floats(across.thickness(table["ymin"], table["ymax"])) if table.stacked else table.true("y")


def _bars(panel: Panel, table: Table) -> None:
    runs, across = [], panel.scales(table.flipped)[1]
    for name, part in table.split(by_group=False):
        low, high = part["ymin"], part["ymax"]
        downward = (low < 0) & (high <= 0) & np.isfinite(low)
        base, top = (
            np.where(downward, high, np.where(np.isinf(low), across.clip(low), low)),
            np.where(downward, low, high),
        )
        run = Run([], table.flipped, part["xmin"], part["xmax"], base, top - base, name, part.colour("fill"))
        run.amounts = _own(panel, part)
        runs.append(run.in_order())
    add_runs(panel, sorted(runs, key=lambda run: np.abs(run.base).max()), table.flipped)


def _curves(kind: str) -> Callable[[Panel, Table], None]:
    def read(panel: Panel, table: Table) -> None:
        curves = []
        for name, part in table.split(by_group=True):
            # An empirical distribution is padded to infinity on both sides.
            real = ~np.isinf(part["x"])
            points = np.column_stack(turned(table.flipped, part["x"], part["y"]))[real]
            curve = Curve([], points, name, part.colour("color"), kind, table.flipped)
            curve.true = np.column_stack(turned(table.flipped, part.true("x"), part.true("y")))[real]
            if table.stacked:
                curve.amounts = _own(panel, part)[real]
            curve.extras = {key: column.take(real) for key, column in part.variables().items()}
            if table.geom == "smooth" and "ymin" in part.rows:
                curve.extras |= Bounds(panel.scales(table.flipped)[1], part["ymin"], part["ymax"]).columns()
            curves.append(curve)
        add_curves(panel, curves)

    return read


def _areas(panel: Panel, table: Table) -> None:
    along, across = panel.scales(table.flipped)
    table = replace(table, rows=table.rows.sort_values("x", kind="stable"))
    parts = sorted(table.split(by_group=True), key=lambda pair: np.nansum(np.abs(pair[1]["ymin"])))
    series = []
    for name, part in parts:
        columns = {along.name: along.column(part["x"]), across.name: across.lengths(_own(panel, part))}
        series.append(Series(columns, name, part.colour("fill")))
    at, foot, top = (np.concatenate([part[key] for _, part in parts]) for key in ("x", "ymin", "ymax"))
    if len(series) > 1 and foot.any() and not table.flipped:
        kind = "stacked_normalized_area" if are_wholes(parts[-1][1]["ymax"]) else "stacked_area"
        layer = stacked_areas(kind, series, series_label=table.heading)
    else:
        kind = "smooth" if table.geom == "density" else "area"
        layer = lines(kind, series, horizontal=table.flipped, series_label=table.heading)
    layer.marks["point"] = stroke_marks(panel, table.flipped, at, foot, top)
    panel.add(layer, [])


def _intervals(panel: Panel, table: Table) -> None:
    across = panel.scales(table.flipped)[1]
    for name, part in table.split(by_group=table.geom == "ribbon"):
        estimate = part["y"] if table.geom in ("pointrange", "crossbar") else None
        look = Series({}, name, part.colour("fill" if table.geom == "ribbon" else "color"))
        layer = add_intervals(
            panel, part["x"], estimate, Bounds(across, part["ymin"], part["ymax"]), look, [], part.true("x")
        )
        if table.geom == "ribbon":
            layer.name = phrase("figures.band")


def _boxes(panel: Panel, table: Table) -> None:
    found = []
    for name, part in table.split(by_group=True):
        row = part.rows.iloc[0]
        five = [float(row[key]) for key in ("ymin", "lower", "middle", "upper", "ymax")]
        at, width = (row["xmin"] + row["xmax"]) / 2, row["xmax"] - row["xmin"]
        outliers = floats(row["outliers"]) if "outliers" in row else None
        found.append(Box([], table.flipped, at, width, five, name, part.colour("fill"), outliers))
    add_boxes(panel, found, "box")


def _violins(panel: Panel, table: Table) -> None:
    found = []
    for name, part in table.split(by_group=True):
        at, half = part["x"][0], part["violinwidth"] * (part["xmax"] - part["xmin"]) / 2
        box = Box([], table.flipped, at, half.max(), [], name, part.colour("fill"))
        found.append(Violin(part["y"], at - half, at + half, box))
    add_violins(panel, found, "violin_kde")


def _tiles(panel: Panel, table: Table) -> None:
    (value,) = table.variables().values() or [table.names()]
    (x0, y0), (x1, y1) = (turned(table.flipped, table[f"x{end}"], table[f"y{end}"]) for end in ("min", "max"))
    xs, column = np.unique(tidy((x0 + x1) / 2), return_inverse=True)
    ys, row = np.unique(-tidy((y0 + y1) / 2), return_inverse=True)
    cell = row * len(xs) + column
    if (
        value is None
        or value.kind != "number"
        or len(np.unique(cell)) < len(cell)
        or len(xs) * len(ys) > 100 * len(cell)
    ):
        raise ValueError("The tiles are not a grid of numbers.")
    cells = np.full(len(xs) * len(ys), np.nan)
    cells[cell] = value.values
    layer = heatmap(panel.x.places(xs), panel.y.places(-ys + 0.0), value.like(cells))
    (x, y), width, height = np.meshgrid(xs, -ys), np.max(x1 - x0) / 2, np.max(y1 - y0) / 2
    layer.marks["point"] = box_marks(panel, False, x - width, x + width, y - height, y + height)
    panel.add(layer, [])


def _references(panel: Panel, table: Table) -> None:
    along, across = panel.scales(table.flipped)
    if table.geom == "abline":
        if not all(
            getattr(scale, "is_linear", True) and scale.continuous and not scale.dated for scale in (along, across)
        ):
            raise ValueError("The slope is not in the units of the data.")
        for slope, intercept in set(zip(table["slope"], table["intercept"], strict=True)):
            panel.note("slope", x=along.words(0), y=across.words(intercept), slope=f"{slope:.6g}")
    else:
        scale, key = (across, "yintercept") if table.geom == "hline" else (along, "xintercept")
        for at in np.unique(table[key]):
            panel.note("reference", axis=scale.spoken, start=scale.words(at))


WITH_VARIABLES = {
    "point",
    "jitter",
    "count",
    "qq",
    "text",
    "label",
    "line",
    "path",
    "step",
    "tile",
    "raster",
    "bin_2d",
    "bin2d",
}
"""The geoms whose readers give the continuous variables that set a colour or a size."""

READERS: dict[str, Callable[[Panel, Table], None]] = {
    **dict.fromkeys(("point", "jitter", "count", "qq", "text", "label"), _points),
    **dict.fromkeys(("bar", "col", "histogram"), _bars),
    **dict.fromkeys(("line", "path", "freqpoly", "qq_line"), _curves("line")),
    "step": _curves("step"),
    "smooth": _curves("smooth"),
    **dict.fromkeys(("area", "density"), _areas),
    **dict.fromkeys(("errorbar", "linerange", "pointrange", "crossbar", "ribbon"), _intervals),
    "boxplot": _boxes,
    "violin": _violins,
    **dict.fromkeys(("tile", "raster", "bin_2d", "bin2d"), _tiles),
    **dict.fromkeys(("hline", "vline", "abline"), _references),
}
