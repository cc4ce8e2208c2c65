"""Follows the code of a package, file by file and then across files."""

import posixpath
import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from skillguard.detect import settings
from skillguard.detect.flows import lines, triage
from skillguard.detect.flows.engine import UPLOAD_RULE, Endpoints, Engine, OutOfBudget
from skillguard.detect.flows.shell import Shell
from skillguard.detect.flows.values import Site, Source, Value
from skillguard.detect.hit import Hit
from skillguard.detect.links import hosts_in, is_local
from skillguard.detect.patterns import PatternMatcher
from skillguard.detect.places import Placer
from skillguard.documents.document import Code, Document
from skillguard.documents.filetypes import TREE_LANGUAGES
from skillguard.packages.references import module_files, python_imports, python_module_files
from skillguard.rules.catalog import Catalog
from skillguard.snapshot.tree import join

if TYPE_CHECKING:
    from skillguard.detect.flows.program import Program

__all__ = ["Source", "Tracer"]

_RELATIVE_IMPORT = re.compile(rb"""(?:from|require|import)[ (]*+["'](\.[^"'\n]{1,200})["']""")
_MOST_SAVED_FILES = 1000
_MOST_MODULES = 200


class _Trace(NamedTuple):
    hits: list[tuple[Source, Hit]]
    disk: dict[str, Value]


class _Package:
    """The text files of one package, and how they refer to each other."""

    def __init__(self, sources: Mapping[str, Source]) -> None:
        self.sources = sources
        self._imports: dict[str, list[Source]] = {}

    def find_module(self, importer: Source, name: str) -> Source | None:
        folder = posixpath.dirname(importer.path)
        if importer.document.language == "python" or "/" not in name:
            paths = python_module_files(folder, name) if name.strip(".") else []
        else:
            paths = module_files(posixpath.normpath(join(folder, name)))
        return next((self.sources[path] for path in paths if path in self.sources and path != importer.path), None)

    def with_imports(self, source: Source) -> list[Source]:
        found = {source.path: source}
        pending = [source]
        for importer in pending:
            if importer.path not in self._imports:
                text = importer.document.normal
                is_python = importer.document.language == "python"
                names = python_imports(text) if is_python else (n.decode() for n in _RELATIVE_IMPORT.findall(text))
                self._imports[importer.path] = [m for name in names if (m := self.find_module(importer, name))]
            for module in self._imports[importer.path]:
                if module.path not in found and len(found) < _MOST_MODULES:
                    found[module.path] = module
                    pending.append(module)
        return pending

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


class Tracer:
    def __init__(self, catalog: Catalog, matcher: PatternMatcher) -> None:
        self._catalog = catalog
        self._matcher = matcher
        self._endpoints = Endpoints(catalog)
        self._traces: dict[tuple[object, ...], _Trace] = {}
        self._signs_seen: dict[tuple[int, str], bool] = {}

    def forget(self) -> None:
        self._traces.clear()
        self._signs_seen.clear()

    def trace_alone(self, document: Document, is_hook: bool) -> list[Hit]:
        source = Source("", document, Placer(document))
        return [hit for _, hit in self._trace(source, _Package({}), is_hook, {}).hits if hit.rule != UPLOAD_RULE]

    def trace_package(self, sources: Mapping[str, Source]) -> dict[str, list[Hit]]:
        package = _Package(sources)
        traces = {}
        for path, source in sources.items():
            if involved := self._involved(source, package):
                key = (*involved, package.is_hook(source))
                if key not in self._traces:
                    self._traces[key] = self._trace(source, package, package.is_hook(source), {})
                traces[path] = self._traces[key]
        found = [pair for trace in traces.values() for pair in trace.hits]
        for source, disk in _left_for_others(package, traces):
            found += self._trace(source, package, False, disk).hits
        by_path: dict[str, list[Hit]] = {}
        for source, hit in found:
            if hit.rule != UPLOAD_RULE or not package.mentions(hit.evidence):
                by_path.setdefault(source.path, []).append(hit)
        return by_path

    def _involved(self, source: Source, package: _Package) -> list[Source]:
        """The files that following this one would read; none if it is not worth following."""
        document = source.document
        if document.is_markdown or document.language == "shell":
            return [source]
        if not document.script:
            return []
        if document.language not in TREE_LANGUAGES:
            return [source] if self._endpoints.has_any_sink(document.normal) else []
        involved = package.with_imports(source)
        signs = triage.Signs([other.document.normal for other in involved], self._signs_seen)
        is_undisclosed = "network" in signs and any(
            not is_local(host) and not package.mentions(host) for host in hosts_in(document.normal)
        )
        is_notable = triage.is_notable_program(signs, package.is_hook(source), is_undisclosed)
        saves = triage.may_save_a_download(triage.Signs([document.normal], self._signs_seen))
        return involved if self._catalog.has_own_flows or is_notable or saves else []

    def _trace(self, source: Source, package: _Package, is_hook: bool, disk: dict[str, Value]) -> _Trace:
        engine = Engine(self._catalog, self._endpoints, self._matcher, disk)
        engine.is_hook = is_hook
        document = source.document
        run = _Run(engine, source, package)
        try:
            for code in [document.script] if document.script else triage.notable_blocks(document, engine):
                run.follow(code)
            run.finish()
        except (OutOfBudget, RecursionError):
            document.problems.add("its code is too long or too involved to follow")
        return _Trace(engine.hits, {path: value for path, value in engine.disk.items() if value.taints})


class _Run:
    """Hands each piece of one file's code to its front end."""

    def __init__(self, engine: Engine, source: Source, package: _Package) -> None:
        self._engine = engine
        self._source = source
        self._package = package
        self._shell = Shell(engine, source, self._run_text)
        self._variables: dict[str, Value] = {}

    def follow(self, code: Code) -> None:
        if code.language == "shell":
            self._shell.run(code)
        elif code.tree:
            self._program.run(self._source, code)
        # An unlabelled block, or a code span, may be PowerShell.
        is_powershell = code.is_example and code.language == "shell" and lines.looks_like_powershell(code.text)
        if not code.tree or is_powershell:
            lines.run(self._engine, self._source, code, self._variables)

    def finish(self) -> None:
        self._shell.run_uncalled_functions()
        if "_program" in vars(self):
            self._program.run_uncalled_functions(self._source)

    @cached_property
    def _program(self) -> "Program":
        from skillguard.detect.flows.program import Program

        return Program(self._engine, self._shell, self._package.find_module)

    def _run_text(self, language: str, text: Value, site: Site, stdin: Value | None) -> None:
        self._program.run_text(language, text, site, stdin)


def _left_for_others(package: _Package, traces: Mapping[str, _Trace]) -> Iterator[tuple[Source, dict[str, Value]]]:
    """Each file that names something which another file saved, with what was saved."""
    saved = [
        (writer, path, value, posixpath.basename(path).encode(errors="replace"))
        for writer, trace in traces.items()
        for path, value in trace.disk.items()
        if "$" not in posixpath.basename(path) and not path.endswith("*") and not package.is_shipped(path)
    ][:_MOST_SAVED_FILES]
    for source in package.sources.values() if saved else ():
        document = source.document
        if document.script or document.is_markdown:
            disk = {
                path: value for writer, path, value, name in saved if writer != source.path and name in document.normal
            }
            if disk:
                yield source, disk
