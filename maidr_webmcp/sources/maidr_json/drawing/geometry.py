"""Shapes around a centre. Angles are in turns, clockwise from the top."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import ArrayLike

from ....model import Floats
from .pen import Pen


def around(turns: ArrayLike, radius: ArrayLike) -> Floats:
    angles = 2 * np.pi * np.asarray(turns, dtype=np.float64)
    return np.stack([np.sin(angles) * radius, np.cos(angles) * radius], axis=-1)


def sectors(start: Floats, end: Floats, inner: ArrayLike, outer: ArrayLike) -> Floats:
    steps = np.linspace(0, 1, int(np.clip(2000 / max(len(start), 1), 2, 48)))
    turns = start[:, None] + np.outer(end - start, steps)
    far, near = (around(turns, np.reshape(radius, (-1, 1))) for radius in (outer, inner))
    return np.concatenate([far, near[:, ::-1] if np.any(inner) else near[:, :1]], axis=1)


def label_rim(pen: Pen, names: Mapping[float, str]) -> None:
    """Names around a circle of radius 1."""
    pen.spots([-1.8, 1.8], [-1.12, 1.12])
    pen.along.tight = pen.across.tight = True
    for turn, name in names.items():
        x, y = around(turn, 1.07)
        pen.word(x, y, name, 16, ha="center" if abs(x) < 0.1 else "left" if x > 0 else "right")
