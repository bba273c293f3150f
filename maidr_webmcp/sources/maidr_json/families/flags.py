"""Columns that say yes or no."""

import numpy as np
from numpy.typing import NDArray

from ....model import Column
from ....phrases import phrase
from ..spec import Spec


def yes_or_no(holds: NDArray[np.bool_], known: NDArray[np.bool_], name: str, **values: object) -> Column:
    answers = [phrase("families.no"), phrase("families.yes")]
    return Column("text", np.where(known, holds, np.nan), phrase(f"families.{name}", **values), answers)


def flag(spec: Spec, key: str) -> dict[str, Column]:
    """A key that is true of a few points, and spoken only there."""
    if key not in spec.points.keys:
        return {}
    given = spec.column(key, "text", required=False)
    true = np.isin(
        given.values, [code for code, word in enumerate(given.labels) if word.lower() in ("true", "yes", "1")]
    )
    return {key: Column("text", np.where(true, 0.0, np.nan), phrase(f"families.{key}"), ["true"])}
