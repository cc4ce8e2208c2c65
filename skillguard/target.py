"""What a scan looks at: a head, perhaps a base, and the paths that the user named."""

import os
from collections.abc import Sequence
from typing import Literal, NamedTuple

from skillguard.errors import SkillguardError
from skillguard.git import Repository
from skillguard.snapshot import sources
from skillguard.snapshot.tree import Snapshot, is_within

_USUAL_BASES = ("refs/remotes/origin/HEAD", "main", "master", "origin/main", "origin/master")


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
    base_tip: Snapshot | None = None
    """The base branch as it is now, if it has moved on from `base`. The policy comes from there."""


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
    head_commit = repository.commit(head) if head is not None else None
    if head_commit:
        snapshot = sources.of_commit(repository, head_commit)
    else:
        snapshot = sources.of_index(repository) if staged else sources.of_working_tree(repository)
    if base is None:
        return Target(snapshot, scopes=scopes_in(repository, paths, snapshot))
    heads = [head_commit] if head_commit else ["HEAD", *repository.merging()]
    compared = against(repository, snapshot, merge_base(repository, base, heads), repository.commit(base))
    return compared._replace(scopes=scopes_in(repository, paths, snapshot, compared.base))


def against(repository: Repository, head: Snapshot, fork_point: str, base_tip: str) -> Target:
    tip = sources.of_commit(repository, base_tip) if base_tip != fork_point else None
    return Target(head, sources.of_commit(repository, fork_point), base_tip=tip)


def with_merged(target: Target, brought: str | None) -> Target:
    """For a push: what the base branch changed up to `brought`, a commit in the head's history, is not new."""
    repository, base = target.head.repository, target.base
    if not brought or not repository or not base or not base.commit:
        return target
    shared = repository.merge_base(brought, base.commit)
    if shared in (None, brought):
        return target
    upstream = sources.of_commit(repository, brought)
    changed = upstream.changed_since(sources.of_commit(repository, shared))
    entries = {path: entry for path, entry in base.entries.items() if path not in changed}
    entries |= {path: entry for path, entry in upstream.entries.items() if path in changed}
    return target._replace(base=Snapshot(entries, base.folder, repository, commit=base.commit))


def published_base(repository: Repository, remote: str, base_branch: str | None, head: str) -> str | None:
    """The last commit in `head` that the remote's base branch has too."""
    branches = (f"refs/remotes/{remote}/{name}" for name in (base_branch, "HEAD", "main", "master") if name)
    return next(filter(None, (repository.merge_base(branch, head) for branch in branches)), None)


def next_commit(repository: Repository, index: Snapshot, base_branch: str | None) -> Target:
    """The packages that the staged files touch, against the base branch."""
    last = sources.of_commit(repository, repository.find_commit("HEAD"))
    branch, fork_point = _usual_base(repository, base_branch) if last.commit else ("", None)
    earlier = last if fork_point in (None, last.commit) else sources.of_commit(repository, fork_point)
    gated_paths = frozenset(index.changed_since(last))
    return Target(index, earlier, gated_paths=gated_paths, notices=_not_found(base_branch, branch))


def work_in_progress(repository: Repository, base_branch: str | None) -> Target:
    """The working tree, against the base branch or else the last commit."""
    head = sources.of_working_tree(repository)
    branch, fork_point = _usual_base(repository, base_branch)
    if fork_point:
        target = against(repository, head, fork_point, repository.commit(branch))
        return target._replace(when_untouched="show", notices=_not_found(base_branch, branch))
    return Target(head, sources.of_commit(repository, repository.find_commit("HEAD")), when_untouched="gate")


def _usual_base(repository: Repository, base_branch: str | None) -> tuple[str, str | None]:
    """The base branch and the merge base with it, counting what a merge in progress brings in."""
    heads = ["HEAD", *repository.merging()]
    # By their full names, so that a policy cannot name HEAD or another revision.
    named = (f"refs/remotes/origin/{base_branch}", f"refs/heads/{base_branch}", f"refs/remotes/{base_branch}")
    for branch in (*(named if base_branch else ()), *_USUAL_BASES):
        if fork_point := repository.merge_base(branch, *heads):
            # A local main is often behind the remote one that a branch was made from.
            remote = repository.merge_base(f"origin/{branch}", *heads) if branch in ("main", "master") else None
            if remote and remote != fork_point and repository.merge_base(remote, fork_point) == fork_point:
                return f"origin/{branch}", remote
            return branch, fork_point
    return "", None


def _not_found(base_branch: str | None, used: str) -> tuple[str, ...]:
    if not base_branch or not used or f"/{used}".endswith(f"/{base_branch}"):
        return ()
    return (f"The policy's base_branch, '{base_branch}', is no branch here, so {used} is the base.",)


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
