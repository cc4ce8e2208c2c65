"""What a repository can decide about its scans."""

from typing import NamedTuple

from skillguard.model.finding import Allowance
from skillguard.policy import globs
from skillguard.rules.catalog import Catalog
from skillguard.rules.loading import RuleFile

POLICY_FILE = ".skillguard.yaml"


class Policy(NamedTuple):
    """The keys of the policy file, and then what holds for one run."""

    fail_on: str = "critical"
    fail_on_checks: bool = False
    strict: bool = False
    base_branch: str | None = None
    exclude: tuple[str, ...] = ()
    rules: tuple[tuple[str, str], ...] = ()
    rule_files: tuple[tuple[str, RuleFile], ...] = ()
    trusted_hosts: tuple[str, ...] = ()
    decision_tools: tuple[str, ...] = ()
    tools: tuple[str, ...] = ()
    approval: str = "author"
    allow: tuple[Allowance, ...] = ()
    block: tuple[str, ...] = ()

    config: str = ""
    """The file that `--config` named, which `allow` has to be given too."""
    held: tuple[Allowance, ...] = ()
    """Allowances that the change adds and that do not count yet."""
    failures: tuple[str, ...] = ()
    notices: tuple[str, ...] = ()

    def catalog(self) -> Catalog:
        files = [file for _, file in self.rule_files]
        return Catalog(files, dict(self.rules), self.trusted_hosts, self.decision_tools)

    def is_excluded(self, path: str) -> bool:
        return globs.matches(self.exclude, path)

    def noting(self, *notices: str) -> "Policy":
        return self._replace(notices=(*self.notices, *notices))

    def with_flags(self, fail_on: str | None, strict: bool) -> "Policy":
        return self._replace(fail_on=fail_on or self.fail_on, strict=strict or self.strict)
