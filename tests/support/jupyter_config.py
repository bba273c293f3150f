"""A test server that asks nothing of the internet, and that a page on another loopback port may frame."""

import os

c = get_config()  # noqa: F821
c.ServerApp.ip = "127.0.0.1"
c.ServerApp.port_retries = 0
c.ServerApp.open_browser = c.LabApp.open_browser = False
c.ServerApp.allow_root = hasattr(os, "geteuid") and os.geteuid() == 0
c.ServerApp.disable_check_xsrf = True
c.ServerApp.jpserver_extensions = {"jupyter_lsp": False}
c.ServerApp.tornado_settings = {"headers": {"Content-Security-Policy": "frame-ancestors 'self' http://127.0.0.1:*"}}
if policy := os.environ.get("TEST_PERMISSIONS_POLICY"):
    c.ServerApp.tornado_settings["headers"]["Permissions-Policy"] = policy
c.IdentityProvider.token = ""
c.LabApp.expose_app_in_browser = c.JupyterNotebookApp.expose_app_in_browser = True
c.LabApp.news_url = None
c.LabApp.check_for_updates_class = "jupyterlab.NeverCheckForUpdate"
c.LabApp.extension_manager = "readonly"
