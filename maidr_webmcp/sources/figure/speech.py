"""Drawn text as text that can be spoken: mathtext becomes plain Unicode."""

import re

from matplotlib._mathtext_data import tex2uni
from matplotlib.text import Text

_DOLLAR = re.compile(r"(?<!\\)\$")
_GROUP = r"\{([^{}]*)\}"
_STYLES = re.compile(r"\\(?:math[a-z]+|text[a-z]*|operatorname|boldsymbol|left|right|rm|bf|it|cal|tt|sf)(?![a-zA-Z])")
_ACCENTS = {"hat": "\u0302", "widehat": "\u0302", "bar": "\u0304", "overline": "\u0305", "tilde": "\u0303"}
_ACCENTS |= {"dot": "\u0307", "ddot": "\u0308", "vec": "\u20d7"}
_POWERS = {"2": "²", "3": "³", "∘": "°", "\N{PRIME}": "\N{PRIME}"}


def words(text: Text | None) -> str:
    if text is None or not text.get_text():
        return ""
    return speakable(text.get_text()) if text.get_parse_math() else " ".join(text.get_text().split())


def speakable(text: str) -> str:
    parts = _DOLLAR.split(text)
    if len(parts) % 2:
        text = "".join(_math(part) if n % 2 else part for n, part in enumerate(parts))
    return " ".join(text.replace(r"\$", "$").split())


def _math(source: str) -> str:
    text = re.sub(r"\\[,;:! ]|\\q?quad|\\/|~", " ", _STYLES.sub("", source))
    text = text.replace(r"\{", "(").replace(r"\}", ")").replace(r"\_", " ")
    text = re.sub(r"\\([a-zA-Z]+)", _symbol, text)
    before = None
    while text != before:
        before = text
        text = re.sub(rf"\\d?frac\s*{_GROUP}\s*{_GROUP}", lambda m: f"{_bracket(m[1])}/{_bracket(m[2])}", text)
        text = re.sub(rf"\\sqrt\s*{_GROUP}", lambda m: f"√{_bracket(m[1])}", text)
        text = re.sub(
            rf"\\({'|'.join(_ACCENTS)})\s*(?:{_GROUP}|(\w))", lambda m: (m[2] or m[3] or "") + _ACCENTS[m[1]], text
        )
        text = re.sub(rf"\^(?:{_GROUP}|([23∘]))", lambda m: _power(m[1] or m[2] or ""), text)
        if text == before:
            text = re.sub(rf"(?<!frac)(?<!\}}){_GROUP}", r"\1", text, count=1)
    return re.sub(r"[{}]|\\(?!\$)", "", text)


def _symbol(match: re.Match[str]) -> str:
    name = match[1]
    if name in _ACCENTS or name in ("frac", "dfrac", "sqrt"):
        return match[0]
    return chr(tex2uni[name]) if name in tex2uni else f" {name} "


def _power(exponent: str) -> str:
    return _POWERS.get(exponent, f"^{_bracket(exponent)}")


def _bracket(term: str) -> str:
    return term if re.fullmatch(r"-?[\w.]+", term) else f"({term})"
