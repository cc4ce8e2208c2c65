"""The checks on a package's files, frontmatter, name, description, length and token cost."""

import posixpath
import re
from typing import NamedTuple

from skillguard import limits
from skillguard.detect.package import Analysis
from skillguard.documents import frontmatter
from skillguard.documents.document import Document
from skillguard.lazy import lazy_re
from skillguard.model.finding import UNSCANNED
from skillguard.model.package import Check

_SHORTEST_DESCRIPTION, _LONGEST_DESCRIPTION, _LEAN_DESCRIPTION = 20, 1024, 300
_LONGEST_NAME = 64
_MOST_LINES = 500
_LEAN_BYTES = 15 * limits.KIB
_SKILL_NAME = lazy_re(r"[a-z0-9]+(?:-[a-z0-9]+)*")
_COMMAND_NAME = lazy_re(r"\w[\w.:-]*")
_ENDINGS = (".prompt.md", ".agent.md", ".chatmode.md", ".md", ".toml")
_NEEDS_DESCRIPTION = ("skill", "subagent")
_CURSOR_KEYS = ("description", "globs", "alwaysApply")


class Cost(NamedTuple):
    tokens_per_use: int
    idle_tokens: int


def header(document: Document | None, key: str) -> str:
    """A top-level value of the frontmatter, or of a manifest."""
    fields = reversed(document.fields) if document else ()
    return next((field.value.strip() for field in fields if field.keys == (key,)), "")


def cost(analysis: Analysis) -> Cost:
    """An agent lists a name and a description in every turn, and loads the main file when it uses the package."""
    document, kind = analysis.main_document, analysis.package.type
    if not document or kind in ("plugin", "agent-config", "file"):
        return Cost(0, 0)
    whole = _tokens(document.source)
    is_conditional = any(field.keys[:1] in (("applyTo",), ("paths",)) for field in document.fields)
    if (kind == "agents-md" and not is_conditional) or _is_always_applied(document):
        return Cost(whole, whole)
    if header(document, "disable-model-invocation").lower() in ("true", "yes", "on", "1"):
        return Cost(whole, 0)
    listed = "".join(header(document, key) for key in ("name", "description", "when_to_use"))
    return Cost(whole, _tokens(listed.encode(errors="replace")))


def checks(analysis: Analysis) -> list[Check]:
    document, kind = analysis.main_document, analysis.package.type
    return [
        _files(analysis),
        _frontmatter(kind, document),
        _name(analysis, document),
        _description(kind, document),
        _length(document),
    ]


def footprint(analysis: Analysis) -> Check:
    size = sum(file.size for file in analysis.files if file.is_own and file.scanned.document)
    length = len(header(analysis.main_document, "description"))
    tokens = cost(analysis)
    estimate = f"About {tokens.tokens_per_use:,} tokens per use, and {tokens.idle_tokens:,} idle tokens per turn."
    excess = {}
    if size > _LEAN_BYTES:
        excess["size"] = f"It holds {size / limits.KIB:,.1f} KB of text, over {_LEAN_BYTES // limits.KIB} KB."
    if length > _LEAN_DESCRIPTION:
        excess["description"] = f"Its description has {length:,} characters, over {_LEAN_DESCRIPTION}."
    message = " ".join([*excess.values(), estimate])
    return Check("footprint", "warn" if excess else "pass", message, subjects=tuple(excess))


def _tokens(text: bytes) -> int:
    return -(-len(text) // 4)


def _is_always_applied(document: Document) -> bool:
    return document.name == ".cursorrules" or header(document, "alwaysApply").lower() == "true"


def _files(analysis: Analysis) -> Check:
    own = [file for file in analysis.files if file.is_own]
    if not own:
        return Check("files", "fail", "It has no files.")
    invalid = [file.path for file in own if not file.path.isprintable() or "\\" in file.path]
    invalid += [finding.path for finding in analysis.findings if finding.rule == "archive-escape"]
    if invalid:
        return Check("files", "fail", "A file has no valid relative path.", invalid[0], subjects=tuple(invalid))
    too_large = [file.path for file in own if file.size > limits.BYTES_IN_TEXT_FILE and not file.scanned.note]
    too_large += [
        finding.path
        for finding in analysis.findings
        if finding.rule == UNSCANNED and ("more than" in finding.message or "larger than" in finding.message)
    ]
    if too_large:
        return Check("files", "fail", "It is past a limit on size or on the number of files.", too_large[0])
    size = sum(file.size for file in own) / limits.KIB
    return Check("files", "pass", f"{len(own):,} file{'' if len(own) == 1 else 's'}, {size:,.1f} KB.")


def _frontmatter(kind: str, document: Document | None) -> Check:
    if not document:
        return Check("frontmatter", "warn", "The main file was not read as text.")
    if problem := _missing_part(kind, document):
        return Check("frontmatter", "fail", problem)
    if document.frontmatter.yaml_error and not (kind == "cursor-rule" and _only_globs_are_unquoted(document)):
        advice = "Only a lenient parser reads this YAML; quote the values that hold a colon or start with a sign."
        return Check("frontmatter", "warn", advice)
    return Check("frontmatter", "pass", "It is well formed." if document.fields else "This file needs none.")


def _missing_part(kind: str, document: Document) -> str:
    has_body = bool(document.normal[document.frontmatter.end :].strip())
    if kind == "skill" and not document.frontmatter.end:
        return "There is no frontmatter; start the file with `name` and `description` between two `---` lines."
    if kind == "subagent":
        # Copilot takes an agent's name from its file.
        needed = ("description",) if document.name.endswith(_ENDINGS[1:3]) else ("name", "description")
        if missing := [key for key in needed if not header(document, key)]:
            return f"A subagent needs a {' and a '.join(missing)}."
    is_applied = any(field.keys[0] in _CURSOR_KEYS and field.value for field in document.fields if field.keys)
    if kind == "cursor-rule" and document.name != ".cursorrules" and not is_applied:
        return "A Cursor rule needs `description`, `globs` or `alwaysApply`."
    return "It has no content." if kind in ("cursor-rule", "agents-md", "command") and not has_body else ""


def _only_globs_are_unquoted(document: Document) -> bool:
    rest = re.sub(rb"(?m)^globs:.*\n(?:[ \t]*- .*\n)*", b"", document.normal[: document.frontmatter.end])
    return not frontmatter.parse(rest).yaml_error


def _name(analysis: Analysis, document: Document | None) -> Check:
    kind, name = analysis.package.type, header(document, "name")
    file_name = posixpath.basename(analysis.package.main_file)
    if kind == "command":
        stem = next((file_name.removesuffix(end) for end in _ENDINGS if file_name.endswith(end)), file_name)
        if _COMMAND_NAME.fullmatch(stem):
            return Check("name", "pass", "The file's name works as a slash command.")
        return Check("name", "fail", "The file's name cannot be typed as a slash command; use letters and hyphens.")
    # Copilot's agents have a display name, which is free text.
    if kind not in ("skill", "subagent", "plugin") or file_name.endswith(_ENDINGS[1:3]) or not document:
        return Check("name", "pass", "This type needs no particular name.")
    if not name:
        return Check("name", "pass", "It has none.") if kind == "plugin" else Check("name", "fail", "It has no name.")
    if not _SKILL_NAME.fullmatch(name) or len(name) > _LONGEST_NAME:
        rule = f"A name is at most {_LONGEST_NAME} lower-case letters, digits and single hyphens."
        return Check("name", "fail", rule, line=_line_of(document, "name"))
    return Check("name", "pass", "The name is valid.")


def _description(kind: str, document: Document | None) -> Check:
    length = len(header(document, "description"))
    if not document or (not length and kind not in _NEEDS_DESCRIPTION):
        return Check("description", "pass", "None is needed.")
    if _SHORTEST_DESCRIPTION <= length <= _LONGEST_DESCRIPTION:
        return Check("description", "pass", f"{length:,} characters.")
    found = f"The description has {length:,} characters" if length else "There is no description"
    message = f"{found}; say what it does and when to use it in {_SHORTEST_DESCRIPTION} to {_LONGEST_DESCRIPTION:,}."
    line = _line_of(document, "description")
    return Check("description", "fail" if kind in _NEEDS_DESCRIPTION else "warn", message, line=line)


def _length(document: Document | None) -> Check:
    if not document or not document.is_markdown:
        return Check("length", "pass", "It has no instructions to measure.")
    lines = document.source.count(b"\n") + (not document.source.endswith(b"\n"))
    if lines > _MOST_LINES:
        return Check("length", "warn", f"{lines:,} lines, over {_MOST_LINES}; move the detail into other files.")
    return Check("length", "pass", f"{lines:,} line{'' if lines == 1 else 's'}.")


def _line_of(document: Document, key: str) -> int:
    start = next((field.start for field in reversed(document.fields) if field.keys == (key,)), 0)
    return document.normal.count(b"\n", 0, start) + 1
