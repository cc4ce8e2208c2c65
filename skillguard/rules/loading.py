"""Reads and validates rule files."""

import contextlib
import hashlib
import json
import os
from collections.abc import Iterator
from functools import cache
from typing import Any

from skillguard.errors import SkillguardError
from skillguard.lazy import lazy_re
from skillguard.regex import Regex

RuleFile = dict[str, Any]
"""A valid rule file, with its terms expanded and its examples left out."""

_HERE = os.path.dirname(os.path.abspath(__file__))
_TERM = lazy_re(r"\{\{([\w-]+)\}\}")
_CLASS_ESCAPE_OR_SPACE = lazy_re(r"\[\^?\]?(?:\\.|\[:\w+:\]|[^]\\])*\]|\\.| [?*]?")
_MOST_VALUES = 100_000


def builtin_path() -> str:
    """Inside the package when it is installed, and beside it in a checkout."""
    installed = os.path.join(os.path.dirname(_HERE), "rules.yaml")
    return (
        installed if os.path.exists(installed) else os.path.join(os.path.dirname(os.path.dirname(_HERE)), "rules.yaml")
    )


@cache
def builtin() -> RuleFile:
    """Parsing and validating take longer than a whole scan, so the result is kept beside the bytecode."""
    path = builtin_path()
    try:
        with open(path, "rb") as file:
            content = file.read()
        loaders = [os.stat(entry).st_mtime_ns for entry in os.scandir(_HERE) if entry.name.endswith(".py")]
        digest = hashlib.sha256(content + repr(sorted(loaders)).encode()).hexdigest()
    except OSError as error:
        raise SkillguardError(f"cannot read {path} ({error.strerror}); install skillguard again") from error
    cached = os.path.join(_HERE, "__pycache__", "rules.json")
    with contextlib.suppress(OSError, ValueError), open(cached, "rb") as file:
        kept: RuleFile = json.load(file)
        if kept.get("digest") == digest:
            return kept
    loaded = parse(path, content) | {"digest": digest}
    with contextlib.suppress(OSError):
        os.makedirs(os.path.dirname(cached), exist_ok=True)
        with open(draft := f"{cached}.{os.getpid()}", "w", encoding="utf-8") as output:
            json.dump(loaded, output)
        os.replace(draft, cached)
    return loaded


def parse(name: str, content: bytes | str, extends: RuleFile | None = None) -> RuleFile:
    """`extends` lends its terms, languages, sources and sinks to a team's own file."""
    from skillguard.rules import keywords

    data = _validated(name, content)
    inherited = extends or {}
    terms = inherited.get("terms", {}) | data.get("terms", {})

    def expand(pattern: str, where: str, spaces: str = r"[ \t]") -> str:
        for _ in range(10):
            if unknown := set(_TERM.findall(pattern)) - terms.keys():
                raise SkillguardError(f"{name}: {where} uses the unknown term '{min(unknown)}'; add it under `terms`")
            pattern = _TERM.sub(lambda term: f"(?:{terms[term[1]]})", pattern) if len(pattern) < 100_000 else pattern
        if _TERM.search(pattern):
            raise SkillguardError(f"{name}: the terms in {where} refer to each other without end; remove the loop")
        pattern = _CLASS_ESCAPE_OR_SPACE.sub(lambda part: _widened(part[0], spaces), pattern.replace("\n", ""))
        if problem := Regex(pattern).problem():
            raise SkillguardError(f"{name}: {where} has a bad pattern ({problem[:120]}); patterns use RE2 syntax")
        return pattern

    for section in ("languages", "services"):
        data[section] = {key: expand(value, section) for key, value in data.get(section, {}).items()}
    for section in ("sources", "sinks"):
        for key, endpoint in data.setdefault(section, {}).items():
            endpoint |= {how: expand(text, f"'{key}'") for how, text in endpoint.items() if how != "label"}
    taken = {rule["id"] for rule in inherited.get("rules", ())}
    for rule in data["rules"]:
        where = f"rule '{rule['id']}'"
        if rule["id"] in taken:
            raise SkillguardError(f"{name}: {where} is defined twice; give it another id")
        taken.add(rule["id"])
        del rule["examples"]
        rule |= {key: expand(rule[key], where) for key in ("grants", "settings", "writes") if key in rule}
        rule["patterns"] = [{"match": entry} if isinstance(entry, str) else entry for entry in rule.get("patterns", ())]
        for pattern in rule["patterns"]:
            # Sentences wrap; commands end with their line.
            spaces = r"\s" if pattern.get("kind", rule.get("kind")) == "instruction" else r"[ \t]"
            for key in pattern.keys() & {"match", "unless", "without", "files", "needs"}:
                pattern[key] = expand(pattern[key], where, spaces)
            for key in pattern.keys() & {"with", "beside", "nearby"}:
                pattern[key] = [expand(text, where, spaces) for text in pattern[key]]
            # What its sentence or passage must hold, the file must hold too.
            musts = (pattern["match"], *(text for key in ("with", "beside", "nearby") for text in pattern.get(key, ())))
            pattern["keywords"] = [choice for must in musts for choice in keywords.required(must)]
        for section, used in _names_used(rule):
            if used not in data[section] and used not in inherited.get(section, ()):
                raise SkillguardError(f"{name}: {where} names '{used}', which is not under `{section}`; add it there")
    return data


def _widened(part: str, spaces: str) -> str:
    """A space in a pattern stands for any run of blanks."""
    return spaces + ("+" if part == " " else "*") if part[0] == " " else part


def _names_used(rule: dict[str, Any]) -> Iterator[tuple[str, str]]:
    yield from (("languages", pattern["language"]) for pattern in rule["patterns"] if "language" in pattern)
    yield from (("sources", source) for source in rule.get("reads", ()))
    for flow in rule.get("flows", ()):
        yield from (("sources", source) for source in flow["from"])
        yield from (("sinks", sink) for sink in flow["to"])


def _validated(name: str, content: bytes | str) -> RuleFile:
    import jsonschema
    import yaml

    try:
        loaded = yaml.load(content, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        place = f"{name}:{mark.line + 1}" if mark else name
        raise SkillguardError(
            f"{place}: {getattr(error, 'problem', None) or 'not valid YAML'}; fix the YAML"
        ) from error
    data: RuleFile = _unshared(name, loaded)
    with open(os.path.join(_HERE, "schema.json"), "rb") as file:
        validator = jsonschema.Draft202012Validator(json.load(file))
    if problem := jsonschema.exceptions.best_match(validator.iter_errors(data)):
        place = problem.json_path.removeprefix("$").removeprefix(".") or "the top level"
        raise SkillguardError(f"{name}: at {place}, {problem.message[:300]}; see docs/writing-rules.md for the format")
    return data


def _unshared(name: str, loaded: Any) -> Any:
    """A copy without YAML aliases, which could otherwise multiply or loop."""
    budget = iter(range(_MOST_VALUES))

    def copy(value: Any, depth: int) -> Any:
        if next(budget, None) is None or depth > 20:
            raise SkillguardError(f"{name}: too large or too deeply nested; split it, and use fewer aliases")
        if isinstance(value, dict):
            return {str(key): copy(item, depth + 1) for key, item in value.items()}
        return [copy(item, depth + 1) for item in value] if isinstance(value, list) else value

    return copy(loaded, 0)
