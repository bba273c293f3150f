"""Names for what is drawn and was not read."""

from collections import Counter
from collections.abc import Iterable

from matplotlib.artist import Artist
from matplotlib.legend import Legend

from ...phrases import phrase, section
from .legend import own_label
from .style import is_blank

_LABELS = 5


def name_leftovers(artists: Iterable[Artist]) -> list[str]:
    counts: Counter[str] = Counter()
    labels: dict[str, dict[str, None]] = {}
    for artist in artists:
        if not is_blank(artist) and not isinstance(artist, Legend):
            kind = next(name for cls in type(artist).__mro__ if f"one{(name := cls.__name__)}" in section("figures"))
            counts[kind] += 1
            if label := own_label(artist):
                labels.setdefault(kind, {})[label] = None
    names = []
    for kind, count in counts.items():
        name = phrase(f"figures.{'one' if count == 1 else 'many'}{kind}", count=count)
        if kind in labels:
            name = phrase("figures.labelled", name=name, labels=", ".join(list(labels[kind])[:_LABELS]))
        names.append(name)
    return names
