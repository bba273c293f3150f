"""One value on a dial."""

from ..model import Layer, Reading, Say
from ..phrases import phrase
from .series import Series, further, rows_of, table


def gauge(series: Series) -> Layer:
    """Columns `value` and perhaps `label`, and `min` with `max`."""
    layer = table("gauge", [series])
    columns = layer.columns
    columns["value"] = columns["value"].named(columns["value"].label or phrase("families.value"))
    say = [Say("value")]
    if "label" in columns:
        layer.category = "label"
        say.insert(0, Say("label", columns["label"].label or phrase("families.name"), optional=True))
    if "min" in columns:
        say.append(Say("min", phrase("families.range"), to="max", keep=True))
    layer.readings = [Reading([*say, *further(layer, ("label", "value", "min", "max"))], "value")]
    layer.rows, layer.measure, layer.targets = rows_of(layer), "value", None
    return layer
