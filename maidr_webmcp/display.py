"""What a chart leaves in a notebook's output. js/hosts/lab-output.ts writes the same when the data changes."""

import base64
import os
from html import escape
from typing import Any

from .payload import VERSION, Payload
from .payload.container import to_small_text
from .payload.png import compact, with_payload
from .phrases import phrase

Bundle = tuple[dict[str, Any], dict[str, Any]]

STORED = "application/x-maidr-webmcp+json"
WIDGET = "application/vnd.jupyter.widget-view+json"
SAVED_BYTES = 2_000_000


def in_quarto() -> bool:
    return "QUARTO_FIG_FORMAT" in os.environ


def bundle(payload: Payload, widget: Bundle, revision: int) -> Bundle:
    """`widget` is the bundle of the live widget."""
    data, metadata = widget
    size = {"width": payload.picture.width, "height": payload.picture.height}
    if in_quarto():
        # A widget or any HTML would make Quarto load scripts from a CDN.
        return {"text/plain": payload.alt, "image/png": _base64(with_payload(payload))}, {"image/png": size}
    png, text = _base64(compact(payload.picture.png)), to_small_text(payload.data, SAVED_BYTES)
    paragraphs = payload.paragraphs + ([] if text else [phrase("description.runCell")])
    stored = {
        "text/plain": payload.alt,
        "image/png": png,
        "text/html": _still_html(png, payload.alt, paragraphs, **size),
        STORED: {"version": VERSION, "payload": text, "alt": payload.alt, "description": paragraphs},
    }
    if WIDGET in data:
        # Quarto hands its filters only this part, by which ours finds the rest.
        stored[WIDGET] = data[WIDGET] | {"maidr_webmcp": revision}
    return stored, metadata | {"image/png": size | {"alt": payload.alt}}


def _still_html(png: str, alt: str, paragraphs: list[str], width: int, height: int) -> str:
    """The classes keep MathJax from reading text between two prices as a formula."""
    return (
        f'<div class="tex2jax_ignore mathjax_ignore"><img src="data:image/png;base64,{png}" alt="{escape(alt)}"'
        f' width="{width}" height="{height}" style="max-width: 100%; height: auto">'
        f"{''.join(f'<p>{escape(text)}</p>' for text in paragraphs)}</div>"
    )


def _base64(png: bytes) -> str:
    return base64.b64encode(png).decode()
