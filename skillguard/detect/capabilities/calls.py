"""The calls of a Python or JavaScript program, under the names that its imports stand for."""

from collections.abc import Iterator

from skillguard.detect.capabilities.stretches import Span, Stretch
from skillguard.lazy import lazy_re
from skillguard.regex import Regex

# A function that is kept in a variable is as good as called.
_CALLEE = lazy_re(rb"(?<![\w.$])(?:[A-Za-z_$][\w$.]*+(?= ?[(`])|(?:(?<== )|(?<=or ))[a-z_]++\.[\w.]++)")
_PYTHON_IMPORT = lazy_re(rb"[\n;][ \t]*+(?:from ([\w.]++) ++)?import ++(?:\(([^()]{0,2000}+)\)|([\w., *]++))")
_DYNAMIC_IMPORT = lazy_re(rb"\b(\w++) ?= ?(?:__import__|(?:importlib\.)?import_module)\(['\"]([\w.]++)['\"]\)")
_MODULE = rb"""["'](?:node:|npm:)?([^"'\n]{1,100}+)["']"""
_JAVASCRIPT_IMPORT = lazy_re(
    rb"import ([\w$*{},\s]{1,600})from ?"
    + _MODULE
    + rb"|(?:const|let|var) (\{[^{}]{0,600}+\}|[\w$]++) ?= ?(?:await )?(?:require|import)\("
    + _MODULE
    + rb"\)((?:\.\w++)*+)"
)
_WRAPPED = lazy_re(rb"(?:const|let|var) ([\w$]++) ?= ?(?:util\.)?promisify\(([\w$.]++)\)")
_DEFINES_IT = lazy_re(rb"\([\w\s,:]{0,200}+\)(?:: [\w<>]++)? ?\{")
_MOST_STARS = 8


class Calls:
    def __init__(self, stretch: Stretch) -> None:
        text = self._text = stretch.text
        bindings = list(_python_bindings(text) if stretch.family == "python" else _javascript_bindings(text))
        self._meanings = dict(bindings)
        for name, wrapped in _WRAPPED.findall(text) if b"promisify" in text else ():
            self._meanings[name] = self._resolved(wrapped)
        stars = [meaning[:-1] for name, meaning in bindings if name == b"*"][:_MOST_STARS]
        self._written: dict[bytes, list[bytes]] = {}
        for callee in dict.fromkeys(_CALLEE.findall(text)):
            for meaning in (self._resolved(callee), *(star + callee for star in stars)):
                self._written.setdefault(meaning, []).append(callee)
        self._listing = b"\n".join(self._written)

    def matching(self, names: Regex) -> Iterator[Span]:
        """`names` matches whole lines, each of which is a callee's full name."""
        wanted = {callee for match in names.finditer(self._listing) for callee in self._written[match.group()]}
        if wanted:
            for match in _CALLEE.finditer(self._text):
                if match[0] in wanted and not _DEFINES_IT.match(self._text, match.end()):
                    yield match.span()

    def _resolved(self, callee: bytes) -> bytes:
        head, dot, rest = callee.partition(b".")
        return self._meanings.get(head, head) + dot + rest


def _python_bindings(text: bytes) -> Iterator[tuple[bytes, bytes]]:
    if b"__import__" in text or b"import_module" in text:
        yield from _DYNAMIC_IMPORT.findall(text)
    for package, bracketed, plain in _PYTHON_IMPORT.findall(b"\n" + text):
        for words in map(bytes.split, (bracketed or plain).split(b",")):
            if words and (package or len(words) == 3):
                yield words[-1], b".".join(filter(None, (package, words[0])))


def _javascript_bindings(text: bytes) -> Iterator[tuple[bytes, bytes]]:
    for clause, imported, pattern, required, member in _JAVASCRIPT_IMPORT.findall(text):
        module = imported or required + member
        whole, _, named = (clause or pattern).partition(b"{")
        yield from ((words[-1], module) for words in map(bytes.split, whole.split(b",")) if words)
        for words in map(bytes.split, named.replace(b"}", b" ").replace(b":", b" ").split(b",")):
            if words:
                yield words[-1], module if words[0] == b"default" else module + b"." + words[0]
