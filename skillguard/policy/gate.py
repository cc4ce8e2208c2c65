"""Decides whether a report passes."""

from skillguard.model.finding import UNSCANNED, Finding
from skillguard.model.report import Report
from skillguard.policy.settings import Policy


def decide(report: Report, policy: Policy) -> Report:
    packages = tuple(
        package._replace(findings=tuple(_marked(finding, policy) for finding in package.findings))
        for package in report.packages
    )
    is_blocked = any(finding.blocking for package in packages for finding in package.findings)
    return report._replace(packages=packages, passed=not is_blocked, fail_on=policy.fail_on)


def _marked(finding: Finding, policy: Policy) -> Finding:
    if finding.status != "new" or policy.fail_on == "never":
        return finding
    return finding._replace(blocking=True) if finding.rule == UNSCANNED or finding.at_least(policy.fail_on) else finding
