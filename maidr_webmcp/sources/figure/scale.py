"""One axis: turns positions along it into the values that they stand for."""

from dataclasses import replace
from typing import Any

import numpy as np
from matplotlib import ticker
from matplotlib.axis import Axis

from ...model import Column, Floats
from ...phrases import phrase
from . import dates, ticks
from .numbers import close, floats, nearest, same, tidy, unlogged, whole
from .speech import speakable, words

_LISTED_TICKS = 12


class Scale:
    def __init__(self, axis: Axis, name: str) -> None:
        self.axis, self.name = axis, name
        self.label = _label(axis, name)
        self.notes: list[str] = []
        self.frequency = dates.frequency(axis)
        self.dated = self.frequency is not None or dates.is_dated(axis)
        self._last_dates: tuple[Floats, Column] | None = None
        self.angular = axis.axes.name == "polar" and name == "x"
        self.clock = type(axis.get_converter()).__name__ == "TimeConverter"
        """pandas draws times of day as seconds since midnight."""
        self.format: dict[str, Any] = {"suffix": "°"} if self.angular else {}
        self.per_second: Any = None
        self.mirrored = False
        """Both sides of zero are labelled as positive, as in a population pyramid."""
        self.names = ticks.categories(axis)
        self.slotted = bool(self.names)
        """Marks stand beside their category's place: dodged, jittered or swarmed."""
        self.continuous = not self.names
        if not self.dated and not self.clock and type(axis.get_major_formatter()).__name__ != "ThetaFormatter":
            self._read_ticks()

    @property
    def spoken(self) -> str:
        return self.label or phrase(f"layers.{self.name}")

    @property
    def is_complete(self) -> bool:
        """Names one step apart, so that whatever stands near one belongs to it."""
        return len(self.names) > 0 and not self.continuous and same(np.diff(sorted(self.names)), 1.0)

    def position(self, value: Any) -> float:
        return float(np.ravel(self.axis.convert_units(value))[0])  # type: ignore[no-untyped-call]

    def words(self, position: float) -> str:
        return self.names.get(position) or self.measure([position]).words(0)

    def _read_ticks(self) -> None:
        formatter, drawn = self.axis.get_major_formatter(), ticks.labels(self.axis)
        if isinstance(formatter, ticker.PercentFormatter):
            self.format = {"scale": 100 / formatter.xmax, "suffix": "%"}
        elif type(formatter).__name__ == "TimeSeries_TimedeltaFormatter":
            self.per_second = np.timedelta64(1, "s") / np.array(1, f"timedelta64[{getattr(formatter, 'unit', 'ns')}]")
            self.format = {"suffix": " " + phrase("families.seconds")}
            self.notes.append(phrase("figures.seconds", axis=self.name))
        elif isinstance(formatter, ticker.EngFormatter):
            self.format = {"suffix": f" {formatter.unit}"} if formatter.unit else {}
        elif drawn:
            fixed = ticks.is_fixed(self.axis)
            found = None if self.names or self.angular else ticks.number_format(drawn, exact=fixed)
            if found is None and not self.names and min(drawn) < 0:
                found = ticks.number_format({abs(at): text for at, text in drawn.items()}, exact=fixed)
                self.mirrored = found is not None
            if found is None or (fixed and (found.get("prefix", "").strip().isalpha() or list(found) == ["scale"])):
                self.names, self.continuous = self.names | drawn, False
            else:
                self.format = found
                self.names = drawn if fixed and found else {}
                if "scale" in found and found.get("suffix", "").strip() != "%":
                    self.notes.append(phrase("figures.scaled", axis=self.name, scale=f"{found['scale']:g}"))

    def column(self, positions: Any, given: Any = None) -> Column:
        """`given` is the data as it was passed, which keeps integers that float64 would round."""
        positions = floats(positions)
        if self.slotted:
            positions = self.snap(positions)
        if not self.continuous and (named := self._named(positions)) is not None:
            return named
        return self.measure(positions, given)

    def course(self, positions: Floats, given: Any = None) -> Column:
        """For a line, which may be dodged as a whole but is never jittered. A trend between categories is numbers."""
        if self.slotted:
            shifts = (self.snap(positions) - positions)[np.isfinite(positions)]
            if len(shifts) and np.ptp(shifts) > 1e-9:
                return self.measure(positions, given)
        return self.column(positions, given)

    def places(self, positions: Floats) -> Column:
        """For marks that each stand for one place, such as bars and heatmap rows: a tick's label wins."""
        return (self._named(positions) if self.names else None) or self.measure(positions)

    def measure(self, positions: Any, given: Any = None) -> Column:
        positions = floats(positions)
        if self.dated:
            return self._dates(positions)
        if self.clock:
            return dates.from_seconds(positions).named(self.label)
        if self.per_second is not None:
            return self.lengths(positions / self.per_second)
        if self.axis.get_scale() == "log":
            positions = unlogged(positions)
        return self.lengths(tidy(np.degrees(positions)) if self.angular else positions, given)

    def _dates(self, positions: Floats) -> Column:
        """The columns of a wide table all have the same dates, which are slow to work out."""
        if self._last_dates is None or not np.array_equal(self._last_dates[0], positions):
            if self.frequency is not None:
                self._last_dates = positions, dates.from_periods(positions, self.frequency)
            else:
                self._last_dates = positions, dates.from_days(positions, dates.zone(self.axis))
        return self._last_dates[1].named(self.label)

    def lengths(self, values: Floats, given: Any = None) -> Column:
        if not self.continuous:
            self._note_ticks()
        if self.mirrored:
            self._note(phrase("figures.mirrored", axis=self.name))
            values = np.abs(values)
        exact = np.asarray(given) if getattr(given, "dtype", None) is not None or isinstance(given, list) else values
        if exact.dtype.kind not in "iu" or exact.shape != values.shape or not np.array_equal(exact, values):
            exact = values
        return replace(Column.numbers(exact, self.label), format=self.format, log=self.axis.get_scale() == "log")

    def snap(self, positions: Floats) -> Floats:
        """Moves each position to the named place that it stands beside, if every one of them does."""
        if not self.names:
            return positions
        places = np.array(sorted(self.names))
        reach = np.diff(places).min() / 2 if len(places) > 1 else 0.5
        if whole(places) and not self.continuous and self.slotted:
            places, reach = np.arange(places[0], places[-1] + 1), 0.5
        snapped = np.where(np.isfinite(positions), places[nearest(places, positions)], np.nan)
        return positions if (np.abs(snapped - positions) > reach).any() else snapped

    def _named(self, positions: Floats) -> Column | None:
        places = np.array(sorted(self.names))
        index, present = nearest(places, positions), np.isfinite(positions)
        hit = close(places[index], positions)
        names = [self.names[at] for at in places.tolist()]
        if not hit[present].all():
            others, other = np.unique(positions[present & ~hit], return_inverse=True)
            counted = positions[present].min() in (0, 0.5) and whole(others - positions[present].min())
            if self.continuous or not counted or others[-1] > len(positions) or len(others) > 10_000:
                return None
            index[present & ~hit] = len(names) + other
            names += [self.unticked(at) for at in others.tolist()]
        return (
            Column.texts(names, self.label).take(index) if present.all() else _gapped(names, index, present, self.label)
        )

    def unticked(self, position: float) -> str:
        formatter = self.axis.get_major_formatter()
        computed = isinstance(formatter, ticker.FuncFormatter) and not ticks.is_fixed(self.axis)
        if computed and (name := speakable(str(formatter(position, None)))):
            return name
        self._note(phrase("figures.thinned", axis=self.name))
        return phrase("figures.unlabelled", position=f"{np.floor(position):.0f}")

    def _note_ticks(self) -> None:
        marked = [phrase("figures.tick", position=f"{at:.6g}", label=text) for at, text in sorted(self.names.items())]
        step = -(-len(marked) // _LISTED_TICKS)
        self._note(phrase("figures.positions", axis=self.name, ticks=", ".join(marked[::step])))

    def _note(self, note: str) -> None:
        if note not in self.notes:
            self.notes.append(note)

    def clip(self, positions: Floats) -> Floats:
        """Keeps a mark inside the plot: on a log axis a bar's foot is infinitely far away."""
        low, high = sorted(self.axis.get_view_interval())
        return positions if self.angular else np.clip(positions, low, high)


def _gapped(names: list[str], index: Any, present: Any, label: str) -> Column:
    return Column.texts([*names, None], label).take(np.where(present, index, len(names)))


def _label(axis: Axis, name: str) -> str:
    """An axis without a label of its own has that of the axes it is shared with, or the figure's."""
    if own := words(axis.label):
        return own
    shared = {words(other.label) for other in axis._get_shared_axis()} - {""}  # type: ignore[attr-defined]
    if len(shared) == 1:
        return shared.pop()
    return words(getattr(axis.axes.get_figure(root=False), f"_sup{name}label", None))
