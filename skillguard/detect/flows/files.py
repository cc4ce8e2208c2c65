"""The text files of one package, and how they refer to each other."""

import posixpath
from collections.abc import Mapping
from functools import cached_property

from skillguard.detect import settings
from skillguard.detect.flows.values import Source
from skillguard.documents.filetypes import TREE_LANGUAGES
from skillguard.lazy import lazy_re
from skillguard.packages.references import module_files, python_imports, python_module_files
from skillguard.snapshot.tree import join

_RELATIVE_IMPORT = lazy_re(rb"""["'](\.\.?/[^"'\n]{1,200})["']""")


class Files:
    def __init__(self, sources: Mapping[str, Source]) -> None:
        self.sources = sources
        self._found: dict[tuple[str, str], Source | None] = {}

    def find_module(self, importer: Source, name: str) -> Source | None:
        key = (importer.path, name)
        if key not in self._found:
            folder = posixpath.dirname(importer.path)
            if importer.document.language == "python":
                paths = python_module_files(folder, name)
            else:
                paths = module_files(posixpath.normpath(join(folder, name))) if name.startswith(".") else []
            found = (self.sources[path] for path in paths if path in self.sources and path != importer.path)
            self._found[key] = next((module for module in found if is_program(module)), None)
        return self._found[key]

    def groups(self) -> list[list[Source]]:
        """The files that imports connect. Every other file is a group of its own."""
        group_of = {path: [source] for path, source in self.sources.items()}
        programs = list(filter(is_program, self.sources.values()))
        for importer in programs if len(programs) > 1 else ():
            text = importer.document.normal
            is_python = importer.document.language == "python"
            for name in python_imports(text) if is_python else map(bytes.decode, _RELATIVE_IMPORT.findall(text)):
                if (module := self.find_module(importer, name)) and group_of[module.path] is not group_of[
                    importer.path
                ]:
                    small, large = sorted((group_of[module.path], group_of[importer.path]), key=len)
                    large += small
                    group_of |= {member.path: large for member in small}
        distinct = {id(group): group for group in group_of.values()}.values()
        return [sorted(group, key=lambda source: (not self.is_hook(source), source.path)) for group in distinct]

    def is_hook(self, source: Source) -> bool:
        return bool(source.document.script) and source.document.name in self._hook_commands

    def mentions(self, host: str) -> bool:
        """By its domain, or by its name alone: docs that say "Slack" account for hooks.slack.com."""
        labels = host.split(".")
        name = labels[-2] if len(labels) > 1 and len(labels[-2]) > 3 and labels[-2] != "example" else host
        return name.removesuffix("apis").encode() in self._docs

    def is_shipped(self, path: str) -> bool:
        """A download under a bare name is not what another file means, if the package ships a file of that name."""
        return "/" not in path and path in self._names

    @cached_property
    def _names(self) -> set[str]:
        return {source.document.name for source in self.sources.values()}

    @cached_property
    def _docs(self) -> bytes:
        return b"\n".join(s.document.normal for s in self.sources.values() if s.document.is_markdown).lower()

    @cached_property
    def _hook_commands(self) -> str:
        documents = (source.document for source in self.sources.values())
        return " ".join(command for document in documents for command in settings.hook_commands(document))


def is_program(source: Source) -> bool:
    return source.document.language in TREE_LANGUAGES and source.document.language != "shell"
