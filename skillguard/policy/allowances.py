"""Matches allowances with findings."""

import shlex
from collections.abc import Iterable, Iterator, Mapping, Sequence

from skillguard.model.finding import Allowance, Finding
from skillguard.model.report import Report
from skillguard.snapshot.archive import outer_path_of_typed
from skillguard.snapshot.tree import is_within
from skillguard.target import Target

Index = Mapping[tuple[str, str], Sequence[Allowance]]


def indexed(allowances: Iterable[Allowance]) -> Index:
    """By path too: a fingerprint alone would also fit a copy of the skill in another place."""
    index: dict[tuple[str, str], list[Allowance]] = {}
    for allowance in allowances:
        index.setdefault((allowance.fingerprint, allowance.path), []).append(allowance)
    return index


def applied(finding: Finding, index: Index, rule_version: int) -> Finding:
    """Marked as allowed, or with the reason that its allowance has lapsed."""
    candidates = index.get((finding.fingerprint, finding.path), ()) if finding.status != "resolved" else ()
    for allowance in candidates:
        if not _why_lapsed(allowance, finding, rule_version):
            return finding._replace(allowed=allowance)
    return finding._replace(lapsed=_why_lapsed(candidates[-1], finding, rule_version)) if candidates else finding


def command(finding: Finding, needs_path: bool, config: str) -> str:
    if not finding.file_hash:
        return ""
    flags = {"--path": finding.path if needs_path else "", "--config": config}
    given = "".join(f" {flag}={shlex.quote(value)}" for flag, value in flags.items() if value and value.isprintable())
    return f'skillguard allow {finding.fingerprint}{given} --reason "..."'


def unused(allowances: Sequence[Allowance], report: Report, target: Target) -> Iterator[Allowance]:
    """Those that match no finding, where this scan looked at enough to tell."""
    if not allowances:
        return
    used = {(f.fingerprint, f.path) for package in report.packages for f in package.present_findings}
    changed = target.head.changed_since(target.base) if target.base and not target.include_untouched else None
    if changed and target.gated_paths is not None:
        changed &= target.gated_paths
    for allowance in allowances:
        path = outer_path_of_typed(allowance.path, target.head.entries.__contains__)
        was_scanned = (changed is None or path in changed) and any(is_within(path, scope) for scope in target.scopes)
        is_covered = "" in target.scopes or any(is_within(path, package.path) for package in report.packages)
        if was_scanned and is_covered and (allowance.fingerprint, allowance.path) not in used:
            yield allowance


def _why_lapsed(allowance: Allowance, finding: Finding, rule_version: int) -> str:
    if not finding.file_hash:
        return "The file could not be read, and no allowance stands in for a scan."
    # Reviewers go by the rule that an allowance names, so it must be the true one.
    if allowance.rule != finding.rule:
        return "Its allowance names another rule."
    if allowance.file_hash != finding.file_hash:
        return "Its allowance has lapsed: the file has changed."
    if allowance.rule_version != rule_version:
        return (
            f"Its allowance has lapsed: the rule has changed from version {allowance.rule_version} to {rule_version}."
        )
    return ""
