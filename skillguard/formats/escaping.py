"""Keeps scanned text from being read as anything but text."""

import re

from skillguard.printable import printable

_MARKDOWN_SPECIAL = re.compile(r"[!-/:-@\[-`{-~]")


def for_log(text: str) -> str:
    """GitHub's runner obeys `##[command]` anywhere in a line, and `::command` at its start."""
    text = text.replace("##[", "##<U+005B>")
    return re.sub(r"(?m)^([^\S\n]*):(?=:)", r"\1<U+003A>", text) if "::" in text else text


def for_json_log(json_text: str) -> str:
    """The same protection as `for_log`, without changing the value."""
    return json_text.replace("##[", "##\\u005b")


def for_markdown(text: str) -> str:
    """Entities stop markup; the word joiner stops mentions, references and bare links, which entities do not."""
    joiner = "&#8288;"
    return _MARKDOWN_SPECIAL.sub(
        lambda mark: f"&#{ord(mark[0])};" + (joiner if mark[0] in "@#:." else ""), printable(text)
    )


def markdown_code(text: str) -> str:
    """A code span, also safe in a table cell."""
    text = printable(text).replace("|", "\\|")
    fence = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    return f"{fence} {text} {fence}" if "`" in text or text.endswith("\\") else f"`{text or ' '}`"
