"""Keeps scanned text from being read as anything but text."""

import re

from skillguard.lazy import lazy_re
from skillguard.printable import printable

_MARKDOWN_SPECIAL = lazy_re(r"[#$&*<>@\[-`|~]|:(?=\S)|(?<=[Ww]{3})\.|(?<=[Gg][Hh])-|^[-+=]|(?<=\d)[.)](?=\s)")
_HTML_ENTITIES = {ord(mark): f"&#{ord(mark)};" for mark in "&<>\"'["}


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
        lambda mark: f"&#{ord(mark[0])};" + (joiner if mark[0] in "@#:.-" else ""), printable(text)
    )


def markdown_code(text: str, in_table: bool = False) -> str:
    text = printable(text).replace("|", "\\|") if in_table else printable(text)
    fence = "`" * (_longest_fence(text) + 1)
    return f"{fence} {text} {fence}" if "`" in text or text.endswith("\\") else f"`{text or ' '}`"


def markdown_block(text: str) -> str:
    fence = "`" * max(3, _longest_fence(text) + 1)
    return "\n".join([f"{fence}text", *map(printable, text.split("\n")), fence])


def markdown_prose(text: str) -> str:
    """Like `for_markdown`, but what stands between backticks becomes a code span."""
    parts = re.split(r"(?<!`)`([^`]+)`(?!`)", text)
    return "".join(markdown_code(part) if place % 2 else for_markdown(part) for place, part in enumerate(parts))


def for_html(text: str) -> str:
    """For an element's content, or an attribute in double quotes."""
    return printable(text).translate(_HTML_ENTITIES)


def _longest_fence(text: str) -> int:
    return max(map(len, re.findall("`+", text)), default=0)
