"""Joins the two sides of one package into its entry in the report."""

import posixpath
from collections.abc import Iterable, Mapping, Sequence

from skillguard.detect.package import Analysis
from skillguard.diff import findings
from skillguard.model.finding import Finding
from skillguard.model.package import Change, Check, PackageReport

Files = Mapping[str, tuple[str, str]]
"""For each file's name within its package, its path and its hash."""


def files_of(analysis: Analysis) -> Files:
    """Keyed so that moving a package changes none of its files."""
    package = analysis.package
    prefix = f"{package.path}/" if package.is_folder else posixpath.join(package.folder, "")
    return {
        file.path.removeprefix(prefix) if file.is_own else f"/{file.path}": (file.path, file.scanned.file_hash)
        for file in analysis.files
    }


def shared_paths(files: Files) -> set[str]:
    """Those that the package only points to."""
    return {path for name, (path, _) in files.items() if name.startswith("/")}


def alone(head: PackageReport) -> PackageReport:
    return head._replace(checks=(*head.checks, Check("new-risks", "pass", "There is no base to compare with.")))


def added(head: PackageReport, files: Files, inherited: Sequence[Finding] = ()) -> PackageReport:
    """`inherited` are the base's findings in files that ran before this package came to cover them."""
    paths = {finding.path for finding in inherited}
    compared = findings.compare([finding for finding in head.findings if finding.path in paths], inherited)
    own = [finding for finding in head.findings if finding.path not in paths]
    present = [*own, *(finding for finding in compared if finding.status != "resolved")]
    head = head._replace(findings=tuple(sorted(present, key=Finding.worst_first)))
    change = Change(
        files_added=_paths(files, files),
        capabilities_gained=_capabilities(head),
        hosts_gained=head.hosts,
    )
    return _with_change(head, change)


def compare(head: PackageReport, base: PackageReport, now: Files, before: Files, is_touched: bool) -> PackageReport:
    change = Change(
        base_path=base.path,
        base_score=base.score,
        files_added=_paths(now, now.keys() - before.keys()),
        files_removed=_paths(before, before.keys() - now.keys()),
        files_changed=_paths(now, (name for name in now.keys() & before.keys() if now[name][1] != before[name][1])),
        capabilities_gained=_without(_capabilities(head), _capabilities(base)),
        capabilities_lost=_without(_capabilities(base), _capabilities(head)),
        hosts_gained=_without(head.hosts, base.hosts),
        hosts_lost=_without(base.hosts, head.hosts),
        description_changed=head.description != base.description,
    )
    earlier = {check.id: check for check in base.checks}
    compared = head._replace(
        findings=findings.compare(head.findings, base.findings),
        checks=tuple(check._replace(new=_is_new(check, earlier.get(check.id))) for check in head.checks),
        state="changed" if is_touched else "unchanged",
    )
    return _with_change(compared, change)


def unchanged(head: PackageReport) -> PackageReport:
    same = head._replace(
        findings=tuple(finding._replace(status="existing") for finding in head.findings),
        checks=tuple(check._replace(new=False) for check in head.checks),
        state="unchanged",
    )
    return _with_change(same, Change(head.path, head.score))


def removed(base: PackageReport, files: Files) -> PackageReport:
    change = Change(
        base_path=base.path,
        base_score=base.score,
        files_removed=_paths(files, files),
        capabilities_lost=_capabilities(base),
        hosts_lost=base.hosts,
    )
    gone = findings.compare((), base.findings)
    return PackageReport(
        base.path, base.type, base.name, base.main_file, "no_issues_found", gone, state="removed", change=change
    )


def _with_change(package: PackageReport, change: Change) -> PackageReport:
    before = 100 if change.base_score is None else change.base_score
    signs = {
        f"the score fell from {before} to {package.score}": package.score < before,
        "it has new capabilities": bool(change.capabilities_gained),
        "it contacts new hosts": bool(change.hosts_gained),
        "it has new findings": any(f.status == "new" and f.at_least("medium") for f in package.findings),
    }
    reasons = [reason for reason, holds in signs.items() if holds]
    if reasons:
        check = Check("new-risks", "warn", f"The risk rose: {'; '.join(reasons)}.")
    else:
        check = Check("new-risks", "pass", "The risk did not rise.", new=False)
    return package._replace(change=change._replace(risk_rose=bool(reasons)), checks=(*package.checks, check))


def _is_new(check: Check, earlier: Check | None) -> bool:
    if not earlier:
        return True
    if check.status != earlier.status:
        return earlier.status != "fail" or check.status == "pass"
    return not set(check.subjects) <= set(earlier.subjects)


def _capabilities(package: PackageReport) -> tuple[str, ...]:
    return tuple(capability.id for capability in package.capabilities)


def _without(items: tuple[str, ...], others: tuple[str, ...]) -> tuple[str, ...]:
    unwanted = set(others)
    return tuple(item for item in items if item not in unwanted)


def _paths(files: Files, names: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(files[name][0] for name in names))
