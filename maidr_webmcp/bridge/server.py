"""The MCP server. Only the command line imports this, as `mcp` is too heavy for a kernel."""

import asyncio
import json
from importlib.metadata import version

from mcp import types
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server

from ..assets import tools
from .client import call_in_thread
from .remote import kernels


async def _list_tools(_: object, __: object) -> types.ListToolsResult:
    listed = []
    for tool in tools()["tools"]:
        # MCP takes a tool to be destructive and to reach the open world unless it is told otherwise.
        hints = tool["annotations"] | {"destructiveHint": False, "openWorldHint": False}
        # The SDK drops annotations that MCP does not define, so WebMCP's stand whole under _meta.
        listed.append(tool | {"annotations": hints, "_meta": {"webmcp/annotations": tool["annotations"]}})
    return types.ListToolsResult.model_validate({"tools": listed})


async def _call_tool(_: object, params: types.CallToolRequestParams) -> types.CallToolResult:
    result = await call_in_thread(kernels(), params.name, params.arguments or {})
    text = types.TextContent(type="text", text=json.dumps(result, ensure_ascii=False, separators=(",", ":")))
    return types.CallToolResult(content=[text], structured_content=result, is_error=not result["ok"])


async def _serve() -> None:
    server = Server("maidr-webmcp", version=version("maidr-webmcp"), on_list_tools=_list_tools, on_call_tool=_call_tool)
    async with stdio_server() as (reading, writing):
        await server.run(reading, writing, server.create_initialization_options())


def serve() -> None:
    asyncio.run(_serve())
