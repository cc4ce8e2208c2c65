"""Reads a policy's YAML by the JSON Schema, which alone says what is valid.

The schema guides the reading instead of checking its result. So `off` and all-digit hashes stay text, each error has a
line, aliases cannot nest deeper than the schema does, and a hook does not wait for jsonschema to be imported.
"""

import difflib
import json
import os
import re
from collections.abc import Iterable
from functools import cache
from typing import Any, NamedTuple, NoReturn

import yaml

from skillguard.editing.yaml_text import compose, is_null
from skillguard.errors import SkillguardError

SCHEMA_PATH = os.path.join(os.path.dirname(os.path.abspath(__file__)), "schema.json")
Schema = dict[str, Any]
Keys = tuple[str | int, ...]

_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class Settings(NamedTuple):
    values: dict[str, Any]
    lines: dict[Keys, int]
    """The line of each key and list item."""


@cache
def schema() -> Schema:
    with open(SCHEMA_PATH, "rb") as file:
        loaded: Schema = json.load(file)
    return loaded


def read(name: str, text: str) -> Settings:
    root = compose(name, _without_tab_indents(text))
    if root is None or is_null(root):
        return Settings({}, {})
    _refuse_later_version(name, root)
    reader = _Reader(name)
    return Settings(reader.value(root, schema(), ()), reader.lines)


def suggestion(wrong: str, valid: Iterable[str]) -> str:
    """The question that names the nearest valid name, if one is near."""
    nearest = difflib.get_close_matches(wrong[:100].lower(), list(valid), 1)
    return f"did you mean '{nearest[0]}'?" if nearest else ""


def _refuse_later_version(name: str, root: yaml.Node) -> None:
    """Comes before all else, since a later format may have keys that would look like typing errors."""
    latest = schema()["properties"]["version"]["maximum"]
    for key, node in root.value if isinstance(root, yaml.MappingNode) else ():
        if key.value == "version" and (_whole_number(node) or 0) > latest:
            raise SkillguardError(
                f"{name}:{key.start_mark.line + 1}: the policy has version {node.value}, "
                f"and this skillguard reads up to version {latest}; upgrade skillguard"
            )


def _whole_number(node: yaml.Node) -> int | None:
    is_number = isinstance(node, yaml.ScalarNode) and re.fullmatch(r"[0-9]{1,9}", node.value)
    return int(node.value) if is_number else None


class _Reader:
    def __init__(self, name: str) -> None:
        self._name = name
        self.lines: dict[Keys, int] = {}

    def value(self, node: yaml.Node, spec: Schema, keys: Keys) -> Any:
        if "$ref" in spec:
            spec = schema()["$defs"][spec["$ref"].rpartition("/")[2]]
        match spec.get("type"):
            case "object":
                return self._mapping(node, spec, keys)
            case "array":
                return self._list(node, spec, keys)
            case "integer":
                number = _whole_number(node)
                if number is None or not spec["minimum"] <= number <= spec.get("maximum", number):
                    self._refuse(node, keys, f"a whole number from {spec['minimum']}")
                return number
            case "boolean":
                if (flag := _BOOLEANS.get(_text(node).lower())) is None:
                    self._refuse(node, keys, "true or false", ("true", "false"))
                return flag
            case "string":
                text = _text(node)
                if len(text) > spec["maxLength"] or not re.search(spec["pattern"], text):
                    self._refuse(node, keys, spec["title"])
                return text
            case _:
                if _text(node) not in spec["enum"]:
                    self._refuse(node, keys, spec.get("title") or f"one of {', '.join(spec['enum'])}", spec["enum"])
                return node.value

    def _mapping(self, node: yaml.Node, spec: Schema, keys: Keys) -> dict[str, Any]:
        if not isinstance(node, yaml.MappingNode) and not is_null(node):
            self._refuse(node, keys, "`key: value` pairs, one on a line")
        values: dict[str, Any] = {}
        for key_node, child in () if is_null(node) else node.value:
            key = _text(key_node)
            child_spec = spec["properties"].get(key, spec["additionalProperties"])
            if not child_spec:
                hint = suggestion(key, spec["properties"]) or f"the keys are {', '.join(spec['properties'])}"
                self._fail(key_node, f"unknown key '{key[:60]}'; {hint}")
            if key in values:
                self._fail(key_node, f"'{key[:60]}' already stands on line {self.lines[*keys, key]}; merge the two")
            self.lines[*keys, key] = key_node.start_mark.line + 1
            values[key] = self.value(child, child_spec, (*keys, key))
        if missing := [key for key in spec.get("required", ()) if key not in values]:
            self._fail(node, f"{_label(keys)} lacks {', '.join(missing)}; remove it and run `skillguard allow`")
        return values

    def _list(self, node: yaml.Node, spec: Schema, keys: Keys) -> list[Any]:
        if is_null(node):
            return []
        if not isinstance(node, yaml.SequenceNode):
            self._refuse(node, keys, "a list, with `- ` before each item")
        self.lines |= {(*keys, place): item.start_mark.line + 1 for place, item in enumerate(node.value)}
        return [self.value(item, spec["items"], (*keys, place)) for place, item in enumerate(node.value)]

    def _refuse(self, node: yaml.Node, keys: Keys, wanted: str, valid: Iterable[str] = ()) -> NoReturn:
        if isinstance(node, yaml.ScalarNode):
            found = f"'{node.value[:60]}'" if _text(node) else "empty"
        else:
            found = "a list" if isinstance(node, yaml.SequenceNode) else "a mapping"
        hint = suggestion(_text(node), valid)
        self._fail(node, f"{_label(keys)} cannot be {found}; it must be {wanted}" + (f"; {hint}" if hint else ""))

    def _fail(self, node: yaml.Node, problem: str) -> NoReturn:
        raise SkillguardError(f"{self._name}:{node.start_mark.line + 1}: {problem}")


def _text(node: yaml.Node) -> str:
    """Empty for what is not text, which no part of the schema accepts."""
    return node.value if isinstance(node, yaml.ScalarNode) and not is_null(node) else ""


def _label(keys: Keys) -> str:
    names = ".".join(key[:60] for key in keys if isinstance(key, str))
    return "the policy" if not keys else f"an item of `{names}`" if isinstance(keys[-1], int) else f"`{names}`"


def _without_tab_indents(text: str) -> str:
    """YAML forbids them, but their meaning is plain unless other lines are indented with spaces."""
    if "\n\t" not in text or re.search(r"(?m)^ +[^\s#]", text):
        return text
    return re.sub(r"(?m)^\t+", lambda tabs: "  " * len(tabs[0]), text)
