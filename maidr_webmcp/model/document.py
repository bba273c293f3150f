"""A whole chart."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from .layer import Layer
from .picture import Picture

if TYPE_CHECKING:
    from matplotlib.axes import Axes


@dataclass(eq=False)
class Subplot:
    row: int
    """From the top."""
    col: int
    layers: list[Layer] = field(default_factory=list)
    axes: Axes | None = None
    title: str = ""
    notes: list[str] = field(default_factory=list)
    """Sentences on what else the subplot shows, such as an annotation."""
    unread: list[str] = field(default_factory=list)
    """What is drawn and was not read, as noun phrases: "a field of arrows"."""


@dataclass(eq=False)
class Document:
    picture: Picture
    subplots: list[Subplot]
    id: str | None = None
    title: str = ""
    subtitle: str = ""
    caption: str = ""
    notes: list[str] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    """Notes and unread parts that belong to no one subplot."""
    live: bool = False

    @property
    def layers(self) -> list[Layer]:
        return [layer for subplot in self.subplots for layer in subplot.layers]
