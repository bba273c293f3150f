"""A figure's layers as plain values."""

from contextlib import contextmanager

import matplotlib.pyplot as plt

from maidr_webmcp.sources.figure import find_figure, read_figure, start_recording, stop_recording


def read(source=None):
    return read_figure(find_figure(plt.gcf() if source is None else source))


def only_layer(source=None):
    document = read(source)
    assert [name for subplot in document.subplots for name in subplot.unread] == []
    (layer,) = document.layers
    return layer


def values(layer, key):
    return [layer.columns[key].item(index) for index in range(layer.total)]


def notes(source=None):
    return [note for subplot in read(source).subplots for note in subplot.notes]


@contextmanager
def recording():
    start_recording()
    try:
        yield
    finally:
        stop_recording()
