"""What pandas drew without a record of the call, and may not mean what it looks like."""

import numpy as np
from matplotlib.container import BarContainer

from .panel import Panel, turned
from .watchers import recorded

_BAR_MARGIN = 0.25


def read(panel: Panel) -> None:
    stacker = hasattr(panel.ax, "_stacker_pos_prior") and not any(
        recorded(a, "values") is not None for a in panel.children
    )
    for _, layer in panel.layers:
        zeros = layer.measure is not None and (layer.columns[layer.measure].values[: layer.total] == 0).any()
        if stacker and layer.type == "line":
            panel.note("runningTotals")
        elif zeros and ((stacker and "area" in layer.type) or ("bar" in layer.type and _are_pandas_bars(panel))):
            panel.note("zeroMayBeMissing")


def _are_pandas_bars(panel: Panel) -> bool:
    """pandas fixes the axis limits a quarter of a place beyond the bars."""
    groups = [group for group in panel.ax.containers if isinstance(group, BarContainer) and len(group)]
    if not groups or recorded(groups[0][0], "missing") is not None:
        return False
    horizontal = groups[0].orientation == "horizontal"
    first = turned(horizontal, *groups[0][0].get_xy())[0]
    return bool(np.isclose(min(panel.scales(horizontal)[0].axis.get_view_interval()), first - _BAR_MARGIN))
