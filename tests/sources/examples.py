"""A small layer of every type. Wherever it can, the row of the second point holds 2, 8 and 5."""

from support.charts import layer, points

NAMES, VALUES = ["Ash", "Elm", "Oak"], [2, 8, 5]
BARS, LINE, HEAT = "⣀⠉⠤", "⣀⡸⠣", "⠤⠉⠒"


def rows(keys, *values):
    return [dict(zip(keys.split(), row, strict=True)) for row in values]


FLAT = points(NAMES, VALUES)
TWO = [points(NAMES, VALUES, z="North"), points(NAMES, [8, 2, 5], z="South")]
FIVE = rows("z min q1 q2 q3 max", ("Ash", 0, 1, 2, 3, 4), ("Elm", 5, 7, 8, 9, 12))
BOUNDED = rows("x y yMin yMax", ("Ash", 2, 1, 3), ("Elm", 8, 6, 9), ("Oak", 5, 4, 7))
LEAVES = rows("x y path", ("Ash", 2, ["Wood"]), ("Elm", 8, ["Wood"]), ("Oak", 5, ["Park"]))
LINKS = rows("source target value", ("Ash", "Mill", 2), ("Ash", "Yard", 8), ("Oak", "Mill", 5))
SPOTS = rows("x y label", (1, 2, "a"), (3, 8, "b"), (4, 5, "c"))
LEVELS = [{"p": 0.25, "lo": 1, "hi": 9}]

PLAIN = "Tree is Elm, Girth is 8"
LEVEL, GROUP = f"{PLAIN}, Level is North", f"{PLAIN}, Group is North"
BAND = f"{PLAIN}, Band is North, Total is 10, Share is 80%"
BOUNDS = f"{PLAIN}, Lower bound of Girth is 6, Upper bound of Girth is 9"
LEAF = f"{PLAIN}, Within is Wood, Share of parent is 80%, Share of total is 53.33%"
LINK = "Source is Ash, Target is Yard, Girth is 8, Share of source's outflow is 80%"
MEDIAN = "Tree is Elm, Median Girth is 8"
SPOT = "Tree is 3, Girth is 8"

# The data, what is heard at its second point, the braille of that row, and any further keys of the layer.
_TABLE = {
    "bar dot lollipop": (FLAT, PLAIN, BARS),
    "word_cloud": (FLAT, PLAIN, BARS),
    "pie": (FLAT, f"{PLAIN}, Percentage is 53.33%", BARS),
    "funnel": (FLAT, f"{PLAIN}, Share of previous stage is 400%, Share of first stage is 400%", BARS),
    "hist": (rows("xMin xMax y", (0, 1, 2), (1, 2, 8), (2, 4, 5)), "Tree is 1 through 2, Girth is 8", BARS),
    "line step smooth area polar_area": ([FLAT], PLAIN, LINE),
    "radar": (TWO, GROUP, LINE),
    "parallel_coordinates": (TWO, GROUP, "⣀⡸⠣"),
    "bump": (TWO, f"{GROUP}, Places gained is -6", "⠉⢇⡠"),
    "survival": ([BOUNDED], BOUNDS, LINE),
    "stacked_area stacked_normalized_area": (TWO, BAND, LINE),
    "stacked_bar dodged_bar stacked_normalized_bar diverging_bar": (TWO, LEVEL, BARS),
    "mosaic": ([[p | {"width": 0.3} for p in row] for row in TWO], f"{LEVEL}, Column width is 0.3", BARS),
    "heat": ({"x": NAMES, "y": ["Low"], "points": [VALUES]}, "Tree is Elm, Girth is Low, Z is 8", HEAT),
    "hexbin": ([rows("x y count", (0, 1, 2), (1, 1, 8), (2, 1, 5))], "Tree is 1, Girth is 1, Count is 8", HEAT),
    "contour": ([points([1, 3, 4], VALUES, level=0.5)], f"{SPOT}, Level is 0.5, Curve is 1", LINE),
    "choropleth": (
        rows("x y lat lon neighbors", ("Ash", 2, 1, 1, []), ("Elm", 8, 2, 3, ["Oak"]), ("Oak", 5, 3, 2, ["Elm"])),
        f"{PLAIN}, Next to is Oak, Latitude is 2, Longitude is 3",
        BARS,
    ),
    "point": (SPOTS, f"{SPOT}, Name is b", BARS),
    "volcano manhattan": (
        SPOTS,
        f"{SPOT}, Past the threshold is yes, Name is b",
        BARS,
        {"thresholdOptions": {"significance": 6}},
    ),
    "box violin_box": (FIVE, MEDIAN, "⠸⠇"),
    "boxen": (rows("z median levels", *zip(NAMES, VALUES, [LEVELS] * 3, strict=True)), MEDIAN, BARS),
    "violin_kde": (
        [rows("x y width", ("Elm", 1, 2), ("Elm", 4, 8), ("Elm", 9, 5))],
        "Tree is Elm, Girth is 4, Width is 8",
        LINE,
    ),
    "ridgeline": (
        [rows("x y density", ("Elm", 1, 2), ("Elm", 4, 8), ("Elm", 9, 5))],
        "Girth is Elm, Tree is 4, Density is 8",
        LINE,
    ),
    "error_bar": (BOUNDED, BOUNDS, LINE),
    "forest": (BOUNDED, f"{BOUNDS}, Interval includes 2 is no", LINE, {"forestOptions": {"nullValue": 2}}),
    "candlestick": (
        rows("value open high low close", ("Ash", 3, 4, 1, 2), ("Elm", 6, 9, 5, 8), ("Oak", 5, 6, 4, 5)),
        "Tree is Elm, Close Girth is 8, Trend is up, Open Girth is 6, High Girth is 9, Low Girth is 5",
        LINE,
    ),
    "dumbbell": (
        {"startLabel": "Old", "points": rows("x start end", ("Ash", 2, 3), ("Elm", 8, 6.9), ("Oak", 5, 7))},
        "Tree is Elm, Old Girth is 8, End Girth is 6.9, Change is -1.1",
        BARS,
    ),
    "waterfall": (
        rows("x start end", ("Ash", 0, 2), ("Elm", 2, 10), ("Oak", 10, 15)),
        f"{PLAIN}, Running total is 10",
        BARS,
    ),
    "gantt": (
        {"unit": "days", "points": [rows("x start end", ("Elm", 0, 2), ("Elm", 3, 11), ("Elm", 12, 17))]},
        "Tree is Elm, Girth is 3 through 11, Length in days is 8",
        BARS,
        {"orientation": "vert"},
    ),
    "treemap sunburst icicle": (LEAVES, LEAF, BARS),
    "sankey alluvial chord": (LINKS, LINK, BARS),
    "network": (LINKS, "Source is Ash, Target is Yard, Value is 8", BARS),
}
WALKED = {
    kind: (layer(kind, data, "Tree", "Girth", **dict(*more)), heard, braille)
    for kinds, (data, heard, braille, *more) in _TABLE.items()
    for kind in kinds.split()
}
GAUGE = layer(
    "gauge",
    {
        "label": "Elm",
        "value": 8,
        "min": 0,
        "max": 10,
        "target": 9,
        "bands": rows("to label", (5, "thin"), (10, "stout")),
    },
    "Tree",
    "Girth",
)
LAYERS = {kind: example[0] for kind, example in WALKED.items()} | {"gauge": GAUGE}
