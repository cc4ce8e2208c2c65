"""The outcome of a whole scan."""

from typing import Any, NamedTuple

from skillguard.model.finding import Finding
from skillguard.model.package import PackageReport
from skillguard.version import __version__

SCHEMA_VERSION = 1
# The fields that quote scanned text, in whichever record they stand, and what they hold when quoting is off.
_QUOTING: dict[str, object] = {
    "excerpt": "",
    "marked": (0, 0),
    "decoded": "",
    "suggestion": "",
    "declaration": "",
    "description": "",
}


class RuleSummary(NamedTuple):
    """What a report needs in order to explain a rule."""

    id: str
    version: int
    category: str
    severity: str
    title: str
    why: str
    fix: str
    tags: tuple[str, ...]


class Report(NamedTuple):
    passed: bool
    base: str | None
    packages: tuple[PackageReport, ...]
    rules: tuple[RuleSummary, ...] = ()
    """The rules that have findings in this report."""
    fail_on: str = "critical"
    failures: tuple[str, ...] = ()
    """Why the gate failed, other than through a blocking finding."""
    notices: tuple[str, ...] = ()
    ignored_files: int = 0

    @property
    def findings(self) -> list[Finding]:
        """Worst first. A finding in a shared file stands once, as blocking or new if it is so in any package."""
        distinct: dict[tuple[object, ...], Finding] = {}
        for package in self.packages:
            for finding in package.findings:
                key = (finding.place, finding.identity, finding.status == "resolved")
                kept = distinct.get(key)
                if not kept or (finding.blocking, finding.status == "new") > (kept.blocking, kept.status == "new"):
                    distinct[key] = finding
        return sorted(distinct.values(), key=Finding.worst_first)

    def without_excerpts(self) -> "Report":
        redacted: Report = _redacted(self)
        return redacted

    def to_dict(self) -> dict[str, Any]:
        """The JSON report."""
        return {"schema_version": SCHEMA_VERSION, "version": __version__, **plain(self)}


def plain(value: Any) -> Any:
    """Records as JSON values. A record's place is spread into the record itself."""
    if not isinstance(value, tuple):
        return value
    names = getattr(value, "_fields", None)
    if names is None:
        return [plain(item) for item in value]
    fields: dict[str, Any] = {}
    for name, item in zip(names, value, strict=True):
        if name == "place":
            fields |= plain(item)
        elif name != "identity":
            fields[name] = plain(item) if isinstance(item, tuple) else item
    return fields


def _redacted(value: Any) -> Any:
    if not isinstance(value, tuple):
        return value
    names = getattr(value, "_fields", None)
    if names is None:
        return tuple(map(_redacted, value))
    record: Any = type(value)
    return record(*(_QUOTING.get(name, _redacted(item)) for name, item in zip(names, value, strict=True)))
