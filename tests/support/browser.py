"""Real Chromium, driven as a reader and as an agent."""

import json
import os
import shutil
import time
from pathlib import Path

WITNESS = Path(__file__).with_name("witness.js")
QUIET = [
    "--disable-background-networking",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.*, EXCLUDE localhost",
]
TOOLS = ["maidr_describe_layer", "maidr_get_layer_data", "maidr_list_charts", "maidr_navigate", "maidr_query_layer"]
MOVE_GAP = 0.52


def chromium_path():
    """None leaves the choice to Playwright, which then uses the browser that it installed."""
    names = ("chromium", "chromium-browser", "google-chrome")
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


def launch(playwright, *args, webmcp=True, **options):
    feature = "--enable-features=WebMCP" if webmcp else "--disable-features=WebMCP"
    return playwright.chromium.launch(executable_path=chromium_path(), args=[feature, *QUIET, *args], **options)


def eventually(check, seconds=15):
    """The first truthy result of `check`."""
    end = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < end, f"still {result!r} after {seconds} s"
        time.sleep(0.03)
    return result


class Tab:
    """A page, or a frame of it. `noise` gathers console warnings, errors and requests that leave this computer."""

    def __init__(self, page, frame=None):
        self.page, self.frame, self.noise = page, frame or page, []
        if frame is None:
            page.add_init_script(path=WITNESS)
            page.on("pageerror", lambda error: self.noise.append(f"error: {error}"))
            page.on("console", lambda m: m.type in ("warning", "error") and self.noise.append(m.text))
            page.on("request", self._on_request)

    def _on_request(self, request):
        if not request.url.startswith(("file:", "data:", "blob:", "http://127.0.0.", "http://localhost")):
            self.noise.append(f"request: {request.url}")

    def evaluate(self, script, argument=None):
        return self.frame.evaluate(script, argument)

    def wait_for_charts(self, count):
        eventually(lambda: self.frame.locator(".mw-stage").count() == count, 60)

    def tool_names(self):
        return self.evaluate("witness.toolNames()")

    def call(self, tool, arguments=None, **keys):
        """The result of `maidr_<tool>` through native WebMCP, or None if the tool is not registered."""
        text = json.dumps(keys if arguments is None else arguments)
        script = "async ([tool, text]) => JSON.stringify(await witness.call(tool, JSON.parse(text)))"
        return json.loads(self.evaluate(script, [f"maidr_{tool}", text]))

    def charts(self):
        return eventually(lambda: self.call("list_charts"))["content"]["charts"]

    def entries(self, layer_id="0", **address):
        """Every entry of a layer, page by page."""
        found, offset = [], 0
        while offset is not None:
            content = self.call("get_layer_data", layerId=layer_id, offset=offset, limit=200, **address)["content"]
            found, offset = found + content["points"], content["nextOffset"]
        return found

    def stage(self, number=0):
        return self.frame.locator(".mw-stage").nth(number)

    def enter(self, number=0):
        self.stage(number).focus()

    def heard(self, seconds=0):
        """What was announced since the last look, waiting up to `seconds` for the first of it."""
        return self.evaluate("ms => witness.heard(ms)", seconds * 1000)

    def press(self, *keys, patience=0):
        """Presses keys in turn, and returns the last thing that the last one announced, if any."""
        for key in keys:
            self.heard()
            self.page.keyboard.press(key)
        return next(reversed(self.heard(patience)), None)

    def go(self, layer_id, target, **options):
        """Moves the reader as the page would, which has no rate limit, and returns what they hear."""
        self.heard()
        assert self.evaluate("([t, o]) => maidrLive.navigateTo(t, o)", [{"layerId": layer_id, **target}, options])
        return next(reversed(self.heard()), None)

    def braille(self, number=0):
        """The cells and the caret, with braille on."""
        return tuple(
            self.frame.locator(".mw-braille").nth(number).evaluate("f => [f.value.trimEnd(), f.selectionStart]")
        )

    def highlight(self, number=0):
        """Left, top, right and bottom of the highlight as it is on screen, in fractions of the picture."""
        return self.stage(number).evaluate("""stage => {
            const mark = stage.querySelector(".mw-mark"), i = stage.querySelector("img").getBoundingClientRect();
            const m = mark.getBoundingClientRect(), x = v => (v - i.x) / i.width, y = v => (v - i.y) / i.height;
            return mark.getAttribute("d") ? [x(m.left), y(m.top), x(m.right), y(m.bottom)] : null;
        }""")

    def set_agent_access(self, allowed, number=0):
        self.enter(number)
        self.press("Control+,")
        self.frame.get_by_label("Browser AI Agent Access").set_checked(allowed)
        self.frame.get_by_role("dialog").get_by_role("button", name="Save").click()
