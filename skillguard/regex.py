"""Linear-time regular expressions, compiled on first use."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any, AnyStr, Protocol, TypeVar

import re2

Text = TypeVar("Text", covariant=True)


class Match(Protocol[Text]):
    def span(self, group: int = 0) -> tuple[int, int]: ...
    def start(self, group: int = 0) -> int: ...
    def end(self, group: int = 0) -> int: ...
    def group(self, group: int = 0) -> Text: ...


def options() -> Any:
    chosen = re2.Options()
    chosen.case_sensitive = False
    chosen.log_errors = False
    return chosen


class Regex:
    """An RE2 pattern that ignores case, unless it says `(?-i)`."""

    def __init__(self, pattern: str) -> None:
        self.pattern = pattern

    def __reduce__(self) -> tuple[type["Regex"], tuple[str]]:
        return Regex, (self.pattern,)

    @cached_property
    def _compiled(self) -> Any:
        return re2.compile(self.pattern, options())

    def problem(self) -> str | None:
        """Why the pattern does not compile, if it does not."""
        try:
            re2.compile(self.pattern, options())
        except re2.error as error:
            return str(error.args[0].decode(errors="replace"))
        return None

    def group_number(self, name: str) -> int:
        """The number of a named group, or 0 (the whole match) if there is none."""
        return int(self._compiled.groupindex.get(name, 0))

    def search(self, text: AnyStr, start: int = 0, end: int | None = None) -> Match[AnyStr] | None:
        found: Match[AnyStr] | None = self._compiled.search(text, start, end)
        return found

    def fullmatch(self, text: AnyStr) -> Match[AnyStr] | None:
        found: Match[AnyStr] | None = self._compiled.fullmatch(text)
        return found

    def finditer(self, text: AnyStr, start: int = 0, end: int | None = None) -> Iterator[Match[AnyStr]]:
        found: Iterator[Match[AnyStr]] = self._compiled.finditer(text, start, end)
        return found

    def last(self, text: AnyStr) -> Match[AnyStr] | None:
        found = list(self.finditer(text))
        return found[-1] if found else None


class RegexFilter:
    """Tells in one pass over a text which of many patterns can match it."""

    def __init__(self, patterns: list[str]) -> None:
        self._filter = re2.Filter()
        chosen = options()
        for pattern in patterns:
            self._filter.Add(pattern, chosen)
        self._filter.Compile()

    def candidates(self, text: bytes) -> list[tuple[int, Regex]]:
        found = []
        for index in sorted(self._filter.Match(text, True) or ()):
            compiled = self._filter.re(index)
            regex = Regex(compiled.pattern)
            regex._compiled = compiled
            found.append((index, regex))
        return found
