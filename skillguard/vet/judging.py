"""From a fetched source to its cards."""

import copy
import os
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from skillguard.assess import overlap
from skillguard.detect.places import shown
from skillguard.errors import SkillguardError, Unreadable
from skillguard.model.package import PackageReport
from skillguard.packages.contents import covered_files
from skillguard.packages.discovery import Layout
from skillguard.packages.locations import PLUGIN_HOOKS
from skillguard.packages.references import is_code, names_of, referenced
from skillguard.snapshot import archive
from skillguard.snapshot.tree import is_within
from skillguard.vet import contents as packed
from skillguard.vet import inventory, records, staff_test
from skillguard.vet.card import Card, Neighbour, Update
from skillguard.vet.contents import Contents
from skillguard.vet.fetching import Fetched
from skillguard.vet.locations import Destination
from skillguard.vet.records import Record
from skillguard.vet.scanning import Scanner, denying
from skillguard.vet.selection import Choice
from skillguard.vet.staging import Stage


class Origin(NamedTuple):
    source: str
    path: str

    def is_that_of(self, record: Record | None) -> bool:
        return record is not None and _canonical(self) == _canonical(Origin(record.source, record.path))


class Candidate(NamedTuple):
    card: Card
    contents: Contents
    install_name: str
    origin: Origin
    record: Record | None
    """Of the installed version."""


class Judge:
    def __init__(
        self, fetched: Fetched, layout: Layout, destination: Destination, scanner: Scanner, will_install: bool
    ) -> None:
        self.notices: list[str] = []
        self._fetched = fetched
        self._layout = layout
        self._without_hooks = copy.copy(layout)
        self._without_hooks.is_excluded = lambda path: path.endswith(PLUGIN_HOOKS)
        self._destination = destination
        self._scanner = scanner
        self._will_install = will_install
        found = inventory.take(destination)
        self._installed = found.skills
        self.notices += (f"Cannot read {folder}, so skills there were not compared." for folder in found.unreadable)

    def judge(self, choices: Sequence[Choice]) -> list[Candidate]:
        contents = [packed.contents_of(self._fetched.stage, self._layout, choice.package) for choice in choices]
        reports = self._scanner.scan(contents)
        return [self._candidate(*parts) for parts in zip(choices, contents, reports, strict=True)]

    def _candidate(self, choice: Choice, contents: Contents, package: PackageReport) -> Candidate:
        origin = self._origin(contents)
        update = record = None
        if location := self._installed_version(choice, origin):
            record = self._record(location)
            package, update = self._compared(contents, location, origin, record)
        if record and location and _is_same_place(origin.source, location):
            origin = Origin(record.source, record.path)  # Vetting an installed folder does not change where it is from.
        injection = denying(package)
        outside = (*_covered_outside(self._without_hooks, contents), *self._borrowed_scripts(contents))
        card = Card(
            name=shown(choice.name, 100) if package.name == "." else package.name,
            package=package,
            problems=contents.problems,
            injection=injection,
            neighbours=self._neighbours(choice, package, origin, location),
            staff_test=staff_test.points(contents, package, outside, not injection and not contents.problems),
            update=update,
            files=len(contents.paths),
            nested=tuple(part.path or "." for part in contents.nested),
            left_out=contents.left_out,
            outside=outside,
            from_plugin=tuple(path for path in _covered_outside(self._layout, contents) if path not in outside),
        )
        return Candidate(card, contents, choice.install_name, origin, record)

    def _borrowed_scripts(self, contents: Contents) -> list[str]:
        """Those of other skills that its main file names. A scan leaves them to the skill that holds them."""
        layout, package, text = self._layout, contents.package, contents.main_text
        if b"../" not in text:
            return []
        named = referenced(layout.snapshot, package.main_file, text, [package.folder], self._script_names)
        elsewhere = (path for path in named if is_code(path, b"") and not is_within(path, package.folder))
        return sorted({path for path in elsewhere if (skill := layout.skill_around(path)) and skill.path})

    @cached_property
    def _script_names(self) -> set[bytes]:
        return names_of(path for path in self._layout.snapshot.entries if is_code(path, b""))

    def _origin(self, contents: Contents) -> Origin:
        """A folder is the same source whether it is named itself or picked from its parent."""
        address, path = self._fetched.address, contents.package.path
        if address.kind == "folder":
            return Origin(os.path.normpath(os.path.join(address.location, path)), "")
        is_lone_file = address.kind == "file" and not contents.package.is_folder
        return Origin(address.location, "" if is_lone_file else path)

    def _installed_version(self, choice: Choice, origin: Origin) -> str | None:
        folder = self._destination.folder_for(choice.package.type)
        if folder and os.path.lexists(location := os.path.join(folder, choice.install_name)):
            return location
        # With no place to install to, the version to compare with is wherever it was installed.
        elsewhere = (skill.location for skill in self._installed if skill.name == choice.name)
        return None if self._will_install else next((p for p in elsewhere if self._is_from(origin, p)), None)

    def _compared(
        self, contents: Contents, location: str, origin: Origin, record: Record | None
    ) -> tuple[PackageReport, Update]:
        """The base is the source with the installed files in place of the new ones, so only they can differ."""
        package, earlier = contents.package, Stage(self._fetched.stage.folder)
        try:
            if os.path.isdir(location) == package.is_folder:
                earlier.add_from_disk(location, package.path)
        except Unreadable as error:
            raise SkillguardError(f"'{location}' is too large to compare with; move it away first") from error
        before = {packed.inside(package.folder, path): entry.object_id for path, entry in earlier.entries.items()}
        files = packed.changes(before, contents.hashes)
        earlier.entries |= {
            p: entry for p, entry in contents.snapshot.entries.items() if not is_within(p, package.path)
        }
        update = Update(
            location=location,
            source=record.source if record else None,
            same_source=origin.is_that_of(record) or _is_same_place(origin.source, location),
            edited_since_vetted=record is not None and record.files != before,
            identical=not files.total and (os.name == "nt" or earlier.executables == contents.executables),
            files=files,
        )
        return self._scanner._replace(progress=None).scan([contents], earlier.snapshot())[0], update

    def _neighbours(
        self, choice: Choice, package: PackageReport, origin: Origin, replaced: str | None
    ) -> tuple[Neighbour, ...]:
        if package.type != "skill":
            return ()
        others = [s for s in self._installed if not replaced or not _is_same_place(s.location, replaced)]
        namesakes = [s for s in others if s.name == choice.name and not self._is_from(origin, s.location)]
        claims = [(skill.location, skill.name, skill.description) for skill in others]
        [overlapping] = overlap.overlaps([("", choice.name, package.description)], claims)
        return (
            *(Neighbour(shown(skill.name, 64), skill.location, True, True) for skill in namesakes),
            *(
                Neighbour(
                    shown(other.name, 64),
                    other.path,
                    False,
                    similarity >= overlap.SAME_TRIGGERS,
                    tuple(map(shown, words)),
                )
                for other, similarity, words in overlapping
            ),
        )

    def _is_from(self, origin: Origin, location: str) -> bool:
        return _is_same_place(origin.source, location) or origin.is_that_of(self._record(os.path.realpath(location)))

    def _record(self, location: str) -> Record | None:
        try:
            return records.load(location)
        except records.Damaged as damage:
            if str(damage) not in self.notices:
                self.notices.append(str(damage))
            return None


def _covered_outside(layout: Layout, contents: Contents) -> tuple[str, ...]:
    own = set(contents.paths.values())
    covered = covered_files(layout, contents.package, archive.Budget())
    return tuple(sorted(file.path for file in covered if not file.is_own and file.path not in own))


def _canonical(origin: Origin) -> Origin:
    is_url = "://" in origin.source
    return origin._replace(source=origin.source.removesuffix(".git")) if is_url else origin


def _is_same_place(first: str, second: str) -> bool:
    return os.path.normcase(os.path.realpath(first)) == os.path.normcase(os.path.realpath(second))
