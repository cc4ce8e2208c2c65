"""`skillguard allow`: records a person's reason for one finding."""

import argparse
import os
import re
import shlex
import sys

from skillguard.commands import finding_search
from skillguard.editing.yaml_file import YamlFile
from skillguard.errors import SkillguardError
from skillguard.formats.phrases import location
from skillguard.git import Repository
from skillguard.model.finding import Allowance, Finding
from skillguard.policy import source
from skillguard.policy.loading import PolicyFile
from skillguard.policy.proposal import Proposal
from skillguard.policy.reading import schema
from skillguard.policy.settings import Policy
from skillguard.printable import printable

_OPENING = "# The skillguard policy of this repository. `skillguard allow` adds to it.\nversion: 1\n"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("fingerprint", metavar="FINGERPRINT", help="from a report; its first 4 or more digits will do")
    parser.add_argument("--reason", required=True, metavar="TEXT", help="why the finding is acceptable")
    parser.add_argument("--path", metavar="FILE", help="the finding's file as the report names it, if several have it")
    parser.add_argument("--config", metavar="FILE", help="the policy file (default: .skillguard.yaml)")


def run(options: argparse.Namespace) -> int:
    prefix, reason = _prefix(options.fingerprint), _reason(options.reason)
    if not sys.stdin or not sys.stdin.isatty():
        raise SkillguardError("only a person can allow a finding, and there is no terminal; run this in your own")
    root = source.home()
    if not options.config and source.is_inside_package(root):
        raise SkillguardError("a policy inside a package is ignored; run this from the folder above, or use git")
    name = _name(root)
    file = source.file_for(options.config, root)
    policy = file.load(must_exist=False)
    finding = finding_search.find(
        prefix, options.path and options.path.replace("\\", "/").removeprefix("./"), policy, root
    )
    if not finding.file_hash:
        raise SkillguardError(f"{finding.path} could not be read, so it cannot be allowed; repair or remove the file")
    if allowance := finding.allowed:
        outcome = f"Already allowed in {file.name} by {allowance.by}: {allowance.reason}"
    else:
        version = policy.catalog().rules[finding.rule].version
        _record(
            file, Allowance(finding.fingerprint, finding.rule, version, finding.path, finding.file_hash, reason, name)
        )
        outcome = f"Allowed in {file.name} by {name}: {reason}"
    for line in (
        *_shown(finding),
        "",
        outcome,
        "It lapses if the file or the rule changes.",
        *_next(file, policy, root),
    ):
        print(printable(line))
    return 0


def _prefix(given: str) -> str:
    if not re.fullmatch(r"[0-9a-f]{4,16}", prefix := given.strip().lower()):
        raise SkillguardError(
            f"'{given[:40]}' is not a fingerprint; give 4 to 16 of its digits, as a report shows them"
        )
    return prefix


def _reason(given: str) -> str:
    reason, longest = printable(" ".join(given.split())), schema()["$defs"]["words"]["maxLength"]
    if not any(letter.isalnum() for letter in reason):
        raise SkillguardError("the reason says nothing; tell in `--reason` why this finding is acceptable")
    if len(reason) > longest:
        raise SkillguardError(f"the reason is longer than {longest:,} characters; shorten it")
    return reason


def _name(root: str) -> str:
    if name := Repository(root).ask("config", "user.name"):
        return printable(name)[:200]
    raise SkillguardError("git does not know your name; set it with `git config --global user.name 'Your Name'`")


def _record(file: PolicyFile, allowance: Allowance) -> None:
    """A lapsed allowance is renewed where it stands."""
    saved = YamlFile(file.location, file.name, _OPENING)
    for place, item in enumerate(saved.items("allow")):
        if (item["fingerprint"], item["path"]) == (allowance.fingerprint, allowance.path):
            saved.update("allow", place, allowance._asdict())
            return
    saved.append("allow", allowance._asdict())


def _shown(finding: Finding) -> list[str]:
    lines = [f"{finding.severity}[{finding.rule}]: {finding.message}", f"  --> {location(finding.place)}"]
    return [*lines, f"   | {finding.place.excerpt}"] if finding.place.excerpt else lines


def _next(file: PolicyFile, policy: Policy, root: str) -> list[str]:
    if file.folder != root or not Repository.around(root):
        return []
    return [
        f"Next: run `git add {shlex.quote(os.path.relpath(file.location))}`, and commit it with the change.",
        f"A pull request with it is held until {Proposal(policy).backers}.",
    ]
