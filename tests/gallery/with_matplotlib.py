import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from matplotlib.ticker import PercentFormatter

from .data import (
    barley,
    bins,
    burtin,
    cars,
    cells,
    crimea,
    days,
    driving,
    five_numbers,
    islands,
    masses,
    partly,
    penguins,
    reads,
    recorded,
    spring,
    stocks,
    weather,
    wheat,
)


def bar():
    counts = penguins.island.value_counts()
    _, ax = plt.subplots()
    ax.bar_label(ax.bar(counts.index, counts))
    ax.set(xlabel="Island", ylabel="Penguins")
    return ax, [reads("bar", x=counts.index, y=counts)]


def horizontal_log_bar():
    _, ax = plt.subplots()
    ax.barh(burtin.Bacteria, burtin.Penicillin, log=True)
    return ax, [reads("bar", y=burtin.Bacteria, x=burtin.Penicillin)]


def grouped_bar():
    _, ax = plt.subplots()
    for number, year in enumerate(barley):
        ax.bar(np.arange(6) + 0.35 * number, barley[year], 0.35, label=year)
    ax.set_xticks(np.arange(6) + 0.175, barley.index)
    ax.legend(title="Year")
    return ax, [reads("dodged_bar", **cells(barley))]


def stacked_bar():
    _, ax = plt.subplots()
    for year in barley:
        ax.bar(barley.index, barley[year], bottom=barley.loc[:, : year - 1].sum(axis=1), label=year)
    return ax, [reads("stacked_bar", **cells(barley))]


def pyramid():
    sides = pd.crosstab(penguins.species, penguins.sex) * [-1, 1]
    _, ax = plt.subplots()
    for sex in sides:
        ax.barh(sides.index, sides[sex], label=sex)
    return ax, [reads("diverging_bar", **cells(sides, "y", "x"))]


def bars_with_errors():
    mass = penguins.groupby("species").body_mass
    _, ax = plt.subplots()
    ax.bar(mass.mean().index, mass.mean(), yerr=mass.std(), capsize=4)
    return ax, [
        reads("bar", x=list(masses), y=mass.mean(), yMin=mass.mean() - mass.std(), yMax=mass.mean() + mass.std())
    ]


def bars_and_line_on_twin_axes():
    _, ax = plt.subplots()
    ax.bar(spring.index, spring.precipitation)
    ax.twinx().plot(spring.index, spring.temp_max, color="red")
    dates = days(spring.index)
    return ax, [reads("bar", x=dates, y=spring.precipitation), reads("line", x=dates, y=spring.temp_max)]


def histogram():
    _, ax = plt.subplots()
    ax.hist(penguins.bill_length, 12, density=True)
    return ax, [reads("hist", **bins(penguins.bill_length, 12, density=True))]


@recorded
def histograms_side_by_side():
    edges = np.arange(2500, 7000, 500)
    _, ax = plt.subplots()
    ax.hist(list(masses.values()), edges, label=list(masses))
    counts = pd.DataFrame({name: np.histogram(values, edges)[0] for name, values in masses.items()})
    return ax, [reads("dodged_bar", **cells(counts, "xMin", keys=edges[:-1]))]


def outline_histogram():
    _, ax = plt.subplots()
    ax.hist(weather.wind, histtype="stepfilled", orientation="horizontal")
    return ax, [reads("hist", **bins(weather.wind, along="y", across="x"))]


def stairs():
    _, ax = plt.subplots()
    ax.stairs(*np.histogram(weather.temp_max, 8), fill=True)
    return ax, [reads("hist", **bins(weather.temp_max, 8))]


def lines_with_gaps():
    _, ax = plt.subplots()
    ax.plot(stocks.index, stocks)
    ax.legend(stocks.columns)
    ax.set_yscale("log")
    return ax, [reads("line", **cells(stocks, keys=days(stocks.index)))]


def percent_line():
    change = stocks.IBM.pct_change().dropna()
    _, ax = plt.subplots()
    ax.plot(change, marker="o")
    ax.axhline(0, color="grey")
    ax.yaxis.set_major_formatter(PercentFormatter(1))
    return ax, [reads("line", x=days(change.index), y=change)]


def step():
    _, ax = plt.subplots()
    ax.step(wheat.year, wheat.wages, where="post")
    return ax, [reads("step", x=wheat.year, y=wheat.wages)]


def connected_scatter():
    _, ax = plt.subplots()
    ax.plot(driving.miles, driving.gas, "o-")
    for row in driving.itertuples():
        ax.annotate(f"in {row.year}", (row.miles, row.gas), fontsize=4)
    return ax, [reads("line", x=driving.miles, y=driving.gas, text="in " + driving.year.astype(str))]


def bubbles():
    whole = cars.dropna()
    figure, ax = plt.subplots()
    dots = ax.scatter(whole.Horsepower, whole.Miles_per_Gallon, whole.Cylinders * 10, whole.Weight_in_lbs)
    figure.colorbar(dots, label="Weight")
    sizes = whole.Cylinders * 10
    return ax, [reads("point", x=whole.Horsepower, y=whole.Miles_per_Gallon, colour=whole.Weight_in_lbs, size=sizes)]


def markers_by_group():
    _, ax = plt.subplots()
    for name, group in penguins.groupby("species"):
        ax.plot(group.bill_length, group.bill_depth, "o", label=name)
    return ax, [reads("point", x=penguins.bill_length, y=penguins.bill_depth, z=penguins.species)]


def dot_plot():
    _, ax = plt.subplots()
    ax.plot(barley[1931], barley.index, "o")
    return ax, [reads("dot", y=barley.index, x=barley[1931])]


def stem():
    _, ax = plt.subplots()
    ax.stem(driving.year, driving.gas)
    return ax, [reads("lollipop", x=driving.year, y=driving.gas)]


def lollipop():
    _, ax = plt.subplots()
    ax.hlines(barley.index, 0, barley[1932])
    ax.scatter(barley[1932], barley.index)
    return ax, [reads("lollipop", y=barley.index, x=barley[1932])]


def box():
    _, ax = plt.subplots()
    ax.boxplot(list(masses.values()), tick_labels=list(masses), showmeans=True)
    mass = penguins.groupby("species").body_mass
    return ax, [reads("box", **five_numbers(mass), mean=mass.mean())]


def violin():
    from scipy.stats import gaussian_kde

    values = masses["Gentoo"]
    _, ax = plt.subplots()
    ax.violinplot(values, showmedians=True)
    grid = np.linspace(values.min(), values.max(), 100)
    density = gaussian_kde(values)(grid)
    inside = reads("dot", y=[np.median(values)], minimum=[values.min()], maximum=[values.max()])
    return ax, [reads("violin_kde", y=grid, width=density / density.max() / 2), inside]


@recorded
def pie():
    counts = weather.weather.value_counts()
    _, ax = plt.subplots()
    ax.pie(counts, labels=counts.index, autopct="%.0f%%", explode=[0.1, 0, 0, 0, 0], shadow=True)
    return ax, [reads("pie", x=counts.index, y=counts)]


def donut_without_amounts():
    counts = penguins.species.value_counts()
    _, ax = plt.subplots()
    ax.pie(counts, wedgeprops={"width": 0.4})
    ax.legend(counts.index)
    return ax, [reads("pie", x=counts.index, y=counts / counts.sum())]


def stacked_area():
    _, ax = plt.subplots()
    ax.stackplot(crimea.index, crimea.T, labels=crimea.columns)
    return ax, [reads("stacked_area", **cells(crimea, keys=days(crimea.index)))]


def area():
    _, ax = plt.subplots()
    ax.fill_between(wheat.year, wheat.wheat)
    return ax, [reads("area", x=wheat.year, y=wheat.wheat)]


def band():
    _, ax = plt.subplots()
    ax.fill_between(spring.index, spring.temp_min, spring.temp_max, label="Range")
    return ax, [reads("error_bar", x=days(spring.index), yMin=spring.temp_min, yMax=spring.temp_max)]


def error_bars():
    monthly = weather.groupby(weather.index.month).temp_max
    mean, spread = monthly.mean(), monthly.std()
    _, ax = plt.subplots()
    ax.errorbar(mean.index, mean, spread, fmt="o", capsize=3)
    return ax, [reads("error_bar", x=mean.index, y=mean, yMin=mean - spread, yMax=mean + spread)]


def image_from_the_bottom():
    figure, ax = plt.subplots()
    figure.colorbar(ax.imshow(islands, origin="lower"), label="Penguins")
    ax.set_xticks(range(3), islands.columns)
    ax.set_yticks(range(3), islands.index)
    return ax, [reads("heat", **cells(islands, "y", "z", "x"))]


def histogram_2d():
    _, ax = plt.subplots()
    ax.hist2d(weather.temp_min, weather.wind, bins=(5, 4))
    counts, *edges = np.histogram2d(weather.temp_min, weather.wind, bins=(5, 4))
    x, y = np.meshgrid(*((edge[1:] + edge[:-1]) / 2 for edge in edges), indexing="ij")
    return ax, [reads("heat", x=x.ravel(), y=y.ravel(), z=counts.ravel())]


def hexbin():
    _, ax = plt.subplots()
    ax.hexbin(penguins.bill_length, penguins.bill_depth, gridsize=(6, 4))
    xy = penguins[["bill_length", "bill_depth"]].to_numpy()

    def nearest_counts(got):
        offsets = (xy[:, None] - got[["x", "y"]].to_numpy()) / (np.ptp(xy, axis=0) / (6, 4))
        return np.bincount((offsets**2 @ [1, 3]).argmin(axis=1), minlength=len(got))

    return ax, [reads("hexbin", count=nearest_counts)]


def contour():
    slope = np.linalg.lstsq(penguins[["bill_length", "bill_depth"]], penguins.body_mass)[0]
    x, y = np.meshgrid(np.linspace(30, 60, 12), np.linspace(13, 22, 12))
    _, ax = plt.subplots()
    ax.contour(x, y, slope[0] * x + slope[1] * y, levels=4)
    return ax, [reads("contour", level=lambda got: slope[0] * got.x + slope[1] * got.y)]


def broken_bars():
    spells = spring.reset_index().groupby((spring.weather != spring.weather.shift()).cumsum().to_numpy())
    table = spells.agg(kind=("weather", "first"), start=("date", "first"), length=("date", "size"))
    table["length"] = pd.to_timedelta(table.length, "D")
    _, ax = plt.subplots()
    for number, (_, own) in enumerate(table.groupby("kind")):
        ax.broken_barh(list(zip(own.start, own.length, strict=True)), (number - 0.4, 0.8))
    ax.set_yticks(range(table.kind.nunique()), sorted(table.kind.unique()))
    return ax, [reads("gantt", x=table.kind, start=days(table.start), end=days(table.start + table.length))]


def polar_line():
    mean = weather.groupby(weather.index.month).wind.mean()
    _, ax = plt.subplots(subplot_kw={"projection": "polar"})
    ax.plot(np.radians(np.arange(12) * 30), mean)
    return ax, [reads("line", x=np.arange(12) * 30, y=mean)]


def radar():
    angles = np.linspace(0, 2 * np.pi, 7)
    _, ax = plt.subplots(subplot_kw={"projection": "polar"})
    for year in barley:
        ax.plot(angles, np.resize(barley[year], 7), label=year)
        ax.fill(angles, np.resize(barley[year], 7), alpha=0.2)
    ax.set_xticks(angles[:-1], barley.index)
    return ax, [reads("radar", **cells(barley))]


def subplots_with_a_figure_legend():
    figure, axes = plt.subplots(1, 2, sharey=True)
    for ax, (_, group) in zip(axes, penguins.groupby("sex"), strict=True):
        ax.plot(group.pivot_table("body_mass", "year", "species"))
    figure.legend(axes[0].lines, list(masses))
    means = [group.pivot_table("body_mass", "year", "species") for _, group in penguins.groupby("sex")]
    return figure, [reads("line", **cells(table, keys=table.index)) for table in means]


@partly("an image")
def photograph_beside_its_histogram():
    from sklearn.datasets import load_sample_image

    photo = load_sample_image("flower.jpg")[::4, ::4]
    figure, (left, right) = plt.subplots(1, 2)
    left.imshow(photo)
    right.hist(photo[..., 0].ravel())
    return figure, [reads("hist", **bins(photo[..., 0].ravel()))]
