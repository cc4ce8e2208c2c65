"""`skillguard ci`: one run of the gate in GitHub Actions."""

import argparse
import os
import sys

from skillguard import formats
from skillguard.commands import common
from skillguard.errors import SkillguardError
from skillguard.formats.github import annotations, command
from skillguard.formats.review import only_change
from skillguard.github import backing, comment
from skillguard.github.event import Event, fetch_files, find_base, merged_default, scanned_tip
from skillguard.model.report import Report
from skillguard.policy import source
from skillguard.policy.settings import Policy
from skillguard.snapshot import sources
from skillguard.target import Target, against, repository_around, scopes_in, with_merged


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="*", metavar="PATH", help="the folders to gate (default: this folder)")
    parser.add_argument("--base", metavar="REV", help="the base (default: from the event)")
    parser.add_argument("--comment", action="store_true", help="keep one comment on the pull request")
    common.add_arguments(parser)


def run(options: argparse.Namespace) -> int:
    event = Event.from_environment()
    if not event.name and not options.base:
        raise SkillguardError("GITHUB_EVENT_NAME is not set; outside GitHub Actions, name the base with `--base REV`")
    is_recheck = event.is_recheck and not options.base
    if is_recheck:
        options.fail_on = "never"
    target = _target(event, options, is_recheck)
    report = common.review(target, _policy(event, target, options.config), options)
    _refuse_link(options.sarif)
    # The untouched packages were scanned for the SARIF's sake, and would only crowd the log.
    status = common.emit(report, options, report if is_recheck or options.format != "text" else only_change(report))
    if options.format == "text" or options.output:
        sys.stdout.write("" if is_recheck else annotations(report))
    if summary := os.environ.get("GITHUB_STEP_SUMMARY"):
        common.write_file(summary, formats.render("markdown", report), append=True)
    if outputs := os.environ.get("GITHUB_OUTPUT"):
        common.write_file(outputs, _outputs(report, options.sarif or ""), append=True)
    if options.comment and event.is_pull_request and (problem := comment.post(report, event)):
        print(command("warning", problem), file=sys.stdout if options.format == "text" else sys.stderr)
    return status


def _target(event: Event, options: argparse.Namespace, is_recheck: bool) -> Target:
    paths = options.paths or ["."]
    repository = repository_around(paths[0])
    commit = repository.commit("HEAD")
    head = sources.of_commit(repository, commit)
    sides = None if is_recheck else find_base(repository, event, commit, options.base)
    brought = merged_default(repository, event, commit) if sides and not options.base else None
    fetch_files(repository, commit, *(sides or ()), *([brought] if brought else []))
    if is_recheck:
        target = Target(
            head, head, notices=("No change caused this run, so it rechecks everything and blocks nothing.",)
        )
    else:
        target = with_merged(against(repository, head, *sides), brought) if sides else Target(head)
    # GitHub closes every alert that an upload leaves out, so the untouched packages are scanned too.
    return target._replace(scopes=scopes_in(repository, paths, head, target.base), include_untouched=True)


def _policy(event: Event, target: Target, config: str | None) -> Policy:
    change = source.for_change(target, config)
    if event.name in ("push", "merge_group"):
        return change.accepted("Its allowances count, since this run was started with write access.")
    if not change.loosened or not event.is_pull_request:
        return change.unverified()
    assert target.head.repository and target.head.commit
    tip = scanned_tip(target.head.repository, event, target.head.commit)
    answer = backing.of_pull_request(event, tip, needs_review=change.in_force.approval == "review")
    return change.accepted(answer.explanation) if answer.is_given else change.held(answer.explanation)


def _refuse_link(path: str | None) -> None:
    """The change under review could plant a link where the SARIF goes, and so overwrite any file."""
    if path and (os.path.islink(path) or (not os.path.isabs(path) and os.path.realpath(path) != os.path.abspath(path))):
        raise SkillguardError(f"'{path}' is behind a symbolic link; remove the link, or write the SARIF elsewhere")


def _outputs(report: Report, sarif_file: str) -> str:
    new_findings = sum(finding.status == "new" and finding.at_least("low") for finding in report.findings)
    values = {"passed": str(report.passed).lower(), "new-findings": str(new_findings), "sarif-file": sarif_file}
    delimiter = os.urandom(16).hex()
    return "".join(
        f"{name}<<{delimiter}\n{value}\n{delimiter}\n" if "\n" in value or "\r" in value else f"{name}={value}\n"
        for name, value in values.items()
    )
