"""Reads a drawn matplotlib figure from its artists. docs/charts.md says what is read."""

from .document import read_figure
from .find import find_figure
from .recording import start_recording, stop_recording

__all__ = ["find_figure", "read_figure", "start_recording", "stop_recording"]
