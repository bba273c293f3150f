"""Everything that is said to the reader. The front end loads reader.json; Python loads the other files."""

import json
from functools import cache
from importlib.resources import files


@cache
def section(name: str) -> dict[str, str]:
    table: dict[str, str] = json.loads(files(__name__).joinpath(f"{name}.json").read_bytes())
    return table


def phrase(key: str, /, **values: object) -> str:
    """The phrase `file.name`, with its `{places}` filled. Values are never read as templates."""
    file, name = key.split(".", 1)
    return section(file)[name].format_map(values)
