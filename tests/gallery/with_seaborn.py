import numpy as np
import pandas as pd
import seaborn as sns
from scipy.stats import gaussian_kde

from .data import (
    bins,
    burtin,
    cars,
    cells,
    days,
    driving,
    five_numbers,
    masses,
    partly,
    penguins,
    reads,
    recorded,
    weather,
)

by_sex = penguins.groupby(["species", "sex"]).body_mass
means, spread = by_sex.mean().unstack(), by_sex.std().unstack()
with_sd = {**cells(means), "yMin": cells(means - spread)["y"], "yMax": cells(means + spread)["y"]}
each_penguin = {"x": penguins.bill_length, "y": penguins.body_mass}


def barplot():
    ax = sns.barplot(penguins, x="species", y="body_mass", hue="sex", errorbar="sd", capsize=0.2)
    return ax, [reads("dodged_bar", **with_sd)]


def countplot_with_absent_groups():
    counts = penguins.groupby(["island", "species"]).size().reset_index(name="n")
    ax = sns.countplot(penguins, y="island", hue="species")
    return ax, [reads("dodged_bar", y=counts.island, x=counts.n, z=counts.species)]


def pointplot():
    ax = sns.pointplot(penguins, x="species", y="body_mass", hue="sex", errorbar="sd", dodge=True)
    return ax, [reads("line", **with_sd)]


def stacked_histplot():
    edges = np.arange(2500, 7000, 500)
    counts = pd.DataFrame({name: np.histogram(values, edges)[0] for name, values in masses.items()})
    ax = sns.histplot(penguins, x="body_mass", hue="species", bins=edges, multiple="stack")
    return ax, [reads("stacked_bar", **cells(counts, "xMin", keys=edges[:-1]))]


def step_histplot():
    return sns.histplot(weather, x="wind", bins=10, element="step"), [reads("hist", **bins(weather.wind))]


def kdeplot():
    ax = sns.kdeplot(penguins, x="body_mass", hue="species", common_norm=False, fill=True, gridsize=30)
    return ax, [reads("smooth", y=lambda got: [gaussian_kde(masses[p.z])(p.x)[0] for p in got.itertuples()])]


def ecdfplot():
    return sns.ecdfplot(driving, x="gas"), [reads("step", x=np.sort(driving.gas), y=np.arange(1, 56) / 55)]


def rugplot():
    sns.histplot(driving, x="gas", bins=10)
    return sns.rugplot(driving, x="gas"), [reads("hist", **bins(driving.gas)), reads("point", x=driving.gas)]


def boxplot():
    return sns.boxplot(penguins, y="species", x="body_mass", hue="sex"), [reads("box", **five_numbers(by_sex))]


def boxenplot():
    wind = weather.groupby("weather").wind

    def levels(got):
        return [
            [{"p": p, "lo": own.quantile(p), "hi": own.quantile(1 - p)} for p in (0.125, 0.25)]
            for own in map(wind.get_group, got.z)
        ]

    ax = sns.boxenplot(weather.reset_index(), x="weather", y="wind", k_depth=2)
    return ax, [reads("boxen", z=wind.median().index, median=wind.median(), levels=levels)]


def violinplot():
    ax = sns.violinplot(penguins, x="species", y="body_mass", density_norm="width", gridsize=20)
    five = five_numbers(penguins.groupby("species").body_mass)

    def widths(got):
        density = pd.Series([gaussian_kde(masses[p.x])(p.y)[0] for p in got.itertuples()])
        return 0.8 * density / density.groupby(got.x).transform("max")

    return ax, [
        reads("violin_kde", width=widths),
        reads("violin_box", **{k: five[k] for k in ("z", "min", "q2", "max")}),
    ]


def stripplot():
    np.random.seed(0)
    ax = sns.stripplot(penguins, x="island", y="body_mass", hue="sex", dodge=True)
    return ax, [reads("point", x=penguins.island, y=penguins.body_mass, z=penguins.sex)]


def swarm_over_boxes():
    sns.boxplot(cars, x="Origin", y="Acceleration")
    boxes = reads("box", **five_numbers(cars.groupby("Origin").Acceleration))
    return sns.swarmplot(cars, x="Origin", y="Acceleration"), [
        boxes,
        reads("point", x=cars.Origin, y=cars.Acceleration),
    ]


def scatterplot_with_three_variables():
    ax = sns.scatterplot(penguins, x="bill_length", y="body_mass", hue="species", style="sex", size="flipper_length")
    return ax, [reads("point", **each_penguin, z=penguins.species + ", " + penguins.sex, size=penguins.flipper_length)]


@recorded
def scatterplot_with_a_colour_scale():
    ax = sns.scatterplot(penguins, x="bill_length", y="body_mass", hue="bill_depth")
    return ax, [reads("point", **each_penguin, colour=penguins.bill_depth)]


def lineplot_with_bands():
    table = penguins.groupby(["year", "sex"]).body_mass.agg(["mean", "std"]).reset_index()
    ax = sns.lineplot(penguins, x="year", y="body_mass", hue="sex", errorbar="sd")
    return ax, [reads("line", x=table.year, y=table["mean"], z=table.sex, yMax=table["mean"] + table["std"])]


def regplot():
    fit = np.poly1d(np.polyfit(penguins.bill_length, penguins.body_mass, 1))
    ax = sns.regplot(penguins, x="bill_length", y="body_mass", n_boot=50, seed=0)
    return ax, [reads("point", **each_penguin), reads("smooth", y=lambda got: fit(got.x))]


def annotated_heatmap_with_a_mask():
    table = weather.corr(numeric_only=True)
    hidden = np.triu(np.ones(table.shape, dtype=bool), 1)
    return sns.heatmap(table, annot=True, mask=hidden), [reads("heat", **cells(table.mask(hidden), "y", "z", "x"))]


@recorded
def heatmap_with_thinned_labels():
    table = weather.iloc[:60, :4].set_axis(days(weather.index[:60]))
    return sns.heatmap(table), [reads("heat", **cells(table, "y", "z", "x"))]


def facets():
    grid = sns.catplot(
        penguins, x="species", y="body_mass", col="sex", col_order=means.columns, kind="bar", errorbar=None
    )
    return grid, [reads("bar", x=means.index, y=means[sex]) for sex in means]


def pairplot():
    first, second = cars.Acceleration, cars.Displacement
    grid = sns.pairplot(cars, vars=[first.name, second.name], diag_kws={"bins": 10})
    scatters = [reads("point", x=second, y=first), reads("point", x=first, y=second)]
    return grid, [reads("hist", **bins(first)), *scatters, reads("hist", **bins(second))]


def jointplot():
    grid = sns.jointplot(driving, x="miles", y="gas", marginal_kws={"bins": 10})
    side = reads("hist", **bins(driving.gas, along="y", across="x"))
    return grid, [reads("hist", **bins(driving.miles)), reads("point", x=driving.miles, y=driving.gas), side]


@recorded
@partly("a dendrogram", "a dendrogram")
def clustermap():
    table = burtin.set_index("Bacteria").iloc[:, :3]
    return sns.clustermap(table, figsize=(5, 5)), [reads("heat", **cells(table, "y", "z", "x"))]
