"""Decides which policy file a scan obeys. It is never one that merely lies in what is scanned."""

import os

from skillguard.git import Repository
from skillguard.packages.locations import locate
from skillguard.policy import proposal
from skillguard.policy.loading import PolicyFile
from skillguard.policy.loosening import listed, loosenings
from skillguard.policy.proposal import Proposal
from skillguard.policy.settings import POLICY_FILE, Policy
from skillguard.snapshot.tree import Snapshot, is_within
from skillguard.target import Target

_MISNAMED = ".skillguard.yml"


def home() -> str:
    """The root of the repository that the user stands in, or else the current folder."""
    repository = Repository.around(".")
    return repository.root if repository else os.path.realpath(".")


def file_for(config: str | None, folder: str) -> PolicyFile:
    """The named file, relative to `folder` if it lies inside, or else the folder's own."""
    if not config:
        return PolicyFile(folder, POLICY_FILE)
    if path := _inside(config, folder):
        return PolicyFile(folder, path, config)
    return PolicyFile(*os.path.split(os.path.realpath(config)), config)


def is_inside_package(folder: str) -> bool:
    """Whether a folder without git is a skill or a plugin, or lies in one. A policy there came with the package."""
    if Repository.around(folder):
        return False
    while os.path.dirname(folder) != folder:
        if any(_is_package_root(path) for path in _two_levels(folder)):
            return True
        folder = os.path.dirname(folder)
    return False


def here(config: str | None) -> Policy:
    """The policy on disk where the user stands."""
    file = file_for(config, home())
    if not config and os.path.lexists(file.location) and is_inside_package(file.folder):
        return Policy().noting(f"{POLICY_FILE} is ignored, since this folder is part of a package; `--config` uses it.")
    return file.load()


def for_scan(target: Target, config: str | None) -> Policy:
    head = target.head
    file = file_for(config, head.folder)
    is_at_home = os.path.realpath(head.folder) == home()
    if not config and not is_at_home:
        # Its paths are relative to another root, where they would match by chance.
        policy = here(None)._replace(exclude=(), allow=(), block=())
        if head.repository and POLICY_FILE in head.entries:
            policy = policy.noting(
                f"The {POLICY_FILE} in {head.folder} is not used; scan from there, or use `--config`."
            )
    elif target.base:
        return for_change(target, config).unverified()
    else:
        policy = file.load(head) if _is_stored(head) and file.folder == head.folder else here(config)
    # Whoever audits a fresh clone from inside it should know what its owner has switched off.
    if not config and (loosened := loosenings(Policy(), policy._replace(allow=(), base_branch=None, trusted_hosts=()))):
        policy = policy.noting(f"{POLICY_FILE} narrows this scan: it {listed(loosened)}.")
    return policy.noting(*_misnamed(head, config))


def for_change(target: Target, config: str | None) -> Proposal:
    """The policy of the scanned repository, as the base has it."""
    file = file_for(config, target.head.folder)
    if file.folder != target.head.folder or not target.base:
        return Proposal(of_snapshot(target.head, config))
    change = proposal.of_change(file, target.head, target.base, target.base_tip)
    return change._replace(in_force=change.in_force.noting(*_misnamed(target.head, config)))


def of_snapshot(snapshot: Snapshot, config: str | None) -> Policy:
    file = file_for(config, snapshot.folder)
    policy = file.load(snapshot if file.folder == snapshot.folder else None)
    return policy.noting(*_misnamed(snapshot, config))


def _is_stored(snapshot: Snapshot) -> bool:
    """Whether it is the index or a commit, which the disk may differ from."""
    return bool(snapshot.entries) and all(entry.object_id for entry in snapshot.entries.values())


def _inside(config: str, folder: str) -> str | None:
    """Links below the folder are not followed: one that a change plants must not move the file out of the base."""
    location = os.path.abspath(config)
    parts = location.split(os.sep)
    for depth in range(1, len(parts)):
        if os.path.realpath(os.sep.join(parts[:depth]) + os.sep) == folder:
            return "/".join(parts[depth:])
    real = os.path.realpath(location).replace(os.sep, "/")
    root = folder.replace(os.sep, "/")
    return real[len(root) + 1 :] if is_within(real, root) else None


def _two_levels(folder: str) -> list[str]:
    """The folder's entries, and those of the subfolders where a plugin keeps its manifest."""
    names = _names(folder)
    holders = [name for name in names if name.endswith("plugin") or name == "hooks"]
    return [*names, *(f"{holder}/{name}" for holder in holders for name in _names(os.path.join(folder, holder)))]


def _names(folder: str) -> list[str]:
    try:
        return os.listdir(folder)
    except OSError:
        return []


def _is_package_root(path: str) -> bool:
    return locate(path) in (("skill", ""), ("plugin", ""))


def _misnamed(head: Snapshot, config: str | None) -> list[str]:
    is_misnamed = not config and _MISNAMED in head.entries and POLICY_FILE not in head.entries
    return [f"{_MISNAMED} is not read; rename it to {POLICY_FILE}."] if is_misnamed else []
