"""Self-contained pages."""

import os
import sys
from html import escape
from pathlib import Path

from .assets import script
from .display import image_html
from .errors import ChartError
from .ids import default_kind, usable
from .payload import Payload, build
from .payload.container import to_text
from .phrases import phrase
from .sources import one_or_many, read_all


def save_html(source_or_list: object, path: str | os.PathLike[str], agent_tools: bool = True) -> Path:
    """Writes one page that holds the charts and all that they need, and returns its path.

    Takes a `Chart` or any source, or a list of them. With `agent_tools=False` the page offers no tools.
    """
    target, sources = Path(path), one_or_many(source_or_list)
    if any(isinstance(one, str | os.PathLike) and Path(one).resolve() == target.resolve() for one in sources):
        raise ChartError("The page would overwrite its own data. Give it another path.")
    payloads = payloads_of(sources)
    title = payloads[0].header["name"] if len(payloads) == 1 else phrase("description.page")
    page = [
        '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        '<meta name="color-scheme" content="light dark">\n<link rel="icon" href="data:,">',
        *([] if agent_tools else ['<meta name="maidr-webmcp" content="off">']),
        f"<title>{escape(title)}</title>\n</head>",
        '<body style="font-family: system-ui, sans-serif">\n<main>',
        f'<h1 style="font-size: 1.25rem; overflow-wrap: anywhere">{escape(title)}</h1>',
        *map(chart_html, payloads),
        f"</main>\n<script>{script('page.js')}</script>\n</body>\n</html>\n",
    ]
    target.write_text("\n".join(page), "utf-8", "replace", newline="\n")
    return target


def payloads_of(source_or_list: object) -> list[Payload]:
    # A Chart can exist only once its module is loaded, and loading it brings in all of ipywidgets.
    widgets = sys.modules.get(f"{__package__}.chart")
    payloads = []
    for source in one_or_many(source_or_list):
        if widgets is not None and isinstance(source, widgets.Chart):
            payloads.append(source.payload())
            continue
        for document in read_all(source):
            name = usable(document.id or "") or f"{default_kind(document)}-{len(payloads) + 1}"
            payloads.append(build(document, id=name))
    if not payloads:
        raise ChartError("The list of charts is empty. Give at least one.")
    return payloads


def chart_html(payload: Payload) -> str:
    """The picture, which the runtime turns into the chart."""
    data = f'<script type="application/x-maidr-webmcp">{to_text(payload.data)}</script>'
    return f'<div class="maidr-webmcp">{image_html(payload, payload.picture.png)}{data}</div>'
