"""Sums up one analysed package."""

import posixpath
from collections.abc import Sequence

from skillguard.detect.package import Analysis
from skillguard.detect.places import shown
from skillguard.model.finding import UNSCANNED, Finding
from skillguard.model.package import Note, PackageReport, Result


def assess(analysis: Analysis) -> PackageReport:
    package, document = analysis.package, analysis.main_document
    return PackageReport(
        path=package.path or ".",
        type=package.type,
        name=shown((document and document.frontmatter.text("name")) or posixpath.basename(package.path) or ".", 100),
        main_file=package.main_file,
        result=result_of(analysis.findings),
        findings=tuple(sorted(analysis.findings, key=Finding.worst_first)),
        not_read=tuple(Note(file.path, file.scanned.note) for file in analysis.files if file.scanned.note),
    )


def result_of(findings: Sequence[Finding]) -> Result:
    if any(finding.severity == "critical" for finding in findings):
        return "high_risk"
    if any(finding.rule == UNSCANNED for finding in findings):
        return "not_fully_checked"
    return "caution" if any(finding.at_least("medium") for finding in findings) else "no_issues_found"
