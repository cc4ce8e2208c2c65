"""Derives from a pattern the words that every match must hold.

A pattern is then compiled and run only for a text that has them. RE2's own filter knows nothing of word edges, so
it lets most patterns through for most texts, and it must compile them all first.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from skillguard.lazy import lazy_re

Choice = frozenset[str]
"""Spellings, one of which must occur: lower-case letters and digits, with a space for the edge of a word."""

_TOKEN = lazy_re(
    r"\[\^?\]?(?:\\.|\[:\w+:\]|[^]\\])*\]|\\[xpP]\{[^}]*\}|\\[pP].|\\x..|\\.|\(\?[a-zA-Z-]+\)"
    r"|\((?:\?(?:P?<\w+>|[a-zA-Z-]*:))?|(?:[?*+]|\{\d+(?:,\d*)?\})\??|.",
    re.S,
)
_EDGE = lazy_re(r"\\[bsntrAz\W_]|[^A-Za-z0-9.]|\[(?:\\[sntr\W]|[^^\\\w-]|_)(?:\\[sntr\W]|[^\\\w-]|_)*-?\]")
_FEW_LETTERS = lazy_re(r"\[[A-Za-z0-9]{1,6}\]")
_COMMON = frozenset(
    ["the", "and", "not", "all", "any", "this", "that", "from", "with", "data", "json", "local", "http", "https"]
)
_MOST_SPELLINGS = 200
_MOST_CHOICES = 5
_MOST_PARTS, _MOST_COMMON_PARTS = 24, 4


class _Group(NamedTuple):
    branches: list[list["_Item"]]


class _Item(NamedTuple):
    body: Choice | _Group | None
    """None stands for any text."""
    quantifier: str = ""


_NOTHING, _AN_EDGE = Choice([""]), Choice([" "])


def required(pattern: str) -> list[list[str]]:
    """Rarest first. An empty list means that the pattern must always be run."""
    if r"\Q" in pattern or re.search(r"\\\d", pattern):
        return []
    choices = _choices(_parse(iter(_TOKEN.findall(pattern))), _NOTHING, _NOTHING)
    useful = sorted({tuple(sorted(choice)) for choice in choices if _is_worth_checking(choice)})
    return [list(choice) for choice in sorted(useful, key=lambda choice: -_rarity(Choice(choice)))[:_MOST_CHOICES]]


def _parse(tokens: Iterator[str]) -> _Group:
    branches: list[list[_Item]] = [[]]
    for token in tokens:
        items = branches[-1]
        if token == ")":
            break
        if token == "|":
            branches.append([])
        elif token[0] in "?*+" or (token[0] == "{" and len(token) > 1):
            items[-1] = items[-1]._replace(quantifier=token)
        elif token[0] == "(":
            items.append(_Item(_NOTHING if token[-1] == ")" else _parse(tokens)))
        elif token.isascii() and (token.isalnum() or _FEW_LETTERS.fullmatch(token)):
            items.append(_Item(Choice(token.strip("[]").lower())))
        else:
            items.append(_Item(_AN_EDGE if _EDGE.fullmatch(token) else None))
    return _Group(branches)


def _product(first: Choice, second: Choice) -> Choice:
    return Choice((start + end).replace("  ", " ") for start in first for end in second)


def _spellings(item: _Item) -> Choice | None:
    """All that an item can match, if that is little enough to list."""
    body = item.body
    if isinstance(body, _Group):
        every: set[str] = set()
        for branch in body.branches:
            spelled = _NOTHING
            for part in map(_spellings, branch):
                if part is None or len(spelled) * len(part) > _MOST_SPELLINGS:
                    return None
                spelled = _product(spelled, part)
            every |= spelled
        body = Choice(every)
    if body is None or (item.quantifier[:1] not in ("", "?") and not body <= _AN_EDGE | _NOTHING):
        return None
    return body | _NOTHING if _is_optional(item) else body


def _is_optional(item: _Item) -> bool:
    return item.quantifier.startswith(("?", "*", "{0"))


def _starts_at_edge(items: list[_Item], after: Choice) -> bool:
    for item in items:
        body = item.body
        if isinstance(body, _Group):
            if not all(_starts_at_edge(branch, _NOTHING) for branch in body.branches):
                return False
        elif body != _AN_EDGE:
            return False
        if not _is_optional(item):
            return True
    return after == _AN_EDGE


def _choices(group: _Group, before: Choice, after: Choice) -> list[Choice]:
    """`before` and `after` are the edge of a word where one is known to be there."""
    of_branches = [sorted(_in_sequence(branch, before, after), key=_order) for branch in group.branches]
    if len(of_branches) == 1:
        return of_branches[0]
    if not all(of_branches):
        return []
    # Any one requirement of each branch will do, so take the rarest of each, and then the next rarest.
    return [Choice().union(*(found[min(rank, len(found) - 1)] for found in of_branches)) for rank in (0, 1)]


def _in_sequence(items: list[_Item], run: Choice, after: Choice) -> Iterator[Choice]:
    for place, item in enumerate(items):
        spelled = _spellings(item)
        if spelled is not None and len(run) * len(spelled) <= _MOST_SPELLINGS:
            run = _product(run, spelled)
            if all(spelling.endswith(" ") for spelling in run):
                yield from _words(run)
                run = _AN_EDGE
            continue
        yield from _words(_product(run, _AN_EDGE) if _starts_at_edge(items[place:], after) else run)
        edge = _AN_EDGE if all(spelling.endswith(" ") for spelling in run) else _NOTHING
        if spelled is None and isinstance(item.body, _Group) and not _is_optional(item):
            is_single = not item.quantifier
            ends = _AN_EDGE if is_single and _starts_at_edge(items[place + 1 :], after) else _NOTHING
            yield from _choices(item.body, edge if is_single else _NOTHING, ends)
        run = _NOTHING if spelled is None else _product(edge, spelled)
    yield from _words(_product(run, after))


def _words(run: Choice) -> Iterator[Choice]:
    """The longest word of each spelling, with the edges that it is known to have."""
    best = Choice(max(re.findall(r"(?=(\A\w+ ?| \w+ ?))", spelling), key=len, default="") for spelling in run)
    if "" not in best:
        yield best


def _is_worth_checking(choice: Choice) -> bool:
    """Whole words cost one set operation together. Each part of a word costs a search."""
    parts = sum(not (spelling.startswith(" ") and spelling.endswith(" ")) for spelling in choice)
    return _rarity(choice) > 0 and parts <= (_MOST_PARTS if _rarity(choice) > 2 else _MOST_COMMON_PARTS)


def _order(choice: Choice) -> tuple[int, list[str]]:
    return -_rarity(choice), sorted(choice)


def _rarity(choice: Choice) -> int:
    """A rough guess: longer words are rarer, and so are whole ones."""
    return min(1 if spelling.strip() in _COMMON else len(spelling) - 2 for spelling in choice)
