"""Any input gives a working chart or a ChartError."""

import copy
import json
import warnings

from hypothesis import given, settings
from hypothesis import strategies as st
from sources.examples import LAYERS
from support.charts import chart

import maidr_webmcp as mw
from maidr_webmcp.errors import ChartError

ODD = [0, -1, 1e308, -1e308, 5e-324, 10**400, "", "12", "n/a", "$\\x$", "2020-01", "9999-12-31T23:59:59+23:59", "horz"]
AXES = [{"scale": "log"}, {"format": {"type": "date"}}, {"categories": ["Oak", 1]}, {"min": 1e308}]
KEYS = ["x", "y", "z", "label", "group", "total", "place", "up", "value", "axes", "orientation", "name", "data"]
scalars = st.none() | st.booleans() | st.floats() | st.text(max_size=4) | st.sampled_from(ODD)
anything = st.recursive(
    scalars | st.sampled_from(AXES),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS), inner, max_size=3),
    max_leaves=5,
)


def places(value):
    for key in range(len(value)) if isinstance(value, list) else list(value):
        yield value, key
        if isinstance(value[key], list | dict):
            yield from places(value[key])


@st.composite
def damaged(draw):
    source = json.loads(json.dumps(chart(draw(st.sampled_from(list(LAYERS.values()))))))
    for _ in range(draw(st.integers(1, 3))):
        everywhere = list(places(source))
        owner, key = draw(st.sampled_from(everywhere[::-1]))
        match draw(st.sampled_from(["column", "replace", "add", "remove"])):
            case "column":
                for other in (other for other, name in everywhere if name == key):
                    other[key] = draw(scalars)
            case "add" if isinstance(owner, dict):
                owner[draw(st.sampled_from(KEYS))] = copy.deepcopy(draw(anything))
            case "remove" if owner is not source:
                del owner[key]
            case _:
                owner[key] = copy.deepcopy(draw(anything))
    return source


def outcome(source, folder):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        try:
            return mw.save_html(source, folder / "page.html").read_text("utf-8")
        except ChartError as error:
            return error


def is_sound(result):
    return str(result).endswith(".") if isinstance(result, ChartError) else 'class="maidr-webmcp"' in result


@settings(max_examples=300)
@given(source=damaged())
def test_a_damaged_chart(source, tmp_path):
    assert is_sound(outcome(source, tmp_path))


@settings(max_examples=80)
@given(start=st.integers(0, 200), length=st.integers(0, 3), junk=st.binary(max_size=3))
def test_a_damaged_file(start, length, junk, tmp_path):
    content = json.dumps(chart(LAYERS["bar"])).encode()
    (path := tmp_path / "chart.json").write_bytes(content[:start] + junk + content[start + length :])
    assert is_sound(outcome(path, tmp_path))
