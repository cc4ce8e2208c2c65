"""Joins the two sides of one package into its entry in the report."""

from skillguard.diff import findings
from skillguard.model.package import PackageReport


def compare(head: PackageReport, base: PackageReport, is_touched: bool) -> PackageReport:
    return head._replace(
        findings=findings.compare(head.findings, base.findings),
        state="changed" if is_touched else "unchanged",
    )


def removed(base: PackageReport) -> PackageReport:
    return base._replace(findings=findings.compare((), base.findings), result="no_issues_found", state="removed")
