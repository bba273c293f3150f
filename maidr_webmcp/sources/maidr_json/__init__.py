"""MAIDR JSON as a source. docs/maidr-json.md describes the format."""

from .chart import read_json
from .feed import Feed
from .files import load

__all__ = ["Feed", "load", "read_json"]
