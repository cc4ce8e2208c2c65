"""Snapshots of folders, the working tree, the index and commits."""

import os
import stat
from collections.abc import Container, Iterable, Sequence

from skillguard.git import Repository, TreeRow
from skillguard.snapshot.tree import Entry, Snapshot, is_within, join

_FILE = Entry("file")
_JUNCTION = 0xA0000003
"""Windows' other kind of link, which looks like a folder."""


def of_folders(folder: str, roots: Sequence[str] = ("",)) -> Snapshot:
    """Everything at or below `roots`, whatever git would make of it."""
    entries: dict[str, Entry] = {}
    for root in roots:
        _walk(folder, root, entries, follow=True)
    return Snapshot(entries, folder, roots=roots)


def of_working_files(repository: Repository, named: Sequence[str] = ()) -> Snapshot:
    """What is on disk, less what git ignores. A path that the user named is read even if it is ignored."""
    ignored = set(repository.ignored())
    entries: dict[str, Entry] = {}
    _walk(repository.root, "", entries, skip=ignored)
    for path in named:
        if any(is_within(path, folder) for folder in ignored):
            _walk(repository.root, path, entries)
            ignored = {other for other in ignored if not is_within(other, path)}
    if ".gitmodules" in entries:
        entries |= {path: entry for path, entry in _entries(repository.index()).items() if entry.kind == "submodule"}
    return Snapshot(entries, repository.root, repository, ignored=len(ignored))


def of_working_tree(repository: Repository) -> Snapshot:
    """The working tree as git would commit it: unmodified files come from the index, so they compare by id."""
    entries = _entries(repository.index())
    for row in repository.modified_or_untracked():
        path = row.rstrip("/")
        if path in entries and entries[path].kind == "submodule":
            continue
        entries.pop(path, None)
        parent = os.path.normpath(os.path.join(repository.root, os.path.dirname(path)))
        if os.path.realpath(parent) == parent and os.path.lexists(os.path.join(repository.root, path)):
            _walk(repository.root, path, entries)
    return Snapshot(entries, repository.root, repository, ignored=len(repository.ignored()))


def of_index(repository: Repository) -> Snapshot:
    return Snapshot(_entries(repository.index()), repository.root, repository)


def of_commit(repository: Repository, commit: str | None) -> Snapshot:
    """None stands for the empty tree before a first commit."""
    return Snapshot(_entries(repository.tree(commit)) if commit else {}, repository.root, repository, commit=commit)


def _entries(rows: Iterable[TreeRow]) -> dict[str, Entry]:
    return {
        path: Entry("link" if mode == "120000" else "submodule" if mode == "160000" else "file", object_id)
        for path, mode, object_id in rows
    }


def _walk(folder: str, start: str, entries: dict[str, Entry], skip: Container[str] = (), follow: bool = False) -> None:
    """`follow` applies to `start` alone: a link that the user names is what they mean to scan."""
    pending = [start]
    while pending:
        path = pending.pop()
        location = os.path.join(folder, path)
        try:
            status = os.stat(location, follow_symlinks=follow and path == start)
            mode = stat.S_IFLNK if getattr(status, "st_reparse_tag", 0) == _JUNCTION else status.st_mode
            if stat.S_ISDIR(mode):
                with os.scandir(location) as children:
                    for child in children:
                        child_path = join(path, child.name)
                        if child_path in skip or (child.name == ".git" and _is_git_data(child)):
                            continue
                        if child.is_file(follow_symlinks=False):
                            entries[child_path] = _FILE
                        else:
                            pending.append(child_path)
            elif stat.S_ISLNK(mode):
                entries[path] = Entry("link")
            else:
                entries[path] = _FILE if stat.S_ISREG(mode) else Entry("unreadable", problem="it is not a regular file")
        except OSError as error:
            entries[path] = Entry("unreadable", problem=f"it cannot be opened ({error.strerror})", may_be_folder=True)


def _is_git_data(entry: "os.DirEntry[str]") -> bool:
    """A folder that is merely named .git is scanned like any other."""
    if entry.is_dir(follow_symlinks=False):
        return all(os.path.exists(os.path.join(entry.path, name)) for name in ("HEAD", "objects", "refs"))
    if not entry.is_file(follow_symlinks=False):
        return False
    with open(entry.path, "rb") as file:
        pointer = file.read(4096)
    return pointer.startswith(b"gitdir: ") and b"\n" not in pointer.rstrip()
