"""Finds the packages in a snapshot."""

import json
import posixpath
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from skillguard import limits
from skillguard.errors import Unreadable
from skillguard.packages.locations import (
    PLUGIN_HOOKS,
    PLUGIN_PARTS,
    PackageType,
    is_ci_workflow,
    is_in_agent_folder,
    locate,
)
from skillguard.packages.references import names_of, referenced
from skillguard.snapshot import archive
from skillguard.snapshot.archive import member_path
from skillguard.snapshot.tree import Snapshot, is_within, join

_PLUGIN_FOLDERS: dict[str, PackageType] = {"commands": "command", "agents": "subagent"}
_PLUGIN_SETTINGS = ("hooks", "mcpServers", "lspServers")


class Package(NamedTuple):
    path: str
    """A folder ("" for the root) or a single file."""
    type: PackageType
    main_file: str

    @property
    def is_folder(self) -> bool:
        return self.path != self.main_file

    @property
    def folder(self) -> str:
        return self.path if self.is_folder else posixpath.dirname(self.path)


class Layout:
    """The packages of one snapshot, and which of them owns each file."""

    def __init__(self, snapshot: Snapshot, is_excluded: Callable[[str], bool]) -> None:
        self.snapshot = snapshot
        self.is_excluded = is_excluded
        self.skills: dict[str, Package] = {}
        self.plugins: dict[str, Package] = {}
        self.single_files: dict[str, Package] = {}
        self.links = sorted(snapshot.links)
        self._zipped: list[Package] = []
        self.roles: dict[str, PackageType] = {}
        """The files that an agent loads by themselves, also through a link or a plugin's manifest."""
        self._references: dict[tuple[str, ...], list[str]] = {}
        self._manifests: dict[str, dict[str, object]] = {}
        self._discover()

    @property
    def packages(self) -> list[Package]:
        return sorted([*self.skills.values(), *self.plugins.values(), *self.single_files.values(), *self._zipped])

    @cached_property
    def shared_names(self) -> set[bytes]:
        """The names of the files that several packages can cover: those outside every skill's folder."""
        inside = {path for folder in self.skills if folder for path in self.snapshot.under(folder)}
        return names_of(self.snapshot.entries.keys() - inside)

    def references(self, path: str, content: bytes, folders: list[str]) -> list[str]:
        # A shared file is asked about by every package that covers it.
        key = (path, *folders)
        if key not in self._references:
            self._references[key] = list(referenced(self.snapshot, path, content, folders, self.shared_names))
        return self._references[key]

    def role(self, path: str) -> PackageType:
        """How an agent would load a file, also one that lies inside another package."""
        if path in self.roles:
            return self.roles[path]
        located = locate(path)
        return located[0] if located else "file"

    def skill_around(self, path: str) -> Package | None:
        return _innermost(self.skills, path)

    def plugin_around(self, path: str) -> Package | None:
        return _innermost(self.plugins, path)

    def hooks_of(self, plugin: Package) -> list[str]:
        usual = join(plugin.path, PLUGIN_HOOKS)
        return [*([usual] if usual in self.snapshot.entries else []), *self._declared(plugin.path, ["hooks"])]

    def owner(self, path: str) -> Package | None:
        if path in self.single_files:
            return self.single_files[path]
        owner = self.skill_around(path)
        plugin = self.plugin_around(path)
        if plugin and (not owner or len(plugin.path) > len(owner.path)) and self._is_plugin_part(plugin, path):
            return plugin
        return owner

    def own_files(self, package: Package) -> list[str]:
        if archive.is_member(package.main_file) or not package.is_folder:
            return [archive.outer_path(package.main_file)]
        paths = (path for path in self.snapshot.under(package.path) if not is_ci_workflow(path))
        if package.type == "skill":
            owned = (path for path in paths if self.skill_around(path) == package)
        elif self.skill_around(package.main_file):
            owned = (path for path in paths if any(is_within(path, join(package.path, p)) for p in PLUGIN_PARTS))
        else:
            owned = (path for path in paths if self.owner(path) == package)
        return [path for path in owned if not self.is_excluded(path)]

    def open_archives(self, paths: Iterable[str]) -> None:
        """Find the skills in those of `paths` that are archives. Not done by default, as it means reading them."""
        for path in paths:
            is_zip = path.lower().endswith((".zip", ".skill"))
            if is_zip and path in self.snapshot.entries and not self.skill_around(path) and not self.is_excluded(path):
                self._open(path)

    def add_named_file(self, path: str) -> None:
        """A file that the user names is scanned even if no agent would load it."""
        if self.owner(path) or any(archive.outer_path(package.main_file) == path for package in self._zipped):
            return
        if not self._open(path):
            self.single_files[path] = Package(path, "file", path)

    def _open(self, path: str) -> bool:
        try:
            main_files = sorted(set(_zipped_skills(path, self.snapshot.read(path), archive.Budget(), 1)))
        except Unreadable:
            main_files = []
        self._zipped += [Package(posixpath.dirname(main).removesuffix("!"), "skill", main) for main in main_files]
        if not main_files and path.lower().endswith(".skill"):
            self._zipped.append(Package(path, "skill", path))
            return True
        return bool(main_files)

    def _discover(self) -> None:
        loose: dict[str, PackageType] = {}
        for path, loaded_as in self._loadable_paths():
            located = locate(loaded_as)
            if not located or self.is_excluded(path):
                continue
            kind, folder = located
            if kind == "skill":
                if path == loaded_as:
                    self.skills.setdefault(folder, Package(folder, kind, path))
            elif kind == "plugin":
                if path == loaded_as and (folder not in self.plugins or path.endswith("plugin.json")):
                    self.plugins[folder] = Package(folder, kind, path)
            else:
                loose.setdefault(path, kind)
        for folder in sorted({*self.plugins, *self.snapshot.roots}):
            for path, kind in self._plugin_components(folder):
                loose.setdefault(path, kind)
        for path in filter(self._is_lost_skill, self.links):
            loose[path] = "skill"
        self.roles = loose
        for path, kind in loose.items():
            skill = self.skill_around(path)
            if not skill or not skill.path:
                self.single_files[path] = Package(path, kind, path)
        for folder in self.plugins:
            self.roles |= dict.fromkeys(self._declared(folder, _PLUGIN_SETTINGS), "plugin")
        # A folder that cannot be listed may hold any package.
        for path, entry in self.snapshot.special.items():
            if entry.may_be_folder and not self.owner(path) and not self.is_excluded(path):
                self.single_files[path] = Package(path, "file", path)

    def _loadable_paths(self) -> Iterator[tuple[str, str]]:
        """Each path, with the name under which an agent sees it: they differ behind a linked folder."""
        yield from zip(self.snapshot.paths, self.snapshot.paths, strict=True)
        for link in filter(is_in_agent_folder, self.links):
            if target := self.snapshot.resolve(link):
                yield from ((path, link + path[len(target) :]) for path in self.snapshot.under(target))

    def _is_lost_skill(self, link: str) -> bool:
        """A link in an agent's skills folder that leads out of the tree."""
        in_skills_folder = is_in_agent_folder(link) and "skills" in link.split("/")[-2:]
        return in_skills_folder and not self.is_excluded(link) and self.snapshot.resolve(link) is None

    def _plugin_components(self, folder: str) -> Iterator[tuple[str, PackageType]]:
        manifest = self._manifest(folder)
        for key, kind in _PLUGIN_FOLDERS.items():
            declared = manifest.get(key)
            for location in [key, *(declared if isinstance(declared, list) else [declared])]:
                if not isinstance(location, str):
                    continue
                start = posixpath.normpath(join(folder, location))
                for path in [start] if start in self.snapshot.entries else self.snapshot.under(start):
                    is_loaded = path.endswith((".md", ".toml")) and not path.lower().endswith("/readme.md")
                    if is_loaded and not self.is_excluded(path) and not path.lower().endswith("/skill.md"):
                        yield path, kind

    def _declared(self, folder: str, keys: Iterable[str]) -> list[str]:
        """The files that a plugin's manifest names under these keys."""
        values = map(self._manifest(folder).get, keys)
        names = (name for value in values for name in (value if isinstance(value, list) else [value]))
        paths = (posixpath.normpath(join(folder, name)) for name in names if isinstance(name, str))
        return [path for path in paths if path in self.snapshot.entries]

    def _manifest(self, folder: str) -> dict[str, object]:
        if folder not in self._manifests:
            self._manifests[folder] = self._read_manifest(folder)
        return self._manifests[folder]

    def _read_manifest(self, folder: str) -> dict[str, object]:
        plugin = self.plugins.get(folder)
        if not plugin or plugin.main_file.endswith(PLUGIN_HOOKS):
            return {}
        try:
            manifest = json.loads(self.snapshot.read(plugin.main_file, limits.MIB))
        except (Unreadable, ValueError, RecursionError):
            return {}
        return manifest if isinstance(manifest, dict) else {}

    def _is_plugin_part(self, plugin: Package, path: str) -> bool:
        is_repository = not plugin.path
        return not is_repository or any(is_within(path, part) for part in PLUGIN_PARTS)


def _innermost(folders: dict[str, Package], path: str) -> Package | None:
    while path:
        path = path.rpartition("/")[0]
        if path in folders:
            return folders[path]
    return None


def _zipped_skills(path: str, content: bytes, budget: archive.Budget, depth: int) -> Iterator[str]:
    if not archive.is_archive(content) or depth > limits.ARCHIVE_DEPTH:
        return
    names = archive.zip_names(content)
    yield from (member_path(path, name) for name in names if _is_skill_file(name))
    if names and (any(map(_is_skill_file, names)) or not any(n.lower().endswith((".zip", ".skill")) for n in names)):
        return
    for member in archive.members(path, content, budget):
        if _is_skill_file(member.name):
            yield member_path(path, member.name)
        else:
            yield from _zipped_skills(member_path(path, member.name), member.content, budget, depth + 1)


def _is_skill_file(name: str) -> bool:
    return name.replace("\\", "/").rpartition("/")[2].lower() == "skill.md"
