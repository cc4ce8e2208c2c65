"""One text file, with each view of it built when it is first needed."""

import posixpath
from bisect import bisect_right
from functools import cached_property
from typing import TYPE_CHECKING

from skillguard.documents import frontmatter, syntax
from skillguard.documents.fields import Field, Malformed, TooComplex, parse_json, parse_toml, parse_yaml
from skillguard.documents.filetypes import (
    CODE_LANGUAGES,
    SETTINGS_LANGUAGES,
    TREE_LANGUAGES,
    language_of,
    language_of_block,
)
from skillguard.documents.markdown import Block, Outline
from skillguard.documents.normalise import Normalised

if TYPE_CHECKING:
    from tree_sitter import Node


class Code:
    """A stretch of one programming language: a whole script, a code block or a code span."""

    def __init__(self, language: str, text: bytes, start: int = 0, is_example: bool = False) -> None:
        self.language = language
        self.text = syntax.as_typed(text) if is_example and language == "shell" else text
        self.start = start
        self.is_example = is_example

    @cached_property
    def tree(self) -> "Node | None":
        return syntax.parse(self.language, self.text) if self.language in TREE_LANGUAGES else None


class Document:
    """Offsets are in bytes of `normal`, the normalised text, unless a name says `source`."""

    def __init__(self, path: str, text: str, role: str = "file", language: str | None = None) -> None:
        self.name = posixpath.basename(path)
        self.role = role
        """The type of package that an agent would load this file as, or "file"."""
        self.language = language or language_of(path, text[:200])
        self.source = text.encode(errors="replace")
        self.normalised = Normalised(self.source)
        self.normal = self.normalised.text
        self.problems: set[str] = set()
        """Why a part of the file was not fully read."""
        self._code: dict[int, Code] = {}
        if not self.normalised.is_complete:
            self.problems.add("it holds too many unusual characters")

    @property
    def is_markdown(self) -> bool:
        return self.language == "markdown"

    @cached_property
    def text(self) -> bytes:
        """What patterns match: `normal` with markup and continued lines smoothed out, at the same offsets."""
        return (self.outline.plain if self.is_markdown else self.normal).replace(b"\\\n", b"  ")

    @cached_property
    def frontmatter(self) -> frontmatter.Frontmatter:
        parsed = frontmatter.parse(self.normal) if self.is_markdown else frontmatter.Frontmatter(0)
        if parsed.is_over_limit and self.role != "file":
            self.problems.add("its frontmatter is too large or too deeply nested")
        return parsed

    @cached_property
    def outline(self) -> Outline:
        outline = Outline(self.normal, self.frontmatter.end) if self.is_markdown else Outline(b"")
        if not outline.is_complete:
            self.problems.add("its Markdown has too many elements")
        return outline

    @cached_property
    def fields(self) -> list[Field]:
        """The values of a settings file, or of the frontmatter. Those before a syntax error are kept."""
        if self.language not in SETTINGS_LANGUAGES:
            return list(self.frontmatter.fields)
        parse = {"json": parse_json, "yaml": parse_yaml, "toml": parse_toml}[self.language]
        found: list[Field] = []
        try:
            found.extend(parse(self.normal))
        except Malformed:
            if self.role != "file":
                self.problems.add(f"it is not valid {self.language.upper()}")
        except TooComplex:
            self.problems.add("it holds too many values or is too deeply nested")
        return found

    def field_at(self, position: int) -> Field | None:
        starts, in_order = self._fields_in_order
        place = bisect_right(starts, position) - 1
        return in_order[place] if place >= 0 and position < in_order[place].end else None

    @cached_property
    def _fields_in_order(self) -> tuple[list[int], list[Field]]:
        in_order = sorted(self.fields, key=lambda field: field.start)
        return [field.start for field in in_order], in_order

    @cached_property
    def script(self) -> Code | None:
        return Code(self.language, self.normal) if self.language in CODE_LANGUAGES else None

    def code_of(self, block: Block) -> Code:
        if block.start not in self._code:
            text = self.outline.plain[block.start : block.end]
            self._code[block.start] = Code(language_of_block(block.label), text, block.start, is_example=True)
        return self._code[block.start]

    def line_around(self, start: int, end: int, reach: int = 600) -> tuple[int, int]:
        """The line or lines that hold a span, cut at `reach` bytes either side."""
        first = max(0, start - reach)
        line_end = self.text.find(b"\n", end, end + reach)
        return (
            self.text.rfind(b"\n", first, start) + 1 or first,
            line_end if line_end >= 0 else min(len(self.text), end + reach),
        )
