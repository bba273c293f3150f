"""What the command line does for the Quarto extension."""

import base64
import shutil
from pathlib import Path

from .assets import STATIC
from .errors import ChartError


def add_extension(folder: Path) -> Path:
    """Installs or upgrades the extension for the documents in `folder`, and returns where it is."""
    if not folder.is_dir():
        raise ChartError(f"{folder} is not a folder. Give the folder of a Quarto project or document.")
    target = folder / "_extensions" / "maidr-webmcp"
    shutil.copytree(STATIC / "quarto", target, dirs_exist_ok=True)
    return target


def figures(path: Path) -> list[dict[str, object]]:
    """The charts of a MAIDR JSON file, as the shortcode takes them."""
    from .page import payloads_of
    from .payload.png import with_payload

    return [
        {"png": base64.b64encode(with_payload(one)).decode(), "width": str(one.picture.width)}
        for one in payloads_of(path)
    ]
