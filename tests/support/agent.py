"""The official MCP client, talking to `maidr-webmcp mcp` as a desktop agent does."""

import json
import shutil
import subprocess
from contextlib import contextmanager

from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters


def command_line(env, *arguments):
    program = shutil.which("maidr-webmcp", path=env["PATH"])
    return subprocess.run([program, *arguments], env=env, capture_output=True, text=True, timeout=120)


class Agent:
    def __init__(self, portal, client):
        self.portal, self.client = portal, client

    def start(self, tool, arguments=None, **keys):
        """A future; cancelling it cancels the call."""
        return self.portal.start_task_soon(self.client.call_tool, f"maidr_{tool}", arguments or keys)

    def call(self, tool, arguments=None, **keys):
        result = self.start(tool, arguments, **keys).result(60)
        assert json.loads(result.content[0].text) == result.structured_content
        assert result.is_error != result.structured_content["ok"]
        return result.structured_content

    def charts(self):
        return self.call("list_charts").get("content", {}).get("charts", [])

    def ids(self):
        return [chart["chartId"] for chart in self.charts()]


@contextmanager
def desktop_agent(env):
    """Like a real client, it passes on little but the home."""
    program = shutil.which("maidr-webmcp", path=env["PATH"])
    server = StdioServerParameters(
        command=program, args=["mcp"], env={key: env[key] for key in ("HOME", "USERPROFILE")}
    )
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(Client(server)) as client:
        yield Agent(portal, client)
