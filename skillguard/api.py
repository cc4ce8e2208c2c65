"""The Python API, which `skillguard scan` calls too."""

import os
from collections.abc import Iterable

from skillguard import pipeline, target
from skillguard.errors import SkillguardError
from skillguard.formats.masking import with_masked_paths
from skillguard.model.finding import SEVERITIES
from skillguard.model.report import Report
from skillguard.policy import allowances, source
from skillguard.policy.loosening import listed
from skillguard.policy.settings import Policy

Path = str | os.PathLike[str]


def scan(
    paths: Path | Iterable[Path] = ".",
    *,
    base: str | None = None,
    head: str | None = None,
    staged: bool = False,
    all: bool = False,
    fail_on: str | None = None,
    strict: bool = False,
    excerpts: bool = True,
    config: Path | None = None,
    jobs: int | None = None,
    progress: pipeline.Progress | None = None,
) -> Report:
    """Scan as `skillguard scan` does with the flags of the same names.

    Raises SkillguardError where the command would exit with status 2.
    """
    named = [os.fspath(path) for path in ([paths] if isinstance(paths, str | os.PathLike) else paths)] or ["."]
    if head is not None and staged:
        raise SkillguardError("the head is either a revision or the index; give `--head` or `--staged`, not both")
    if fail_on not in (None, "never", *SEVERITIES[1:]):
        raise SkillguardError(f"'{fail_on}' is not a threshold; use critical, high, medium, low or never")
    in_git = base is not None or head is not None or staged
    chosen = target.change(named, base, head, staged) if in_git else target.audit(named)
    policy = source.for_scan(chosen, os.fspath(config) if config else None).with_flags(fail_on, strict)
    report = review(chosen._replace(include_untouched=all), policy, jobs, progress)
    return report if excerpts else report.without_excerpts()


def review(
    chosen: target.Target, policy: Policy, jobs: int | None = None, progress: pipeline.Progress | None = None
) -> Report:
    """The pipeline's report, with what only the target can tell: which allowances have no use left."""
    report = pipeline.run(chosen, policy, jobs, progress)
    unused = [
        f"{item.rule} in {item.path} ({item.fingerprint})" for item in allowances.unused(policy.allow, report, chosen)
    ]
    notices = [f"Unused allowances, which match no finding and can be removed: {listed(unused)}."] if unused else []
    return with_masked_paths(report._replace(notices=(*report.notices, *notices)))
