"""Legend entries that no mark was given, which the description lists."""

import re
from collections.abc import Sequence
from itertools import chain

from ...model import Subplot
from ...phrases import phrase
from .legend import Key


def note_unsaid(subplots: Sequence[Subplot], keys: Sequence[Sequence[Key]]) -> None:
    """`keys` has those of each subplot. An entry in a colour that a subplot lacks may be another subplot's."""
    said = [_said(subplot) for subplot in subplots]
    for number, subplot in enumerate(subplots):
        measured = any(key in layer.columns for layer in subplot.layers for key in ("colour", "size"))
        unsaid = {
            name: None
            for key in keys[number]
            for name, style in key.entries(samples=not measured)
            if not _mentions(said[number], name)
            and (key.may_stand_here(name, style) or not any(_mentions(one, name) for one in said))
        }
        if unsaid:
            subplot.notes.append(phrase("figures.unsaid", names=", ".join(unsaid)))
            said[number] += "\n" + "\n".join(unsaid)


def _said(subplot: Subplot) -> str:
    texts = ((column.label, *column.labels) for layer in subplot.layers for column in layer.columns.values())
    return "\n".join([*subplot.notes, *subplot.unread, *chain.from_iterable(texts)])


def _mentions(text: str, name: str) -> bool:
    return name in text and re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text) is not None
