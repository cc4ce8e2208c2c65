"""What a report says about one package."""

from typing import Literal, NamedTuple

from skillguard.model.finding import UNSCANNED, Finding

Result = Literal["high_risk", "not_fully_checked", "caution", "no_issues_found"]


class Note(NamedTuple):
    """A file of a known inert format, whose content was not read."""

    path: str
    message: str


class Check(NamedTuple):
    id: str
    status: Literal["pass", "warn", "fail"]
    message: str
    path: str = ""
    line: int = 1
    new: bool = True
    """False when the base has the same problem."""


class PackageReport(NamedTuple):
    path: str
    type: str
    name: str
    main_file: str
    result: Result
    findings: tuple[Finding, ...]
    checks: tuple[Check, ...] = ()
    not_read: tuple[Note, ...] = ()
    state: Literal["added", "changed", "unchanged", "removed"] = "added"

    @property
    def present_findings(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.status != "resolved"]

    @property
    def has_unread_files(self) -> bool:
        return any(finding.rule == UNSCANNED for finding in self.present_findings)
