"""What `vet` installed: one JSON file for each package, in the user's state folder.

This is a stored format. Every later release must read version 1 as it is written here.
"""

import hashlib
import json
import os
import uuid
from datetime import date
from typing import Any, NamedTuple

from skillguard.durable import write_atomically
from skillguard.errors import SkillguardError
from skillguard.vet.locations import state_dir

VERSION = 1


class Record(NamedTuple):
    name: str
    type: str
    location: str
    source: str
    path: str
    """Of the package inside its source."""
    files: dict[str, str]
    """The SHA-256 hash of each installed file, by its path in the package."""
    tier: str
    installed_on: str
    ref: str | None = None
    commit: str | None = None
    reason: str | None = None
    """Why a person installed it although it was denied."""
    trial_ends: str | None = None

    def trial_is_over(self, today: date) -> bool:
        return self.trial_ends is not None and date.fromisoformat(self.trial_ends) <= today


class Damaged(Exception):
    """The message names the file. Its package counts as not vetted."""


def key(location: str) -> str:
    """The same for every way to reach one place. A link at the place itself is not followed: it can be replaced."""
    parent, name = os.path.split(os.path.abspath(location))
    return hashlib.sha256(os.fsencode(os.path.normcase(os.path.join(os.path.realpath(parent), name)))).hexdigest()[:32]


def exists(location: str) -> bool:
    return os.path.lexists(_file_for(location))


def load(location: str) -> Record | None:
    return read(_file_for(location)) if exists(location) else None


def read(path: str) -> Record:
    try:
        with open(path, "rb") as file:
            stored = json.loads(file.read())
        version = stored["version"]
        if type(version) is int and version > VERSION:
            raise SkillguardError(
                f"'{path}' is a version {version} record, and this skillguard reads up to {VERSION}; upgrade skillguard"
            )
        return _validated(version, stored)
    except (OSError, ValueError, TypeError, KeyError, RecursionError) as error:
        raise Damaged(f"The install record {path} is damaged, so its skill counts as not vetted.") from error


def write(path: str, record: Record) -> None:
    write_atomically(path, json.dumps({"version": VERSION, **record._asdict()}, indent=2).encode() + b"\n")


def save(record: Record) -> None:
    path = _file_for(record.location)
    try:
        load(record.location)
    except Damaged:
        os.rename(path, f"{path}.damaged-{uuid.uuid4().hex[:8]}")  # It may hold a reason that someone wants back.
    write(path, record)


def _file_for(location: str) -> str:
    return os.path.join(state_dir(), "installs", f"{key(location)}.json")


def _validated(version: object, stored: dict[str, Any]) -> Record:
    record = Record(**{name: stored[name] for name in Record._fields if name in stored})
    if version != VERSION or not isinstance(record.files, dict):
        raise ValueError
    texts = [
        value for name, value in record._asdict().items() if name != "files" and name not in Record._field_defaults
    ]
    optional = [getattr(record, name) for name in Record._field_defaults]
    for value in (*texts, *record.files.values(), *(value for value in optional if value is not None)):
        if not isinstance(value, str):
            raise TypeError
    date.fromisoformat(record.installed_on)
    record.trial_is_over(date.min)
    return record
