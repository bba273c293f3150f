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
CAPTURED_BYTES = 50_000
"""An Output widget sends all of its outputs back to the kernel, and a message over 10 MiB drops the connection."""


def in_quarto() -> bool:
    return "QUARTO_FIG_FORMAT" in os.environ


def bundle(payload: Payload, widget: Bundle, revision: int, limit: int) -> Bundle:
    """`widget` is the bundle of the live widget. `limit` is the most bytes of data that the output may hold."""
    data, metadata = widget
    size = {"width": payload.picture.width, "height": payload.picture.height}
    if in_quarto():
        # A widget or any HTML would make Quarto load scripts from a CDN.
        return {"text/plain": payload.alt, "image/png": _base64(with_payload(payload))}, {"image/png": size}
    png, text = compact(payload.picture.png), to_small_text(payload.data, limit)
    paragraphs = payload.paragraphs + ([] if text else [phrase("description.runCell")])
    stored = {
        "text/plain": payload.alt,
        "image/png": _base64(png),
        "text/html": _still_html(image_html(payload, png), paragraphs),
        STORED: {"version": VERSION, "payload": text, "alt": payload.alt, "description": paragraphs, "limit": limit},
    }
    if WIDGET in data:
        # Quarto hands its filters only this part, by which ours finds the rest.
        stored[WIDGET] = data[WIDGET] | {"maidr_webmcp": revision}
    return stored, metadata | {"image/png": size | {"alt": payload.alt}}


def image_html(payload: Payload, png: bytes) -> str:
    return (
        f'<img src="data:image/png;base64,{_base64(png)}" alt="{escape(payload.alt)}"'
        f' width="{payload.picture.width}" height="{payload.picture.height}" style="max-width: 100%; height: auto">'
    )


def _still_html(image: str, paragraphs: list[str]) -> str:
    """The classes keep MathJax from reading text between two prices as a formula."""
    text = "".join(f"<p>{escape(paragraph)}</p>" for paragraph in paragraphs)
    return f'<div class="tex2jax_ignore mathjax_ignore">{image}{text}</div>'


def _base64(png: bytes) -> str:
    return base64.b64encode(png).decode()
