"""`skillguard init`: adds the hook and the workflow to a repository, or the vetting skill to an agent."""

import argparse
import os
import shlex
from collections.abc import Iterator

from skillguard import api
from skillguard.commands import common
from skillguard.errors import SkillguardError
from skillguard.formats.phrases import by_severity, counted
from skillguard.git import Repository
from skillguard.onboarding import hook_config, origin, workflow
from skillguard.policy import source
from skillguard.policy.settings import Policy
from skillguard.printable import printable
from skillguard.target import work_in_progress


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--repo", metavar="URL", help="skillguard's repository (default: where it was installed from)")
    parser.add_argument("--rev", metavar="REV", help="the commit or tag to pin (default: the installed commit)")
    parser.add_argument("--no-hook", action="store_true", help="leave out the pre-commit hook")
    parser.add_argument("--no-workflow", action="store_true", help="leave out the GitHub workflow")
    parser.add_argument("--agent", metavar="TOOL", help="instead, give an agent the skill that vets every install")
    parser.add_argument("--user", action="store_true", help="with --agent, for all your projects")


def run(options: argparse.Namespace) -> int:
    if options.agent and (options.repo or options.rev or options.no_hook or options.no_workflow):
        raise SkillguardError("`--agent` adds only the vetting skill; run `init` again for the hook and the workflow")
    if options.user and not options.agent:
        raise SkillguardError("`--user` needs `--agent TOOL`, such as `--agent claude-code`")
    for line in _for_agent(options.agent, options.user) if options.agent else _for_repository(options):
        print(printable(line), flush=True)
    return 0


def _for_agent(tool: str, user: bool) -> Iterator[str]:
    from skillguard.vet import agent_skill, locations

    yield f"The vetting skill is at {agent_skill.install(locations.skills_dir(tool, user))}."
    yield "It tells the agent to install other skills only through `skillguard vet`, which must be on its PATH."


def _for_repository(options: argparse.Namespace) -> Iterator[str]:
    if not (repository := Repository.around(".")):
        raise SkillguardError("this folder is not in a git repository; run `git init` first, or use `--agent TOOL`")
    policy = source.here(None)
    pinned = origin.chosen(options.repo, options.rev)
    to_commit = []
    if not options.no_hook:
        is_changed, outcome = hook_config.add(repository.root, pinned, bool(options.repo or options.rev))
        to_commit += [hook_config.CONFIG] if is_changed else []
        yield outcome
        yield hook_config.activate(repository.root)
    if not options.no_workflow:
        is_changed, outcome = workflow.add(repository, pinned.action if pinned else None)
        to_commit += [workflow.WORKFLOW] if is_changed else []
        yield outcome
    yield ""
    yield from _stock(repository, policy)
    if to_commit:
        paths = shlex.join(os.path.relpath(os.path.join(repository.root, path)) for path in to_commit)
        yield f"Next: run `git add {paths}`, and commit."


def _stock(repository: Repository, policy: Policy) -> Iterator[str]:
    """What the repository holds today, and whether any of it will be in the way."""
    target = work_in_progress(repository, policy.base_branch)._replace(include_untouched=True, when_untouched="pass")
    report = api.review(target, policy, progress=common.progress())
    packages = [package for package in report.packages if package.state != "removed"]
    findings = [finding for finding in report.findings if finding.status != "resolved" and finding.at_least("low")]
    if not packages:
        yield "This repository holds no skill or other agent package yet."
        return
    held = f"these findings: {by_severity(findings)}. `skillguard scan` shows them" if findings else "no findings"
    yield f"This repository holds {counted(len(packages), 'package')}, with {held}."
    if blocking := sum(finding.blocking for finding in findings):
        yield (
            f"What is on the base branch will not block. But newer work has {counted(blocking, 'finding')} "
            "that will; `skillguard hook` shows which."
        )
    elif findings:
        yield "None of that will block: only what a change adds can."
