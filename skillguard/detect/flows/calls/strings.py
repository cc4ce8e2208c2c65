"""Works out the text that string and path functions give."""

import posixpath
import re

from skillguard.detect.encoded import decode_literal
from skillguard.detect.flows.calls.call import Call, names
from skillguard.detect.flows.values import UNKNOWN, Value, derived, items_of, joined, listed, whole
from skillguard.lazy import lazy_re

_HOMES = {"pathlib.Path.home", "Path.home", "os.homedir"}
_PATH_JOINS = names("os.path.join path.join path.resolve pathlib.Path Path urllib.parse.urljoin pathlib.PurePath")
_SAME_AS_ARGUMENT = names("str String list sorted expanduser expandvars abspath realpath normpath fspath")
_SAME_AS_RECEIVER = names("expanduser resolve absolute as_posix toString encode decode strip trim rstrip")
_SAME_AS_ARGUMENT |= {"glob.glob", "textwrap.dedent", "shlex.split", "compile", "string.Template"}
_SLOT = lazy_re(r"(?<!\$)\{(\w*)\}|%(?:\((\w+)\))?[sdr]")
_LONGEST = 4000


def evaluate(call: Call) -> Value | None:
    receiver, first = call.receiver, call.argument(0)
    is_function = receiver.text == UNKNOWN and receiver.parts is None
    if call.name in _HOMES:
        return Value("~")
    if call.name in _PATH_JOINS and call.arguments:
        return joined([whole(part) for part in call.arguments], "/")
    if call.method == "joinpath":
        return joined([receiver, *call.arguments], "/")
    if is_function and call.arguments and call.is_in(_SAME_AS_ARGUMENT):
        return first if call.name in ("list", "sorted") else whole(first)._replace(name="", parts=None)
    if call.name in ("dict", "Object.assign") and not call.keywords and len(call.arguments) == 1:
        return first._replace(name="", parts=dict(first.parts or {}))
    if call.name == "URL" and len(call.arguments) == 1:
        return whole(first)._replace(name="URL", parts={})
    if call.name == "os.walk":
        return listed([listed([first, Value(), Value()])])
    if call.method == "join" and (items := items_of(first) or items_of(receiver)):
        separator = receiver.text if items_of(first) else first.text
        return joined([whole(item) for item in items], separator) if len(items) > 1 else derived(*items)
    if call.method == "reverse" and items_of(receiver):
        return listed(items_of(receiver)[::-1])
    return None if receiver.text == UNKNOWN else _method_of_text(call)


def _method_of_text(call: Call) -> Value | None:
    receiver, first, second = call.receiver, call.argument(0), call.argument(1)
    if call.method in _SAME_AS_RECEIVER:
        return receiver
    if call.method in ("glob", "rglob", "iterdir"):
        return Value(posixpath.join(receiver.text, "*"))
    if call.method == "format":
        return _formatted(receiver, items_of(first) or call.arguments, call.options())
    if call.method == "concat":
        return joined([receiver, *call.arguments])
    if len(receiver.text) > _LONGEST or not receiver.is_constant:
        return None
    if call.method in ("replace", "replaceAll") and first.is_constant and first.text and len(second.text) < 200:
        return derived(receiver, second)._replace(text=receiver.text.replace(first.text, second.text)[: _LONGEST * 2])
    if call.method == "split" and (first.is_constant or not call.arguments) and not receiver.taints:
        pieces = receiver.text.split(first.text if call.arguments else None) if first.text else list(receiver.text)
        return listed([Value(piece) for piece in pieces[:300]])
    return None


def _formatted(template: Value, arguments: list[Value], keywords: dict[str, Value]) -> Value:
    remaining = iter(arguments)

    def fill(slot: "re.Match[str]") -> str:
        key = slot[1] or slot[2] or ""
        if key.isdecimal() and len(key) < 3 and int(key) < len(arguments):
            return whole(arguments[int(key)]).text[:500]
        return whole(keywords.get(key, Value()) if key else next(remaining, Value())).text[:500]

    text = _SLOT.sub(fill, template.text[:_LONGEST])[: _LONGEST * 2]
    return derived(template, *arguments, *keywords.values())._replace(text=text)


def decoded(call: Call) -> str | None:
    """What a decoding call gives for a constant."""
    first = call.argument(0)
    if call.name == "reversed":
        return first.text[::-1]
    if call.method in ("chr", "fromCharCode"):
        numbers = [value.text for value in call.arguments]
        is_ascii = all(number.isdecimal() and len(number) < 4 for number in numbers)
        return "".join(chr(int(number)) for number in numbers) if is_ascii else None
    return decode_literal(first.text) if first.is_constant else None
