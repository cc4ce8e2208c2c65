"""What the engine knows about a value: its text, as far as it is constant, and where it came from."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from skillguard.detect.places import Placer
from skillguard.documents.document import Document

# Both are spelled as shell variables, so that a string built in any language can be read as a command.
UNKNOWN = "${unknown}"
TAINTED = "${tainted}"

_ESCAPE = re.compile(r"""\\(?:x[0-9a-fA-F]{2}|u[0-9a-cA-Ce-fE-F][0-9a-fA-F]{3}|[0-3]?[0-7]{1,2}|[nrt\\'"])""")
_LONGEST_TEXT = 20_000
_MOST_TAINTS = 8
_MOST_STEPS = 8


class Source(NamedTuple):
    path: str
    document: Document
    placer: Placer


class Site(NamedTuple):
    source: Source
    start: int
    end: int


class Taint(NamedTuple):
    kind: str
    origin: str
    """The path, URL, variable or call that the data came from."""
    steps: tuple[tuple[str, Site], ...]

    def then(self, message: str, site: Site) -> "Taint":
        if len(self.steps) >= _MOST_STEPS or self.steps[-1][1] == site:
            return self
        return self._replace(steps=(*self.steps, (message, site)))


class Value(NamedTuple):
    text: str = UNKNOWN
    taints: tuple[Taint, ...] = ()
    name: str = ""
    """The dotted name of a module, function or object from outside the package, such as `os.environ`."""
    parts: "dict[str, Value] | None" = None
    """The known items of a list, by position, or of a mapping or object, by key."""
    definition: object = None
    """A function, class or module of the package, in its front end's own form."""

    @property
    def is_constant(self) -> bool:
        return "${" not in self.text

    def has(self, *kinds: str) -> bool:
        return any(taint.kind in kinds for taint in self.taints)

    def then(self, message: str, site: Site) -> "Value":
        return self._replace(taints=tuple(taint.then(message, site) for taint in self.taints)) if self.taints else self

    def without(self, *kinds: str) -> "Value":
        kept = tuple(taint for taint in self.taints if taint.kind not in kinds)
        return self._replace(text=self.text if kept else self.text.replace(TAINTED, UNKNOWN), taints=kept)


NOTHING = Value()


def taints_of(values: Iterable[Value]) -> tuple[Taint, ...]:
    distinct: dict[tuple[str, str], Taint] = {}
    for value in values:
        for taint in value.taints:
            distinct.setdefault((taint.kind, taint.origin), taint)
    if len(distinct) > _MOST_TAINTS:
        # One of each kind is kept, so that many harmless sources cannot crowd out a grave one.
        return tuple({taint.kind: taint for taint in reversed(distinct.values())}.values())
    return tuple(distinct.values())


def derived(*values: Value) -> Value:
    """Something unknown that was computed from `values`."""
    taints = taints_of(values)
    return Value(TAINTED, taints) if taints else NOTHING


def joined(values: list[Value], separator: str = "") -> Value:
    if len(values) == 1:
        return values[0]
    return Value(separator.join(value.text for value in values)[:_LONGEST_TEXT], taints_of(values))


def either(first: Value, second: Value) -> Value:
    """For a value that may be one or the other: the one that tells more, with the origins of both."""

    def knowledge(value: Value) -> tuple[bool, bool, int]:
        is_object = bool(value.definition or value.name or value.parts)
        return value.text == TAINTED, is_object, len(value.text.replace(UNKNOWN, ""))

    return max(first, second, key=knowledge)._replace(taints=taints_of((first, second)))


def unescaped(text: str) -> str:
    """The escapes that shell, Python and JavaScript share."""
    return _ESCAPE.sub(lambda escape: escape[0].encode().decode("unicode_escape"), text) if "\\" in text else text
