"""Decides what one file is, and scans it as that."""

import hashlib
import os
import posixpath
from itertools import islice
from typing import NamedTuple

from skillguard import limits
from skillguard.detect import links
from skillguard.detect.grading import Grader
from skillguard.detect.hit import Hit
from skillguard.detect.places import Placer, shown
from skillguard.detect.text import TextScanner
from skillguard.documents import encoding, office, pdf
from skillguard.documents.document import Document
from skillguard.documents.filetypes import format_of
from skillguard.errors import Unreadable
from skillguard.model.finding import Finding
from skillguard.packages.contents import File
from skillguard.packages.interpreted import Interpreted, interpreted_by

FAILED_SCAN = "skillguard failed on this file, and an internal error is never a pass."

_HOW_TO_REPORT = "Run again with SKILLGUARD_DEBUG=1 for details, and report it."
_RULE_BY_KIND = {"link-out": "symlink-escape", "path-out": "archive-escape", "link-dangling": "symlink-dangling"}
_RULE_BY_FORMAT = {"executable": "executable-file", "bytecode": "bytecode-file"}
_WHY_UNREAD = {"unknown": "it is a binary file of an unknown kind", "lfs-pointer": "its content is kept in Git LFS"}


class ScannedFile(NamedTuple):
    """It holds no path, so that one scan serves every copy of a file."""

    file_hash: str = ""
    findings: tuple[Finding, ...] = ()
    """About the file as a whole."""
    document: Document | None = None
    placer: Placer | None = None
    hits: tuple[Hit, ...] = ()
    note: str = ""
    interpreted: tuple[Interpreted, ...] = ()
    """The files that it hands to an interpreter."""


def file_hash(content: bytes) -> str:
    """Line ends do not count in text, since git may change them between the working tree and a commit."""
    is_crlf_text = b"\r\n" in content and b"\0" not in content[:8000]
    return hashlib.sha256(content.replace(b"\r\n", b"\n") if is_crlf_text else content).hexdigest()


def scan_file(file: File, content_hash: str, scanner: TextScanner, grader: Grader, language: str | None) -> ScannedFile:
    """`language` overrules the file's name."""
    if file.kind == "unreadable":
        known_hash = content_hash if file.content else ""
        return ScannedFile(
            known_hash, (grader.unscanned("", known_hash or file.object_id or file.detail, file.detail),)
        )
    if file.kind == "archive":
        return ScannedFile(content_hash)
    if file.kind != "content":
        finding = grader.about_file(_RULE_BY_KIND.get(file.kind, file.kind), "", file.detail)
        place = finding.place._replace(excerpt=shown(f"-> {file.detail}"))
        return ScannedFile(file_hash(ascii(file.detail).encode()), (finding._replace(place=place),))
    try:
        return _scan_content(file, content_hash, scanner, grader, language)
    except Unreadable as error:
        return ScannedFile(content_hash, (grader.unscanned("", content_hash, str(error)),))
    except (RecursionError, MemoryError):
        return ScannedFile(findings=(grader.unscanned("", content_hash, "it is too large or too deeply nested"),))
    except Exception as error:  # One file must not cost the report on all the others.
        if os.environ.get("SKILLGUARD_DEBUG"):
            raise
        failure = grader.unscanned("", content_hash, f"internal error ({type(error).__name__})")
        return ScannedFile(findings=(failure._replace(reason=FAILED_SCAN, fix=_HOW_TO_REPORT),))


def _scan_content(
    file: File, content_hash: str, scanner: TextScanner, grader: Grader, language: str | None
) -> ScannedFile:
    content = file.content
    kind = "text" if encoding.wide_encoding(content) else format_of(file.path, content)
    if kind in _RULE_BY_FORMAT:
        return ScannedFile(content_hash, (grader.about_file(_RULE_BY_FORMAT[kind], "", content_hash),))
    # An agent or a shell reads such a file as text, whatever else it holds.
    is_read_as_text = file.role != "file" or content.startswith(b"#!") or file.path.endswith((".md", ".sh"))
    if kind == "inert" and (not is_read_as_text or posixpath.basename(file.path).startswith("._")):
        return ScannedFile(content_hash, note="An image, font or other inert format; its content was not read.")
    if kind in _WHY_UNREAD and not is_read_as_text:
        raise Unreadable(_WHY_UNREAD[kind])
    if kind == "pdf" and not is_read_as_text and b"endobj" in content:
        if not (text := pdf.text_of(content)):
            return ScannedFile(content_hash, note="A PDF that yields no text; its content was not read.")
        document = Document(file.path, text, language="markdown")
    elif len(content) > limits.BYTES_IN_TEXT_FILE:
        raise Unreadable(f"it is a text file of more than {limits.BYTES_IN_TEXT_FILE // limits.MIB} MiB")
    elif office.is_text_part(file.path):
        document = Document(file.path, office.text_of(encoding.decode(content)), language="markdown")
    else:
        document = Document(file.path, encoding.decode(content), file.role, language)
    if kind not in ("text", "pdf"):
        document.problems.add(_WHY_UNREAD.get(kind, _WHY_UNREAD["unknown"]))
    hits = (*scanner.hits(document), *links.hits(document, scanner.catalog))
    placer = Placer(document)
    for hit in hits:
        if hit.is_secret:
            placer.hide(hit.start, hit.end, hit.in_source)
    return ScannedFile(content_hash, (), document, placer, hits, interpreted=_interpreted(document))


def _interpreted(document: Document) -> tuple[Interpreted, ...]:
    if not document.script and not document.is_markdown and document.role == "file":
        return ()
    found = list(islice(interpreted_by(document.normal), limits.MATCHES_IN_FILE))
    if len(found) == limits.MATCHES_IN_FILE:
        document.problems.add("it has too many matches to judge them all")
    return tuple(run for run in dict.fromkeys(found) if not run.may_be_prose)
