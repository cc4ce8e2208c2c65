"""The files that a text hands to an interpreter. They are code, whatever they are called."""

from itertools import islice
from typing import NamedTuple

from skillguard.regex import Regex

_COMMAND = Regex(
    r"""(?m-i)(?:\b(?:ba|z)?sh|(?:^|[`;&|("]|\$ |then )[ \t]*(?:(source|\.)|(python[\d.]*)|(node)))"""
    r"""[ \t]+(?:-[euxv]+[ \t]+)*["']?(?:(?:\$\([^\n)]*\)|[^\s`;|&])*/)?([\w.][\w.-]*)"""
)
_MOST_COMMANDS = 2000


class Interpreted(NamedTuple):
    name: str
    language: str
    is_sourced: bool


def interpreted_by(text: bytes) -> list[Interpreted]:
    found = []
    for match in islice(_COMMAND.finditer(text), _MOST_COMMANDS):
        name = match.group(4).decode().rstrip(".")
        is_shell = not any(map(match.group, (1, 2, 3)))
        is_ending = text[max(0, match.start() - 1) : match.start()] == b"." and is_shell
        # A wrapped sentence can start a line with "source" or "node", and go on to name a document.
        if not is_ending and (is_shell or not name.endswith(".md")):
            language = "python" if match.group(2) else "javascript" if match.group(3) else "shell"
            found.append(Interpreted(name, language, bool(match.group(1))))
    return found
