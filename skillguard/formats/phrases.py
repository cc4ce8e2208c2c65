"""Wording that the formats share."""

from collections import Counter
from collections.abc import Iterable

from skillguard.model.finding import SEVERITIES, Finding, Place
from skillguard.model.report import Report
from skillguard.printable import printable


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + ("" if count == 1 else "s")


def location(place: Place) -> str:
    return f"{printable(place.path)}:{place.line}:{place.column}"


def by_severity(findings: Iterable[Finding]) -> str:
    counts = Counter(finding.severity for finding in findings)
    return ", ".join(f"{counts[severity]:,} {severity}" for severity in reversed(SEVERITIES) if counts[severity])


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
    packages = counted(len(report.packages), "package")
    if not report.base:
        return f"{verdict}. {packages} scanned: {new or 'no findings'}."
    statuses = Counter(finding.status for finding in findings)
    rest = "".join(f"; {statuses[status]:,} {status}" for status in ("existing", "resolved") if statuses[status])
    return f"{verdict}. {packages} compared with {report.base[:7]}: {f'new: {new}' if new else 'nothing new'}{rest}."
