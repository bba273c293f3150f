"""Chart text made safe for matplotlib to draw."""

from functools import cache
from typing import Any

from matplotlib import rcParams
from matplotlib.font_manager import FontProperties, findfont, get_font

LITERAL: dict[str, Any] = {"parse_math": False, "usetex": False}
SMALL = 9
LETTER = 0.075
"""The width in inches of a typical small letter."""


def lettered(text: str, most: int) -> str:
    """One line of at most `most` characters, with a box for each that the fonts lack."""
    text = " ".join("".join(c for c in text[: most * 4] if c.isprintable() or c.isspace()).split())
    text = text if len(text) <= most else text[: max(most - 1, 0)] + "…"
    if text.isascii():
        return text
    known = _characters(tuple(rcParams["font.family"]), tuple(rcParams["font.sans-serif"]))
    return "".join(c if ord(c) in known else "□" if ord("□") in known else "?" for c in text)


@cache
def _characters(families: tuple[str, ...], _sans_serif: tuple[str, ...]) -> frozenset[int]:
    fonts = (get_font(findfont(FontProperties(family=[family]))) for family in families)
    return frozenset(code for font in fonts for code in font.get_charmap())
