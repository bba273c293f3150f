"""The difference between two payloads, so that an append sends only what is new."""

import numpy as np

_PROBE = 64
_LONGEST_SKIP = 1 << 16


def diff(old: bytes, new: bytes) -> tuple[list[tuple[int, int]], bytes]:
    """Steps that rebuild `new`, and its fresh bytes. A step is (start in `old`, length), or (-1, length of fresh)."""
    steps: list[tuple[int, int]] = []
    fresh = bytearray()
    at, resume, skip = 0, 0, _PROBE
    while at < len(new):
        probe = new[at : at + _PROBE]
        start = old.find(probe, resume)
        if start < 0:
            start = old.find(probe, 0, resume + _PROBE)
        if start < 0:
            # Each miss scans all of `old`, so the stride grows.
            length = min(skip, len(new) - at)
            skip = min(skip * 2, max(_LONGEST_SKIP, len(old) // 16))
            fresh += new[at : at + length]
        else:
            length = _shared(old, start, new, at)
            resume = start + length
            skip = _PROBE if length > 8 * _PROBE else skip
        steps.append((start, length))
        at += length
    return steps, bytes(fresh)


def _shared(old: bytes, start: int, new: bytes, at: int) -> int:
    """How many bytes are alike from these two places on."""
    most, done, size = min(len(old) - start, len(new) - at), 0, 4096
    while done < most:
        size = min(size * 2, most - done)
        unlike = np.frombuffer(old, np.uint8, size, start + done) != np.frombuffer(new, np.uint8, size, at + done)
        if unlike.any():
            return done + int(unlike.argmax())
        done += size
    return most
