"""A chart's picture as it is stored in a document."""

import io
import json

from PIL import Image, ImageChops
from PIL.PngImagePlugin import PngInfo

from .build import Payload
from .container import VERSION, to_text

_SMALL = 24_000
_MOST_COLOURS = 4096
_UNSEEN = 8
"""The most by which a colour channel may change, of 255."""


def compact(png: bytes) -> bytes:
    """With a palette, which takes a third of the space, unless the picture is small or would change visibly."""
    paletted = _paletted(Image.open(io.BytesIO(png))) if len(png) > _SMALL else None
    return _saved(paletted) if paletted else png


def with_payload(payload: Payload) -> bytes:
    """The picture, with the chart in two extra chunks. The Quarto extension's png.lua reads it."""
    image, chunks = Image.open(io.BytesIO(payload.picture.png)), PngInfo()
    chunks.add_text("maidr-webmcp", json.dumps({"version": VERSION, "alt": payload.alt}))
    chunks.add(b"mwCp", to_text(payload.data).encode(), after_idat=True)
    return _saved(_paletted(image) or image, chunks)


def _paletted(image: Image.Image) -> Image.Image | None:
    if image.getcolors(_MOST_COLOURS) is None:
        return None
    paletted = image.quantize(method=Image.Quantize.MAXCOVERAGE)
    changes = ImageChops.difference(image, paletted.convert("RGB")).histogram()
    return None if any(count and n % 256 > _UNSEEN for n, count in enumerate(changes)) else paletted


def _saved(image: Image.Image, chunks: PngInfo | None = None) -> bytes:
    file = io.BytesIO()
    image.save(file, "png", dpi=image.info["dpi"], pnginfo=chunks)
    return file.getvalue()
