"""What every source is read into: a document of layers, each a table of columns."""

from .column import Column, Floats, Indices
from .document import Document, Subplot
from .layer import Layer, Reading, Row, Say
from .marks import Marks
from .picture import Picture

__all__ = ["Column", "Document", "Floats", "Indices", "Layer", "Marks", "Picture", "Reading", "Row", "Say", "Subplot"]
