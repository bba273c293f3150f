"""A chart as bytes. docs/format.md describes the format."""

from .build import Payload, build
from .container import VERSION

__all__ = ["VERSION", "Payload", "build"]
