"""Properties of the payload, on the Python side and in the real front end."""

import base64
import random
import re
import zlib

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from support.browser import Tab, eventually
from support.charts import bars, chart, layer, line, points

import maidr_webmcp as mw
from maidr_webmcp.payload.container import Writer
from maidr_webmcp.payload.patch import diff
from maidr_webmcp.summary.colours import colour_name


@given(arrays(np.float64, st.integers(0, 20), elements=st.floats(allow_infinity=False) | st.integers(-(2**33), 2**33)))
def test_no_value_is_narrowed(values):
    out = Writer()
    ref = out.exact(values)
    body = out.finish({})[16:]
    np.testing.assert_array_equal(np.frombuffer(body, f"<{ref['type']}", ref["length"], ref["at"]), values)


@given(st.lists(st.tuples(st.integers(0, 5), st.integers(0, 700), st.booleans(), st.booleans()), max_size=8))
def test_a_patch_rebuilds_the_new_payload(pieces):
    old, new = (
        b"".join(random.Random(seed).randbytes(size) for seed, size, *kept in pieces if kept[side]) for side in (0, 1)
    )
    steps, fresh = diff(old, new)
    rebuilt = b""
    for start, length in steps:
        rebuilt += fresh[:length] if start < 0 else old[start : start + length]
        fresh = fresh[length:] if start < 0 else fresh
    assert rebuilt == new


def test_matplotlibs_colours_have_their_own_names():
    names = ["blue", "orange", "green", "red", "purple", "brown", "pink", "grey", "olive", "cyan"]
    assert [colour_name(f"tab:{name}") for name in names] == names
    assert [colour_name(name) for name in ("navy", "gold", "k", "w", "teal")] == [
        "blue",
        "yellow",
        "black",
        "white",
        "teal",
    ]


def test_a_mangled_payload_is_a_chart_or_a_message_and_tools_still_resolve(context, tmp_path):
    rng = random.Random(0)
    sources = [bars(), line([1, None, 3], [2, 2, 2]), chart(layer("point", points([2, 1], [3, 4])))]
    page = mw.save_html(sources, tmp_path / "page.html").read_text("utf-8")
    holders = re.findall(r'(<div class="maidr-webmcp">.*?x-maidr-webmcp">)(.*?)(</script></div>)', page)

    def mangled():
        before, text, after = rng.choice(holders)
        data = bytearray(zlib.decompress(base64.b64decode(text)))
        digits = [match.start() for match in re.finditer(rb"\d", data)]
        for _ in range(rng.randint(1, 4)):
            at, value = rng.choice(
                [(rng.choice(digits), rng.choice(b"0123456789")), (rng.randrange(len(data)), rng.randrange(256))]
            )
            data[at] = value
        return (
            before
            + base64.b64encode(zlib.compress(data[: rng.choice([None] * 9 + [rng.randrange(len(data))])])).decode()
            + after
        )

    (tmp_path / "page.html").write_text(
        page.replace("</main>", "".join(mangled() for _ in range(120)) + "</main>"), "utf-8"
    )
    tab = Tab(context.new_page())
    tab.page.goto((tmp_path / "page.html").as_uri())
    eventually(lambda: tab.page.locator(".mw-stage, .mw-message").count() == 123)
    assert 10 < tab.page.locator(".mw-message").count() < 110
    assert tab.page.locator("img").count() == 123
    listed = [
        one for offset in range(0, 123, 20) for one in tab.call("list_charts", offset=offset)["content"]["charts"]
    ]
    assert len(listed) == tab.page.locator(".mw-stage").count()
    for one in listed:
        for tool in ("get_layer_data", "describe_layer", "query_layer"):
            assert "ok" in tab.call(tool, chartId=one["chartId"], layerId="0")
    assert [line for line in tab.noise if line.startswith("error")] == []
