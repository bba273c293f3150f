import json
import shutil
import subprocess
from pathlib import Path

from support.charts import bars

import maidr_webmcp as mw


def test_the_keys_work_in_firefox(tmp_path):
    page = mw.save_html(bars(), tmp_path / "page.html")
    firefox = shutil.which("firefox-esr") or shutil.which("firefox")
    keys = ["Tab", "ArrowRight", "]", "d", "Escape", "ArrowLeft", "b", "End"]
    command = ["node", Path(__file__).with_name("firefox.mjs"), firefox, page.as_uri(), *keys]
    said = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True, timeout=180).stdout)
    assert [said[n] for n in (1, 2, 5, 7, 8)] == [
        "Day is Thu, Count is 62",
        "Day is Sat, Count is 87, Maximum",
        "Day is Fri, Count is 19",
        "Day is Sun, Count is 76",
        3,
    ]
