"""Brings a source into a stage. Nothing from the source runs: a repository is never checked out."""

import base64
import os
import posixpath
import re
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import quote, unquote

from skillguard import git, limits
from skillguard.errors import SkillguardError, Unreadable
from skillguard.packages.locations import locate
from skillguard.snapshot import archive
from skillguard.version import __version__
from skillguard.vet.address import Address
from skillguard.vet.staging import Stage

_FOLDER_OF_TYPE = {"subagent": "agents", "command": "commands"}
_DOWNLOAD_SECONDS = 60


class Fetched(NamedTuple):
    stage: Stage
    address: Address
    commit: str | None = None


def fetch(address: Address, workspace: str, package_type: str | None = None) -> Fetched:
    """Raises Unreadable if the fetch fails. `package_type` says what a lone Markdown file is."""
    stage = Stage(workspace)
    commit = None
    if address.kind == "git":
        address, commit = _fetch_repository(address, stage, os.path.join(workspace, "repository"))
    elif address.kind == "download":
        _add_archive(stage, address.location, _download(address))
    elif address.kind == "file":
        _add_file(stage, address.location, package_type)
    else:
        stage.add_from_disk(address.location, "")
    stage.unpack_zipped_skills()
    stage.copy_linked_files()
    return Fetched(stage, address, commit)


def _add_file(stage: Stage, location: str, package_type: str | None) -> None:
    path = location.replace(os.sep, "/")
    if located := locate(path):
        stage.add_from_disk(location, path[len(located[1]) :].lstrip("/"))
    elif path.lower().endswith((".md", ".toml")):
        folder = _FOLDER_OF_TYPE.get(package_type or "", path.split("/")[-2])
        if folder not in _FOLDER_OF_TYPE.values():
            raise SkillguardError(
                f"cannot tell what '{location}' is; name it SKILL.md in a folder, or add `--type subagent` or `command`"
            )
        stage.add_from_disk(location, f"{folder}/{posixpath.basename(path)}")
    else:
        with open(location, "rb") as file:
            _add_archive(stage, path, archive.Budget().read(file))


def _add_archive(stage: Stage, name: str, content: bytes) -> None:
    if not archive.is_archive(content):
        raise Unreadable("it is not a zip or tar archive; unpack it, and vet the folder")
    stage.add_archive(name, content)


def _download(address: Address) -> bytes:
    import http.client
    import urllib.error
    import urllib.request

    try:
        url = quote(address.location + address.query, safe="%/:=&?~+!$,;'@()*[]")
        request = urllib.request.Request(url, headers={"User-Agent": f"skillguard/{__version__}"})
        if address.login:
            login = unquote(address.login if ":" in address.login else address.login + ":")
            request.add_unredirected_header("Authorization", f"Basic {base64.b64encode(login.encode()).decode()}")
        with urllib.request.urlopen(request, timeout=_DOWNLOAD_SECONDS) as reply:
            content = archive.Budget().read(reply)
            promised = reply.headers.get("Content-Length", "")
    except urllib.error.HTTPError as error:
        error.close()
        raise Unreadable(f"the server answered HTTP {error.code}; check the URL") from error
    except (OSError, ValueError, http.client.HTTPException) as error:
        cause = address.without_secrets(str(getattr(error, "reason", error)))[: limits.KIB]
        raise Unreadable(f"the download failed ({cause}); check the URL and the network") from error
    if promised.isdecimal() and int(promised) != len(content):
        raise Unreadable(f"the download broke off after {len(content):,} of {int(promised):,} bytes; try again")
    return content


def _fetch_repository(address: Address, stage: Stage, folder: str) -> tuple[Address, str]:
    with git.scratch_repository(folder) as repository:
        try:
            address, commit = _fetch_commit(repository, address)
            stage.add_commit(repository, commit)
        except SkillguardError as error:
            complaint = address.without_secrets(str(error)).partition(" fatal: Could not read from")[0].rstrip(". ")
            raise Unreadable(f"{complaint}; check the address, the ref and your access") from error
    return address, commit


def _fetch_commit(repository: git.Repository, address: Address) -> tuple[Address, str]:
    failures = []
    for reading in _readings(address):
        try:
            _fetch_refs(repository, address, reading.ref or "HEAD")
        except SkillguardError as error:
            failures.append(error)
            # Another reading of the address cannot help with a server that does not answer.
            if not re.search("remote ref|unadvertised|not our ref", str(error)):
                raise
        else:
            return reading, repository.commit("FETCH_HEAD")
    # A server hands out no abbreviated commit, and some no commit at all, but its history holds them.
    if re.fullmatch(r"[0-9a-fA-F]{7,40}", address.ref):
        _fetch_refs(repository, address, "+refs/heads/*:refs/fetched/heads/*", "+refs/tags/*:refs/fetched/tags/*")
        if commit := repository.find_commit(address.ref):
            return address, commit
    raise failures[0]


def _readings(address: Address) -> Iterator[Address]:
    yield address
    while address.ref_may_be_longer and address.path:
        first, _, rest = address.path.partition("/")
        address = address._replace(ref=f"{address.ref}/{first}", path=rest)
        if re.fullmatch(r"[\w./@+-]+", address.ref):
            yield address


def _fetch_refs(repository: git.Repository, address: Address, *refs: str) -> None:
    config = {"core.hooksPath": os.devnull, "gc.auto": "0", "maintenance.auto": "false"}
    if address.login:
        # Git puts the login back itself, so it shows in no message and on no command line of ours.
        with_login = address.location.replace("://", f"://{address.login}@", 1)
        config[f"url.{with_login}.insteadOf"] = address.location
    depth = ["--depth=1"] if len(refs) == 1 else []
    try:
        repository.fetch(address.location, *depth, *refs, config=config)
    except SkillguardError as error:
        if not depth or "shallow" not in str(error):
            raise
        repository.fetch(address.location, *refs, config=config)  # A plain web server cannot cut history short.
