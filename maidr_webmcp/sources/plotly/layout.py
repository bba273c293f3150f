"""A figure's subplots and axes, and what is drawn over them."""

from typing import Any

from ...model import Column, Floats
from ...phrases import phrase
from ..maidr_json.values import number
from ..maidr_json.writing import Json, View, number_words
from .values import Properties, words

_NEAR = 0.011
Box = tuple[float, float, float, float]


class Layout(Properties):
    def __init__(self, given: Json) -> None:
        super().__init__(given)
        self.views: dict[Box, View] = {}
        self.ranks: dict[str, dict[Any, int]] = {}
        self.edges: dict[object, Floats] = {}
        """What traces share is worked out once: the order of each axis, and the bins of each group."""

    @property
    def stacks_bars(self) -> bool:
        return self.get("barmode") in ("stack", "relative")

    @property
    def bar_norm(self) -> bool:
        return bool(self.get("barnorm")) and self.get("barmode") != "overlay"

    def axis(self, name: str) -> Properties:
        """By a trace's name for it: "x2"."""
        return Properties(self.get(f"{name[0]}axis{name[1:].removesuffix(' domain')}", {}))

    def root(self, name: str) -> str:
        """The axis that this one matches, as facets do, or else itself."""
        return str(self.axis(name).get("matches", name))

    def holds_categories(self, name: str, values: Column) -> bool:
        if (kind := self.axis(name).get("type", "-")) != "-":
            return kind in ("category", "multicategory")
        strict = self.get("autotypenumbers", self.get("template.layout.autotypenumbers")) == "strict"
        return values.kind == "text" or (strict and values.kind == "number" and values.shown is not None)

    def runs_backwards(self, name: str) -> bool:
        start, end, *_ = [*map(number, self.axis(name).array("range") or ()), 0, 0]
        return start > end or "reversed" in str(self.axis(name).get("autorange"))

    def title(self, name: str) -> str:
        """In a grid of facets, only the outer axes have titles, and the others match them."""
        root = self.root(name)
        peers = (key.replace("axis", "") for key in self.given if key.startswith(f"{name[0]}axis"))
        alike = [name, root, *(peer for peer in peers if self.axis(peer).get("matches") == root)]
        return next(filter(None, (words(self.axis(peer).get("title.text")) for peer in alike)), "")

    def view(self, trace: Json) -> View:
        place = Properties(self.given.get(trace.get("subplot") or trace.get("scene") or trace.get("geo", ""), trace))
        (left, right), (bottom, top) = (
            place.get(f"domain.{axis}") or self._domain(trace.get(f"{axis}axis", axis)) for axis in "xy"
        )
        return self.views.setdefault((left, right, bottom, top), View(-round(top, 3), left))

    def _domain(self, name: str) -> Any:
        axis = self.axis(name)
        return (self.axis(under) if (under := axis.get("overlaying")) else axis).get("domain", (0, 1))

    def decorations(self) -> tuple[list[str], list[str]]:
        """Gives the views their titles and reference lines. Returns the notes and unread parts that are left."""
        notes, unread = [], [phrase("families.image")] * len(self.get("images", []))
        for annotation in self.get("annotations", []):
            if (text := words(annotation.get("text"))) and annotation.get("visible") is not False:
                headed = self._headed(annotation)
                for view in headed:
                    view.title = ", ".join(filter(None, [view.title, text]))
                notes += [] if headed else [phrase("families.textMarks", texts=text)]
        for shape in self.get("shapes", []):
            level = [a for a in "xy" if shape.get(f"{a}0") == shape.get(f"{a}1") and _on_data(shape.get(f"{a}ref", a))]
            other = "x" if level == ["y"] else "y"
            if shape.get("type") == "line" and len(level) == 1 and not _on_data(shape.get(f"{other}ref", other)):
                label = self.title(shape.get(f"{level[0]}ref", level[0])) or phrase(f"layers.{level[0]}")
                said = number_words(shape.get(f"{level[0]}0"))
                line = phrase("families.referenceLine", label=label, values=said)
                owner = self.view({f"{a}axis": shape.get(f"{a}ref", a).replace("paper", a) for a in "xy"})
                (owner.notes if owner.layers and "paper" not in shape.values() else notes).append(line)
            else:
                unread.append(phrase("families.shape"))
        return notes, unread

    def _headed(self, annotation: Json) -> list[View]:
        """The views that an annotation is the title of: one above a column of facets, or beside a row of them."""
        x, y = annotation.get("x"), annotation.get("y")
        if (annotation.get("xref"), annotation.get("yref")) != ("paper", "paper") or annotation.get("showarrow", True):
            return []
        if not isinstance(x, int | float) or not isinstance(y, int | float):
            return []
        if annotation.get("textangle") == 90:
            return [view for box, view in self.views.items() if abs((box[2] + box[3]) / 2 - y) < _NEAR]
        column = {box: view for box, view in self.views.items() if abs((box[0] + box[1]) / 2 - x) < _NEAR}
        below = [view for box, view in column.items() if abs(box[3] - y) < _NEAR]
        rows = any(other.get("textangle") == 90 for other in self.get("annotations"))
        return list(column.values()) if below and rows else below


def _on_data(reference: str) -> bool:
    return reference != "paper" and not reference.endswith("domain")
