"""Compiles and runs a chart with vl-convert, offline."""

import json
import re
from itertools import pairwise
from typing import Any

from ...errors import ChartError
from ..maidr_json.writing import Json

try:
    import vl_convert
except ImportError:
    raise ChartError("Altair charts are read with vl-convert. Install it: pip install vl-convert-python") from None

_TO_DATE = re.compile(r'toDate\(datum\[(".*")\]\)')
_DAY = re.compile(r"\d{4}(-\d\d){0,2}")


def compiled(chart: Any) -> Json:
    """The chart in Vega, where every channel names the field that it draws."""
    import altair

    try:
        with altair.data_transformers.enable("default", max_rows=None):
            spec = chart.to_dict()
        datasets = spec.pop("datasets", {})
        spec = _simplified(spec)
        # Vega-Lite would drop a row with a missing value, and the reader should hear that it is missing.
        spec.setdefault("config", {}).setdefault("mark", {})["invalid"] = None
        vega: Json = vl_convert.vegalite_to_vega(spec)
    except (ValueError, TypeError, altair.utils.schemapi.SchemaValidationError) as error:
        raise ChartError(f"Altair cannot draw this chart. Correct it first: {error}") from error
    imputes = '"impute"' in json.dumps(spec)
    for table in vega.get("data", []):
        if "url" in table:
            raise ChartError(
                f"The chart takes its data from {str(table['url'])[:200]}, and nothing is fetched. "
                "Load the data into a DataFrame, and give that to alt.Chart."
            )
        if table["name"] in datasets:
            table["values"] = datasets[table["name"]]
        if not imputes and (steps := table.get("transform")):
            # Zeros that Vega-Lite invents to stack areas.
            invented = [a for a, b in pairwise(steps) if (a["type"], b["type"]) == ("impute", "stack")]
            table["transform"] = [step for step in steps if step not in invented]
    _localise_days(vega)
    return vega


def _localise_days(vega: Json) -> None:
    """JavaScript takes "2031-03-01" for midnight in Greenwich, which west of there is the day before."""
    tables = vega.get("data", [])
    plan = json.dumps(vega | {"data": [table | {"values": None} for table in tables]})
    if '"utc"' in plan:
        return
    steps = (step.get("expr", "") for table in tables for step in table.get("transform", []))
    dated = {json.loads(match[1]) for step in steps if (match := _TO_DATE.fullmatch(step))}
    for table in tables:
        parsed = {key for key, kind in (table.get("format", {}).get("parse") or {}).items() if kind == "date"}
        if (keys := dated | parsed) and isinstance(table.get("values"), list):
            table["values"] = [_localised(row, keys) if isinstance(row, dict) else row for row in table["values"]]


def _localised(row: Json, keys: set[str]) -> Json:
    days = {key: row[key] for key in keys if isinstance(row.get(key), str) and _DAY.fullmatch(row[key])}
    return row | {key: day + "0000-01-01T00:00:00"[len(day) :] for key, day in days.items()}


def _simplified(spec: Any) -> Any:
    """Without rounded corners, for which Vega-Lite wraps each stack in groups of its own."""
    if isinstance(spec, list):
        return [_simplified(item) for item in spec]
    if not isinstance(spec, dict):
        return spec
    kept = (item for item in spec.items() if not item[0].startswith("cornerRadius"))
    return {key: value if key == "values" else _simplified(value) for key, value in kept}


def evaluated(vega: Json) -> Json:
    try:
        scene: Json = vl_convert.vega_to_scenegraph(vega, allowed_base_urls=[])["scenegraph"]
    except ValueError as error:
        reason = str(error).partition("\n    at ")[0]
        raise ChartError(f"Vega cannot run this chart. Correct it first: {reason}") from error
    return scene
