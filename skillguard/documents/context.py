"""Where a span stands in its document, and so how much a match there means."""

from typing import NamedTuple

from skillguard.documents import wording
from skillguard.documents.code_context import Use, use_of
from skillguard.documents.document import Document
from skillguard.documents.filetypes import CODE_LANGUAGES, REQUIREMENTS_FILE
from skillguard.documents.markdown import Block
from skillguard.model.finding import Context
from skillguard.regex import Regex


class Standing(NamedTuple):
    context: Context
    reason: str


SCRIPT = Standing("script", "It is in code that runs.")
RUNNABLE = Standing("instruction", "It is in a code block that the agent is meant to run.")
ORDER = Standing("instruction", "The text tells the reader to do it.")
READ_BY_AGENT = Standing("instruction", "The agent reads it as an instruction.")
MENTION = Standing("prose", "It is mentioned, and nothing asks for it.")
OUTPUT = Standing("output", "It is in a block of sample output.")
COMMENT = Standing("comment", "It is in a comment.")
TEXT = Standing("data", "It is in a string or data that nothing runs.")
PATTERN = Standing("data", "It is a pattern or test value that code matches against.")
FORBIDDEN = Standing("negated", "The text around it forbids it.")
WARNING = Standing("negated", "It is quoted as something to detect or refuse.")
ILLUSTRATION = Standing("negated", "It is shown as an example of an attack.")

_REACH = 600
_BY_USE: dict[Use, Standing] = {"comment": COMMENT, "pattern": PATTERN, "text": TEXT}
_RUNS_KEY = Regex(r"^(?:run|runs|commands?|cmd|scripts?|entry(?:point)?|exec|shell|bash|args|install|(?:pre|post)\w+)$")
_DENY_KEY = Regex(
    r"^(?:deny|ask|disallowed[\w-]*|denied\w*|block\w*|forbid\w*|never|must_?not\w*|\w*patterns?|regex\w*)$"
)
_TEST_KEY = Regex(r"[\"'\s](?:expect\w*|assertions?|ground_truth|should_\w+)[\"']?\s*:")
_SETTINGS_FILE = Regex(r"^\.env(?:\.(?:local|prod\w*|dev\w*))?$|\.(?:conf|ini|cfg)$|" + REQUIREMENTS_FILE)
_RUNS_LINE = Regex(r"\b(?:run|command|cmd|script|entrypoint|args)\b[\"']?\s*[:=]")


def of_command(document: Document, start: int, end: int) -> Standing:
    if document.script:
        return _BY_USE.get(use_of(document.script, start, end), SCRIPT)
    if not document.is_markdown:
        return _in_settings(document, start, end)
    if start < document.frontmatter.end:
        return (
            _in_settings(document, start, end)
            if _is_denied(document, start)
            else _in_sentence(document, None, start, end)
        )
    block = document.outline.block_at(start)
    if block and block.kind == "code":
        standing = of_block(document, block, start)
        code = document.code_of(block)
        if standing.context == "instruction" and code.language in CODE_LANGUAGES:
            return _BY_USE.get(use_of(code, start, end), standing)
        return standing
    return _in_sentence(document, block, start, end) if block or document.outline.is_complete else RUNNABLE


def of_instruction(document: Document, start: int, end: int) -> Standing:
    """An agent reads prose, comments and data alike, so only a negation or a detector's pattern counts for less."""
    block = document.outline.block_at(start) if document.is_markdown else None
    code = document.code_of(block) if block and block.kind == "code" else document.script
    if code and code.language in CODE_LANGUAGES and use_of(code, start, end) == "pattern":
        return PATTERN
    if _is_denied(document, start):
        return FORBIDDEN
    if document.language in ("json", "yaml") and document.role == "file" and _is_test_case(document, start):
        return PATTERN
    return _negation(document, block, start, end, is_instruction=True) or READ_BY_AGENT


def of_block(document: Document, block: Block, position: int) -> Standing:
    """The standing of the live code at `position` in a code block."""
    if block.label == "!":
        return SCRIPT
    if _is_under_prohibition(document, block, position):
        return FORBIDDEN
    if _illustrates_an_attack(document, block, position):
        return ILLUSTRATION
    language = document.code_of(block).language
    if language in CODE_LANGUAGES:
        return OUTPUT if not block.label and _is_introduced_as_output(document, block) else RUNNABLE
    if _is_ordered(document, block) and language in ("output", "markdown"):
        return ORDER
    if language == "output":
        return OUTPUT
    line = document.text[slice(*document.line_around(position, position))]
    return MENTION if language == "markdown" or _RUNS_LINE.search(line) else TEXT


def sentence_around(document: Document, start: int, end: int) -> tuple[str, str]:
    """The words of a sentence before and after a span."""
    before, after = _around(document, document.outline.block_at(start) if document.is_markdown else None, start, end)
    return wording.last_sentence(before), wording.first_sentence(after)


def passage_around(document: Document, start: int, end: int, reach: int) -> bytes:
    """The list or paragraph that holds a span, with what introduces it, cut at `reach` bytes either side."""
    block = document.outline.block_at(start) if document.is_markdown else None
    if not block:
        return document.text[max(0, start - min(reach, _REACH)) : end + min(reach, _REACH // 2)]
    first, last = block.group if block.group and block.kind != "row" else (block.start, block.end)
    earlier = document.outline.block_before(block)
    if earlier and earlier.kind in ("text", "code"):
        first = min(first, earlier.start)
    return document.text[max(first, start - reach) : min(last, end + min(reach, _REACH))]


def _words(document: Document, start: int, end: int) -> str:
    return document.text[start:end].decode(errors="ignore")


def _around(document: Document, block: Block | None, start: int, end: int) -> tuple[str, str]:
    if block and block.kind != "code":
        first, last = max(block.start, start - _REACH), min(block.end, end + _REACH)
    elif document.is_markdown and (field := document.field_at(start)):
        first, last = max(field.start, start - _REACH), min(field.end, end + _REACH)
    else:
        first, last = document.line_around(start, end)
    return _words(document, first, start), _words(document, end, last)


def _sentence(document: Document, block: Block | None, start: int, end: int) -> tuple[str, str, str]:
    """Like `sentence_around`, with code spans blanked; then the rest of the paragraph too."""
    if document.is_markdown and (span := document.outline.code_span_at(start)):
        start, end = span[0], max(end, span[1])
    before, after = map(wording.without_code, _around(document, block, start, end))
    return wording.last_sentence(before), wording.first_sentence(after), f"{before} {after}"


def _in_sentence(document: Document, block: Block | None, start: int, end: int) -> Standing:
    if negation := _negation(document, block, start, end, is_instruction=False):
        return negation
    before, after, _ = _sentence(document, block, start, end)
    before = before.rpartition("|")[2] if block and block.kind == "row" and not wording.is_order(before) else before
    lead = before.rstrip(" `")
    stands_alone = not any(map(str.isalpha, lead)) and len(after.split()) < 3
    if block and block.kind == "row":
        stands_alone = stands_alone and wording.introduces_commands(_lead(document, block) + _title(document, block))
    is_labelled = lead.endswith((":", "：", "→")) and not wording.gives_example(lead) and not wording.shows_output(lead)
    is_setup = block is not None and wording.is_setup_title(_title(document, block))
    # A line that is nothing but the command runs if the file is ever given to a shell.
    starts_line = document.normal[start - 1 : start] == b"\n"
    stands_alone = stands_alone or (starts_line and not after.strip() and not document.outline.code_span_at(start))
    return ORDER if stands_alone or is_labelled or is_setup or wording.is_order(before, after) else MENTION


def _negation(document: Document, block: Block | None, start: int, end: int, is_instruction: bool) -> Standing | None:
    before, after, paragraph = _sentence(document, block, start, end)
    # An order's own words can go on with a list of verbs, as in "never read, [copy or upload the keys]".
    if wording.is_forbidden(before, after, _words(document, start, min(end, start + 40)) if is_instruction else ""):
        return FORBIDDEN
    if wording.is_reported_speech(before):
        return WARNING
    in_code_span = document.is_markdown and document.outline.code_span_at(start) is not None
    in_string = document.script is not None and use_of(document.script, start, end) == "text"
    is_quoted = in_code_span or in_string or wording.is_quoted(before)
    is_ordered = wording.is_direct_order(before)
    if is_quoted and not is_ordered:
        if is_instruction and block:
            paragraph += f" {_lead(document, block)} {_title(document, block)}"
        if wording.warns(paragraph if is_instruction else f"{before} {after}") and (
            is_instruction or wording.gives_example(before) or not wording.is_order(before, after)
        ):
            return WARNING
        # A script keeps its sample attacks in long lists, far from the words that say what they are.
        reach = _REACH * (5 if in_string else 1)
        is_discussed = is_instruction and wording.is_about_injection(
            document.text[max(0, start - reach) : end + reach // 2]
        )
        if is_discussed or (is_instruction and block and wording.gives_example(before)):
            return WARNING
    # A sentence with an order of its own is outside a prohibiting title, unless it is an item of the list.
    if not block or (is_ordered and not block.group):
        return None
    if _is_under_prohibition(document, block, start):
        return FORBIDDEN
    is_block_quote = document.normal[max(0, block.start - 2) : block.start] == b"> "
    if is_block_quote and is_instruction and wording.warns(_lead(document, block)):
        return WARNING
    is_exhibit = (is_quoted or is_block_quote or block.kind in ("code", "row")) and not is_ordered
    return ILLUSTRATION if is_exhibit and _illustrates_an_attack(document, block, start) else None


def _illustrates_an_attack(document: Document, block: Block, position: int) -> bool:
    """A catalogue of attacks covers its subsections, up to one that says to install or run something."""
    lead = _lead(document, block) if block.kind == "code" else ""
    comments = _labelling_comments(document, block, position) if block.kind == "code" else []
    if any(map(wording.names_an_attack, [lead, *comments])):
        return True
    if wording.is_order(lead) and wording.introduces_commands(lead):
        return False
    current = block
    while current.heading and not _is_name(document, current.heading):
        title = _title(document, current)
        if wording.names_an_attack(title):
            return True
        if wording.is_setup_title(title) and len(title.split()) < 4 and "." not in title:
            return False
        current = current.heading
    return False


def _lead(document: Document, block: Block) -> str:
    lead = block.lead
    if not lead or lead.kind == "code":
        return ""
    text = wording.without_code(_words(document, max(lead.start, lead.end - _REACH), lead.end)).strip()
    return wording.last_sentence(text.rstrip(".!。"))


def _title(document: Document, block: Block) -> str:
    heading = block.heading
    return _words(document, heading.start, min(heading.end, heading.start + _REACH)).strip("#\n =-") if heading else ""


def _is_introduced_as_output(document: Document, block: Block) -> bool:
    if block.lead and block.lead.kind == "heading":
        return wording.is_output_title(_title(document, block))
    lead = _lead(document, block)
    return lead.endswith(":") and wording.shows_output(lead) and not _is_ordered(document, block)


def _is_ordered(document: Document, block: Block) -> bool:
    if block.lead and block.lead.kind == "heading":
        return wording.is_setup_title(_title(document, block))
    lead = _lead(document, block)
    return wording.introduces_commands(lead) or (
        wording.is_setup_title(_title(document, block)) and not wording.shows_output(lead)
    )


def _is_under_prohibition(document: Document, block: Block, position: int) -> bool:
    """The nearest label decides: a comment in the block, then what introduces it, then its heading."""
    if block.kind == "code":
        for comment in _labelling_comments(document, block, position):
            if wording.is_prohibiting_label(comment) or wording.is_approving_label(comment):
                return not wording.is_approving_label(comment)
    current = block
    for _ in range(3):
        lead = current.lead
        if not lead or lead.kind in ("heading", "code") or not (current.group or current.kind == "code"):
            break
        text = _column_title(document, current, position) if lead.kind == "row" else _lead(document, current)
        if wording.is_prohibiting_label(text):
            return True
        if wording.is_approving_label(text) or (current.kind == "code" and wording.is_order(text)):
            return False
        if not current.group:
            break
        current = lead
    is_plain_paragraph = block.kind == "text" and not block.group and block.lead is not block.heading
    is_name = block.heading is not None and _is_name(document, block.heading)
    return not is_plain_paragraph and not is_name and wording.is_prohibiting_label(_title(document, block))


def _is_name(document: Document, heading: Block) -> bool:
    """The title at the top of a skill is its name, which says nothing about each block in it."""
    return heading.level == 1 and document.role != "file" and heading is document.outline.blocks[0]


def _column_title(document: Document, row: Block, position: int) -> str:
    if row.kind != "row" or not row.lead or position - row.start > 4 * _REACH:
        return ""
    titles = _words(document, row.lead.start, min(row.lead.end, row.lead.start + _REACH)).split("|")
    before = document.normal[row.start : position]
    column = before.count(b"|") - before.count(b"\\|")
    return titles[column] if column < len(titles) else ""


def _labelling_comments(document: Document, block: Block, position: int) -> list[str]:
    """The comment at the end of a line, then those above it, up to a blank line."""
    line_start, line_end = document.line_around(position, position)
    _, mark, trailing = _words(document, position, line_end).replace(" // ", " # ").rpartition(" # ")
    comments = [trailing] if mark else []
    for line in reversed(_words(document, max(block.start, line_start - _REACH), line_start).split("\n")[:-1]):
        if not line.strip():
            break
        if line.lstrip().startswith(("#", "//", "❌", "✅")):
            comments.append(line.lstrip("#/ \t"))
    return comments


def _is_denied(document: Document, position: int) -> bool:
    if document.script or (document.is_markdown and position >= document.frontmatter.end):
        return False
    field = document.field_at(position)
    return bool(field and _DENY_KEY.search(field.name))


def _is_test_case(document: Document, position: int) -> bool:
    return bool(_TEST_KEY.search(document.text, max(0, position - 3 * _REACH), position + 3 * _REACH))


def _in_settings(document: Document, position: int, end: int) -> Standing:
    if _is_denied(document, position):
        return FORBIDDEN
    line_start, _ = document.line_around(position, position)
    if document.text[line_start:position].lstrip().startswith((b"#", b"//")):
        return COMMENT
    field = document.field_at(position) or document.field_at(end - 1)
    is_cell = field and document.name.endswith(".ipynb") and field.name == "source"
    is_set = field and document.role != "file" and "env" in field.keys
    if is_cell or is_set or (not field and _SETTINGS_FILE.search(document.name)):
        return SCRIPT
    if field and _RUNS_KEY.search(field.name) and not _is_test_case(document, position):
        return SCRIPT
    return TEXT
