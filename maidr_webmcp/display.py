"""What a chart leaves in a notebook's output."""

import base64
from typing import Any

from .payload import Payload

Bundle = tuple[dict[str, Any], dict[str, Any]]


def bundle(payload: Payload, key: str, widget: Bundle) -> Bundle:
    """`widget` is the bundle of the live widget, and `key` is the name by which the front end knows the chart."""
    data, metadata = widget
    picture = payload.picture
    return (
        data | {"text/plain": payload.alt, "image/png": base64.b64encode(picture.png).decode()},
        metadata | {"image/png": {"width": picture.width, "height": picture.height, "alt": payload.alt}},
    )
