"""The pieces of a description's sentences."""

from collections.abc import Iterable, Sequence

from ..phrases import phrase

LISTED = 12
_LABEL_LENGTH = 60
_BRIEF_LENGTH = 256


def say(key: str, /, **values: object) -> str:
    return phrase(f"description.{key}", **values)


def short(text: str, length: int = _LABEL_LENGTH) -> str:
    text = " ".join(text.split())
    return text if len(text) <= length else f"{text[: length - 1]}…"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def listing(names: Sequence[str], count: int, most: int = LISTED) -> str:
    listed = ", ".join(names[:most])
    return listed if count <= most else say("more", names=listed, count=f"{count - most:,}")


def brief(sentences: Iterable[str]) -> str:
    """As many whole sentences as a tool result keeps, so that no number is ever cut in two."""
    text = ""
    for sentence in sentences:
        if len(f"{text} {sentence}".encode("utf-16-le", "replace")) > 2 * _BRIEF_LENGTH:
            break
        text = f"{text} {sentence}".lstrip()
    return text
