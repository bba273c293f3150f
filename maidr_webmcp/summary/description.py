"""The name and the description of a whole chart."""

from collections.abc import Sequence
from typing import Any

from ..model import Document, Layer, Subplot
from .layer import subject
from .wording import capital, listing, say, short


def kind_of(layers: Sequence[Layer]) -> str:
    *first, last = dict.fromkeys(layer.name for layer in layers) or [say("picture")]
    return say("and", first=", ".join(first), last=last) if first else last


def name_and_kind(document: Document) -> tuple[str, str]:
    """What the reader hears on entering."""
    subplots = document.subplots
    kind = say("subplots", count=len(subplots)) if len(subplots) > 1 else kind_of(document.layers)
    names = list(filter(None, map(subplot_name, subplots)))
    return short(document.title or listing(names, len(names), 3) or say("untitled"), 120), kind


def subplot_name(subplot: Subplot) -> str:
    names = [subplot.title, *(layer.title for layer in subplot.layers), *map(subject, subplot.layers)]
    return next(filter(None, names), "")


def _unread_sentence(parts: Sequence[str]) -> list[str]:
    return [say("unread", parts="; ".join(parts))] if parts else []


def describe(document: Document, layers: dict[Layer, list[str]]) -> list[dict[str, Any]]:
    """Sections, each a heading and paragraphs of sentences. The first is about the whole chart."""
    name, kind = name_and_kind(document)
    several = len(document.subplots) > 1
    titled = document.title or any(s.title or any(layer.title for layer in s.layers) for s in document.subplots)
    opening = [say("title", title=name.rstrip("."))] if titled else []
    if several or not document.layers:
        opening.append(say("kind", kind=capital(kind)))
    sections: list[dict[str, Any]] = [{"heading": "", "paragraphs": [opening]}]
    for number, subplot in enumerate(document.subplots, 1):
        paragraphs = [*(layers[layer] for layer in subplot.layers), _unread_sentence(subplot.unread), subplot.notes]
        heading = say(
            "titledSubplot" if subplot_name(subplot) else "subplot", number=number, title=subplot_name(subplot)
        )
        sections.append(
            {"heading": heading * several, "paragraphs": paragraphs if any(paragraphs) else [[say("empty")]]}
        )
    closing = [
        _unread_sentence(document.unread),
        document.notes,
        *([text] for text in (document.subtitle, document.caption) if text),
    ]
    sections[0 if several else -1]["paragraphs"] += closing
    return sections
