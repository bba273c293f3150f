"""However a legend was made, a series has its true name, or has none and the description lists the entry."""

import random
import re

import matplotlib.pyplot as plt
import pytest
from matplotlib.lines import Line2D
from matplotlib.patches import Patch

from figures.reading import read, values

# Series n has the values 100 + n and 200 + n.
DRAW = {
    "lines": lambda n, **label: plt.plot([0, 1], [100 + n, 200 + n], **label)[0],
    "marked lines": lambda n, **label: plt.plot([0, 1], [100 + n, 200 + n], marker="os^"[n % 3], **label)[0],
    "markers": lambda n, **label: plt.scatter([0, 1], [100 + n, 200 + n], **label),
    "grouped bars": lambda n, **label: plt.bar([n / 30, 1 + n / 30], [100 + n, 200 + n], 1 / 30, **label),
    "single bars": lambda n, **label: plt.bar(n, 100 + n, **label),
    "error bars": lambda n, **label: plt.errorbar([0, 1], [100 + n, 200 + n], 1, fmt="o", **label),
}
LEGENDS = ["labels", "list", "short list", "reordered", "subset", "hand-made"]


def hand_made(kind, number):
    colour = f"C{number}"
    if "lines" in kind:
        return Line2D([], [], color=colour, marker="os^"[number % 3] if kind == "marked lines" else "")
    return Patch(color=colour) if kind.endswith(("d bars", "e bars")) else Line2D([], [], c=colour, marker="o", ls="")


def draw(kind, legend, count, rng):
    """The label of each call, and the entry of each series that the legend lists."""
    labelled = legend == "labels" or rng.random() < 0.4
    labels = [f"call{n}" if labelled else None for n in range(count)]
    handles = [DRAW[kind](n, label=label) for n, label in enumerate(labels)]
    size = count if legend in ("labels", "list", "reordered") else rng.randint(1, count)
    chosen = range(size) if legend in ("labels", "list", "short list") else rng.sample(range(count), size)
    renamed = legend != "labels" and (not labelled or rng.random() < 0.5)
    entries = {n: f"entry{n}" if renamed else labels[n] for n in chosen}
    title = rng.choice([None, "Kind"])
    if legend == "labels":
        plt.legend(title=title, loc="center")
    elif "list" in legend:
        plt.legend(list(entries.values()), title=title, loc="center")
    else:
        shown = [hand_made(kind, n) if legend == "hand-made" else handles[n] for n in chosen]
        plt.legend(shown, entries.values(), title=title, loc="center")
    return labels, entries


def check(kind, legend, seed):
    rng = random.Random(f"{kind} {legend} {seed}")
    count = rng.randint(2, 25)
    labels, entries = draw(kind, legend, count, rng)
    (subplot,) = read().subplots
    found = set()
    for layer in subplot.layers:
        names = values(layer, "z") if "z" in layer.columns else [None] * layer.total
        found |= {(round(y) % 100, name) for y, name in zip(values(layer, "y"), names, strict=True)}
    assert {number for number, _ in found} == set(range(count))
    for number, name in found:
        assert name in (labels[number], entries.get(number)) or re.fullmatch(r"Series \d+|None", str(name))
    unsaid = [name for number, name in entries.items() if (number, name) not in found]
    note = " ".join(note for note in subplot.notes if note.startswith("The legend also lists"))
    listed = re.findall(r"(?:call|entry)\d+", note)
    assert listed == unsaid


@pytest.mark.parametrize("legend", LEGENDS)
@pytest.mark.parametrize("kind", DRAW)
def test_name_is_true_or_listed(kind, legend):
    check(kind, legend, 0)
