"""The Orca screen reader, on a display and a session bus of its own. Its debug log says what it spoke and brailled."""

import re
import subprocess
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

from .browser import eventually
from .jupyter import environment, free_port

CUSTOMIZATIONS = """
import orca.debug, orca.settings
orca.debug.debugFile.reconfigure(line_buffering=True)
orca.settings.enableKeyEcho = False
"""
SPEECH_CONFIG = """
AudioOutputMethod "libao"
AddModule "espeak-ng" "sd_espeak-ng" "/etc/speech-dispatcher/modules/espeak-ng.conf"
DefaultModule espeak-ng
"""


class Orca:
    def __init__(self, log, env):
        self.log, self.env, self.mark = log, env, 0

    def forget(self):
        self.mark = len(self.log.read_bytes())

    def _since(self, pattern):
        return re.findall(pattern, self.log.read_bytes()[self.mark :].decode(errors="replace"))

    def speech(self):
        return [text.strip() for text in self._since(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+)? ?\{")]

    def braille(self):
        """Each state of the display: its cells, and its cursor counted from 1."""
        return [(cells, int(cursor)) for cells, cursor in self._since(r"VISIBLE:  '(.*)', cursor=(\d+)")]

    def says(self, text, seconds=20):
        return eventually(lambda: [said for said in self.speech() if text in said], seconds)

    def xdotool(self, *arguments):
        return subprocess.run(["xdotool", *arguments], env=self.env, check=True, capture_output=True, timeout=60).stdout

    def press(self, key):
        """A real key on the display, which Orca sees before the browser does."""
        self.settle()
        self.forget()
        self.xdotool("key", key)

    def settle(self):
        """Waits until Orca has dealt with all that has happened."""
        size, end = -1, time.monotonic() + 10
        while size != (size := self.log.stat().st_size) and time.monotonic() < end:
            time.sleep(0.25)

    def follow(self, tab):
        """Gives the page the display's focus, and brings Orca to a button just before the first chart."""
        tab.stage().evaluate("""stage => stage.closest(".mw-chart").before(
            ...["Ready", "Start"].map(innerText => Object.assign(document.createElement("button"), {innerText})))""")
        tab.stage().evaluate("stage => { stage.style.pointerEvents = 'none' }")
        first = tab.page.get_by_role("button", name="Ready", exact=True)
        tab.evaluate("document.title = 'Under test'")
        window = self.xdotool("search", "--sync", "--onlyvisible", "--name", "Under test|JupyterLab").split()[0]
        self.xdotool("windowfocus", "--sync", window)

        def arrived():
            self.xdotool("mousemove", "--window", window, "900", "400", "click", "1")
            self.press("Control_L")
            self.settle()
            first.focus()
            self.press("Tab")
            self.settle()
            return any("Start" in said for said in self.speech())

        eventually(arrived, 60)


@contextmanager
def orca(home):
    files = {".local/share/orca/orca-customizations.py": CUSTOMIZATIONS, ".libao": "default_driver=null"}
    for name, text in (files | {".config/speech-dispatcher/speechd.conf": SPEECH_CONFIG, "orca.log": ""}).items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_text(text)
    with ExitStack() as stack:
        sockets = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        env = environment(home, XDG_RUNTIME_DIR=str(sockets), GSETTINGS_BACKEND="memory", ACCESSIBILITY_ENABLED="1")
        # An unused port keeps Orca off any real braille display. BrlAPI counts ports from 4101.
        env |= {"BRLAPI_HOST": f"127.0.0.1:{free_port() - 4101}", "LANG": "C.UTF-8", "PATH": "/usr/bin:/bin"}
        env["SPEECHD_ADDRESS"] = f"unix_socket:{sockets / 'speech'}"

        def start(*command):
            process = subprocess.Popen(command, env=env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
            stack.enter_context(process)
            stack.callback(process.terminate if command[0] != "orca" else process.kill)
            return process.stdout

        env["DISPLAY"] = ":" + start("Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24").readline().strip()
        env["DBUS_SESSION_BUS_ADDRESS"] = start("dbus-daemon", "--session", "--print-address").readline().strip()
        start("speech-dispatcher", "-s", "-t", "0", "-c", "unix_socket", "-S", sockets / "speech")
        start("/usr/libexec/at-spi-bus-launcher", "--launch-immediately")
        eventually((sockets / "speech").exists, 60)
        start("orca", "--enable", "braille", "--debug-file", home / "orca.log")
        running = Orca(home / "orca.log", env)
        running.says("Screen reader on", 90)
        yield running
