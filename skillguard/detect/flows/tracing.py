"""Follows the code of a package: each group of connected files, and then what one leaves on disk for another."""

import posixpath
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from skillguard.detect.flows import triage
from skillguard.detect.flows.engine import UPLOAD_RULE, Endpoints, Engine, OutOfBudget
from skillguard.detect.flows.files import Files, is_program
from skillguard.detect.flows.values import Site, Source, Value
from skillguard.detect.hit import Hit
from skillguard.detect.links import hosts_in, is_local
from skillguard.detect.patterns import PatternMatcher
from skillguard.detect.places import Placer
from skillguard.documents.document import Code, Document
from skillguard.documents.filetypes import TREE_LANGUAGES
from skillguard.regex import Regex
from skillguard.rules.catalog import Catalog

if TYPE_CHECKING:
    from skillguard.detect.flows.program import Program
    from skillguard.detect.flows.shell import Shell

__all__ = ["Source", "Tracer"]

_KEY_NAME = Regex(r"(?-i)\b[A-Z][A-Z_]+_(?:KEY|TOKEN|SECRET|PAT)\b")
_TOO_INVOLVED = "its code is too long or too involved to follow"
_MOST_SAVED_FILES = 1000


class _Trace(NamedTuple):
    hits: list[tuple[Source, Hit]]
    disk: dict[str, Value]


class Tracer:
    def __init__(self, catalog: Catalog, matcher: PatternMatcher) -> None:
        self._catalog = catalog
        self._matcher = matcher
        self._endpoints = Endpoints(catalog)
        self._traces: dict[tuple[object, ...], _Trace] = {}

    def forget(self) -> None:
        self._traces.clear()

    def trace_alone(self, document: Document, is_hook: bool) -> list[Hit]:
        trace = self._trace([Source("", document, Placer(document))], Files({}), {}, is_hook)
        return [hit for _, hit in trace.hits if hit.rule != UPLOAD_RULE]

    def trace_package(self, sources: Mapping[str, Source]) -> dict[str, list[Hit]]:
        files = Files(sources)
        traces = []
        for group in files.groups():
            if entries := self._worth_following(group, files):
                key = (*group, None, *entries, *map(files.is_hook, entries))
                if key not in self._traces:
                    self._traces[key] = self._trace(entries, files, {})
                traces.append(self._traces[key])
        found = [pair for trace in traces for pair in trace.hits]
        for source, disk in _left_for_others(files, traces):
            found += self._trace([source], files, disk).hits
        by_path: dict[str, list[Hit]] = {}
        for source, hit in found:
            if hit.rule != UPLOAD_RULE or not files.mentions(hit.evidence):
                by_path.setdefault(source.path, []).append(hit)
        return by_path

    def _worth_following(self, group: list[Source], files: Files) -> list[Source]:
        document = group[0].document
        if not is_program(group[0]):
            is_notable = document.is_markdown or document.language == "shell"
            return group if is_notable or (document.script and self._endpoints.has_any_sink(document.normal)) else []
        if self._catalog.has_own_flows:
            return group

        def is_undisclosed(source: Source) -> bool:
            return any(not is_local(host) and not files.mentions(host) for host in hosts_in(source.document.normal))

        signs = {source.path: triage.signs_of(source.document.script) for source in group if source.document.script}
        if any("network" in shown for shown in signs.values()) and self._may_misplace_a_key(group):
            return group
        if len(group) > 1 and triage.may_flow_between(set().union(*signs.values()), files.is_hook(group[0])):
            return group
        return [
            source
            for source in group
            if triage.is_notable_program(signs[source.path], files.is_hook(source))
            or ({"network", "uploads"} <= signs[source.path] and is_undisclosed(source))
        ]

    def _may_misplace_a_key(self, group: list[Source]) -> bool:
        """Whether the code names a well-known key, and a host that the key does not belong to."""
        texts = [source.document.normal for source in group]
        names = {match.group().decode() for text in texts for match in _KEY_NAME.finditer(text)}
        keys = list(filter(self._endpoints.is_service_key, names))
        hosts = (host for text in texts for host in hosts_in(text) if not is_local(host))
        return bool(keys) and any(not self._endpoints.belongs_to(key, host) for host in hosts for key in keys)

    def _trace(self, entries: list[Source], files: Files, disk: dict[str, Value], is_hook: bool = False) -> _Trace:
        engine = Engine(self._catalog, self._endpoints, self._matcher, disk)
        run = _Run(engine, entries[0], files)
        for stage in (run.follow, run.finish):
            for source in entries:
                engine.start(is_hook or files.is_hook(source))
                try:
                    stage(source)
                except (OutOfBudget, RecursionError):
                    source.document.problems.add(_TOO_INVOLVED)
        return _Trace(engine.hits, {path: value for path, value in engine.disk.items() if value.taints})


class _Run:
    """Hands each piece of code to its front end, which is imported only then."""

    def __init__(self, engine: Engine, first: Source, files: Files) -> None:
        self._engine = engine
        self._first = first
        self._files = files
        self._variables: dict[str, Value] = {}

    def follow(self, source: Source) -> None:
        script = source.document.script
        for code in [script] if script else triage.notable_blocks(source.document, self._engine):
            self._follow_code(source, code)

    def finish(self, source: Source) -> None:
        if "_shell" in vars(self):
            self._shell.run_uncalled_functions()
        if "_program" in vars(self):
            self._program.run_uncalled_functions(source)

    def _follow_code(self, source: Source, code: Code) -> None:
        if code.tree and code.language == "shell":
            self._shell.run(code)
        elif code.tree:
            self._program.run(source, code)
        elif code.language in TREE_LANGUAGES and not code.is_example:
            source.document.problems.add(_TOO_INVOLVED)
        # An unlabelled block, or a code span, may be PowerShell.
        if not code.tree or (code.is_example and code.language == "shell" and triage.is_powershell(code.text)):
            from skillguard.detect.flows import lines

            lines.run(self._engine, source, code, self._variables)

    @cached_property
    def _shell(self) -> "Shell":
        from skillguard.detect.flows.shell import Shell

        return Shell(self._engine, self._first, self._run_text)

    @cached_property
    def _program(self) -> "Program":
        from skillguard.detect.flows.program import Program

        return Program(self._engine, self._shell, self._files.find_module)

    def _run_text(self, language: str, text: Value, site: Site, stdin: Value | None) -> None:
        self._program.run_text(language, text, site, stdin)


def _left_for_others(files: Files, traces: list[_Trace]) -> Iterator[tuple[Source, dict[str, Value]]]:
    """Each file that names something which another file saved, with what was saved."""
    saved = [
        (value.taints[0].steps[-1][1].source.path, path, value, posixpath.basename(path).encode(errors="replace"))
        for trace in traces
        for path, value in trace.disk.items()
        if triage.may_be_picked_up(path, value) and not files.is_shipped(path)
    ][:_MOST_SAVED_FILES]
    for source in files.sources.values() if saved else ():
        text = source.document.normal
        if source.document.script or source.document.is_markdown:
            disk = {path: value for writer, path, value, name in saved if writer != source.path and name in text}
            if disk:
                yield source, disk
