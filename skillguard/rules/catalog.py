"""The rules in force, ready for the detectors."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from skillguard.model.finding import Severity
from skillguard.model.report import RuleSummary
from skillguard.regex import Regex
from skillguard.rules.loading import RuleFile, builtin

Kind = Literal["command", "instruction", "fixed"]
"""How far context may lower a finding: fully, only for a negation or a detector's pattern, or never."""

_FLOW_KEYS = ("flows", "reads", "writes")
_REACH = {"beside": 220, "nearby": 1200}
_TOOL_GROUP = "(?P<tool>"


class Rule(NamedTuple):
    id: str
    version: int
    category: str
    severity: Severity
    kind: Kind
    title: str
    why: str
    fix: str
    tags: tuple[str, ...]
    is_secret: bool
    is_off: bool

    def summary(self) -> RuleSummary:
        return RuleSummary(
            self.id, self.version, self.category, self.severity, self.title, self.why, self.fix, self.tags
        )


class Pattern:
    """The keys are described in docs/writing-rules.md."""

    def __init__(self, rule: Rule, spec: Mapping[str, Any]) -> None:
        self.rule = rule
        self.match = Regex(spec["match"])
        self.keywords: list[list[str]] = spec["keywords"]
        self.kind: Kind = spec.get("kind", rule.kind)
        self.place: str = spec.get("in", "")
        self.language: str = spec.get("language", "")
        self.unless = _optional(spec, "unless")
        self.without = _optional(spec, "without")
        self.needs = _optional(spec, "needs")
        self.files = _optional(spec, "files")
        self.in_sentence = [Regex(text) for text in spec.get("with", ())]
        self.in_passage = [(Regex(text), reach) for key, reach in _REACH.items() for text in spec.get(key, ())]


class Endpoint:
    """Where a flow starts or ends."""

    def __init__(self, name: str, spec: Mapping[str, str]) -> None:
        self.name = name
        self.label = spec["label"]
        self.patterns = {how: Regex(text) for how, text in spec.items() if how != "label"}


class Catalog:
    def __init__(
        self,
        extra_files: Sequence[RuleFile] = (),
        overrides: Mapping[str, str] | None = None,
        trusted_hosts: Iterable[str] = (),
        decision_tools: Iterable[str] = (),
    ) -> None:
        self.rules: dict[str, Rule] = {}
        self.patterns: list[Pattern] = []
        self.trusted_hosts = {host.lower().lstrip("*.") for host in trusted_hosts}
        self.languages: dict[str, Regex] = {}
        self.services: list[tuple[Regex, Regex]] = []
        self.sources: list[Endpoint] = []
        self.sinks: list[Endpoint] = []
        self.flows: dict[tuple[str, str], list[str]] = {}
        self.reads: dict[str, list[str]] = {}
        self.writes: list[tuple[Regex, str]] = []
        self.grants: list[tuple[Regex, str]] = []
        self.settings: list[tuple[Regex, str]] = []
        self.has_own_flows = any(key in rule for file in extra_files for rule in file["rules"] for key in _FLOW_KEYS)
        for file in (builtin(), *extra_files):
            self.trusted_hosts.update(file.get("trusted_hosts", ()))
            self.languages |= {name: Regex(text) for name, text in file["languages"].items()}
            self.services += [(Regex(key), Regex(hosts)) for key, hosts in file["services"].items()]
            self.sources += [Endpoint(name, spec) for name, spec in file["sources"].items()]
            self.sinks += [Endpoint(name, spec) for name, spec in file["sinks"].items()]
            for spec in file["rules"]:
                self._add(spec, (overrides or {}).get(spec["id"]))
        own_tools = "".join(rf"\b(?:\w+__)?{re.escape(name)}\b|" for name in decision_tools)
        for pattern in self.patterns if own_tools else ():
            if _TOOL_GROUP in pattern.match.pattern:
                pattern.match = Regex(pattern.match.pattern.replace(_TOOL_GROUP, _TOOL_GROUP + own_tools))
                pattern.keywords = []

    def is_trusted(self, host: str) -> bool:
        labels = host.split(".")
        return any(".".join(labels[start:]) in self.trusted_hosts for start in range(len(labels)))

    def _add(self, spec: Mapping[str, Any], override: Any) -> None:
        rule = self.rules[spec["id"]] = Rule(
            id=spec["id"],
            version=spec.get("version", 1),
            category=spec["category"],
            severity=spec["severity"] if override in (None, "off") else override,
            kind=spec.get("kind", "command"),
            title=spec["title"].strip(),
            why=spec["why"].strip(),
            fix=spec["fix"].strip(),
            tags=(*(f"CWE-{number}" for number in spec.get("cwe", ())), *spec.get("owasp", ())),
            is_secret=spec.get("secret", False),
            is_off=override == "off",
        )
        self.patterns += [Pattern(rule, pattern) for pattern in spec["patterns"]]
        for key, table in (("writes", self.writes), ("grants", self.grants), ("settings", self.settings)):
            if key in spec:
                table.append((Regex(spec[key]), rule.id))
        for source in spec.get("reads", ()):
            self.reads.setdefault(source, []).append(rule.id)
        for flow in spec.get("flows", ()):
            for pair in ((source, sink) for source in flow["from"] for sink in flow["to"]):
                self.flows.setdefault(pair, []).append(rule.id)


def _optional(spec: Mapping[str, Any], key: str) -> Regex | None:
    return Regex(spec[key]) if key in spec else None
