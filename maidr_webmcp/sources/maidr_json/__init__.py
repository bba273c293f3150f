"""MAIDR JSON as a source. docs/maidr-json.md describes the format."""

from .chart import read_json
from .files import load

__all__ = ["load", "read_json"]
