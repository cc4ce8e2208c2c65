"""Puts the values of variables into evidence, so that pointing one at another host makes a new finding."""

import re
from collections.abc import Iterable

from skillguard.lazy import lazy_re

Assignments = dict[str, set[str]]

_VARIABLE = lazy_re(r"\$\{?(?:env:)?([A-Za-z_]\w*)|\{([A-Za-z_]\w*)\}")
_ASSIGNMENT = lazy_re(
    rb"(?:^|[;&])[ \t]*+(?:(?:export|local|readonly|const|let|var|set)[ \t]+)?\$?(\w++)[ \t]*+=[ \t]*+"
    rb"""("[^"\n]*+"|'[^'\n]*+'|[^\s;]++)""",
    re.M,
)


def assignments(texts: Iterable[bytes]) -> Assignments:
    values: Assignments = {}
    for text in texts:
        for name, value in _ASSIGNMENT.findall(text):
            values.setdefault(name.decode(), set()).add(value[:500].decode(errors="replace").strip("\"'"))
    return values


def has_variables(evidence: str) -> bool:
    return bool(_VARIABLE.search(evidence))


def resolved(evidence: str, values: Assignments) -> str:
    pending = [evidence]
    seen: set[str] = set()
    for text in pending:
        for name in (dollar or braced for dollar, braced in _VARIABLE.findall(text)):
            if name not in seen and len(seen) < 20:
                seen.add(name)
                pending += sorted(values.get(name, ()))[:50]
    return "\0".join(pending)
