"""Charts that blind and low-vision readers explore, and that their AI assistants read through WebMCP."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .errors import ChartError

if TYPE_CHECKING:
    from .bridge.cell import call_tool
    from .chart import Chart
    from .inline import disable, enable, load_ipython_extension, unload_ipython_extension
    from .page import save_html

__all__ = [
    "Chart",
    "ChartError",
    "call_tool",
    "disable",
    "enable",
    "load_ipython_extension",
    "save_html",
    "unload_ipython_extension",
]

# Loaded on first use, so that the command line does not wait for matplotlib and ipywidgets.
_HOMES = {"Chart": ".chart", "call_tool": ".bridge.cell", "save_html": ".page"}


def __getattr__(name: str) -> Any:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES.get(name, ".inline"), __name__), name)


def __dir__() -> list[str]:
    return __all__
