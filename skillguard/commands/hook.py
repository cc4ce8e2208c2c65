"""`skillguard hook`: works out from git's and pre-commit's environment what to gate."""

import argparse
import os
import sys

from skillguard.commands import common
from skillguard.errors import SkillguardError
from skillguard.git import Repository
from skillguard.model.report import Report
from skillguard.policy.settings import Policy
from skillguard.snapshot import sources
from skillguard.target import Target, merge_base, repository_around

_USUAL_BASES = ("refs/remotes/origin/HEAD", "main", "master", "origin/main", "origin/master")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--from-ref", metavar="REV", help="with --to-ref, gate this range")
    parser.add_argument("--to-ref", metavar="REV")
    parser.add_argument("--all", action="store_true", help="audit everything, with no base")
    common.add_arguments(parser)


def run(options: argparse.Namespace) -> int:
    repository = repository_around(".")
    policy = Policy(fail_on=options.fail_on or "critical", strict=options.strict)
    start = options.from_ref or os.environ.get("PRE_COMMIT_FROM_REF")
    end = options.to_ref or os.environ.get("PRE_COMMIT_TO_REF")
    is_commit = "GIT_INDEX_FILE" in os.environ and not start
    if options.all:
        target = Target(sources.of_index(repository) if is_commit else sources.of_working_files(repository))
    elif start:
        target = _range(repository, start, end or "HEAD")
    elif "PRE_COMMIT_REMOTE_NAME" in os.environ:
        pushed = repository.commit(end or os.environ.get("PRE_COMMIT_LOCAL_BRANCH") or "HEAD")
        notice = "This push includes the first commit, so everything is new."
        target = Target(sources.of_commit(repository, pushed), notices=(notice,))
    elif end:
        raise SkillguardError("--to-ref needs --from-ref; give both")
    else:
        target = _commit(repository, policy) if is_commit else _by_hand(repository, policy)
    report = common.review(target, policy, options)
    is_plain_run = options.format == "text" and not options.output
    if is_commit and is_plain_run and not options.sarif and not _has_news(report):
        return 0
    status = common.emit(report, options)
    if is_plain_run and os.environ.get("GITHUB_ACTIONS") == "true":
        from skillguard.formats.github import annotations

        sys.stdout.write(annotations(report))
    return status


def _range(repository: Repository, start: str, end: str) -> Target:
    head = repository.commit(end)
    return Target(
        sources.of_commit(repository, head), sources.of_commit(repository, merge_base(repository, start, [head]))
    )


def _commit(repository: Repository, policy: Policy) -> Target:
    index = sources.of_index(repository)
    last = sources.of_commit(repository, repository.find_commit("HEAD"))
    base = _base(repository, policy) if last.commit else None
    earlier = last if base in (None, last.commit) else sources.of_commit(repository, base)
    return Target(index, earlier, gated_paths=frozenset(index.changed_since(last)))


def _by_hand(repository: Repository, policy: Policy) -> Target:
    head = sources.of_working_tree(repository)
    base = _base(repository, policy)
    earlier = sources.of_commit(repository, base or repository.find_commit("HEAD"))
    return Target(head, earlier, when_untouched="show" if base else "gate")


def _base(repository: Repository, policy: Policy) -> str | None:
    """The merge base with the base branch, counting what a merge in progress brings in."""
    heads = ["HEAD", *repository.merging()]
    named = (f"origin/{policy.base_branch}", policy.base_branch) if policy.base_branch else ()
    return next(filter(None, (repository.merge_base(branch, *heads) for branch in (*named, *_USUAL_BASES))), None)


def _has_news(report: Report) -> bool:
    has_new_finding = any(finding.status == "new" and finding.at_least("low") for finding in report.findings)
    has_new_failure = any(c.status == "fail" and c.new for package in report.packages for c in package.checks)
    return not report.passed or has_new_finding or has_new_failure or bool(report.notices)
