"""The YAML header of a Markdown file, read as leniently as agents read it."""

import re
from typing import NamedTuple

from skillguard import limits
from skillguard.documents.fields import Field, Malformed, TooComplex, parse_yaml
from skillguard.lazy import lazy_re

_OPENING = lazy_re(rb"\s*+---[ \t]*\n")
_CLOSING = lazy_re(rb"^(?:---|\.\.\.)[ \t]*$", re.M)
_KEY = lazy_re(rb"""["']?([\w.$-]++)["']?[ \t]*:(?:[ \t]++|$|(?=[^/]))""")
_SIMPLE_LINE = lazy_re(rb"""[\w-]+: +(?:"[^"\\]*"|[A-Za-z0-9\x80-\xff](?:[^:#\t]|:(?=\S))*)|""")


class Frontmatter(NamedTuple):
    end: int
    """Where the body starts; 0 when there is no frontmatter."""
    fields: tuple[Field, ...] = ()
    yaml_error: str = ""
    """Why a strict parser rejects it. The fields then come from reading it line by line."""
    is_over_limit: bool = False

    def under(self, key: str) -> list[Field]:
        return [field for field in self.fields if field.keys[:1] == (key,)]

    def text(self, key: str) -> str:
        """A top-level value; the last one if the key is repeated."""
        return next((field.value.strip() for field in reversed(self.fields) if field.keys == (key,)), "")


def parse(text: bytes) -> Frontmatter:
    opening = _OPENING.match(text)
    closing = opening and _CLOSING.search(text, opening.end())
    if not opening or not closing:
        return Frontmatter(0)
    start = opening.end()
    header = text[start : closing.start()]
    if len(header) > limits.BYTES_IN_FRONTMATTER:
        readable = header[: limits.BYTES_IN_FRONTMATTER] + b"\n"
        tail = max(len(readable), len(header) - limits.BYTES_IN_FRONTMATTER)
        fields = _by_line(readable, start) + _by_line(header[tail:], start + tail)
        return Frontmatter(closing.end(), fields, is_over_limit=True)
    # Most headers are this simple, and then the YAML library need not even be imported.
    if all(_SIMPLE_LINE.fullmatch(line) for line in header.split(b"\n")):
        return Frontmatter(closing.end(), _by_line(header, start))
    try:
        return Frontmatter(closing.end(), tuple(parse_yaml(header, start)))
    except Malformed as error:
        return Frontmatter(closing.end(), _by_line(header, start), str(error))
    except TooComplex:
        return Frontmatter(closing.end(), _by_line(header, start), is_over_limit=True)


def _by_line(header: bytes, offset: int) -> tuple[Field, ...]:
    """Keys, lists and continued lines by their indentation alone."""
    fields: list[Field] = []
    parents: list[tuple[int, str | int]] = []
    text_indent: int | None = None
    for number, line in enumerate(header.split(b"\n")):
        start, end = offset + len(line) - len(line.lstrip()), offset + len(line.rstrip())
        indent, rest = start - offset, line.strip()
        offset += len(line) + 1
        if not rest or rest.startswith(b"#"):
            continue
        is_entry = rest.startswith(b"- ") or _KEY.match(rest)
        if fields and text_indent is not None and (indent > text_indent or not is_entry):
            continued = f"{fields[-1].value} {rest.decode(errors='replace')}".strip()
            fields[-1] = fields[-1]._replace(value=continued, end=end)
            continue
        is_item = rest.startswith(b"- ")
        while parents and (parents[-1][0] > indent or parents[-1][0] == indent):
            if is_item and parents[-1][0] == indent and isinstance(parents[-1][1], str):
                break
            parents.pop()
        if is_item:
            parents.append((indent, number))
            rest = rest[2:].lstrip()
            indent += 2
        key = _KEY.match(rest)
        if key and (not is_item or key[0].endswith(b" ") or key.end() == len(rest)):
            parents.append((indent, key[1].decode()))
            rest = rest[key.end() :]
        text_indent = parents[-1][0] if rest and parents else None
        if rest:
            keys = tuple(key for _, key in parents[: limits.SETTINGS_DEPTH])
            fields.append(Field(keys, _unquoted(rest.decode(errors="replace")), end - len(rest), end))
    return tuple(fields)


def _unquoted(value: str) -> str:
    if value.rstrip("+-") in ("|", ">"):
        return ""
    return value[1:-1] if len(value) > 1 and value[0] == value[-1] and value[0] in "\"'" else value
