"""The one error that bad input raises, and the limits past which it is raised."""

MAX_POINTS = 5_000_000
MAX_JSON_BYTES = 64 * 1024 * 1024
MAX_DEPTH = 16


class ChartError(ValueError):
    """A source cannot become a chart. The message names the place and the fix."""


def check_size(points: int) -> None:
    """Call this before allocating columns, so that a refusal is quick."""
    if points > MAX_POINTS:
        raise ChartError(
            f"The chart has {points:,} points or more, and the limit is {MAX_POINTS:,}. Aggregate or sample the data."
        )
