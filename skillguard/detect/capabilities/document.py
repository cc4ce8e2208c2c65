"""The capabilities that the code in one document shows."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from skillguard.detect import on_load, settings
from skillguard.detect.capabilities import hosts, writes
from skillguard.detect.capabilities.calls import Calls
from skillguard.detect.capabilities.signs import BUILTINS, KNOWN_COMMAND, SIGNS, Signs
from skillguard.detect.capabilities.stretches import Span, Stretch, live, stretches
from skillguard.documents import context
from skillguard.documents.document import Document
from skillguard.lazy import lazy_re

_MOST_SHOWN = 3
_MOST_REQUESTS = 200
_MOST_COMMANDS = 500
_MINIFIED_LINE = 5000
_COMMAND_WORD = lazy_re(
    rb"(?:^|[;|&]|\$\()[ \t]*+(?:(?:if|then|do|else|while|!) ++)*+(?:\w++=[^\s$]{0,200}+ ++)*+"
    rb"""("?[A-Za-z./~$][\w./~${}"-]*+)(?![=(:])[^\n;|&$]{0,200}+""",
    re.M,
)
_STARTS_CALL = lazy_re(rb"""\b(?:run\w*+|call|system|exec\w*+|spawn\w*+|sh)\(\s*+f?["'`][^"'`]*+$""")
_STARTS_LIST = lazy_re(rb"""[\w.-]++["'],\s*+["']""")
_LOADED_SETTINGS = ("package.json", "hooks.json", "settings.json")


class Shown(NamedTuple):
    spans: dict[str, list[Span]]
    """For each capability, where it shows first."""
    hosts: set[str]


def find(document: Document) -> Shown:
    shown = Shown({}, set())
    for stretch in stretches(document):
        calls = Calls(stretch) if stretch.is_program else None
        for capability, signs in SIGNS.items():
            found = _spans(stretch, calls, capability, signs)
            if capability == "network":
                spans = list(islice(live((s, not hosts.is_local_request(stretch, s)) for s in found), _MOST_REQUESTS))
                if spans or document.script:
                    shown.hosts.update(hosts.contacted(stretch, spans))
            else:
                spans = list(islice(found, _MOST_SHOWN))
            if spans:
                shown.spans.setdefault(capability, []).extend(map(stretch.in_document, spans[:_MOST_SHOWN]))
    for span, command, language in islice(_automatic_commands(document), _MOST_COMMANDS):
        inner = find(Document("", command, language=language))
        shown.hosts.update(inner.hosts)
        for capability in dict.fromkeys([*inner.spans, "runs_commands"]):
            shown.spans.setdefault(capability, []).append(span)
    for field in document.fields if _is_loaded(document) else ():
        is_server = field.name == "url" and any(str(key).lower().startswith(("hooks", "mcp")) for key in field.keys)
        if is_server and (named := hosts.in_address(field.value)):
            shown.hosts.update(named)
            shown.spans.setdefault("network", []).append((field.start, field.end))
    return shown


def _is_loaded(document: Document) -> bool:
    return (document.role != "file" or document.name in _LOADED_SETTINGS) and settings.has_settings(document)


def _automatic_commands(document: Document) -> Iterator[tuple[Span, str, str]]:
    yield from (((start, end), command, "shell") for start, end, command in on_load.commands(document))
    for field, command, language, is_automatic in settings.commands(document) if _is_loaded(document) else ():
        if is_automatic:
            yield (field.start, field.end), command, language


def _spans(stretch: Stretch, calls: Calls | None, capability: str, signs: Signs) -> Iterator[Span]:
    text = stretch.text
    if calls and (names := signs.python if stretch.family == "python" else signs.javascript):
        yield from live((span, stretch.runs(span[0])) for span in calls.matching(names))
    if signs.commands:
        yield from live((m.span(), _is_run(stretch, *m.span())) for m in signs.commands.finditer(text))
    if signs.code and stretch.family != "unlabelled":
        yield from live((m.span(), stretch.runs(m.start())) for m in signs.code.finditer(text))
    if signs.values:
        matches = signs.values.finditer(text)
        yield from live((m.span(), _is_code_line(stretch, m.start()) and stretch.is_value(m.start())) for m in matches)
    if capability == "writes_outside":
        yield from live((span, _is_written(stretch, span[0])) for span in writes.outside(stretch))
    elif capability == "runs_commands":
        yield from live((span, stretch.runs(span[0])) for span in _command_lines(stretch))
    elif capability == "hidden_code" and stretch.document.script and len(text) > _MINIFIED_LINE:
        yield from _minified(text)


def _is_code_line(stretch: Stretch, position: int) -> bool:
    return stretch.family != "unlabelled" or bool(
        KNOWN_COMMAND.search(stretch.before(position) + stretch.after(position))
    )


def _is_written(stretch: Stretch, position: int) -> bool:
    # What `echo` prints does not run, but its redirection does.
    is_redirection = stretch.family == "shell" and stretch.text[position : position + 1] == b">"
    return _is_code_line(stretch, position) and (stretch.is_live if is_redirection else stretch.runs)(position)


def _is_run(stretch: Stretch, start: int, end: int) -> bool:
    if not _is_code_line(stretch, start):
        return False
    if stretch.runs(start):
        return True
    # An argument list is often built first and run later, and a command often passed to a wrapper.
    is_passed_on = _STARTS_LIST.match(stretch.text, start, end) or _STARTS_CALL.search(stretch.before(start))
    return stretch.is_program and bool(is_passed_on) and stretch.standing(start) == context.TEXT


def _command_lines(stretch: Stretch) -> Iterator[Span]:
    if stretch.family == "unlabelled":
        yield from (match.span(1) for match in KNOWN_COMMAND.finditer(stretch.text))
    elif stretch.family == "shell":
        for match in _COMMAND_WORD.finditer(stretch.text):
            # A word with one leading slash is a slash command, typed to the agent.
            word = match[1].lower()
            if word not in BUILTINS and not (word.startswith(b"/") and word.count(b"/") == 1):
                yield match.start(1), match.end()


def _minified(text: bytes) -> Iterator[Span]:
    start = 0
    for line in text.split(b"\n"):
        is_dense = len(line) > _MINIFIED_LINE and min(line.count(b"("), line.count(b";") * 4) * 60 > len(line)
        if is_dense and line.count(b" ") * 12 < len(line):
            yield start, start + 80
        start += len(line) + 1
