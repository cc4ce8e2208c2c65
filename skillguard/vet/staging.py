"""A private copy of a source, so that what is scanned and what is installed are the same bytes.

Each file is stored under its hash. No name or link from the source reaches the disk here, and no agent can load it.
"""

import contextlib
import hashlib
import os
import posixpath
import stat
import tempfile
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from skillguard import limits
from skillguard.durable import remove_tree
from skillguard.errors import Unreadable
from skillguard.git import Repository
from skillguard.packages.discovery import Layout
from skillguard.snapshot import archive, sources
from skillguard.snapshot.tree import Entry, Snapshot, is_within, join

# A source may hold many packages, each of which has its own limits.
_MOST_FILES = 10 * limits.FILES_IN_PACKAGE
_MOST_BYTES = 8 * limits.BYTES_IN_PACKAGE


class Problem(NamedTuple):
    """Why a file, or with an empty path the whole source, could not be had as its author has it."""

    path: str
    message: str


class Staged(Snapshot):
    """Object ids are SHA-256 hashes of the content, and `folder` holds one file for each."""

    def read(self, path: str, limit: int = limits.BYTES_IN_PACKAGE) -> bytes:
        entry = self.entries[path]
        if entry.kind in ("unreadable", "submodule"):
            raise Unreadable(entry.problem or "it is a submodule")
        with open(os.path.join(self.folder, entry.object_id), "rb") as file:
            if os.fstat(file.fileno()).st_size > limit:
                raise Unreadable(f"it is larger than {limit // limits.MIB} MiB")
            return file.read()

    def beginnings(self, paths: Sequence[str], length: int) -> Iterator[tuple[str, bytes]]:
        for path in paths:
            if self.entries[path].kind == "file":
                with open(os.path.join(self.folder, self.entries[path].object_id), "rb") as file:
                    yield path, file.read(length)


@contextlib.contextmanager
def workspace() -> Iterator[str]:
    folder = tempfile.mkdtemp(prefix="skillguard-")
    try:
        yield folder
    finally:
        remove_tree(folder)


class Stage:
    """Collects a source. Its methods raise Unreadable when the source as a whole cannot be had."""

    def __init__(self, folder: str) -> None:
        self.entries: dict[str, Entry] = {}
        self.executables: set[str] = set()
        self.problems: list[Problem] = []
        self.folder = folder
        self._bytes = 0

    def snapshot(self, roots: Sequence[str] = ("",)) -> Staged:
        return Staged(dict(self.entries), self.folder, roots=roots)

    def layout(self, roots: Sequence[str] = ("",)) -> Layout:
        """The packages as the scan will find them."""
        layout = Layout(self.snapshot(roots), lambda _: False)
        layout.open_archives(layout.snapshot.paths)
        return layout

    def add(self, path: str, content: bytes, *, is_link: bool = False, is_executable: bool = False) -> None:
        self._bytes += len(content)
        if self._bytes > _MOST_BYTES:
            raise Unreadable(f"it is larger than {_MOST_BYTES // limits.MIB:,} MiB; vet the skill's own folder")
        digest = hashlib.sha256(content).hexdigest()
        with contextlib.suppress(FileExistsError), open(os.path.join(self.folder, digest), "xb") as file:
            file.write(content)
        self._put(path, Entry("link" if is_link else "file", digest), is_executable)

    def add_from_disk(self, location: str, at: str) -> None:
        """A folder or a file. `location` itself may be a link; links below it are kept as links."""
        parent, name = os.path.split(location)
        listing = sources.of_folders(parent, [name])
        for path in listing.paths:
            is_executable = False
            with contextlib.suppress(OSError):
                is_executable = os.name != "nt" and bool(os.stat(os.path.join(parent, path)).st_mode & stat.S_IXUSR)
            self._copy(listing, path, (at + path[len(name) :]).lstrip("/"), is_executable)

    def add_commit(self, repository: Repository, commit: str) -> None:
        listing = sources.of_commit(repository, commit)
        for path, mode, _ in repository.tree(commit):
            if self._is_acceptable(path, path, ""):
                self._copy(listing, path, path, mode == "100755")

    def add_archive(self, name: str, content: bytes, at: str = "") -> None:
        for member in archive.members(name, content, archive.Budget()):
            inside = posixpath.normpath(member.name.replace("\\", "/"))
            path = join(at, inside)
            # Finder adds the first to every zip that it makes; the second is a repository's history.
            is_by_product = not {"__MACOSX", ".git"}.isdisjoint(inside.split("/"))
            if not self._is_acceptable(member.name, path, at) or is_by_product:
                continue
            if member.problem:
                self._put(path, Entry("unreadable", problem=member.problem))
            else:
                self.add(path, member.content, is_link=member.is_link, is_executable=member.is_executable)

    def unpack_zipped_skills(self) -> None:
        """A zipped skill becomes a folder with the archive's name, since it is installed unpacked."""
        for _ in range(limits.ARCHIVE_DEPTH):
            layout = self.layout()
            holders = {archive.outer_path(package.main_file) for package in layout.packages if package.type == "skill"}
            zipped = [
                path for path in sorted(holders & self.entries.keys()) if path.lower().endswith((".zip", ".skill"))
            ]
            for path in zipped:
                with contextlib.suppress(Unreadable):  # It stays as it is, and the scan reports it.
                    self._unpack_in_place(path, layout.snapshot.read(path))
            if not zipped:
                return

    def copy_linked_files(self, roots: Sequence[str] = ("",)) -> None:
        """A link is installed as a copy of what it leads to, so that is how it is scanned, under the link's name."""
        layout = self.layout(roots)
        for link in layout.links:
            target = layout.snapshot.resolve(link)
            if target is not None and (target in self.entries or layout.skill_around(link)):
                self._copy_target(layout.snapshot, link, target, (link,))

    def _copy_target(self, tree: Snapshot, path: str, target: str, followed: tuple[str, ...]) -> None:
        if target in tree.entries:
            if tree.entries[target].kind != "link":
                self._put(path, tree.entries[target], target in self.executables)
            return
        is_loop = any(is_within(link, target) for link in followed) or len(followed) > limits.LINK_HOPS
        if is_loop or not tree.under(target):
            return
        self.entries.pop(path, None)
        for behind in tree.under(target):
            self._bytes += limits.KIB  # Links to folders of links multiply, even where they end in no file.
            if self._bytes > _MOST_BYTES:
                raise Unreadable("its links lead to too many files")
            copy = path + behind[len(target) :]
            if (onward := tree.resolve(behind)) is None:
                self._put(copy, Entry("unreadable", problem="it is a link that leads out of the source"))
            else:
                self._copy_target(tree, copy, onward, (*followed, behind))

    def _unpack_in_place(self, path: str, content: bytes) -> None:
        if not archive.is_archive(content):
            return
        del self.entries[path]
        try:
            self.add_archive(path, content, path)
        except Unreadable as error:
            self.problems.append(Problem(path, str(error)))

    def _is_acceptable(self, name: str, path: str, container: str) -> bool:
        if archive.escapes(name) or ".." in name.split("/") or name.strip("./") == "":
            self.problems.append(
                Problem(container, f"the name '{name}' leads out of the folder that it is unpacked in")
            )
            return False
        if path in self.entries:
            self.problems.append(Problem(path, "the source holds two files with this name"))
        return path not in self.entries

    def _copy(self, listing: Snapshot, path: str, to: str, is_executable: bool) -> None:
        entry = listing.entries[path]
        try:
            content = listing.read(path)
        except Unreadable as error:
            self._put(to, entry if entry.kind == "submodule" else Entry("unreadable", problem=str(error)))
        else:
            self.add(to, content, is_link=entry.kind == "link", is_executable=is_executable and entry.kind == "file")

    def _put(self, path: str, entry: Entry, is_executable: bool = False) -> None:
        if len(self.entries) >= _MOST_FILES:
            raise Unreadable(f"it holds more than {_MOST_FILES:,} files; vet the skill's own folder")
        if archive.SEPARATOR in path:
            path = path.replace(archive.SEPARATOR, "%21/")
            self.problems.append(Problem(path, "a folder's name ends in '!', which the scan takes for an archive"))
        self.entries[path] = entry
        if is_executable:
            self.executables.add(path)
