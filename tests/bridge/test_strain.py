"""Busy, restarted and killed kernels, several tabs, and clients that misbehave."""

import json
import os
import pickle
import random
import socket
import stat
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing import AuthenticationError, connection
from pathlib import Path

import psutil
import pytest
from support.agent import command_line
from support.browser import eventually
from support.charts import TIPS, cell
from support.tools import ROOT

from maidr_webmcp.bridge.wire import MAX_REPLY, MAX_REQUEST, Wire

pytestmark = pytest.mark.xdist_group("bridge")
BUSY = """import os, matplotlib.pyplot as plt
figure = plt.figure()
open('busy', 'w').close()
while os.path.exists('busy'): sum(range(1000))
untouched = plt.fignum_exists(figure.number)"""
SATURDAY = {"layerId": "0", "row": 0, "col": 2}


@contextmanager
def busy(lab, notebook):
    notebook.run_cell(1, wait=False)
    eventually((lab.folder / "busy").exists)
    yield
    (lab.folder / "busy").unlink()


def test_it_answers_during_a_running_cell_and_leaves_that_cells_figure_alone(lab, agent, plain):
    notebook = lab.open(plain, lab.new_notebook(cell("tips"), BUSY))
    notebook.run_cell(0)
    eventually(agent.charts)
    with busy(lab, notebook):
        notebook.enter()
        notebook.press("ArrowRight")
        assert agent.call("describe_layer", layerId="0")["content"]["stats"]["max"]["point"]["x"] == "Sat"
        assert agent.call("navigate", SATURDAY)["applied"] == "now"
    eventually(lambda: notebook.value("tips.position['col']") == 2)
    assert notebook.value("untouched")


def test_ipykernel_6_works_between_cells_and_says_when_it_is_busy(lab, agent, plain):
    spec = lab.folder / ".local" / "share" / "jupyter" / "kernels" / "six" / "kernel.json"
    spec.parent.mkdir(parents=True, exist_ok=True)
    argv = ["python", "-m", "ipykernel_launcher", "-f", "{connection_file}"]
    spec.write_text(
        json.dumps(
            {
                "argv": argv,
                "display_name": "six",
                "language": "python",
                "env": {"PYTHONPATH": str(ROOT / ".tools" / "ipykernel6")},
            }
        )
    )
    old = lab.new_notebook(cell("old"), BUSY, kernel="six")
    notebook = lab.open(plain, old)
    notebook.run_cell(0)
    assert notebook.value("__import__('ipykernel').version_info[0]") == 6
    eventually(lambda: agent.ids() == ["old"])
    with busy(lab, notebook):
        assert agent.call("list_charts")["error"] == "kernel busy"
        refused = agent.call("get_layer_data", layerId="0")
        assert (refused["error"], "hint" in refused) == ("kernel busy", True)
        notebook.enter()
        assert agent.call("navigate", SATURDAY)["applied"] == "unconfirmed"
        assert notebook.heard(5) == ["Day is Sat, Count is 87"]
        notebook.set_agent_access(False)
        agent.call("navigate", SATURDAY | {"col": 0})
        assert notebook.heard(0.3) == []
        notebook.set_agent_access(True)

        notebook.open_beside(lab.new_notebook(cell("new")))
        notebook.run_cell(0)
        listing = eventually(lambda: agent.call("list_charts").get("content"))
        assert [chart["chartId"] for chart in listing["charts"]] == ["new"]
        assert listing["unreachable"] == [{"notebook": old, "error": "kernel busy"}]
    # The late replies now arrive.
    result = eventually(lambda: agent.call("get_layer_data", chartId="old", layerId="0", offset=3).get("content"))
    assert [entry["point"]["x"] for entry in result["points"]] == ["Sun"]


def test_two_kernels_a_reload_a_restart_and_a_killed_kernel(lab, agent, plain):
    first, second = lab.new_notebook(cell("tips", "one")), lab.new_notebook(cell("tips", "two"))
    notebook = lab.open(plain, first).run_all(2)
    notebook.command("docmanager:save")
    other = lab.open(plain, second).run_all(2)
    eventually(lambda: len(agent.charts()) == 4)
    names = {chart["chartId"]: chart["notebook"] for chart in agent.charts()}
    assert (len(names), names["one"], names["two"], "tips" in names) == (4, first, second, False)
    assert all(agent.call("describe_layer", chartId=name, layerId="0")["content"]["chartId"] == name for name in names)

    notebook.page.goto(lab.lab_url(first))
    notebook.ready(first).wait_for_charts(2)
    eventually(lambda: set(agent.ids()) == set(names))

    other.evaluate(f"{other.PANEL}.sessionContext.restartKernel()")
    eventually(lambda: agent.ids() == ["tips", "one"])
    other.enter()
    assert other.press("ArrowRight") == "Day is Thu, Count is 62"
    other.ready(second).run_all(2)
    eventually(lambda: len(agent.charts()) == 4)

    psutil.Process(notebook.value("__import__('os').getpid()")).kill()
    eventually(lambda: agent.ids() == ["tips", "two"])
    eventually(lambda: agent.ids() and len(list(lab.folder.glob(".maidr-webmcp/*/*.json"))) == 1)
    assert [line for line in other.noise if line.startswith("error")] == []


def test_of_two_tabs_the_one_that_the_reader_was_in_last_acts(lab, agent, plain):
    name = lab.new_notebook(cell("tips"))
    first = lab.open(plain, name).run_all(1)
    first.command("docmanager:save")
    second = lab.open(plain, name)
    second.wait_for_charts(1)
    eventually(lambda: command_line(lab.env, "doctor").stdout.count("Page of") == 2)
    assert agent.ids() == ["tips"]
    for here, there in ((first, second), (second, first)):
        there.evaluate("document.activeElement.blur()")
        here.enter()
        assert agent.call("navigate", SATURDAY)["applied"] == "now"
        assert (here.heard(5), there.heard(0.1)) == (["Day is Sat, Count is 87"], [])


def test_charts_that_each_show_in_one_frame_are_listed_together(lab, agent, plain):
    """As in Colab, which gives each output a frame."""
    name = lab.new_notebook(cell("a"), cell("b"))
    first = lab.open(plain, name).run_all(2)
    first.command("docmanager:save")
    second = lab.open(plain, name)
    second.wait_for_charts(2)
    for tab, cleared in ((first, 1), (second, 0)):
        tab.evaluate(f"{tab.PANEL}.model.cells.get({cleared}).outputs.clear()")
        tab.wait_for_charts(1)
    eventually(lambda: command_line(lab.env, "doctor").stdout.count("charts shown: 1") == 2)
    assert agent.ids() == ["a", "b"]
    assert agent.call("get_layer_data", layerId="0")["error"] == "chartId required"
    second.enter()
    assert agent.ids() == ["b", "a"]
    assert agent.call("navigate", SATURDAY | {"chartId": "b"})["applied"] == "now"
    assert agent.call("navigate", SATURDAY | {"chartId": "a"})["applied"] == "on-next-focus"


def test_200_calls_at_once_each_get_their_own_answer_and_leave_nothing_behind(lab, agent, plain):
    notebook = lab.open(plain, lab.new_notebook(cell("tips"))).run_all(1)
    eventually(agent.charts)
    calls = [agent.start("get_layer_data", layerId="0", offset=n % 4, limit=1) for n in range(200)]
    results = [call.result(120).structured_content for call in calls]
    answered = [(n, result["content"]["points"]) for n, result in enumerate(results) if result["ok"]]
    assert len(answered) > 100
    assert all(points[0]["point"]["x"] == list(TIPS)[n % 4] for n, points in answered)
    assert {result["error"] for result in results if not result["ok"]} <= {"kernel busy", "page not answering"}
    held = "[len(part) for one in (tips.comm, tips._hub.relay) for part in vars(one).values() if type(part) is dict]"
    assert max(notebook.value(held)) < 20


def test_a_cancelled_call_is_passed_on_and_its_waiting_move_dropped(lab, agent, plain):
    notebook = lab.open(plain, lab.new_notebook(cell("tips"))).run_all(1)
    eventually(agent.charts)
    # The page takes two seconds over a move, and says when it has begun.
    notebook.evaluate("""() => {
        const page = globalThis[Symbol.for("maidr-webmcp.page.1")], call = page.call;
        page.call = (tool, ...rest) => {
            if (tool === "maidr_navigate") {
                console.info("moving");
                for (const end = Date.now() + 2000; Date.now() < end; );
            }
            return call(tool, ...rest);
        };
    }""")
    with notebook.page.expect_console_message(lambda message: message.text == "moving"):
        move = agent.start("navigate", SATURDAY)
    move.cancel()
    eventually(lambda: "maidr_navigate: calls 1, cancellations 1" in command_line(lab.env, "doctor").stdout)
    eventually(agent.charts)
    notebook.enter()
    assert notebook.heard(0.4) == []


def test_only_a_client_with_the_key_is_served_and_bad_ones_block_nobody(lab, agent, plain):
    notebook = lab.open(plain, lab.new_notebook(cell("tips"))).run_all(1)
    eventually(agent.charts)
    (path,) = lab.folder.glob(".maidr-webmcp/*/*.json")
    record = json.loads(path.read_text())
    modes = [stat.S_IMODE(os.stat(one).st_mode) for one in (path, path.parent, Path(record["address"]).parent)]
    assert modes == [0o600, 0o700, 0o700]

    def exchange(data, key=record["key"]):
        with connection.Client(record["address"]) as line, suppress(EOFError, OSError, AuthenticationError):
            wire = Wire(line, 30)
            wire.prove(key, serving=False)
            wire.send_bytes(data)
            return wire.receive(MAX_REPLY)
        return None

    class Trap:
        def __reduce__(self):
            return open, (str(lab.folder / "unpickled"), "w")

    rng = random.Random(0)
    frame = exchange(b'{"kind": "roll"}')["charts"][0]["frame"]
    good = {
        "kind": "call",
        "tool": "maidr_list_charts",
        "frame": frame,
        "input": {},
        "names": {},
        "elsewhere": 0,
        "answered": 1,
    }
    with ExitStack() as stack:
        for opening in (b"", b"\x00\x00\x00\x09half", rng.randbytes(99)):
            silent = stack.enter_context(socket.socket(socket.AF_UNIX))
            silent.connect(record["address"])
            silent.sendall(opening)
        assert exchange(b'{"kind": "roll"}', key="wrong") is None
        for data in (pickle.dumps(Trap()), b" " * MAX_REQUEST + b"{}", b"[" * 100_000, b"[]", b'{"kind": NaN}'):
            assert exchange(data) is None
        assert exchange(b'{"kind": "execute", "code": "1"}') == {"ok": False, "error": "invalid request"}
        for _ in range(60):
            broken = good | {rng.choice(list(good)): rng.choice([None, [], {}, {"a": []}, 1e99, "x" * 999, [[]]])}
            assert (exchange(json.dumps(broken).encode()) or {"ok": False})["ok"] is False
        assert agent.ids() == ["tips"]
    assert not (lab.folder / "unpickled").exists()
    assert notebook.page.locator(".jp-OutputArea-child").count() == 1
    lab.stop_kernels()
    eventually(lambda: not path.exists() and not Path(record["address"]).parent.exists())
