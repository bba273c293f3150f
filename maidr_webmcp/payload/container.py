"""The binary container: a version, a JSON header, and the arrays to which the header points."""

import base64
import json
import struct
import zlib
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..model import Floats

VERSION = 1
_MAGIC = b"MWCP"
_ALIGNMENT = 8
_SMALL = 200_000
_PIECE = 1 << 20

Ref = dict[str, Any]


class Writer:
    def __init__(self) -> None:
        self._pieces: list[bytes | memoryview] = []
        self._size = 0

    def array(self, values: NDArray[Any]) -> Ref:
        little = np.ascontiguousarray(values, values.dtype.newbyteorder("<"))
        ref = {"type": little.dtype.str[1:], "at": self._size, "length": little.size}
        padding = bytes(-little.nbytes % _ALIGNMENT)
        self._pieces += [little.reshape(-1).view(np.uint8).data, padding]
        self._size += little.nbytes + len(padding)
        return ref

    def exact(self, values: Floats) -> Ref:
        """In the smallest type that holds every value exactly."""
        with np.errstate(all="ignore"):
            for kind in (np.uint8, np.int16, np.int32, np.float32):
                # A sample turns most types down at little cost.
                parts = (values[:: len(values) // 64 + 1], values)
                if all(np.array_equal(part.astype(kind), part, equal_nan=kind is np.float32) for part in parts):
                    return self.array(values.astype(kind))
        return self.array(values)

    def finish(self, header: dict[str, Any]) -> bytes:
        text = json.dumps(header, separators=(",", ":"), allow_nan=False).encode()
        text += b" " * (-(len(text) + 12) % _ALIGNMENT)
        return b"".join([_MAGIC, struct.pack("<II", VERSION, len(text)), text, *self._pieces])


def to_text(data: bytes) -> str:
    """For a page. Large data is only framed and checksummed: measured values barely shrink, and it takes long."""
    return base64.b64encode(zlib.compress(data, 6 if len(data) < _SMALL else 0)).decode()


def to_small_text(data: bytes, limit: int) -> str | None:
    """The same form, compressed; None as soon as that passes `limit` bytes."""
    compressor, packed = zlib.compressobj(6 if len(data) < _SMALL else 1), bytearray()
    for start in range(0, len(data), _PIECE):
        packed += compressor.compress(memoryview(data)[start : start + _PIECE])
        if len(packed) > limit:
            return None
    packed += compressor.flush()
    return None if len(packed) > limit else base64.b64encode(packed).decode()
