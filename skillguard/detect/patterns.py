"""Matches the rules' patterns against a document, and judges each match by its context."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property

from skillguard import limits
from skillguard.detect import secrets
from skillguard.detect.hit import Hit
from skillguard.documents import context
from skillguard.documents.document import Document
from skillguard.documents.filetypes import CODE_LANGUAGES
from skillguard.regex import Match, Regex, RegexFilter
from skillguard.rules.catalog import Catalog, Pattern

_VARIABLE = re.compile(r"\$\{?(?:env:)?([A-Za-z_]\w*)|\{([A-Za-z_]\w*)\}")
_ASSIGNMENT = re.compile(
    rb"(?:^|[;&])[ \t]*+(?:(?:export|local|readonly|const|let|var|set)[ \t]+)?\$?(\w++)[ \t]*+=[ \t]*+"
    rb"""("[^"\n]*+"|'[^'\n]*+'|[^\s;]++)""",
    re.M,
)
_LONGEST_PHRASE = 400
# A search can read to the end of its line however short the match is, so long lines are charged for.
_MOST_BYTES_SEARCHED = 400 * limits.MIB


class PatternMatcher:
    """Patterns are compiled in groups, so that a scan pays only for the languages that it meets."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._groups: dict[str, list[Pattern]] = {}
        self._filters: dict[str, RegexFilter] = {}
        self._by_file_name = [(pattern, Regex(pattern.match)) for pattern in catalog.patterns if pattern.files]
        for pattern in catalog.patterns:
            if not pattern.files:
                group = pattern.language or ("instruction" if pattern.kind == "instruction" else "command")
                self._groups.setdefault(group, []).append(pattern)

    def hits(self, document: Document, commands_only: bool = False) -> list[Hit]:
        search = _Search(document)
        groups = ["command"]
        if not commands_only:
            groups += ["instruction", *self._languages(document.text)]
        candidates = [pair for group in groups for pair in self._candidates(group, document.text)]
        candidates += [(p, regex) for p, regex in self._by_file_name if p.files and p.files.search(_name(document))]
        return [hit for pattern, regex in candidates for hit in search.hits(pattern, regex)]

    def _languages(self, text: bytes) -> list[str]:
        if not self._any_language.search(text):
            return []
        return [name for name, sign in self._catalog.languages.items() if name in self._groups and sign.search(text)]

    @cached_property
    def _any_language(self) -> Regex:
        return Regex("|".join(f"(?:{sign.pattern})" for sign in self._catalog.languages.values()))

    def _candidates(self, group: str, text: bytes) -> list[tuple[Pattern, Regex]]:
        patterns = self._groups[group]
        if group not in self._filters:
            self._filters[group] = RegexFilter([pattern.match for pattern in patterns])
        return [(patterns[index], regex) for index, regex in self._filters[group].candidates(text)]


def _name(document: Document) -> bytes:
    return document.name.encode(errors="replace")


class _Search:
    """One document's matches, within one budget."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._matches_left = limits.MATCHES_IN_FILE

    def hits(self, pattern: Pattern, regex: Regex) -> Iterator[Hit]:
        document, text = self._document, self._document.text
        position = bytes_searched = count = line_end = 0
        while position < len(text) and (match := regex.search(text, position)):
            start, end = match.span(regex.group_number("hit"))
            if start < 0:
                start, end = match.span()
            if line_end <= end:
                line_end = text.find(b"\n", end) + 1 or len(text)
            bytes_searched += line_end - start
            count += 1
            self._matches_left -= 1
            # Each pattern keeps a share of its own, so that a flood of one kind cannot hide another.
            if (self._matches_left < 0 and count > 200) or bytes_searched > _MOST_BYTES_SEARCHED:
                document.problems.add("it has too many matches to judge them all")
                return
            if self._accepts(pattern, match, start, end):
                yield self._hit(pattern, start, end)
                position = max(end, position + 1)
            else:
                # A match that is turned down must not hide one that starts inside it.
                position = min(max(end, position + 1), text.find(b" ", start + 1, end) + 1 or len(text))

    def _accepts(self, pattern: Pattern, match: Match[bytes], start: int, end: int) -> bool:
        document = self._document
        if pattern.unless and pattern.unless.search(match.group()):
            return False
        if pattern.rule.is_secret:
            return not secrets.is_placeholder(document.text[start:end])
        if pattern.kind == "instruction" and end - start > _LONGEST_PHRASE:
            return False
        if pattern.place and not self._stands_in(pattern.place, start):
            return False
        if pattern.in_sentence or pattern.without:
            before, after = context.sentence_around(document, start, end)
            sentence = before.encode() + document.text[start:end] + after.encode()
            if pattern.without and pattern.without.search(sentence):
                return False
            if not all(wanted.search(sentence) for wanted in pattern.in_sentence):
                return False
        return all(wanted.search(context.passage_around(document, start, end)) for wanted in pattern.in_passage)

    def _stands_in(self, place: str, position: int) -> bool:
        document = self._document
        if place == "hidden":
            return is_hidden(document, position)
        block = document.outline.block_at(position) if document.is_markdown else None
        language = document.code_of(block).language if block and block.kind == "code" else document.language
        if place == "prose":
            return language not in CODE_LANGUAGES or (block is not None and not block.label)
        if language == "markdown" and document.is_markdown:
            return place == "commands" or document.outline.code_span_at(position) is not None
        return language in CODE_LANGUAGES or (place == "commands" and language != "data")

    def _hit(self, pattern: Pattern, start: int, end: int) -> Hit:
        document = self._document
        evidence = document.text[start:end].decode(errors="replace")
        if pattern.kind == "fixed":
            standing = context.READ_BY_AGENT if document.is_markdown else context.SCRIPT
            return Hit(pattern.rule.id, start, end, evidence, standing, False, is_secret=pattern.rule.is_secret)
        if pattern.kind == "instruction":
            return Hit(pattern.rule.id, start, end, evidence.lower(), context.of_instruction(document, start, end))
        return Hit(pattern.rule.id, start, end, self._resolved(evidence), context.of_command(document, start, end))

    def _resolved(self, evidence: str) -> str:
        """With the values of its variables, so that pointing one at another host makes a new finding."""
        pending = [evidence]
        seen: set[str] = set()
        for text in pending:
            for name in (dollar or braced for dollar, braced in _VARIABLE.findall(text)):
                if name not in seen and len(seen) < 20:
                    seen.add(name)
                    pending += sorted(self._assignments.get(name, ()))[:50]
        return "\0".join(pending)

    @cached_property
    def _assignments(self) -> dict[str, set[str]]:
        values: dict[str, set[str]] = {}
        for name, value in _ASSIGNMENT.findall(self._document.text):
            values.setdefault(name.decode(), set()).add(value[:500].decode(errors="replace").strip("\"'"))
        return values


def is_hidden(document: Document, position: int) -> bool:
    """Whether a position lies in a part of a Markdown file that a rendered page does not show."""
    comments = document.outline.comments if document.is_markdown else []
    place = bisect_right(comments, (position, len(document.normal))) - 1
    return place >= 0 and position < comments[place][1]
