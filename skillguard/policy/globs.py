"""Path patterns: anchored at the root, and a folder stands for all that it holds."""

import os
import posixpath
import re
from functools import cache

from skillguard.lazy import lazy_re
from skillguard.regex import Regex

_WILDCARD = lazy_re(r"((?<![^/])\*\*/|\*+|\?)")
_MEANINGS = {"**/": "(?:.*/)?", "*": "[^/]*", "?": "[^/]"}


def matches(patterns: tuple[str, ...], path: str) -> bool:
    if not patterns:
        return False
    starts, regex = _compiled(patterns)
    return path.startswith(starts) and regex.fullmatch(os.fsencode(path)) is not None


def normalised(pattern: str) -> str:
    return posixpath.normpath(pattern.replace("\\", "/").lstrip("/") or ".")


@cache
def _compiled(patterns: tuple[str, ...]) -> tuple[tuple[str, ...], Regex]:
    """The literal beginnings rule out most paths without running the expression."""
    split = [_WILDCARD.split(pattern) for pattern in patterns]
    either = "|".join(
        "".join(_MEANINGS.get(part, ".*") if place % 2 else re.escape(part) for place, part in enumerate(parts))
        for parts in split
    )
    return tuple(parts[0] for parts in split), Regex(f"(?s-i)(?:{either})(?:/.*)?")
