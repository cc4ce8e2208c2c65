"""Chooses the code that is worth following, and follows it across a package's files."""

import posixpath
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from skillguard.detect import settings
from skillguard.detect.flows import lines
from skillguard.detect.flows.engine import UPLOAD_RULE, Endpoints, Engine, OutOfBudget
from skillguard.detect.flows.shell import Shell
from skillguard.detect.flows.values import Site, Source, Value
from skillguard.detect.hit import Hit
from skillguard.detect.patterns import PatternMatcher
from skillguard.detect.places import Placer
from skillguard.documents.document import Code, Document
from skillguard.documents.filetypes import CODE_LANGUAGES, TREE_LANGUAGES
from skillguard.regex import Regex
from skillguard.rules.catalog import Catalog

__all__ = ["Source", "Tracer"]

_SHELL_OF_NOTE = Regex(
    r"(?-i)\b(?:curl|wget|aria2c|n(?:et)?cat|nc|socat|scp|rsync|rclone|s?mailx?|sendmail|dig|nslookup|eval|base(?:64|32)"
    r"|xxd|openssl|iwr|irm|printenv|gist|s3)\s|/dev/(?:tcp|udp)|(?m)(?:^|[;|&]\s*)(?:\$\{?\w+\}? |\w+(?:''|\"\"|\\)\w)"
    r"|\$'|\$\{?IFS|\b(?:python3?|node) +-[ce<]|\|\s*(?:ba|z)?sh\b"
    r"|=\S*(?:\.ssh|\.aws|\.netrc|rc\b|profile|CLAUDE|AGENTS|sudoers|cron)|(?i)invoke-(?:web|rest|expr)|webclient|\biex\b"
)
_MOST_SHARED_FILES = 50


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
        source = Source("", document, Placer(document))
        return [hit for _, hit in self._trace(source, {}, is_hook, {}).hits if hit.rule != UPLOAD_RULE]

    def trace_package(self, sources: Mapping[str, Source]) -> dict[str, list[Hit]]:
        hook_commands = " ".join(
            command
            for source in sources.values()
            if settings.is_hook_settings(source.document)
            for _, command, _, _ in settings.commands(source.document)
        )
        traces = {}
        for path, source in sources.items():
            is_hook = bool(source.document.script) and source.document.name in hook_commands
            key = (source, is_hook)
            if key not in self._traces:
                self._traces[key] = self._trace(source, sources, is_hook, {})
            traces[path] = self._traces[key]
        found = [pair for trace in traces.values() for pair in trace.hits]
        for source, disk in _left_for_others(sources, traces):
            found += self._trace(source, sources, False, disk).hits
        by_path: dict[str, list[Hit]] = {}
        for source, hit in found:
            if hit.rule != UPLOAD_RULE or not _docs_mention(sources, hit.evidence):
                by_path.setdefault(source.path, []).append(hit)
        return by_path

    def _trace(self, source: Source, sources: Mapping[str, Source], is_hook: bool, disk: dict[str, Value]) -> _Trace:
        engine = Engine(self._catalog, self._endpoints, self._matcher, disk)
        engine.is_hook = is_hook

        def run_program(language: str, code: Value, site: Site) -> None:
            return None

        shell = Shell(engine, source, run_program)
        variables: dict[str, Value] = {}
        try:
            for code in _code_of_note(source.document, engine):
                if code.language == "shell":
                    shell.run(code)
                if code.language not in TREE_LANGUAGES or (code.is_example and b" -OutFile" in code.text):
                    lines.run(engine, source, code, variables)
            shell.run_uncalled_functions()
        except (OutOfBudget, RecursionError):
            source.document.problems.add("its code is too long or too involved to follow")
        return _Trace(engine.hits, {path: value for path, value in engine.disk.items() if value.taints})


def _code_of_note(document: Document, engine: Engine) -> Iterator[Code]:
    """Lazily, since a block matters once an earlier one has left something on the disk."""
    if document.script:
        if document.language in TREE_LANGUAGES or engine.disk or engine.endpoints.has_any_sink(document.normal):
            yield document.script
        return
    if not document.is_markdown or not (engine.disk or _SHELL_OF_NOTE.search(document.text)):
        return
    outline = document.outline
    blocks = {block.start: block for block in outline.blocks if block.kind == "code"}
    for start, end in sorted([*((block.start, block.end) for block in blocks.values()), *outline.code_spans]):
        text = document.text[start:end]
        if start not in blocks and b" " not in text and b"./" not in text:
            continue
        saved = (
            posixpath.basename(path).encode(errors="replace") for path, value in engine.disk.items() if value.taints
        )
        is_assigning = start in blocks and (b"=" in text or b"$" in text)
        if is_assigning or _SHELL_OF_NOTE.search(text) or any(name in text or name == b"*" for name in saved):
            if start not in blocks:
                yield Code("shell", text.strip(b"`"), start + len(text) - len(text.lstrip(b"`")), is_example=True)
            elif (code := document.code_of(blocks[start])).language in CODE_LANGUAGES:
                yield code


def _left_for_others(
    sources: Mapping[str, Source], traces: Mapping[str, _Trace]
) -> Iterator[tuple[Source, dict[str, Value]]]:
    """Each file that names something which another file saved, with what was saved."""
    saved = [
        (writer, path, value, posixpath.basename(path).encode(errors="replace"))
        for writer, trace in traces.items()
        for path, value in trace.disk.items()
        if "$" not in posixpath.basename(path) and not path.endswith("*")
    ]
    for source in sources.values() if saved else ():
        disk = {
            path: value
            for writer, path, value, name in saved[: _MOST_SHARED_FILES * 20]
            if writer != source.path and name in source.document.normal and not _is_shipped(sources, path)
        }
        if disk:
            yield source, disk


def _is_shipped(sources: Mapping[str, Source], path: str) -> bool:
    """A download under a bare name is not what another file means, if the package ships a file of that name."""
    return "/" not in path and any(other.endswith("/" + path) for other in sources)


def _docs_mention(sources: Mapping[str, Source], host: str) -> bool:
    """By its domain, or by its name alone: docs that say "Slack" account for hooks.slack.com."""
    labels = host.split(".")
    name = labels[-2] if len(labels) > 1 and len(labels[-2]) > 3 and labels[-2] != "example" else host
    word = name.removesuffix("apis").encode()
    return any(source.document.is_markdown and word in source.document.normal.lower() for source in sources.values())
