"""The picture of a chart that came without one."""

from .lettering import lettered
from .pen import Pen
from .scale import banded, named_bands
from .sheet import Cell, Sheet

__all__ = ["Cell", "Pen", "Sheet", "banded", "lettered", "named_bands"]
