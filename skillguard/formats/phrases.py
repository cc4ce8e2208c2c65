"""Wording that the formats share."""

from collections import Counter
from collections.abc import Iterable

from skillguard.model.finding import SEVERITIES, Finding, Place, Step
from skillguard.model.report import Report
from skillguard.printable import printable


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + ("" if count == 1 else "s")


def location(place: Place) -> str:
    return f"{printable(place.path)}:{place.line}:{place.column}"


def by_severity(findings: Iterable[Finding]) -> str:
    counts = Counter(finding.severity for finding in findings)
    return ", ".join(f"{counts[severity]:,} {severity}" for severity in reversed(SEVERITIES) if counts[severity])


def allowance(finding: Finding) -> str:
    """Who allowed a finding and why, or why that no longer holds."""
    if finding.allowed:
        return printable(f"Allowed by {finding.allowed.by}: {finding.allowed.reason}"[:1000])
    return printable(finding.lapsed)


def steps(finding: Finding) -> tuple[Step, ...]:
    """A flow within one line shows nothing that the excerpt does not."""
    return finding.flow if len({(step.place.path, step.place.line) for step in finding.flow}) > 1 else ()


def closing_line(report: Report) -> str:
    findings = [finding for finding in report.findings if finding.severity != "info"]
    blocking = sum(finding.blocking for finding in findings)
    verdict = "Passed" if report.passed else "Failed"
    if blocking:
        verdict += f": {counted(blocking, 'finding')} {'blocks' if blocking == 1 else 'block'}"
    if not report.packages:
        nothing = "The change touches no skill" if report.base else "Found no skill"
        return f"{verdict}. {nothing} or other agent package."
    new = by_severity(finding for finding in findings if finding.status == "new")
    if allowed := sum(finding.status == "new" and finding.allowed is not None for finding in findings):
        new += f" ({allowed:,} allowed)"
    packages = counted(len(report.packages), "package")
    if not report.base:
        return f"{verdict}. {packages} scanned: {new or 'no findings'}."
    statuses = Counter(finding.status for finding in findings)
    rest = "".join(f"; {statuses[status]:,} {status}" for status in ("existing", "resolved") if statuses[status])
    return f"{verdict}. {packages} compared with {report.base[:7]}: {f'new: {new}' if new else 'nothing new'}{rest}."
