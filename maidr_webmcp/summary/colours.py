"""Everyday names for colours."""

from bisect import bisect
from colorsys import rgb_to_hls
from typing import Any

from matplotlib.colors import to_rgb

from ..phrases import phrase

# The degree of hue at which each name ends.
_HUES = {14: "red", 44: "orange", 70: "yellow", 165: "green", 192: "cyan", 255: "blue", 295: "purple", 345: "magenta"}
_WHEN_DARK = {"orange": ("brown", 0.38), "yellow": ("olive", 0.45), "cyan": ("teal", 0.35), "magenta": ("purple", 0.33)}


def colour_name(colour: Any) -> str:
    red, green, blue = to_rgb(colour)
    hue, light, saturation = rgb_to_hls(red, green, blue)
    name = [*_HUES.values(), "red"][bisect(list(_HUES), hue * 360)]
    if max(red, green, blue) - min(red, green, blue) < 0.08:
        name = "black" if light < 0.12 else "white" if light > 0.95 else "grey"
    elif name in _WHEN_DARK and light < _WHEN_DARK[name][1]:
        return phrase(f"colours.{_WHEN_DARK[name][0]}")
    elif name in ("red", "orange") and saturation < 0.35 and light < 0.6:
        name = "brown"
    elif (name == "magenta" and light > 0.58) or (name == "red" and light > 0.74):
        return phrase("colours.pink")
    words = phrase(f"colours.{name}")
    if name in ("black", "white") or 0.24 <= light <= 0.7:
        return words
    return phrase("colours.dark" if light < 0.24 else "colours.light", colour=words)
