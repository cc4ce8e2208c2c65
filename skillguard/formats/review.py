"""What the formats say about a package, before any of them lays it out."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import Literal, NamedTuple

from skillguard.formats.phrases import counted
from skillguard.model.finding import CATEGORIES, SEVERITIES, Finding, Place
from skillguard.model.package import ADVICE, CAPABILITIES, Capability, Check, PackageReport, Result
from skillguard.model.report import Report

RESULTS: dict[Result, str] = {
    "high_risk": "high risk",
    "not_fully_checked": "not fully checked",
    "caution": "caution",
    "no_issues_found": "no issues found",
}
_MOST_HOSTS = 5


class Line(NamedTuple):
    """One thing that a package can do, or no longer can. Only `hosts` and `place` hold scanned text."""

    trend: Literal["gained", "lost", "kept"]
    words: str
    hosts: tuple[str, ...] = ()
    remark: str = ""
    place: Place | None = None

    def spelled(self, escape: Callable[[str], str]) -> str:
        return f"{self.words} {', '.join(map(escape, self.hosts))}".rstrip()


def only_change(report: Report) -> Report:
    """Without the packages that were scanned only so that the SARIF is whole."""
    return report._replace(packages=tuple(touched(report)))


def touched(report: Report) -> list[PackageReport]:
    """A package that the change leaves alone can still have a new finding in it, through an earlier commit."""
    return by_risk(p for p in report.packages if p.state != "unchanged" or any(f.blocking for f in p.findings))


def by_risk(packages: Iterable[PackageReport]) -> list[PackageReport]:
    def order(package: PackageReport) -> tuple[bool, bool, int, int, str]:
        blocks = any(finding.blocking for finding in package.findings)
        has_risen = bool(package.change and package.change.risk_rose)
        return not blocks, not has_risen, list(RESULTS).index(package.result), package.score, package.path

    return sorted(packages, key=order)


def listed(packages: Iterable[PackageReport]) -> list[PackageReport]:
    """By risk, with the copies of a skill left to the one that stands for them."""
    ranked = by_risk(packages)
    paths = {package.path for package in ranked}
    return [package for package in ranked if package.copy_of not in paths]


def by_category(findings: Iterable[Finding]) -> dict[str, list[Finding]]:
    groups: dict[str, list[Finding]] = {category: [] for category in CATEGORIES}
    for finding in findings:
        groups[finding.category].append(finding)
    return {category: group for category, group in groups.items() if group}


def score(package: PackageReport) -> str:
    before = package.change.base_score if package.change else None
    figures = str(package.score) if before in (None, package.score) else f"{before} to {package.score}"
    return figures + (", partially scanned" if package.partially_scanned else "")


def verdict(package: PackageReport) -> str:
    return "removed" if package.state == "removed" else f"{RESULTS[package.result]}, score {score(package)}"


def abilities(package: PackageReport) -> Iterator[Line]:
    """For a changed package, what it gains and loses; for any other, all that it can do."""
    change = package.change
    if not change or package.state in ("added", "unchanged"):
        is_added = change is not None and package.state == "added"
        yield from (_line("gained" if is_added else "kept", "", each, each.hosts) for each in package.capabilities)
        return
    for capability in package.capabilities:
        hosts = change.hosts_gained if capability.id == "network" else ()
        if capability.id in change.capabilities_gained or hosts:
            yield _line("gained", "now ", capability, hosts)
    for lost in change.capabilities_lost:
        if lost != "network" or not change.hosts_lost:
            yield Line("lost", f"No longer {CAPABILITIES[lost].action}")
    if change.hosts_lost:
        yield Line("lost", "No longer sends data to", change.hosts_lost[:_MOST_HOSTS], _more(change.hosts_lost))


def labels(package: PackageReport) -> list[str]:
    """A star marks what the docs do not declare."""
    return [CAPABILITIES[each.id].label + ("" if each.declared else "*") for each in package.capabilities]


def finding_counts(package: PackageReport) -> str:
    """As in "1 new critical finding, 2 resolved". Links to trusted hosts are not worth a count."""
    findings = [finding for finding in package.findings if finding.severity != "info"]
    new = Counter(finding.severity for finding in findings if finding.status == "new")
    adjective = "new " if package.change else ""
    parts = [counted(new[level], f"{adjective}{level} finding") for level in reversed(SEVERITIES) if new[level]]
    statuses = Counter(finding.status for finding in findings)
    rest = [f"{statuses[status]:,} {status}" for status in ("resolved", "existing") if statuses[status]]
    return ", ".join([*(parts or [f"No {adjective}findings"]), *rest])


def file_counts(package: PackageReport) -> str:
    change = package.change
    if not change:
        return ""
    groups = {"added": change.files_added, "changed": change.files_changed, "removed": change.files_removed}
    return ", ".join(f"{counted(len(paths), 'file')} {verb}" for verb, paths in groups.items() if paths)


def was_moved(package: PackageReport) -> str:
    """The path that it had on the base, if that is another."""
    earlier = package.change.base_path if package.change else None
    return earlier if earlier and earlier != package.path else ""


def open_checks(package: PackageReport) -> list[Check]:
    """Those that did not pass, the failed first; for a change, only the new. The review itself says if risk rose."""
    is_change = package.state in ("added", "changed")
    chosen = [c for c in package.checks if c.status != "pass" and c.id != "new-risks" and (c.new or not is_change)]
    return sorted(chosen, key=lambda check: (check.status != "fail", check.id in ADVICE))


def _line(trend: Literal["gained", "kept"], lead: str, capability: Capability, hosts: tuple[str, ...]) -> Line:
    words = lead + ("sends data to" if hosts else CAPABILITIES[capability.id].action)
    remark = f"{_more(hosts)} ({'declared' if capability.declared else 'not declared'})"
    if lead and hosts and capability.declared and not all(host in capability.declaration for host in hosts):
        # The docs declare the capability, which says nothing about a new host.
        remark = _more(hosts)
    place = capability.evidence[0] if capability.evidence else None
    if hosts and lead:
        place = next((found for found in capability.evidence if hosts[0] in found.excerpt), None)
    return Line(trend, words[0].upper() + words[1:], hosts[:_MOST_HOSTS], remark, place)


def _more(hosts: tuple[str, ...]) -> str:
    return f" and {len(hosts) - _MOST_HOSTS:,} more" if len(hosts) > _MOST_HOSTS else ""
