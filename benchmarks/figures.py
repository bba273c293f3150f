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
    axes.set(xlabel="Across", ylabel="Upward", title=kind)
    return figure
