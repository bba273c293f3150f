import json

import pytest
from support.browser import Tab
from support.charts import bars

from maidr_webmcp.cli import main


def test_render_writes_a_page_of_every_chart_in_the_file(tmp_path, context):
    (tmp_path / "in.json").write_text(json.dumps([bars(id="a"), bars(id="b")]), "utf-8-sig")
    assert main(["render", str(tmp_path / "in.json"), "-o", str(tmp_path / "out.html")]) == 0
    tab = Tab(context.new_page())
    tab.page.goto((tmp_path / "out.html").as_uri())
    tab.wait_for_charts(2)
    assert [chart["chartId"] for chart in tab.charts()] == ["a", "b"]


@pytest.mark.parametrize(
    ("text", "arguments", "message"),
    [
        ('{"subplots": [[', ["render", "in.json"], "line 1"),
        ("{}", ["render", "absent.json"], "absent.json"),
        (json.dumps(bars()), ["render", "in.json", "-o", "in.json"], "overwrite its own data"),
        (
            json.dumps(bars({"a": {"\x1b[2J\u202e": 1}}) | {"subplots": "\x1b[2J\u202e"}),
            ["render", "in.json"],
            "subplots",
        ),
        ("{}", ["call", "maidr_list_charts", "{oops"], "not JSON"),
    ],
)
def test_a_mistake_prints_one_plain_line_and_loses_nothing(tmp_path, monkeypatch, capsys, text, arguments, message):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "in.json").write_text(text)
    assert main(arguments) == 2
    printed = capsys.readouterr().err.removesuffix("\n")
    assert message in printed
    assert printed.isprintable()
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("in.json", text)]
