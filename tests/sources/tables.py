"""A layer's table, read without a browser."""

from maidr_webmcp.sources import read


def only_layer(source):
    (layer,) = read(source).layers
    return layer


def values(layer, key):
    return [layer.columns[key].item(index) for index in range(layer.total)]


def keyed(layer, measure, *keys):
    """The value of `measure` by the values of `keys`."""
    names = zip(*(values(layer, key) for key in keys), strict=True) if len(keys) > 1 else values(layer, keys[0])
    return dict(zip(names, values(layer, measure), strict=True))


def given_points(layer):
    """What the tools give as each entry's `point`."""
    if layer.raw is not None:
        return list(layer.raw)
    if isinstance(layer.point, str):
        return values(layer, layer.point)
    return [{key: layer.columns[key].item(index) for key in layer.point} for index in range(layer.total)]


def unread(document):
    return [*document.unread, *(what for subplot in document.subplots for what in subplot.unread)]
