"""Finds the browsers and the screen reader that the tests drive, and installs those that are missing."""

import os
import shutil
import subprocess
import sys

# The programs that will do, and the Debian packages that bring one.
NEEDED = {
    ("chromium", "chromium-browser", "google-chrome"): ["chromium", "fonts-dejavu-core"],
    ("firefox-esr", "firefox"): ["firefox-esr"],
    ("orca",): ["orca"],
    ("/usr/libexec/at-spi-bus-launcher",): ["at-spi2-core"],
    ("speech-dispatcher",): ["speech-dispatcher", "speech-dispatcher-espeak-ng"],
    ("dbus-daemon",): ["dbus"],
    ("Xvfb",): ["xvfb"],
    ("xdotool",): ["xdotool"],
}


def main() -> None:
    missing = [name for programs, names in NEEDED.items() if not any(map(shutil.which, programs)) for name in names]
    if missing and shutil.which("apt-get"):
        apt = [*(["sudo"] if os.geteuid() else []), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "--quiet"]
        subprocess.run([*apt, "update"], check=True)
        subprocess.run([*apt, "install", "--yes", "--no-install-recommends", *missing], check=True)
    elif missing:
        if "chromium" in missing and "CHROMIUM" not in os.environ:
            subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
        print(f"The Firefox and Orca tests fail without what Debian calls: {' '.join(missing)}", file=sys.stderr)


if __name__ == "__main__":
    main()
