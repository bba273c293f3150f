"""Pieces of static pages, and payloads to put in them."""

import base64
import struct
import zlib

from maidr_webmcp.page import chart_html, payloads_of
from maidr_webmcp.payload import VERSION

HOSTILE = '</script><b>"x\\" } \\input{y} % # ] {{< meta title >}} é'
ONE_WARNING = "provided by another copy of maidr"


def markup(source):
    [payload] = payloads_of(source)
    return chart_html(payload)


def newer(text):
    """A stored payload, as the next version of the format would start."""
    data = zlib.decompress(base64.b64decode(text))
    return base64.b64encode(zlib.compress(data[:4] + struct.pack("<I", VERSION + 1) + data[8:])).decode()


def damaged(text):
    middle = len(text) // 2
    return text[:middle] + ("B" if text[middle] == "A" else "A") + text[middle + 1 :]


def ids(tab):
    """Of the charts that the tools list now."""
    listing = tab.call("list_charts")
    return [chart["chartId"] for chart in listing["content"]["charts"]] if listing else []
