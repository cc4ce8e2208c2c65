"""What `--install` does with each tier, and what it asks a person."""

import os
import sys
from collections import Counter
from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from skillguard.errors import SkillguardError
from skillguard.printable import printable
from skillguard.vet import card_json, installing, records
from skillguard.vet.card import Outcome
from skillguard.vet.fetching import Fetched
from skillguard.vet.judging import Candidate
from skillguard.vet.locations import DEFAULT_TOOL, Destination, tool_named
from skillguard.vet.records import Record

TRIAL = timedelta(weeks=1)
_NOT_A_REASON = ("y", "yes", "n", "no", "ok", "okay", "q", "quit", "exit", "cancel", "abort", "stop")
_NOT_BY_COPYING = {
    "plugin": "install it with the agent's own plugin command, or pick its skills",
    "agents-md": "merge it into your own instruction file yourself",
    "agent-config": "merge it into your own settings yourself",
}


class Installer(NamedTuple):
    fetched: Fetched
    destination: Destination
    today: date
    assume_yes: bool
    can_ask: bool

    def check(self, candidates: Sequence[Candidate]) -> None:
        """Refuses before anything is installed."""
        places = Counter(self._location(candidate) for candidate in candidates)
        if rivals := [c.contents.package.path or "." for c in candidates if places[self._location(c)] > 1]:
            raise SkillguardError(
                f"'{rivals[0]}' and other copies would be installed under one name; "
                f"pick one by its path, as in `--skill ./{rivals[0]}`"
            )

    def settle(self, candidate: Candidate) -> Outcome:
        card, earlier = candidate.card, candidate.record
        is_in_place = bool(card.update and card.update.identical and card.update.same_source)
        is_vetted = is_in_place and earlier is not None and earlier.files == candidate.contents.hashes
        if card.tier == "deny":
            # No reason can stand in for files that were never fetched.
            may_overrule = self.can_ask and not self.assume_yes and not card.problems
            if may_overrule and (reason := _ask_for_reason(card.name)):
                return self._install(candidate, reason)
            stored = installing.quarantine(candidate.contents, candidate.install_name, card_json.as_dict(card))
            return Outcome("quarantined", stored)
        if is_vetted and earlier:
            return Outcome("unchanged", earlier.location, earlier.trial_ends)
        if card.tier == "auto_allow" or self.assume_yes or (self.can_ask and _ask_to_install(card.name)):
            return self._install(candidate, None)
        return Outcome("held")

    def _install(self, candidate: Candidate, reason: str | None) -> Outcome:
        card, update = candidate.card, candidate.card.update
        record = Record(
            name=candidate.install_name,
            type=candidate.contents.package.type,
            location=self._location(candidate),
            source=candidate.origin.source,
            path=candidate.origin.path,
            files=candidate.contents.hashes,
            tier=card.tier,
            installed_on=self.today.isoformat(),
            ref=self.fetched.address.ref or None,
            commit=self.fetched.commit,
            reason=reason,
            trial_ends=None if card.tier == "auto_allow" else (self.today + TRIAL).isoformat(),
        )
        backup = None
        if update and update.identical:
            records.save(record)
        else:
            backup = installing.install(candidate.contents, record)
        return Outcome("updated" if update else "installed", record.location, record.trial_ends, backup, reason)

    def _location(self, candidate: Candidate) -> str:
        package, report = candidate.contents.package, candidate.card.package
        tool = self.destination.tool or DEFAULT_TOOL
        refusal = f"cannot install the {package.type} '{candidate.card.name}'"
        # The compatibility check names the tools that cannot load the package.
        for check in report.checks if report and not self.destination.skills_dir else ():
            if check.id == "compatibility" and not check.path and tool in map(tool_named, check.subjects):
                raise SkillguardError(f"{refusal}: {check.message.rstrip('.')}; choose another --tool")
        if package.type in _NOT_BY_COPYING:
            raise SkillguardError(
                f"{refusal} by copying it; vet it without --install, then {_NOT_BY_COPYING[package.type]}"
            )
        if self.destination.skills_dir and package.type != "skill":
            raise SkillguardError(f"{refusal} into a skills folder; give --tool in place of --skills-dir")
        if not (folder := self.destination.folder_for(package.type)):
            scope, fix = (
                ("user's", "leave out --user") if self.destination.user else ("project's", "choose another --tool")
            )
            raise SkillguardError(f"{refusal}: {tool} has no {scope} folder for that type; {fix}")
        ending = {"cursor-rule": ".mdc", "command": ".prompt.md" if tool == "copilot" else ""}.get(package.type, "")
        if not candidate.install_name.endswith(ending):
            raise SkillguardError(f"{refusal}: {tool} loads only {ending} files from {folder}; rename it")
        return os.path.join(folder, candidate.install_name)


def pick(candidates: Sequence[Candidate]) -> list[Candidate]:
    """Asks which of several to install. The numbers are those of the summary."""
    while answer := _ask(f"Install which? Give numbers from 1 to {len(candidates)}, or Enter for none: "):
        words = answer.replace(",", " ").split()
        if all(word.isdecimal() and len(word) < 9 and 1 <= int(word) <= len(candidates) for word in words):
            return [candidates[number - 1] for number in dict.fromkeys(map(int, words))]
    return []


def _ask_to_install(name: str) -> bool:
    return _ask(f"Install {printable(name)} on a one-week trial? [y/N] ").lower() in ("y", "yes")


def _ask_for_reason(name: str) -> str:
    answer = _ask(f"{printable(name)} is denied. To install it anyway, type your reason; Enter quarantines it: ")
    return "" if answer.lower().strip(".!") in _NOT_A_REASON or not any(map(str.isalpha, answer)) else answer


def _ask(question: str) -> str:
    sys.stdout.flush()
    print(question, end="", file=sys.stderr, flush=True)
    return sys.stdin.buffer.readline().decode(sys.stdin.encoding, errors="replace").strip()
