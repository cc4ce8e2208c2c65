"""`skillguard rules`"""

import argparse
import difflib
import json
import textwrap
from collections.abc import Iterator

from skillguard.errors import SkillguardError
from skillguard.model.finding import CATEGORIES, RANK
from skillguard.model.report import plain
from skillguard.policy import source
from skillguard.rules.catalog import Rule

_LOWERING = {
    "command": "Context can lower it.",
    "instruction": "Only a negation or a detector's pattern lowers it.",
    "fixed": "Nothing lowers it.",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("rule", nargs="?", metavar="RULE", help="the rule to explain")
    parser.add_argument("--format", choices=("text", "json", "markdown"), default="text")
    parser.add_argument("--config", metavar="FILE", help="the policy file (default: .skillguard.yaml)")


def run(options: argparse.Namespace) -> int:
    known = source.here(options.config).catalog().rules
    if options.rule and options.rule not in known:
        nearest = difflib.get_close_matches(options.rule, known, 1)
        hint = f"did you mean '{nearest[0]}'?" if nearest else "`skillguard rules` lists them"
        raise SkillguardError(f"there is no rule '{options.rule}'; {hint}")
    rules = [known[options.rule]] if options.rule else sorted(known.values(), key=lambda rule: -RANK[rule.severity])
    if options.format == "json":
        print(json.dumps([plain(rule.summary()) for rule in rules], indent=2))
    elif options.format == "markdown":
        print("\n".join(_catalogue(rules)))
    else:
        print("\n".join(_explanation(rules[0]) if options.rule else _listing(rules)))
    return 0


def _by_category(rules: list[Rule]) -> Iterator[tuple[str, list[Rule]]]:
    for category in CATEGORIES:
        if members := [rule for rule in rules if rule.category == category]:
            yield category, members


def _listing(rules: list[Rule]) -> Iterator[str]:
    width = max(len(rule.id) for rule in rules)
    for category, members in _by_category(rules):
        yield f"{category}: {CATEGORIES[category]}"
        yield from (f"  {r.id:{width}}  {'off' if r.is_off else r.severity:8}  {r.title}" for r in members)
        yield ""
    yield "`skillguard rules RULE` explains one."


def _explanation(rule: Rule) -> Iterator[str]:
    yield f"{rule.id}: {rule.title}"
    yield ", ".join(["off" if rule.is_off else rule.severity, rule.category, f"version {rule.version}", *rule.tags])
    for paragraph in (f"Why it matters: {rule.why}", f"Fix: {rule.fix}", _LOWERING[rule.kind]):
        yield "\n" + textwrap.fill(paragraph, 100)


def _catalogue(rules: list[Rule]) -> Iterator[str]:
    yield "# Rules\n\n<!-- Generated from rules.yaml by `make docs`. -->"
    for category, members in _by_category(rules):
        yield f"\n## {category}\n\n{CATEGORIES[category]}."
        for rule in members:
            yield f"\n### {rule.id}\n\n**{rule.severity.title()}.** {rule.title}. {rule.why}\n\nFix: {rule.fix}\n"
            yield " ".join([_LOWERING[rule.kind], f"Version {rule.version}.", *(f"`{tag}`" for tag in rule.tags)])
