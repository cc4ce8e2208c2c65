"""The code of a document, gathered by language so that each is searched once."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import accumulate
from typing import Literal

from skillguard.documents import context
from skillguard.documents.document import Code, Document
from skillguard.documents.filetypes import CODE_LANGUAGES
from skillguard.lazy import lazy_re
from skillguard.regex import Regex

Family = Literal["shell", "unlabelled", "python", "javascript", "other"]
Span = tuple[int, int]

_FAMILIES: dict[str, Family] = {
    "shell": "shell",
    "powershell": "shell",
    "python": "python",
    "javascript": "javascript",
    "typescript": "javascript",
    "tsx": "javascript",
}
_BUILDS_AN_IMAGE = ("dockerfile", "containerfile")
_REACH = 300
# Past this many dead matches the next one counts, so that a flood of comments cannot hide the real one.
_MOST_DEAD = 1000
_ASSIGNED = lazy_re(rb"""(?:[\w\]"'] ?= ?|:-)[rbf]?["'`]?[^\s"'`]*+$""")
_STARTS_STRING = lazy_re(rb"""["'`][^\s"'`]*+$""")
_ECHOED = lazy_re(rb"\s*+(?:echo|printf|Write-Host|Write-Output)\b[^;|&(`>]*+$|\s*+print\(f?[\"'][^\"']*+$")
_PRINTED = Regex(r"\b(?:print\w*|console\.\w+|log\w*\.\w+|log|warn\w*|\w*error|exception|exit|echo)\s*\(|\bhelp\s*=")


class Stretch:
    """Offsets count in `text`, which joins the pieces, unless a name says `document`."""

    def __init__(self, document: Document, family: Family, pieces: list[Code]) -> None:
        self.document = document
        self.family = family
        self.text = b"\n".join(map(_without_block_comments, pieces)).replace(b"\\\n", b"  ")
        self._pieces = pieces
        self._starts = [0, *accumulate(len(piece.text) + 1 for piece in pieces)]

    @property
    def is_program(self) -> bool:
        return self.family in ("python", "javascript")

    def piece_at(self, position: int) -> int:
        return bisect_right(self._starts, position) - 1

    def in_document(self, span: Span) -> Span:
        number = self.piece_at(span[0])
        shift = self._pieces[number].start - self._starts[number]
        return span[0] + shift, min(span[1], self._starts[number + 1] - 1) + shift

    def before(self, position: int) -> bytes:
        """The line up to a position."""
        return self.text[max(0, position - _REACH) : position].rpartition(b"\n")[2]

    def after(self, position: int) -> bytes:
        return self.text[position : position + _REACH].partition(b"\n")[0]

    def standing(self, position: int) -> context.Standing:
        return context.of_command(self.document, *self.in_document((position, position + 1)))

    def runs(self, position: int) -> bool:
        return (self.is_program or not _ECHOED.match(self.before(position))) and self.is_live(position)

    def is_live(self, position: int) -> bool:
        return self.standing(position).context in ("script", "instruction")

    def is_value(self, position: int) -> bool:
        """Whether a path or an address is there for the code to use, and not for a person to read."""
        if self.runs(position):
            return True
        before, standing = self.before(position), self.standing(position)
        is_assigned = bool(_ASSIGNED.search(before[-120:]))
        if standing != context.TEXT and not (standing == context.PATTERN and is_assigned):
            return False
        if not self.is_program:
            return is_assigned and not _ECHOED.match(before)
        return bool(_STARTS_STRING.search(before)) and not _PRINTED.search(before) and not self._is_long_text(position)

    def _is_long_text(self, position: int) -> bool:
        number = self.piece_at(position)
        code, offset = self._pieces[number], position - self._starts[number]
        node = code.tree.descendant_for_byte_range(offset, offset + 1) if code.tree else None
        return node is not None and code.text.find(b"\n", node.start_byte, node.end_byte) >= 0


def stretches(document: Document) -> list[Stretch]:
    if document.name.lower() in _BUILDS_AN_IMAGE:
        return []
    if document.script:
        return [Stretch(document, _FAMILIES.get(document.language, "other"), [document.script])]
    pieces: dict[Family, list[Code]] = {}
    for block in document.outline.blocks if document.is_markdown else ():
        if block.kind != "code" or block.label in _BUILDS_AN_IMAGE:
            continue
        if (code := document.code_of(block)).language in CODE_LANGUAGES:
            pieces.setdefault(_FAMILIES.get(code.language, "other") if block.label else "unlabelled", []).append(code)
    return [Stretch(document, family, codes) for family, codes in pieces.items()]


def _without_block_comments(code: Code) -> bytes:
    """PowerShell has no syntax tree to tell them by."""
    if code.language != "powershell":
        return code.text
    return re.sub(rb"(?m)^[ \t]*+<#(?:[^#]++|#(?!>))*+", lambda comment: b" " * len(comment[0]), code.text)


def live(judged: Iterable[tuple[Span, bool]]) -> Iterator[Span]:
    """The spans that were judged to count."""
    dead = 0
    for span, counts in judged:
        dead += not counts
        if counts or dead > _MOST_DEAD:
            yield span
        if dead > _MOST_DEAD:
            return
