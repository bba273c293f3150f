"""Small charts in MAIDR JSON."""

TIPS = {"Thu": 62, "Fri": 19, "Sat": 87, "Sun": 76}


def layer(kind, data, x="X", y="Y", **keys):
    return {"type": kind, "axes": {"x": {"label": x}, "y": {"label": y}}, "data": data, **keys}


def chart(*layers, **keys):
    return {"subplots": [[{"layers": list(layers)}]], **keys}


def points(xs, ys, **keys):
    return [{"x": x, "y": y, **keys} for x, y in zip(xs, ys, strict=True)]


def bars(values=TIPS, **keys):
    return chart(layer("bar", points(values, values.values()), "Day", "Count"), **keys)


def line(*series, **keys):
    return chart(layer("line", [points(range(len(ys)), ys) for ys in series]), **keys)


def cell(*ids, before=""):
    """Notebook code that shows a bar chart under each id, and keeps it in a variable of that name."""
    shown = (f"{name} = mw.Chart({bars()!r}, id={name!r}); display({name})" for name in ids)
    return "\n".join([before, "import maidr_webmcp as mw", *shown])
