"""The narrow `allowed-tools` line that a package's own commands need."""

import json
import re
from collections.abc import Iterator
from itertools import islice, takewhile

from skillguard.detect import on_load
from skillguard.detect.capabilities.signs import BUILTINS, KNOWN_COMMAND
from skillguard.detect.places import shown
from skillguard.detect.settings import GRANT
from skillguard.documents import context
from skillguard.documents.document import Code, Document
from skillguard.documents.fields import Field
from skillguard.lazy import lazy_re
from skillguard.rules.catalog import Catalog

TOO_WIDE = ("unrestricted-shell", "interpreter-grant")

_MOST_COMMANDS = 2000
_MOST_GRANTS = 30
_PROGRAM = lazy_re(r"[a-z][a-z0-9_.+-]*|[\w.~${}\"-]+/[\w./${}\"-]+")
_OPERAND = lazy_re(r"(?!_\w+_$)[\w@.~$\"/][\w@./${}=\"~-]*")
_SUBCOMMAND = lazy_re(r"[a-z][a-z0-9:_-]*")
_INTERPRETER = lazy_re(r"(?:\S*/)?(?:python[\d.]*|node|ruby|perl|php|(?:ba|z|da)?sh|pwsh|powershell(?:\.exe)?|tsx)")
_OWN_SCRIPT = lazy_re(rb"(?:\./|scripts/)[\w./-]+\.(?:sh$|(?:sh|py|m?js) )")
_RUNNERS = ("npx", "bunx", "uvx", "uv run", "pnpm dlx", "pnpm exec", "pipx run", "poetry run", "deno run", "bun run")
_DEPTH = {
    **dict.fromkeys(("git", "npm", "pnpm", "yarn", "bun", "cargo", "go", "docker", "kubectl", "helm", "make"), 1),
    **dict.fromkeys(("pip", "pip3", "uv", "brew", "terraform", "dotnet", "poetry", "conda", "claude", "codex"), 1),
    **dict.fromkeys(("gh", "aws", "az", "gcloud", "npm run", "docker compose", "uv pip"), 2),
}
# Each of these can run or destroy anything, so the user should still be asked.
_LEFT_TO_THE_USER = ("find", "awk", "rm", "dd", "su", "watch", "ssh", "parallel")


def is_grant(field: Field) -> bool:
    return bool(field.keys) and re.sub("[-_ ]", "", str(field.keys[0]).lower()) == "allowedtools"


def narrow_line(document: Document, catalog: Catalog) -> str:
    """It replaces the whole entry, and keeps the grants that were not too wide."""

    def rule_against(grant: str) -> str | None:
        return next((rule for pattern, rule in catalog.grants if pattern.fullmatch(grant)), None)

    held = [grant for field in document.fields if is_grant(field) for grant in GRANT.findall(field.value)]
    kept = [grant for grant in held if rule_against(grant) not in TOO_WIDE]
    prefixes = dict.fromkeys(filter(None, map(_prefix, islice(_commands(document), _MOST_COMMANDS))))
    needed = [grant for prefix in prefixes if not rule_against(grant := f"Bash({prefix}:*)")]
    listed = shown(", ".join(dict.fromkeys([*kept, *needed[:_MOST_GRANTS]])), 4000)
    is_plain_yaml = listed[:1].isalpha() and ": " not in listed and " #" not in listed and listed[-1] != ":"
    return f"allowed-tools: {listed if is_plain_yaml else json.dumps(listed, ensure_ascii=False) if listed else '[]'}"


def _commands(document: Document) -> Iterator[list[str]]:
    for _, _, command in on_load.commands(document):
        yield from _simple_commands(Code("shell", command.encode()))
    for block in document.outline.blocks:
        if block.kind == "code" and (code := document.code_of(block)).language == "shell":
            is_runnable = context.of_block(document, block, block.start).context == "instruction"
            if is_runnable and block.label:
                yield from _simple_commands(code)
            elif is_runnable:
                for match in KNOWN_COMMAND.finditer(code.text):
                    yield from _simple_commands(Code("shell", match.group(1)))
    for start, end in document.outline.code_spans[:_MOST_COMMANDS]:
        text = document.normal[start:end].strip(b"` ")
        is_command = (b" " in text and KNOWN_COMMAND.search(text)) or _OWN_SCRIPT.match(text)
        if is_command and context.of_command(document, start, end).context != "negated":
            yield from _simple_commands(Code("shell", text, is_example=True))


def _simple_commands(code: Code) -> Iterator[list[str]]:
    pending = [code.tree] if code.tree else []
    while pending:
        node = pending.pop()
        if node.type == "command" and (name := node.child_by_field_name("name")):
            words = [name, *node.children_by_field_name("argument")[:6]]
            yield [code.text[word.start_byte : word.end_byte][:200].decode(errors="replace") for word in words]
        pending += reversed(node.named_children)


def _prefix(words: list[str]) -> str:
    """As much of a command as tells it from the other things that its program can do."""
    program, pair = words[0], " ".join(words[:2])
    if not _PROGRAM.fullmatch(program) or program.encode() in BUILTINS or program in _LEFT_TO_THE_USER:
        return ""
    if pair in _RUNNERS or program in _RUNNERS or _INTERPRETER.fullmatch(program):
        return _with_operand(words, 2 if pair in _RUNNERS else 1)
    if program not in _DEPTH:
        return program
    subcommands = list(takewhile(_SUBCOMMAND.fullmatch, words[1 : 1 + _DEPTH.get(pair, _DEPTH[program])]))
    return " ".join([program, *subcommands]) if subcommands else ""


def _with_operand(words: list[str], start: int) -> str:
    """An interpreter is granted only together with the script or package that it runs."""
    for place, word in enumerate(words[start:], start):
        if word in ("-m", "-y", "--yes", "-u", "-NoProfile", "-File") or _INTERPRETER.fullmatch(word):
            continue
        return " ".join(words[: place + 1]) if _OPERAND.fullmatch(word) else ""
    return ""
