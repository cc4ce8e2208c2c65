"""Reads all that a package covers: its own files, its plugin's hooks, what they point to, and what is packed."""

import posixpath
from collections import deque
from collections.abc import Iterator
from typing import Literal, NamedTuple

from skillguard import limits
from skillguard.errors import Unreadable
from skillguard.packages.discovery import Layout, Package, member_path
from skillguard.packages.locations import PLUGIN_HOOKS, PackageType, is_ci_workflow
from skillguard.packages.references import DOCS, is_code
from skillguard.snapshot import archive
from skillguard.snapshot.tree import is_within, join

_SETTINGS = (".json", ".jsonc", ".toml")


class File(NamedTuple):
    path: str
    role: PackageType
    is_own: bool
    """False for a file elsewhere in the repository that the package only points to."""
    kind: Literal["content", "archive", "unreadable", "link-out", "link-dangling", "submodule", "path-out"] = "content"
    content: bytes = b""
    detail: str = ""
    """Why it is unreadable, or where the link or submodule points."""
    is_main: bool = False
    object_id: str = ""
    """Git's id for a file that could not be read, which still tells whether it changed."""


def read_package(layout: Layout, package: Package) -> Iterator[File]:
    budget = archive.Budget()
    is_zipped = archive.SEPARATOR in package.main_file
    for file in covered_files(layout, package, budget):
        for unpacked in _unpacked(layout, file, budget, 1):
            yield unpacked._replace(is_main=unpacked.path == package.main_file) if is_zipped else unpacked


def covered_files(layout: Layout, package: Package, budget: archive.Budget) -> Iterator[File]:
    """The covered files as the repository holds them, with archives still closed."""
    snapshot = layout.snapshot
    plugin = layout.plugin_around(package.main_file)
    folders = list(dict.fromkeys([package.folder, *([plugin.path] if plugin else []), ""]))
    own = sorted(layout.own_files(package), key=lambda path: path != package.main_file)
    pending = deque(File(path, layout.role(path), True, is_main=path == package.main_file) for path in own)
    seen = set(own)
    # Without anything outside to point to, there is no need to look for references.
    has_outside = len(snapshot.entries) > len(own) and bool(layout.shared_names)

    def cover(file: File) -> None:
        if file.path not in seen and not layout.is_excluded(file.path):
            seen.add(file.path)
            pending.append(file)

    if plugin and package.type == "skill" and (hooks := join(plugin.path, PLUGIN_HOOKS)) in snapshot.entries:
        cover(File(hooks, "plugin", False))
    while pending:
        file = pending.popleft()
        entry = snapshot.entries[file.path]
        if entry.kind == "submodule":
            yield file._replace(kind="submodule", detail=entry.object_id)
        elif entry.kind == "link":
            target = snapshot.resolve(file.path)
            if target is None:
                yield file._replace(kind="link-out", detail=snapshot.link_target(file.path))
            elif target in snapshot.entries and snapshot.entries[target].kind != "link":
                # What a link leads to is loaded under the link's name, even if it was already read under its own.
                if file.role != "file" and file.role != layout.role(target):
                    seen.discard(target)
                    pending = deque(waiting for waiting in pending if waiting.path != target)
                cover(file._replace(path=target))
            elif behind := snapshot.under(target):
                for path in behind if not is_within(file.path, target) else ():
                    cover(File(path, layout.role(path), file.is_own))
            else:
                yield file._replace(kind="link-dangling", detail=snapshot.link_target(file.path))
        else:
            try:
                budget.take_file()
                content = snapshot.read(file.path)
                budget.take_bytes(len(content))
            except Unreadable as error:
                yield file._replace(kind="unreadable", detail=str(error), object_id=entry.object_id)
                if budget.files < 0:
                    return
                continue
            yield file._replace(content=content)
            if has_outside and _leads_onward(file, content):
                for path in layout.references(file.path, _as_utf8(content), folders[not file.is_own :] or [""]):
                    if path not in seen and _may_cover(layout, package, file, content, path):
                        cover(File(path, layout.role(path), False))


def _leads_onward(file: File, content: bytes) -> bool:
    if len(content) > limits.BYTES_IN_TEXT_FILE:
        return False
    if is_code(file.path, content) or (file.role != "file" and file.path.endswith(_SETTINGS)):
        return True
    return file.is_own and (file.role != "file" or file.path.lower().endswith((*DOCS, "package.json")))


def _may_cover(layout: Layout, package: Package, source: File, content: bytes, path: str) -> bool:
    skill = layout.skill_around(path)
    if is_ci_workflow(path) or (skill and skill != package and (skill.path or path == skill.main_file)):
        return False
    # Outside code is followed through what it runs or imports, not through every file that it names.
    is_outside_code = not source.is_own and is_code(source.path, content)
    return not is_outside_code or is_code(path, b"") or "." not in posixpath.basename(path)


def _as_utf8(content: bytes) -> bytes:
    """Enough decoding to find paths: dropping the zero bytes of UTF-16 and UTF-32 leaves their ASCII."""
    return content.replace(b"\0", b"") if b"\0" in content[:8] else content


def _unpacked(layout: Layout, file: File, budget: archive.Budget, depth: int) -> Iterator[File]:
    if file.kind != "content" or not archive.is_archive(file.content):
        yield file
        return
    yield file._replace(kind="archive")
    try:
        if depth > limits.ARCHIVE_DEPTH:
            raise Unreadable(f"archives are nested more than {limits.ARCHIVE_DEPTH} deep")
        for member in archive.members(file.path, file.content, budget):
            path = member_path(file.path, member.name)
            inner = File(path, layout.role(path), file.is_own, content=member.content)
            if archive.escapes(member.name):
                yield inner._replace(kind="path-out", detail=member.name)
            if member.problem:
                yield inner._replace(kind="unreadable", detail=member.problem, content=file.content)
            elif not member.is_link:
                yield from _unpacked(layout, inner, budget, depth + 1)
            else:
                target = member.content.decode(errors="replace")
                if archive.escapes(posixpath.join(posixpath.dirname(member.name), target)):
                    yield inner._replace(kind="link-out", detail=target)
    except Unreadable as error:
        yield file._replace(kind="unreadable", detail=str(error))
