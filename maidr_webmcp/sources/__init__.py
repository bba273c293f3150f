"""Reads any supported source into a `Document`. Nothing here imports a plotting library that the user has not."""

from collections.abc import Mapping, Sequence
from os import PathLike

from ..errors import ChartError, check_size
from ..model import Document
from .layer_ids import layer_ids


def read(source: object) -> Document:
    document = _read(source)
    check_size(sum(layer.total for layer in document.layers))
    for layer, name in zip(document.layers, layer_ids(layer.id for layer in document.layers), strict=True):
        layer.id = name
    return document


def read_all(sources: object) -> list[Document]:
    """One source, a list of them, or a JSON file that holds a list of charts."""
    if isinstance(sources, str | PathLike):
        from .maidr_json import load

        sources = load(sources)
    return [read(source) for source in one_or_many(sources)]


def one_or_many(given: object) -> Sequence[object]:
    return given if isinstance(given, list | tuple) else [given]


def _read(source: object) -> Document:
    if isinstance(source, Document):
        return source
    libraries = {cls.__module__.partition(".")[0] for cls in type(source).__mro__}
    if isinstance(source, Mapping | str | PathLike):
        from .maidr_json import read_json

        return read_json(source)
    if "altair" in libraries:
        from .altair import read_altair

        return read_altair(source)
    if "plotly" in libraries:
        from .plotly import read_plotly

        return read_plotly(source)
    from .figure import find_figure, read_figure

    if (figure := find_figure(source)) is not None:
        return read_figure(figure)
    raise ChartError(
        f"A {type(source).__name__} is not a chart. Give a matplotlib Figure or Axes, a seaborn grid, "
        "a plotnine, Altair or Plotly chart, or MAIDR JSON as a dict or a path."
    )
