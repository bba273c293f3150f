"""A box plot, put together again from the marks that Vega-Lite splits it into."""

from ...phrases import phrase
from ..maidr_json.writing import Json, Point, layer
from .fields import Fields
from .scene import Mark


def box_layer(parts: list[Mark]) -> list[Json] | None:
    def styled(style: str) -> list[Mark]:
        return [part for part in parts if f"boxplot-{style}" in part.styles]

    if len(styled("box")) != 1 or len(styled("rule")) != 2:
        return None
    box, (lower, upper) = styled("box")[0], styled("rule")
    across = "y" if "y2" in box.channels and not box.channels["y"].discrete else "x"
    along, fields = "x" if across == "y" else "y", Fields(box)
    keys = [along, *fields.series] if along in box.channels else fields.series
    if any(key not in part.channels for part in parts for key in keys):
        return None

    boxes: dict[tuple[object, ...], Point] = {}
    for row in sorted(box.rows, key=lambda row: [row[f"{key}.order"] or 0 for key in keys]):
        group = {"group": fields.series_of(row)} if fields.series else {}
        boxes[tuple(row[key] for key in keys)] = {
            "z": row.get(along, phrase("families.all")),
            **group,
            **dict.fromkeys(("min", "q2", "max")),
            "q1": row[across],
            "q3": row[f"{across}2"],
            "lowerOutliers": [],
            "upperOutliers": [],
        }
    for part, channel, name in ((lower, across, "min"), (upper, f"{across}2", "max"), (parts[-1], across, "q2")):
        for row in part.rows:
            boxes.get(tuple(row[key] for key in keys), {})[name] = row[channel]
    for row in (row for part in styled("outliers") for row in part.rows if row[across] is not None):
        point = boxes[tuple(row[key] for key in keys)]
        point["lowerOutliers" if row[across] < point["q1"] else "upperOutliers"].append(row[across])
    axes = {axis: given for axis, given in fields.axes().items() if axis in (along, across)}
    return [
        layer(
            "box", list(boxes.values()), axes | {"group": {"label": fields.series_label, "kind": "text"}}, across == "x"
        )
    ]
