"""The ids under which the tools list a chart's layers."""

from collections.abc import Iterable

from ..ids import usable


def layer_ids(given: Iterable[str]) -> list[str]:
    """Missing and repeated ids are made unique."""
    names = [usable(name) for name in given]
    taken, seen = set(names), set()
    for number, name in enumerate(names):
        if not name or name in seen:
            stem, copy = name or str(number), 1
            name = stem
            while name in taken:
                copy += 1
                name = f"{stem}-{copy}"
            taken.add(name)
        seen.add(name)
        names[number] = name
    return names
