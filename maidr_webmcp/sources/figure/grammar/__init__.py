"""plotnine charts. Their artists are anonymous polygons, so they are read from the tables that were drawn."""

from collections.abc import Iterator
from typing import Any

from matplotlib.figure import Figure

from ....model import Document, Subplot
from ....phrases import phrase
from ..panel import Panel
from ..speech import speakable, words
from .drawing import plots_in
from .geoms import READERS, WITH_VARIABLES
from .scales import GrammarScale
from .tables import Table, tables_of


def chart_in(figure: Figure) -> Any:
    """The ggplot that drew a figure, or the composition of several."""
    engine = figure.get_layout_engine()
    if not type(engine).__module__.startswith("plotnine."):
        return None
    return getattr(engine, "plot", None) or engine.composition  # type: ignore[union-attr]


def read_chart(chart: Any, document: Document, cells: dict[Any, tuple[int, int]]) -> None:
    plots = list(plots_in(chart))
    for plot in plots:
        title, subtitle, caption = (speakable(plot.labels.get(key, "")) for key in ("title", "subtitle", "caption"))
        if len(plots) == 1:
            document.title, document.subtitle, document.caption = title, subtitle, caption
        document.subplots += _subplots(plot, cells, title if len(plots) > 1 else "")
    document.subplots.sort(key=lambda subplot: (subplot.row, subplot.col))


def _facet(facet: Any, details: Any, name: str) -> str:
    """One variable's level, as the strip labels it."""
    from plotnine.iapi import strip_label_details

    strip = strip_label_details.make(details, [name], "right" if name in getattr(facet, "rows", ()) else "top")
    level = speakable(facet.labeller(strip).text().removeprefix(f"{name}: "))
    return phrase("figures.facet", name=name, value=level or details.variables[name])


def _subplots(plot: Any, cells: dict[Any, tuple[int, int]], title: str) -> Iterator[Subplot]:
    coordinates = type(plot.coordinates).__name__
    titles, tables = plot.theme.targets, tables_of(plot)
    for details, view, ax in zip(plot.layout.get_details(), plot.layout.panel_params, plot.axs, strict=False):
        facets = [_facet(plot.facet, details, name) for name in details.variables]
        subplot = Subplot(*cells[ax], axes=ax, title=", ".join(filter(None, [title, *facets])))
        panel = Panel(ax, [], [ax])
        panel.x = GrammarScale(ax.xaxis, "x", view.x, words(titles.axis_title_x))
        panel.y = GrammarScale(ax.yaxis, "y", view.y, words(titles.axis_title_y))
        panel.pending = {}
        for table in tables:
            own: Table = table.in_panel(details.panel)
            panel.variable = own.heading
            reader = READERS.get(own.geom) if coordinates != "coord_trans" else None
            if len(own.rows) and own.geom != "blank" and not (reader and panel.attempt(reader, own)):
                panel.unread.append(phrase("figures.geom", name=own.geom))
            unsaid = [] if own.geom in WITH_VARIABLES else [column.label for column in own.variables().values()]
            lost = [name for name in (*own.lost, *unsaid) if name not in (panel.x.label, panel.y.label)]
            panel.unread += [phrase("figures.lostValues", name=name) for name in lost]
            if own.displaced:
                panel.note("displaced")
            if own.dropped > 0:
                panel.note("droppedInAll" if details.variables else "dropped", count=own.dropped)
        panel.hand_over(subplot)
        if subplot.layers or subplot.unread or subplot.notes:
            yield subplot
