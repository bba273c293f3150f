"""What each channel of a Vega mark shows, as an expression that Vega can evaluate for every row."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from ...phrases import phrase
from ..maidr_json.writing import Json

_PROPERTIES = {
    "x": ("x", "xc"),
    "y": ("y", "yc"),
    "x2": ("x2",),
    "y2": ("y2",),
    "theta": ("startAngle",),
    "colour": ("fill", "stroke"),
    "shape": ("shape",),
    "dash": ("strokeDash",),
    "size": ("size", "strokeWidth"),
    "opacity": ("opacity", "fillOpacity", "strokeOpacity"),
    "radius": ("outerRadius",),
    "angle": ("angle",),
}
_DISCRETE = ("band", "point", "ordinal", "bin-ordinal")
_CALENDAR = ("year", "month", "date", "hours", "minutes", "seconds", "milliseconds")
_MOMENT = "'%Y-%m-%dT%H:%M:%S.%L'"
_SCALED = re.compile(r"""scale\(["']([^"']+)["'], (.*)\)""")
_FIELD = re.compile(r'datum\[("(?:[^"\\]|\\.)*")\]')
_TITLE = re.compile(r'(?:^"|"; )((?:[^"\\]|\\.)*): " \+ .*?' + _FIELD.pattern)
_TOOLTIP_KEY = re.compile(r'(?:^\{|, )("(?:[^"\\]|\\.)*"): ')


@dataclass(frozen=True)
class Channel:
    value: str
    label: str = ""
    field: str = ""
    order: str = "null"
    """An expression for the place of the value on its axis, or in its legend."""
    discrete: bool = False
    log: bool = False
    stack: str = ""
    """How the values are stacked, if they are. `value` is then each one's own."""
    edges: tuple[str, str] | None = None
    """Expressions for the ends of a bin, whose `value` is its name."""
    period: bool = False
    shared: str = ""
    """The title of its axis, where that also names the fields of other layers."""


def descendants(group: Json) -> Iterator[Json]:
    yield group
    for mark in group.get("marks", []):
        yield from descendants(mark)


class Encodings:
    def __init__(self, vega: Json) -> None:
        groups = list(descendants(vega))
        self.scales = {scale["name"]: scale for group in groups for scale in group.get("scales", [])}
        self.titles: dict[str, str] = {}
        for guide in (guide for group in groups for key in ("axes", "legends") for guide in group.get(key, [])):
            title = " ".join(given) if isinstance(given := guide.get("title"), list) else given
            for key in ("scale", "fill", "stroke", "size", "shape", "opacity", "strokeDash", "strokeWidth"):
                if isinstance(title, str) and isinstance(guide.get(key), str):
                    self.titles[guide[key]] = title
        steps = [step for group in groups for table in group.get("data", []) for step in table.get("transform", [])]
        self.names = {
            name: phrase("families.count") if op == "count" else phrase("families.aggregate", op=op, field=_plain(of))
            for step in steps
            if step["type"] == "aggregate"
            for op, of, name in zip(step.get("ops", []), step.get("fields", []), step.get("as", []), strict=False)
            if name in ("__count", f"{op}_{_plain(of or '')}")
        }
        """For an aggregate that no axis or legend names."""
        self.made_by = {
            name: step for step in steps if step["type"] in ("stack", "bin", "timeunit") for name in step.get("as", [])
        }

    def channels(self, mark: Json) -> dict[str, Channel]:
        encode = mark.get("encode", {}).get("update", {})
        found = {}
        for name, properties in _PROPERTIES.items():
            rules = (rule for key in properties for rule in _rules(encode.get(key)))
            for rule in rules:
                if channel := self._channel(rule):
                    found[name] = channel
                    if isinstance(rule.get("offset"), dict) and (offset := self._channel(rule["offset"])):
                        found["offset"] = offset
                    break
        titles = _TITLE.findall(encode.get("description", {}).get("signal", ""))
        own = {json.loads(name): _plain(title) for title, name in titles}
        for axis in found.keys() & {"x", "y"}:
            channel, end = found[axis], found.get(f"{axis}2", found[axis])
            names = [own.get(field, "") for field in dict.fromkeys([channel.field, end.field or channel.field])]
            if set(names) <= set(channel.label.split(", ")) - {""}:
                found[axis] = replace(channel, label=", ".join(names), shared=channel.label)
        for rule in _rules(encode.get("text")):
            found["text"] = Channel(rule.get("signal") or json.dumps(rule.get("value")))
        labels = {channel.label for channel in found.values()} | {channel.field for channel in found.values()}
        for rule in _rules(encode.get("tooltip")):
            signal = rule.get("signal", "")
            for key in _TOOLTIP_KEY.findall(signal) if signal.startswith("{") else []:
                bound = "error" in "".join(mark.get("style", [])) and not re.match('"(Mean|Median) of ', key)
                if (label := _plain(key[1:-1])) not in labels and not bound:
                    found[f"tooltip{len(found)}"] = Channel(f"({signal})[{key}]", label)
            if (
                not signal.startswith("{")
                and (fields := _FIELD.findall(signal))
                and json.loads(fields[0]) not in labels
            ):
                found["tooltip"] = Channel(signal, json.loads(fields[0]))
        return found

    def _channel(self, rule: Json) -> Channel | None:
        name, field = rule.get("scale"), rule.get("field")
        if name is None and (scaled := _SCALED.fullmatch(rule.get("signal", ""))) and "datum" in scaled[2]:
            # The middle of a bin, a period or a stacked segment.
            name, fields = scaled[1], _FIELD.findall(scaled[2])
            field = json.loads(fields[0]) if fields else None
            channel = self.field(field, name) if field and _plain(field) in self.made_by else None
            channel = channel or Channel(scaled[2], order=rule["signal"])
        elif isinstance(name, str) and isinstance(field, str):
            channel = self.field(field, name)
        elif isinstance(name, str) and "test" not in rule and ("value" in rule or "signal" in rule):
            channel = Channel(self._moment(rule.get("signal") or json.dumps(rule["value"]), name))
        else:
            return None
        scale = self.scales.get(name, {})
        discrete = channel.discrete or scale.get("type") in _DISCRETE
        return replace(
            channel,
            label=self.titles.get(name, self.names.get(channel.field, channel.label)).replace("\\.", "."),
            discrete=discrete,
            log=scale.get("type") == "log",
        )

    def field(self, field: str, scale: str = "") -> Channel:
        name = re.sub(r"_offsetted_rect_(start|end)$", "", _plain(field))
        step = self.made_by.get(name, {})
        datum = _datum(step["as"][0]) if step else _path(field)
        order = f"scale({json.dumps(scale)}, {datum})" if scale else "null"
        if self.scales.get(scale, {}).get("type") == "ordinal":
            order = f"indexof(domain({json.dumps(scale)}), {datum})"
        source = _plain(step.get("field") or "")
        if step.get("type") == "stack":
            return Channel(_path(step["field"]), source, source, stack=step.get("offset", "zero"))
        if step.get("type") == "bin":
            low, high = map(_datum, step["as"])
            words = [json.dumps(part) for part in phrase("families.bin", low="\0", high="\0").split("\0")]
            label = f"{words[0]} + format({low}, '.12~r') + {words[1]} + format({high}, '.12~r') + {words[2]}"
            return Channel(f"isValid({low}) ? {label} : null", source, step["as"][0], order, True, edges=(low, high))
        if step.get("type") == "timeunit":
            return Channel(_period(datum, step), source, step["as"][0], order, period=True)
        return Channel(self._moment(datum, scale), name, name, order)

    def _moment(self, value: str, scale: str) -> str:
        kind = self.scales.get(scale, {}).get("type")
        timed = f"isValid({value})" if kind in ("time", "utc") else f"isDate({value})"
        return f"{timed} ? {'utc' if kind == 'utc' else 'time'}Format({value}, {_MOMENT}) : {value}"


def _period(datum: str, step: Json) -> str:
    """Vega puts a month without a year in 2012, so only a period that counts from the year down is a date."""
    units = tuple(step["units"])
    pattern = f"trim(timeUnitSpecifier({json.dumps(units)}))"
    if units == _CALENDAR[: len(units)]:
        pattern = {1: "'%Y'", 2: "'%Y-%m'"}.get(len(units), _MOMENT)
    return f"isValid({datum}) ? {'utc' if step.get('timezone') == 'utc' else 'time'}Format({datum}, {pattern}) : null"


def _rules(given: Any) -> list[Json]:
    """A channel with conditions is a list of rules."""
    return [] if given is None else given if isinstance(given, list) else [given]


def _plain(field: str) -> str:
    return re.sub(r"\\(.)", r"\1", field)


def _datum(name: str) -> str:
    return f"datum[{json.dumps(name)}]"


def _path(field: str) -> str:
    """A dot or a bracket that is not escaped reaches into a nested value."""
    steps = re.findall(r"""\[["'](.*?)["']\]|((?:\\.|[^.[\]])+)""", field)
    return "datum" + "".join(f"[{json.dumps(_plain(quoted or bare))}]" for quoted, bare in steps)
