import os
from pathlib import Path

from jupyterlab.galata import configure_jupyter_server

c = get_config()  # noqa: F821
configure_jupyter_server(c)
load_subconfig("jupyter_config.py", path=str(Path(__file__).parents[1] / "support"))  # noqa: F821
c.ServerApp.port = int(os.environ["UI_PORT"])
c.ServerApp.root_dir = os.environ["HOME"]
