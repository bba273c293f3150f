"""The facts that drawing loses, and where each is found at the time of the call.

pandas and seaborn are never patched or imported. What they know is read from their frames, further up the stack.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from types import FrameType
from typing import Any
from weakref import WeakKeyDictionary, ref

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.axis import Axis

from .speech import speakable

_DEPTH = 12
_SEABORN_LOOPS = {
    "seaborn.relational": ["_LinePlotter.plot"],
    "seaborn.distributions": [f"_DistributionPlotter.plot_univariate_{kind}" for kind in ("density", "ecdf")],
    "seaborn.categorical": [f"_CategoricalPlotter.plot_{kind}" for kind in ("strips", "swarms", "points")],
}
_DISTRIBUTIONS = [f"_DistributionPlotter.plot_univariate_{kind}" for kind in ("density", "histogram")]
_ERROR_BARS = "_CategoricalPlotter.plot_errorbars"
_facts: WeakKeyDictionary[Artist, dict[str, Any]] = WeakKeyDictionary()


def recorded(artist: Artist, fact: str) -> Any:
    return _facts.get(artist, {}).get(fact)


def _keep(artist: Artist, **facts: Any) -> None:
    _facts.setdefault(artist, {}).update(facts)


@dataclass(frozen=True)
class Call:
    arguments: dict[str, Any]
    result: Any
    caller: FrameType

    @property
    def first(self) -> Any:
        """The first artist that the call drew."""
        return self.result if isinstance(self.result, Artist) else self.result[0]

    def _frames(self) -> Iterator[FrameType]:
        frame: FrameType | None = self.caller
        for _ in range(_DEPTH):
            if frame is not None:
                yield frame
                frame = frame.f_back

    def is_from(self, *packages: str) -> bool:
        return any(frame.f_globals.get("__name__", "").partition(".")[0] in packages for frame in self._frames())

    def within(self, module: str, *functions: str) -> dict[str, Any] | None:
        """The local variables of the library function that this call came from."""
        for frame in self._frames():
            if frame.f_code.co_qualname in functions and frame.f_globals.get("__name__") == module:
                return dict(frame.f_locals)
        return None


def _pandas_column(call: Call) -> Any:
    """pandas draws a missing value as zero in bars, areas and pies. This is the column as it was given."""
    core = "pandas.plotting._matplotlib"
    drawing = call.within(f"{core}.core", "BarPlot._make_plot", "LinePlot._make_plot", "PiePlot._make_plot")
    if drawing is None or (entry := call.within(core, "plot")) is None:
        return None
    given, drawn = entry["data"], drawing["self"].data.iloc[:, drawing["i"]]
    column = given if given.ndim == 1 else given[drawn.name]
    return column if column.ndim == 1 and column.index.equals(drawn.index) else None


def _bar(call: Call) -> None:
    _cumulative(call)
    own = not call.is_from("seaborn", "pandas")
    _keep(call.result[0], from_edge=own and call.arguments.get("align") == "edge", own=own)
    if (found := call.within("seaborn.categorical", "_CategoricalPlotter.plot_bars")) is not None:
        estimator = found["aggregator"].estimator
        adds = getattr(estimator, "__name__", estimator) in ("sum", "nansum", "len", "size", "count")
        _keep(call.result[0], estimates=not adds and len(found["sub_data"]) > len(call.result))
    if (found := call.within("seaborn.distributions", *_DISTRIBUTIONS)) is not None:
        _keep(call.result[0], shrink=found["shrink"])
    if (column := _pandas_column(call)) is not None:
        _keep(call.result[0], missing=column.isna().to_numpy())


def _level(call: Call) -> None:
    """A legend may list only some of seaborn's levels, or be left out."""
    for module, functions in _SEABORN_LOOPS.items():
        if (found := call.within(module, *functions)) is not None:
            roles = [role for role in ("hue", "size", "style") if role in found["sub_vars"]]
            titles = {str(found["sub_vars"][role]): str(found["self"].variables[role] or "") for role in roles}
            variable = ", ".join(title for title in titles.values() if title and not title.startswith("_"))
            for artist in call.result if isinstance(call.result, list) else [call.result]:
                _keep(artist, level=", ".join(titles), variable=variable)


def _line(call: Call) -> None:
    """A stacked line is drawn at a running total. This keeps what lies below it."""
    _level(call)
    _true_places(call)
    _cumulative(call)
    found = call.within("seaborn.distributions", *_DISTRIBUTIONS)
    if found is not None:
        _keep(call.result[0], multiple=found["multiple"])
    if found is not None and found["multiple"] in ("stack", "fill"):
        (line,), stack, along = call.result, ref(found["self"]), int(found["self"].data_variable == "y")
        at = line.get_xydata()[:, along]
        under = [own.get_xydata() for own in line.axes.lines if recorded(own, "stack") is stack]
        under = [points[:, 1 - along] for points in under if np.array_equal(points[:, along], at)]
        _keep(line, stack=stack, below=under[-1] if under else None)
    found = call.within("pandas.plotting._matplotlib.core", "LinePlot._make_plot")
    if found is not None and (column := _pandas_column(call)) is not None:
        values = column.to_numpy(dtype=float, na_value=np.nan)
        if found["self"].stacked:
            _keep(call.result[0], values=values)
        # When a finer series joins them, earlier ones are drawn again from within its call.
        if column.index.dtype.kind == "M" and np.array_equal(values, call.result[0].get_xydata()[:, 1], equal_nan=True):
            _keep(call.result[0], dates=column.index.tz_localize(None).to_numpy())


def _fill(call: Call) -> None:
    _level(call)
    _cumulative(call)


def _area(call: Call) -> None:
    _fill(call)
    if (column := _pandas_column(call)) is not None:
        _keep(call.result, values=column.to_numpy(dtype=float, na_value=np.nan))


def _pie(call: Call) -> None:
    given, names = call.arguments["x"], []
    if isinstance(given, str):
        given = call.arguments["data"][given]
    if (column := _pandas_column(call)) is not None:
        given, names = column.to_numpy(dtype=float, na_value=np.nan), [str(name) for name in column.index]
    for number, (wedge, amount) in enumerate(zip(call.result[0], np.asarray(given).tolist(), strict=True)):
        _keep(wedge, amount=amount, name=names[number] if names and not amount > 0 else None)


def _hist(call: Call) -> None:
    counts, edges, drawn = call.result
    rows = np.atleast_2d(np.array(counts, dtype=float))
    groups = drawn if np.ndim(counts) == 2 else [drawn]
    for number, patches in enumerate(groups):
        below = rows[number - 1] if number and call.arguments.get("stacked") else None
        cumulative = bool(call.arguments.get("cumulative"))
        _keep(patches[0], edges=np.array(edges, dtype=float), below=below, cumulative=cumulative)


def _hexbin(call: Call) -> None:
    _keep(call.result, counts=call.arguments.get("C") is None and call.arguments.get("bins") in (None, "log"))


def _violin(call: Call) -> None:
    for role, drawn in call.result.items():
        for artist in drawn if role == "bodies" else [drawn]:
            _keep(artist, role=role)


def _scatter(call: Call) -> None:
    _level(call)
    _true_places(call)
    if (found := call.within("seaborn.relational", "_ScatterPlotter.plot")) is not None:
        data, names = found["data"], found["self"].variables
        shown = [role for role in ("hue", "size") if role in data and data[role].dtype.kind in "iuf"]
        _keep(call.result, variables={role: (str(names[role] or ""), data[role].to_numpy(copy=True)) for role in shown})


def _true_places(call: Call) -> None:
    if (found := call.within("seaborn.regression", "_RegressionPlotter.scatterplot")) is not None:
        if (fit := found["self"]).x_estimator is None:
            _keep(call.result, true={key: np.array(getattr(fit, key)) for key in "xy" if getattr(fit, f"{key}_jitter")})
    elif (found := call.within("seaborn.categorical", *_SEABORN_LOOPS["seaborn.categorical"])) is not None:
        key = found["self"].orient
        if found["self"].var_types.get(key) != "categorical" and not call.within("seaborn.categorical", _ERROR_BARS):
            places = found["positions"] if "positions" in found else [found["sub_vars"][key]]
            unscale = getattr(call.arguments["self"], f"{key}axis").get_transform().inverted()
            _keep(call.first, true={key: unscale.transform(np.asarray(places, dtype=float))})


def _cumulative(call: Call) -> None:
    found = call.within("seaborn.distributions", *_DISTRIBUTIONS)
    _keep(call.first, cumulative=found is not None and bool(found["estimate_kws"]["cumulative"]))


def _tick_labels(call: Call) -> None:
    axis = call.arguments["self"]
    if (found := call.within("seaborn.matrix", "_HeatMapper.plot")) is not None:
        index, first = found["self"].data.columns if axis.axis_name == "x" else found["self"].data.index, 0.5
        names = ["-".join(map(str, name)) if isinstance(name, tuple) else str(name) for name in index.to_numpy()]
    elif (found := call.within("pandas.plotting._matplotlib.core", "LinePlot._post_plot_logic")) is not None:
        names, first = [found["get_label"](number) for number in range(len(found["data"]))], 0
    else:
        return
    _keep(axis, names={float(first + number): speakable(name) for number, name in enumerate(names)})


WATCHERS: dict[tuple[type, str], Callable[[Call], None]] = {
    (Axes, "bar"): _bar,
    (Axes, "fill_between"): _area,
    (Axes, "fill_betweenx"): _fill,
    (Axes, "hexbin"): _hexbin,
    (Axes, "hist"): _hist,
    (Axes, "pie"): _pie,
    (Axes, "plot"): _line,
    (Axes, "scatter"): _scatter,
    (Axes, "violin"): _violin,
    (Axis, "set_ticklabels"): _tick_labels,
}
