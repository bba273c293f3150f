"""Checks a highlight against the axes: the values under it must be those that the tools returned."""

import io

import numpy as np
from matplotlib.patches import Wedge
from PIL import Image

SLACK = 2
STACKS = ("stacked_bar", "stacked_normalized_bar", "stacked_area")


def assert_at_its_values(box, point, layer, subplot, picture):
    """`box` holds the highlight's top left and bottom right, in fractions of the picture."""
    twins = subplot.axes._twinned_axes.get_siblings(subplot.axes)
    ax = next((ax for ax in twins if ax.transData is layer.marks["point"].transform), subplot.axes)
    frame = picture.frame
    pixels = box * (frame.width, -frame.height) + (frame.x0, frame.y1)
    if layer.type == "pie":
        wedges = [patch for patch in ax.patches if isinstance(patch, Wedge)]
        wedge = wedges[layer.columns["x"].labels.index(point["x"])]
        assert np.abs(wedge.get_window_extent().get_points() - np.sort(pixels, axis=0)).max() <= 2 * SLACK
    elif ax.name == "polar":
        assert abs(ax.transData.inverted().transform(pixels.mean(axis=0))[1] / point["y"] - 1) < 0.02
    else:
        outward = np.array([[-SLACK, SLACK], [SLACK, -SLACK]])
        loose, tight = (np.sort(ax.transData.inverted().transform(pixels + way * outward), axis=0) for way in (1, -1))
        for number, axis in enumerate((ax.xaxis, ax.yaxis)):
            _assert_on_axis(axis, point, layer, loose[:, number], tight[:, number])
    if layer.type == "heat":
        cells = (ax.images or ax.collections)[0]
        image = Image.open(io.BytesIO(picture.png)).convert("RGB")
        colour = image.getpixel(tuple((box[0] * 0.85 + box[1] * 0.15) * image.size))
        assert np.abs(np.array(cells.to_rgba(point["z"])[:3]) * 255 - colour).max() <= 2


def _assert_on_axis(axis, point, layer, loose, tight):
    name = axis.axis_name
    if layer.type in ("box", "boxen", "violin_box", "violin_kde", "gantt"):
        lying = layer.name.startswith("horizontal") or layer.type == "gantt"
        keys = ("z", "x") if (name == "x") != lying else ("q2", "median", "y", "start")
        value = next(point[key] for key in keys if key in point)
    else:
        value = point.get(name, point.get(f"{name}Max"))
    ticks = {
        label.get_text(): at for at, label in zip(axis.get_majorticklocs(), axis.get_majorticklabels(), strict=False)
    }
    if isinstance(value, str):
        if value in ticks:
            assert abs(loose.mean() - ticks[value]) < 0.5
    elif layer.type in STACKS and layer.measure == name:
        assert np.ptp(tight) - np.ptp(loose) / 50 <= value <= np.ptp(loose)
    elif value is not None and not (layer.category == name and layer.type == "dodged_bar"):
        slack = np.ptp(loose) / 2 if layer.type == "violin_kde" else 0
        assert loose[0] - slack <= value <= loose[1] + slack
