"""The `maidr-webmcp` command. Each subcommand imports what it needs, so that each starts quickly."""

import argparse
import json
import sys
from collections.abc import Sequence
from pathlib import Path

from .assets import tools
from .errors import ChartError


def _render(args: argparse.Namespace) -> int:
    from .page import save_html

    save_html(args.input, args.output or args.input.with_suffix(".html"))
    return 0


def _mcp(_: argparse.Namespace) -> int:
    from .bridge.server import serve

    serve()
    return 0


def _call(args: argparse.Namespace) -> int:
    from .bridge.client import call
    from .bridge.remote import kernels

    try:
        arguments = json.loads(sys.stdin.buffer.read() if args.json == "-" else args.json)
    except (ValueError, RecursionError) as error:
        raise ChartError(f'The arguments are not JSON: {error}. Give an object such as {{"layerId": "0"}}.') from error
    result = call(kernels(), args.tool, arguments)
    print(json.dumps(result, indent=2))
    return 0 if result["ok"] else 1


def _doctor(_: argparse.Namespace) -> int:
    from .bridge.doctor import report

    lines, reachable = report()
    print("\n".join(lines))
    return 0 if reachable else 1


def _quarto_add(args: argparse.Namespace) -> int:
    from .quarto import add_extension

    print(f"Installed {add_extension(args.folder)}. Add `filters: [maidr-webmcp]` to a document or to _quarto.yml.")
    return 0


def _quarto_figures(args: argparse.Namespace) -> int:
    from .quarto import figures

    print(json.dumps(figures(args.input)))
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="maidr-webmcp", description="Accessible charts, and tools for agents.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    command = commands.add_parser("mcp", help="run an MCP server on stdio for all of your running kernels")
    command.set_defaults(run=_mcp)

    command = commands.add_parser("call", help="call one tool and print its result")
    command.add_argument("tool", choices=[tool["name"] for tool in tools()["tools"]])
    command.add_argument("json", nargs="?", default="{}", help="the arguments, or - to read them from standard input")
    command.set_defaults(run=_call)

    command = commands.add_parser("doctor", help="report on kernels, charts and routes, and on what to mend")
    command.set_defaults(run=_doctor)

    command = commands.add_parser("render", help="turn MAIDR JSON into a self-contained page")
    command.add_argument("input", type=Path)
    command.add_argument("-o", "--output", type=Path, help="default: the input's name, ending in .html")
    command.set_defaults(run=_render)

    command = commands.add_parser("quarto-add", help="install the Quarto extension in a project")
    command.add_argument("folder", type=Path, nargs="?", default=Path(), help="default: the current folder")
    command.set_defaults(run=_quarto_add)

    command = commands.add_parser("quarto-figures", help="print a MAIDR JSON file's charts for the Quarto shortcode")
    command.add_argument("input", type=Path)
    command.set_defaults(run=_quarto_figures)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    args = _parser().parse_args(argv)
    try:
        return int(args.run(args))
    except (ChartError, OSError) as error:
        # A message may quote chart text, whose control characters a terminal would obey.
        message = "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in str(error))
        print(f"maidr-webmcp: {message}", file=sys.stderr)
        return 2
