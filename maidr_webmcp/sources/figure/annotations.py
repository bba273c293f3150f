"""Text on the plot: the label of the mark that it stands on, or else a sentence."""

import numpy as np
from matplotlib.text import Annotation, Text

from ...layers.scatter import scatter
from ...layers.series import Series
from ...model import Column, Marks
from ...phrases import phrase
from .mark_labels import label_marks
from .panel import Panel
from .speech import words
from .style import has_arrow

_MOST_SENTENCES = 12
_MOST_TEXTS = 40


def read(panel: Panel) -> None:
    texts = {text: anchor(panel, text) for text in panel.unclaimed(Text) if words(text)}
    label_marks(panel, {text: at for text, at in texts.items() if at is not None})
    loose = {text: at for text, at in texts.items() if text in panel.pending}
    placed = {text: at for text, at in loose.items() if at is not None}
    if len(placed) > _MOST_SENTENCES:
        _add_labels(panel, placed)
    sentences = []
    for text, at in loose.items():
        if text not in panel.pending:
            continue
        if at is None or not panel.ax.axison:
            sentences.append(phrase("figures.text", text=words(text)))
        else:
            where = {"x": panel.x.words(at[0]), "y": panel.y.words(at[1])}
            sentences.append(
                phrase("figures.textAt", text=words(text), xAxis=panel.x.spoken, yAxis=panel.y.spoken, **where)
            )
        panel.claim([text])
    panel.notes += capped(sentences)
    if any(at is None and has_arrow(text) for text, at in loose.items()):
        panel.unread.append(phrase("figures.textArrows"))


def capped(sentences: list[str]) -> list[str]:
    """A decision tree has a text for each of hundreds of nodes."""
    listed = list(dict.fromkeys(sentences))[:_MOST_TEXTS]
    rest = sum(sentence not in listed for sentence in sentences)
    return [*listed, phrase("figures.moreTexts", count=f"{rest:,}")] if rest else listed


def anchor(panel: Panel, text: Text) -> tuple[float, float] | None:
    """What the text points at, in data coordinates."""
    if isinstance(text, Annotation):
        if callable(text.xycoords):  # The middle of a bar, from `bar_label`.
            pixel = text._get_position_xy(None)  # type: ignore[attr-defined]
            x, y = panel.ax.transData.inverted().transform(pixel)
            return float(x), float(y)
        if not (text.xycoords == "data" or text.xycoords is panel.ax.transData):
            return None
        x, y = text.xy
    elif panel.is_data(text):
        x, y = text.get_position()
    else:
        return None
    return panel.x.position(x), panel.y.position(y)


def _add_labels(panel: Panel, texts: dict[Text, tuple[float, float]]) -> None:
    x, y = np.array(list(texts.values())).T
    labels = Column.texts(map(words, texts), phrase("figures.label"))
    layer = scatter(Series({"x": panel.x.column(x), "y": panel.y.column(y), "text": labels}))
    layer.name, layer.paired = phrase("figures.textLabels"), False
    layer.marks["point"] = Marks.points(x, y, panel.ax.transData)
    panel.add(layer, list(texts))
