"""What a scan looks at: a head, perhaps a base, and the paths that the user named."""

import os
from collections.abc import Sequence
from typing import Literal, NamedTuple

from skillguard.errors import SkillguardError
from skillguard.git import Repository
from skillguard.snapshot import sources
from skillguard.snapshot.tree import Snapshot, is_within


class Target(NamedTuple):
    head: Snapshot
    base: Snapshot | None = None
    scopes: tuple[str, ...] = ("",)
    """Only packages at, below or around these paths are reported."""
    include_untouched: bool = False
    gated_paths: frozenset[str] | None = None
    """If set, only packages that cover these paths count as touched."""
    when_untouched: Literal["pass", "show", "gate"] = "pass"
    """If the change touches no package: report nothing, show what exists, or gate everything as new."""
    notices: tuple[str, ...] = ()


def audit(paths: Sequence[str]) -> Target:
    """Files on disk, with nothing to compare them with."""
    for path in paths:
        if not os.path.exists(path):
            raise SkillguardError(f"'{path}' does not exist; check the path")
    repository = Repository.around(paths[0])
    if repository and all(is_within(_relative(path, repository.root), "") for path in paths):
        scopes = tuple(_relative(path, repository.root) for path in paths)
        try:
            return Target(sources.of_working_files(repository, scopes), scopes=scopes)
        except SkillguardError:
            pass  # Git is optional for an audit; without it, ignored files are scanned too.
    here = os.getcwd()
    scopes = tuple(_relative(path, here, follow_links=False) for path in paths)
    # A skill's main file stands for its folder, as it does in a repository.
    roots = [s.rpartition("/")[0] if s.rpartition("/")[2].lower() == "skill.md" else s for s in scopes]
    return Target(sources.of_folders(here, roots), scopes=scopes)


def change(paths: Sequence[str], base: str | None, head: str | None, staged: bool) -> Target:
    """A commit, the index or the working tree, against its merge base with `base`."""
    repository = repository_around(paths[0])
    head_commit = repository.commit(head) if head else None
    if head_commit:
        snapshot = sources.of_commit(repository, head_commit)
    else:
        snapshot = sources.of_index(repository) if staged else sources.of_working_tree(repository)
    earlier = None
    if base is not None:
        heads = [head_commit] if head_commit else ["HEAD", *repository.merging()]
        earlier = sources.of_commit(repository, merge_base(repository, base, heads))
    return Target(snapshot, earlier, scopes_in(repository, paths, snapshot, earlier))


def repository_around(path: str) -> Repository:
    if repository := Repository.around(path):
        return repository
    raise SkillguardError(f"'{path}' is not in a git repository; run this in one, or audit with `skillguard scan PATH`")


def merge_base(repository: Repository, base: str, heads: Sequence[str]) -> str:
    if commit := repository.merge_base(base, *heads):
        return commit
    for revision in (base, *heads):
        repository.commit(revision)
    if repository.is_shallow():
        raise SkillguardError(f"this shallow clone lacks the merge base with '{base}'; run `git fetch --unshallow`")
    raise SkillguardError(f"'{base}' shares no history with the head; name the branch that the change is based on")


def scopes_in(repository: Repository, paths: Sequence[str], *sides: Snapshot | None) -> tuple[str, ...]:
    scopes = tuple(_relative(path, repository.root) for path in paths)
    for path, scope in zip(paths, scopes, strict=True):
        if not is_within(scope, ""):
            raise SkillguardError(f"'{path}' is outside the repository at {repository.root}; scan it on its own")
        if not any(side and side.exists(scope) for side in sides):
            raise SkillguardError(f"'{path}' exists on neither side of the change, or git ignores it; check the path")
    return scopes


def _relative(path: str, folder: str, follow_links: bool = True) -> str:
    location = os.path.realpath(path) if follow_links else os.path.abspath(path)
    try:
        relative = os.path.relpath(location, folder)
    except ValueError as error:
        raise SkillguardError(f"'{path}' is on another drive; run skillguard from that drive") from error
    return "" if relative == "." else relative.replace(os.sep, "/")
