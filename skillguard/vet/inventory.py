"""Finds what is installed, whoever installed it."""

import os
from collections.abc import Iterator
from typing import NamedTuple

from skillguard import limits
from skillguard.documents import frontmatter
from skillguard.vet.contents import as_utf8
from skillguard.vet.locations import Destination

# OpenClaw looks this deep for skills, and no other agent deeper.
_DEEPEST = 6


class Installed(NamedTuple):
    location: str
    main_file: str
    name: str
    description: str
    folder: str
    """The skills folder that it was found in."""


class Inventory(NamedTuple):
    skills: tuple[Installed, ...]
    unreadable: tuple[str, ...]
    """Folders that may hold more."""


def take(destination: Destination) -> Inventory:
    """A skill that is linked into several folders counts once."""
    skills: list[Installed] = []
    unreadable: list[str] = []
    seen: set[str] = set()
    for folder in filter(os.path.lexists, destination.loaded("skill")):
        skills += (_described(main_file, folder) for main_file in _main_files(folder, 0, seen, unreadable))
    return Inventory(tuple(skills), tuple(unreadable))


def _main_files(folder: str, depth: int, seen: set[str], unreadable: list[str]) -> Iterator[str]:
    if depth > _DEEPEST or (real := os.path.realpath(folder)) in seen:
        return
    seen.add(real)
    try:
        paths = [os.path.join(folder, name) for name in sorted(os.listdir(folder))]
    except OSError:
        unreadable.append(folder)
        return
    if depth and (main_file := next((p for p in paths if os.path.basename(p).lower() == "skill.md"), None)):
        yield main_file
        return
    for path in paths:
        if os.path.isdir(path) or not os.path.exists(path):
            yield from _main_files(path, depth + 1, seen, unreadable)


def _described(main_file: str, folder: str) -> Installed:
    location, beginning = os.path.dirname(main_file), b""
    if os.path.isfile(main_file) and os.access(main_file, os.R_OK):
        with open(main_file, "rb") as file:
            beginning = file.read(2 * limits.BYTES_IN_FRONTMATTER)
    header = frontmatter.parse(as_utf8(beginning))
    description = " ".join(header.text("description").split())
    return Installed(location, main_file, header.text("name") or os.path.basename(location), description, folder)
