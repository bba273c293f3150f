import numpy as np
import plotnine as p9

from .data import (
    bins,
    cars,
    crimea,
    days,
    five_numbers,
    islands,
    masses,
    penguins,
    reads,
    stocks,
)


def facetted_points():
    chart = p9.ggplot(penguins, p9.aes("bill_length", "body_mass", color="species")) + p9.geom_point()
    groups = [group for _, group in penguins.groupby("sex")]
    return chart + p9.facet_wrap("sex"), [reads("point", x=g.bill_length, y=g.body_mass, z=g.species) for g in groups]


def flipped_stacks():
    counts = penguins.groupby(["island", "species"]).size().reset_index(name="n")
    chart = p9.ggplot(penguins, p9.aes("island", fill="species")) + p9.geom_bar() + p9.coord_flip()
    return chart, [reads("stacked_bar", y=counts.island, x=counts.n, z=counts.species)]


def histogram():
    edges = np.arange(2510, 7000, 500)
    chart = p9.ggplot(penguins, p9.aes("body_mass")) + p9.geom_histogram(breaks=edges)
    return chart, [reads("hist", **bins(penguins.body_mass, edges))]


def dated_lines_on_a_log_scale():
    long = stocks.melt(ignore_index=False, value_name="price").dropna().reset_index()
    chart = p9.ggplot(long, p9.aes("date", "price", color="symbol")) + p9.geom_line() + p9.scale_y_log10()
    return chart, [reads("line", x=days(long.date), y=long.price, z=long.symbol)]


def boxes():
    chart = p9.ggplot(penguins, p9.aes("species", "body_mass", fill="sex")) + p9.geom_boxplot()
    return chart, [reads("box", **five_numbers(penguins.groupby(["species", "sex"]).body_mass))]


def tiles():
    long = islands.melt(ignore_index=False, value_name="n").reset_index()
    chart = p9.ggplot(long, p9.aes("species", "island", fill="n")) + p9.geom_tile()
    return chart, [reads("heat", x=long.species, y=long.island, z=long.n)]


def jitter_and_a_fit():
    fit = np.poly1d(np.polyfit(cars.Cylinders, cars.Acceleration, 1))
    chart = p9.ggplot(cars, p9.aes("Cylinders", "Acceleration")) + p9.geom_jitter(random_state=0)
    expected = [reads("point", x=cars.Cylinders, y=cars.Acceleration), reads("smooth", y=lambda got: fit(got.x))]
    return chart + p9.geom_smooth(method="lm"), expected


def stacked_areas():
    long = crimea.melt(ignore_index=False, var_name="cause").reset_index()
    chart = p9.ggplot(long, p9.aes("date", "value", fill="cause")) + p9.geom_area()
    return chart, [reads("stacked_area", x=days(long.date), y=long.value, z=long.cause)]


def violins_and_ranges():
    mass = penguins.groupby("species").body_mass
    chart = p9.ggplot(penguins, p9.aes("species", "body_mass")) + p9.geom_violin(n=32)
    chart += p9.stat_summary(fun_y=np.mean, fun_ymin=np.min, fun_ymax=np.max)
    grids = np.concatenate([np.linspace(own.min(), own.max(), 32) for own in masses.values()])
    outlines = reads("violin_kde", x=np.repeat(list(masses), 32), y=grids)
    return chart, [outlines, reads("error_bar", x=list(masses), y=mass.mean(), yMin=mass.min(), yMax=mass.max())]
