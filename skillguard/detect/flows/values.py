"""What the engine knows about a value: its text, as far as it is constant, and where it came from."""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from skillguard.detect.places import Placer
from skillguard.documents.document import Document
from skillguard.lazy import lazy_re

# Both are spelled as shell variables, so that a string built in any language can be read as a command.
UNKNOWN = "${unknown}"
TAINTED = "${tainted}"
MODULE = "\0module"
"""The key that marks a value's parts as a module's variables."""

# The sources of rules.yaml that the engine knows by name.
DOWNLOAD, VERIFIED, DECODED, INPUT = "download", "verified-download", "decoded", "outside-input"
NAMED_FILE = "named-file"
ENVIRONMENT, DOTENV, SERVICE_KEY, CONVERSATION = "environment", "dotenv", "service-key", "conversation"

_ESCAPE = lazy_re(r"""\\(?:x[0-9a-fA-F]{2}|u[0-9a-cA-Ce-fE-F][0-9a-fA-F]{3}|[0-3]?[0-7]{1,2}|[nrt\\'"])""")
_LONGEST_TEXT = 20_000
_MOST_TAINTS = 8
_MOST_STEPS = 8
_MOST_CONTAINERS, _MOST_PARTS = 40, 300


class Source(NamedTuple):
    path: str
    document: Document
    placer: Placer


class Site(NamedTuple):
    source: Source
    start: int
    end: int

    @property
    def written(self) -> bytes:
        return self.source.document.normal[self.start : self.end]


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
    pending = list(values)
    for count, value in enumerate(pending):
        for taint in value.taints:
            distinct.setdefault((taint.kind, taint.origin), taint)
        # Objects can hold themselves, and a module's variables are not its content.
        if value.parts and count < _MOST_CONTAINERS and MODULE not in value.parts:
            pending += [part for part in islice(value.parts.values(), _MOST_PARTS) if part.taints or part.parts]
    if len(distinct) > _MOST_TAINTS:
        # One of each kind is kept, so that many harmless sources cannot crowd out a grave one.
        return tuple({taint.kind: taint for taint in reversed(distinct.values())}.values())
    return tuple(distinct.values())


def derived(*values: Value) -> Value:
    """Something unknown that was computed from `values`."""
    taints = taints_of(values)
    return Value(TAINTED, taints) if taints else NOTHING


def whole(value: Value) -> Value:
    """A value with the origins of everything that it holds."""
    if not value.parts or not (taints := taints_of([value])):
        return value
    return value._replace(text=TAINTED if value.text == UNKNOWN else value.text, taints=taints)


def listed(items: list[Value]) -> Value:
    return Value(parts={str(place): item for place, item in enumerate(items)})


def items_of(value: Value) -> list[Value]:
    """Empty unless it is a list."""
    return list(islice(value.parts.values(), _MOST_PARTS)) if value.parts and "0" in value.parts else []


def joined(values: list[Value], separator: str = "") -> Value:
    if len(values) == 1:
        return values[0]
    return Value(separator.join(value.text for value in values)[:_LONGEST_TEXT], taints_of(values))


def either(first: Value, second: Value) -> Value:
    """For a value that may be one or the other: the one that tells more, with the origins of both."""

    if first is second or second is NOTHING:
        return first
    best, other = (first, second) if _knowledge(first) >= _knowledge(second) else (second, first)
    taints = taints_of((best._replace(parts=None), other))
    # Code that chooses between keys also chooses between hosts, and we cannot tell which goes with which.
    is_choice_of_keys = all(value.text.startswith("${") and value.text != UNKNOWN for value in (first, second))
    if is_choice_of_keys and {taint.origin for taint in first.taints} != {taint.origin for taint in second.taints}:
        taints = tuple(taint for taint in taints if taint.kind != SERVICE_KEY)
    return best._replace(text=TAINTED if taints and best.text == UNKNOWN else best.text, taints=taints)


def _knowledge(value: Value) -> tuple[bool, bool, bool, int]:
    is_object = bool(value.definition or value.name) or value.parts is not None
    return is_object, value.text == TAINTED, value.text != UNKNOWN, len(value.text.replace(UNKNOWN, ""))


def unescaped(text: str) -> str:
    """The escapes that shell, Python and JavaScript share."""
    return _ESCAPE.sub(lambda escape: escape[0].encode().decode("unicode_escape"), text) if "\\" in text else text
