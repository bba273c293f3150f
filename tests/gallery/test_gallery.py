"""Every gallery figure in Chromium. Run with UPDATE_SNAPSHOTS=1 to write what is heard to snapshots.json."""

import inspect
import io
import json
import os
from dataclasses import dataclass
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest
from PIL import Image
from support.browser import Tab

import maidr_webmcp as mw
from gallery import with_matplotlib, with_models, with_pandas, with_plotnine, with_seaborn
from gallery.geometry import assert_at_its_values
from maidr_webmcp.model import Document
from maidr_webmcp.sources import figure as figures

SNAPSHOTS = Path(__file__).with_name("snapshots.json")
FIGURES = {
    f"{module.__name__.partition('with_')[2]}.{name}": draw
    for module in (with_matplotlib, with_pandas, with_seaborn, with_plotnine, with_models)
    for name, draw in inspect.getmembers(module, inspect.isfunction)
    if draw.__module__ == module.__name__
}


@dataclass
class Shown:
    name: str
    expected: list
    document: Document
    tab: Tab
    chart: dict
    entries: list


@pytest.fixture(scope="module")
def tab(browser):
    with browser.new_context(locale="en-US", viewport={"width": 1400, "height": 1000}) as context:
        yield Tab(context.new_page())


@pytest.fixture(scope="module", params=FIGURES)
def shown(request, tab, tmp_path_factory):
    draw, documents, read = FIGURES[request.param], [], figures.read_figure
    if hasattr(draw, "recorded"):
        figures.start_recording()
    try:
        source, expected = draw()
    finally:
        figures.stop_recording()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(figures, "read_figure", lambda figure: documents.append(read(figure)) or documents[-1])
        path = mw.save_html([source], tmp_path_factory.mktemp("gallery") / "page.html")
    plt.close("all")
    tab.page.goto(path.as_uri())
    (chart,) = tab.charts()
    entries = [tab.entries(layer["layerId"]) for layer in chart["layers"]]
    tab.enter()
    return Shown(request.param, expected, documents[0], tab, chart, entries)


def flat(entry):
    point = entry["point"]
    return point if isinstance(point, dict) else {"z": point, **entry["labels"]}


def in_order(table):
    """Rows sorted by their text, then by their numbers."""
    plain = [key for key in table if not isinstance(table[key].iloc[0], list)]
    keys = sorted(plain, key=lambda key: pd.api.types.is_numeric_dtype(table[key]))
    rounded = table[keys].apply(lambda column: column.astype("float32") if column.dtype.kind in "if" else column)
    return table.loc[rounded.sort_values(keys).index].to_dict("records")


def approximately(value):
    if isinstance(value, list):
        return [approximately(item) for item in value]
    if isinstance(value, dict):
        return {key: approximately(item) for key, item in value.items()}
    return value if isinstance(value, str) else pytest.approx(value, rel=1e-9, abs=1e-15, nan_ok=True)


def test_the_gallery_is_wide():
    assert len(FIGURES) >= 80


def test_the_tools_return_the_plotted_values(shown):
    assert [layer["type"] for layer in shown.chart["layers"]] == [layer.type for layer in shown.expected]
    assert shown.chart.get("unread", []) == list(dict.fromkeys(getattr(FIGURES[shown.name], "unread", [])))
    for entries, expected in zip(shown.entries, shown.expected, strict=True):
        got = pd.DataFrame(map(flat, entries))
        given = pd.DataFrame({key: list(own) for key, own in expected.columns.items() if not callable(own)})
        if len(given):
            assert in_order(got[list(given)]) == approximately(in_order(given))
        for key, compute in expected.columns.items():
            if callable(compute):
                assert got[key].tolist() == approximately(list(compute(got)))


def samples(layer, entries):
    """The largest value and the last, among those that have ink: a bar of no height has none."""
    sizes = np.nan_to_num(np.abs(layer.columns[layer.measure].values[: layer.total]))
    return [entries[index] for index in (sizes.argmax(), np.flatnonzero(sizes >= sizes.max() / 10)[-1])]


def test_the_highlight_lies_on_the_mark(shown):
    pixels = np.asarray(Image.open(io.BytesIO(shown.document.picture.png)).convert("RGB")).astype(int)
    size = np.array(pixels.shape[1::-1])
    layers = [(subplot, layer) for subplot in shown.document.subplots for layer in subplot.layers]
    for (subplot, layer), entries in zip(layers, shown.entries, strict=True):
        paper = np.array(subplot.axes.get_facecolor()[:3]) * 255
        for entry in samples(layer, entries):
            shown.tab.go(layer.id, entry["target"])
            box = np.reshape(shown.tab.highlight(), (2, 2))
            (x, y), reach = (box.mean(axis=0) * size).round().astype(int), 2
            if layer.type == "pie":
                reach = int(np.ptp(box * size, axis=0).min() / 2)
            assert np.abs(pixels[y - reach : y + reach + 1, x - reach : x + reach + 1] - paper).max() > 10, entry
            if not shown.name.startswith("plotnine"):
                assert_at_its_values(box, flat(entry), layer, subplot, shown.document.picture)


def test_speech_and_braille_match_their_snapshots(shown):
    tab, heard = shown.tab, []
    for layer, entries in zip(shown.chart["layers"], shown.entries, strict=True):
        speech = [tab.go(layer["layerId"], entries[0]["target"]), tab.press("ArrowRight")]
        tab.press("b")
        heard.append({"speech": speech, "braille": tab.braille()[0][:48]})
        tab.press("b")
    snapshots = json.loads(SNAPSHOTS.read_text("utf-8"))
    if os.environ.get("UPDATE_SNAPSHOTS"):
        snapshots = {name: heard if name == shown.name else snapshots.get(name) for name in FIGURES}
        SNAPSHOTS.write_text(json.dumps(snapshots, indent=1, ensure_ascii=False) + "\n", "utf-8", newline="\n")
    assert heard == snapshots[shown.name]
    assert tab.noise == []
