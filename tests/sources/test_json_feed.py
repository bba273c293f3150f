import datetime as dt
import threading

import numpy as np
import pytest
from sources.examples import LAYERS
from sources.tables import given_points, only_layer, values
from support.charts import bars, chart, layer, line, points

from maidr_webmcp.errors import ChartError
from maidr_webmcp.sources import read
from maidr_webmcp.sources.maidr_json import Feed


def test_each_series_slides_in_its_own_window():
    feed = Feed(line([1, 2, 3, 4], [9], maxWidth=3))
    feed.append({"x": 4, "y": np.int64(5)})
    feed.append({"x": 1, "y": float("nan")}, group=1)
    feed.append({"x": 0, "y": 7}, group=2)
    found = only_layer(feed.snapshot())
    assert (found.groups, values(found, "y")) == ([3, 2, 1], [3, 4, 5, 9, None, 7])


def test_the_source_the_points_and_the_snapshots_are_independent():
    source, point = chart(layer("line", [points(range(200), range(200))])), {"x": 200, "y": 1}
    feed = Feed(source)
    before = feed.snapshot()
    feed.append(point)
    point["y"] = source["subplots"][0][0]["layers"][0]["data"][0][0]["y"] = -1
    assert values(only_layer(before), "y") == list(range(200))
    assert values(only_layer(feed.snapshot()), "y") == [*range(200), 1]


def test_layers_go_by_the_ids_that_the_tools_list():
    feed = Feed(chart(layer("bar", [], id="a"), layer("line", [], id="a")))
    feed.append({"x": dt.date(2031, 1, 1), "y": 1}, read(feed.snapshot()).layers[1].id)
    assert [given_points(one) for one in read(feed.snapshot()).layers] == [[], [{"x": "2031-01-01", "y": 1}]]
    with pytest.raises(ChartError, match=r"\['a', 'a-2'\]"):
        feed.append({"x": 1, "y": 1})


@pytest.mark.parametrize(
    ("source", "point", "options", "message"),
    [
        (bars(), {"x": "a"}, {}, 'no "y"'),
        (bars(), {"x": "a", "y": "many"}, {}, "Give a number"),
        (bars(), {"x": ["a"], "y": 1}, {}, "x is a list"),
        (bars(), {"x": object(), "y": 1}, {}, "is a object"),
        (bars(), (1, 2), {}, "Give an object"),
        (bars(), {"x": "a", "y": 1, "k": [[[[[[[[[[]]]]]]]]]]}, {}, "16 deep"),
        (bars(), {"x": "a", "y": 1}, {"group": 1}, "from 0 to 0"),
        (line([1]), {"x": 1, "y": 1}, {"group": -1}, "from 0 to 1"),
        (chart(LAYERS["pie"]), {"x": "a", "y": -1}, {}, "negative"),
        (chart(LAYERS["heat"]), {"x": "a", "y": 1}, {}, "Use set_data"),
    ],
)
def test_a_bad_point_changes_nothing(source, point, options, message):
    feed = Feed(source)
    with pytest.raises(ChartError, match=message):
        feed.append(point, **options)
    assert feed.snapshot() == source


def test_any_list_of_points_can_grow():
    for given in (given for given in LAYERS.values() if isinstance(given["data"], list)):
        feed, first = Feed(chart(given)), given["data"][0]
        feed.append(point := first[0] if isinstance(first, list) else first)
        grown = feed.snapshot()["subplots"][0][0]["layers"][0]["data"]
        assert (grown[0] if isinstance(first, list) else grown)[-1] == point


def test_a_snapshot_is_whole_while_another_thread_appends():
    feed = Feed(line([0] * 50, maxWidth=50))
    writer = threading.Thread(target=lambda: [feed.append({"x": x, "y": 0}) for x in range(50, 20_000)])
    writer.start()
    windows = [feed.snapshot()["subplots"][0][0]["layers"][0]["data"][0] for _ in range(2000)]
    writer.join()
    assert {(len(window), window[-1]["x"] - window[0]["x"]) for window in windows} == {(50, 49)}
