import numpy as np
import pandas as pd

from .data import (
    barley,
    bins,
    burtin,
    cars,
    cells,
    crimea,
    days,
    electricity,
    five_numbers,
    islands,
    penguins,
    reads,
    recorded,
    spring,
    weather,
)


def value_counts():
    counts = penguins.island.value_counts()
    return counts.plot.bar(), [reads("bar", x=counts.index, y=counts)]


def grouped_bar():
    return barley.plot.bar(), [reads("dodged_bar", **cells(barley))]


def stacked_horizontal_bar():
    return islands.plot.barh(stacked=True), [reads("stacked_bar", **cells(islands, "y", "x"))]


def normalized_bar():
    shares = pd.crosstab(penguins.island, penguins.species, normalize="index")
    return shares.plot.bar(stacked=True), [reads("stacked_normalized_bar", **cells(shares))]


@recorded
def bars_with_missing_cells():
    means = penguins.pivot_table("body_mass", "island", "species")
    return means.plot.bar(), [reads("dodged_bar", **cells(means))]


def categorical_index():
    counts = pd.cut(weather.wind, [0, 2, 4, 6, 10]).value_counts(sort=False)
    return counts.plot.bar(), [reads("bar", x=counts.index.astype(str), y=counts)]


def daily_line():
    table = spring[["temp_min", "temp_max"]]
    return table.plot(), [reads("line", **cells(table, keys=days(table.index)))]


def monthly_line():
    rain = weather.precipitation.resample("MS").sum()
    return rain.plot(), [reads("line", x=rain.index.strftime("%Y-%m"), y=rain)]


def weekly_line():
    wind = spring.wind.resample("W").mean()
    return wind.plot(), [reads("line", x=days(wind.index), y=wind)]


def quarterly_periods():
    heat = weather.temp_max.groupby(weather.index.to_period("Q")).max()
    return heat.plot(marker="o"), [reads("line", x=heat.index.astype(str), y=heat)]


def secondary_axis():
    ax = spring[["wind", "temp_max"]].plot(secondary_y="wind")
    return ax, [reads("line", x=days(spring.index), y=spring[key]) for key in ("temp_max", "wind")]


@recorded
def line_over_names():
    return burtin.set_index("Bacteria").Neomycin.plot(), [reads("line", x=burtin.Bacteria, y=burtin.Neomycin)]


@recorded
def stacked_area():
    return electricity.plot.area(), [reads("stacked_area", **cells(electricity, keys=electricity.index.strftime("%Y")))]


def histograms():
    table = penguins[["bill_length", "flipper_length"]]
    return table.hist(), [reads("hist", **bins(table[key])) for key in table]


def boxes_by_group():
    return weather.boxplot("wind", by="weather"), [reads("box", **five_numbers(weather.groupby("weather").wind))]


def scatter_with_missing_values():
    whole = cars.dropna(subset=["Horsepower"])
    return whole.plot.scatter("Horsepower", "Miles_per_Gallon"), [
        reads("point", x=whole.Horsepower, y=whole.Miles_per_Gallon)
    ]


@recorded
def pie():
    deaths = crimea.sum()
    return deaths.plot.pie(), [reads("pie", x=deaths.index, y=deaths)]


def density():
    from scipy.stats import gaussian_kde

    grid = np.linspace(0, 10, 50)
    return weather.wind.plot.kde(ind=grid), [reads("line", x=grid, y=gaussian_kde(weather.wind)(grid))]
