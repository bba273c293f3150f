"""A document as a payload."""

import re
from dataclasses import dataclass, replace
from typing import Any

from ..model import Document, Picture
from ..summary.description import describe, kind_of, name_and_kind, subplot_name
from ..summary.layer import describe_layer
from ..summary.stats import summarise
from ..summary.wording import brief
from .container import Writer
from .geometry import subplot_box
from .layer import encode_layer

_BREAKS = re.compile("[\t-\r\x85\u2028\u2029]+")
_UNPRINTED = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


@dataclass(frozen=True, eq=False)
class Payload:
    data: bytes
    picture: Picture
    header: dict[str, Any]

    @property
    def alt(self) -> str:
        return str(self.header["alt"])

    @property
    def paragraphs(self) -> list[str]:
        """The description, as plain text."""
        sections = self.header["description"]
        return [text for section in sections for text in (section["heading"], *section["paragraphs"]) if text]


def build(
    document: Document,
    *,
    id: str,
    title: str | None = None,
    alt: str | None = None,
    agent_tools: bool = True,
    latest: dict[str, Any] | None = None,
) -> Payload:
    """`latest` names the layer and the group that were appended to last."""
    document = replace(document, title=title or document.title)
    out, picture = Writer(), document.picture
    summaries = {layer: summarise(layer) for layer in document.layers}
    sentences = {layer: describe_layer(layer, summary) for layer, summary in summaries.items()}
    sections = describe(document, sentences)
    name, kind = name_and_kind(document)
    header = {
        "id": id,
        "name": name,
        "kind": kind,
        "title": document.title,
        "subtitle": document.subtitle,
        "caption": document.caption,
        "alt": _plain(alt or brief(s for section in sections for part in section["paragraphs"] for s in part)),
        "authorAlt": bool(alt),
        "description": [
            {"heading": _plain(one["heading"]), "paragraphs": [_plain(" ".join(p)) for p in one["paragraphs"] if p]}
            for one in sections
        ],
        "notes": document.notes,
        "unread": document.unread,
        "agentTools": agent_tools,
        "live": document.live,
        "latest": latest,
        "width": picture.width,
        "height": picture.height,
        "subplots": [
            {
                "row": int(subplot.row),
                "col": int(subplot.col),
                "name": subplot_name(subplot),
                "kind": kind_of(subplot.layers),
                "box": subplot_box(subplot, picture),
                "notes": subplot.notes,
                "unread": subplot.unread,
                "layers": [encode_layer(la, summaries[la], sentences[la], picture, out) for la in subplot.layers],
            }
            for subplot in document.subplots
        ],
    }
    return Payload(out.finish(header), picture, header)


def _plain(text: str) -> str:
    """For text that a host shows itself. A terminal obeys controls, and Jupyter cannot save half a surrogate pair."""
    return _UNPRINTED.sub("", _BREAKS.sub(" ", text))
