"""The figures that both libraries are timed on. Only numpy and matplotlib, as the peer's environment imports this."""

import matplotlib.pyplot as plt
import numpy as np


def draw(kind, size, seed=0):
    rng = np.random.default_rng(seed)
    figure, axes = plt.subplots()
    if kind == "bar":
        axes.bar([f"c{n}" for n in range(size)] if size <= 100 else np.arange(size), rng.integers(1, 100, size))
    elif kind == "line":
        axes.plot(np.arange(size), rng.normal(size=size).cumsum())
    elif kind == "scatter":
        axes.scatter(*rng.normal(size=(2, size)))
    elif kind == "heatmap":
        axes.pcolormesh(rng.random((round(size**0.5),) * 2))
    elif kind == "imshow":
        axes.imshow(rng.random((round(size**0.5),) * 2))
    elif kind == "box":
        axes.boxplot(rng.normal(size=(size // 5, 5)))
    elif kind == "labels":
        axes.barh([f"A department with the long name {n}" for n in range(size)], rng.random(size), label="Share")
        axes.legend(loc=(1.02, 0.5))
    elif kind == "dates":
        minutes = np.datetime64("2020-01-01") + np.arange(size // 4) * np.timedelta64(10, "m")
        axes.plot(minutes, rng.normal(size=(size // 4, 4)).cumsum(axis=0))
    elif kind == "histogram":
        axes.hist(rng.normal(size=size), 50)
    axes.set(xlabel="Across", ylabel="Upward", title=kind)
    return figure
