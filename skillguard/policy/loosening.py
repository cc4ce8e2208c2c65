"""Tells in what ways one policy lets more through than another."""

from collections.abc import Iterator

from skillguard.model.finding import RANK
from skillguard.policy.settings import Policy
from skillguard.rules.loading import RuleFile, builtin

_THRESHOLDS = RANK | {"never": len(RANK)}
_SEVERITIES = RANK | {"off": -1}
# The parts of a rule file that reach beyond its own rules, and so can change what the built-in ones find.
_SHARED_SECTIONS = ("trusted_hosts", "services", "languages", "sources", "sinks")
_MOST_LISTED = 8


def loosenings(before: Policy, after: Policy) -> list[str]:
    """Each is a phrase that follows "it". An edit whose direction cannot be told counts."""
    added = [allowance for allowance in after.allow if allowance not in before.allow]
    return [
        *(f"allows {allowance.rule} in {allowance.path}" for allowance in added),
        *_settings(before, after),
        *_rules(before, after),
    ]


def listed(phrases: list[str]) -> str:
    left_out = len(phrases) - _MOST_LISTED
    return "; ".join(phrases[:_MOST_LISTED]) + (f"; and {left_out:,} more" if left_out > 0 else "")


def _settings(before: Policy, after: Policy) -> Iterator[str]:
    if _THRESHOLDS[after.fail_on] > _THRESHOLDS[before.fail_on]:
        yield f"sets fail_on to {after.fail_on}"
    if before.approval == "review" != after.approval:
        yield "drops approval: review"
    if after.base_branch != before.base_branch:
        yield "changes base_branch"
    for key in ("strict", "fail_on_checks"):
        if getattr(before, key) and not getattr(after, key):
            yield f"turns {key} off"
    yield from (f"excludes {glob}" for glob in after.exclude if glob not in before.exclude)
    yield from (f"trusts {host}" for host in after.trusted_hosts if host not in before.trusted_hosts)
    for key in ("block", "decision_tools", "tools"):
        yield from (f"takes {item} off {key}" for item in getattr(before, key) if item not in getattr(after, key))


def _rules(before: Policy, after: Policy) -> Iterator[str]:
    earlier, later = _severities(before), _severities(after)
    for rule, severity in earlier.items():
        if rule not in later:
            yield f"removes the rule {rule}"
        elif _SEVERITIES[later[rule]] < _SEVERITIES[severity]:
            yield f"sets {rule} to {later[rule]}"
    now = {rule["id"]: rule for _, file in after.rule_files for rule in file["rules"]}
    for rule_before in (rule for _, file in before.rule_files for rule in file["rules"]):
        if now.get(rule_before["id"], rule_before) != rule_before:
            yield f"edits the rule {rule_before['id']}"
    for section in _SHARED_SECTIONS:
        if _section(before.rule_files, section) != _section(after.rule_files, section):
            yield f"edits {section} in a rule file"


def _severities(policy: Policy) -> dict[str, str]:
    files = (builtin(), *(file for _, file in policy.rule_files))
    return {rule["id"]: rule["severity"] for file in files for rule in file["rules"]} | dict(policy.rules)


def _section(files: tuple[tuple[str, RuleFile], ...], section: str) -> list[object]:
    return [file[section] for _, file in files if file.get(section)]
