"""The terminal report, in the manner of a compiler."""

import textwrap
import unicodedata
from collections.abc import Iterator

from skillguard.formats.escaping import for_log
from skillguard.formats.phrases import by_severity, closing_line, counted, location
from skillguard.model.finding import Finding
from skillguard.model.report import Report
from skillguard.printable import printable

_STYLES = {
    "critical": "1;31",
    "high": "31",
    "medium": "33",
    "low": "36",
    "info": "2",
    "bold": "1",
    "dim": "2",
    "ok": "1;32",
}
_WIDTH = 100
_MOST_IN_FULL = 50
_MOST_IN_BRIEF = 50


class Painter:
    def __init__(self, colour: bool) -> None:
        self._colour = colour

    def __call__(self, style: str, text: str) -> str:
        return f"\x1b[{_STYLES[style]}m{text}\x1b[0m" if self._colour else text


def render(report: Report, colour: bool = False) -> str:
    paint = Painter(colour)
    notices = [*report.notices, *_what_was_left(report)]
    lines = [
        *_findings(report, paint),
        *(f"{paint('bold', 'note:')} {printable(notice)}" for notice in notices),
        *(f"{paint('critical', 'error:')} {printable(failure)}" for failure in report.failures),
        paint("ok" if report.passed else "critical", closing_line(report)),
    ]
    return for_log("\n".join(lines)) + "\n"


def _findings(report: Report, paint: Painter) -> Iterator[str]:
    """New findings that matter stand in full; the rest get a line each, and links only a count."""
    why = {rule.id: rule.why for rule in report.rules}
    present = [finding for finding in report.findings if finding.status != "resolved"]
    present.sort(key=lambda finding: (not finding.blocking, finding.status != "new"))
    in_full = [f for f in present if f.blocking or (f.status == "new" and f.at_least("medium"))][:_MOST_IN_FULL]
    explained: set[str] = set()
    for finding in in_full:
        yield from _in_full(finding, "" if finding.rule in explained else why[finding.rule], bool(report.base), paint)
        explained.add(finding.rule)
        yield ""
    shows_existing = all(package.state == "unchanged" for package in report.packages)
    shown = set(map(id, in_full))
    rest = [f for f in present if id(f) not in shown and f.at_least("low") and (f.status == "new" or shows_existing)]
    for finding in rest[:_MOST_IN_BRIEF]:
        status = " (existing)" if finding.status == "existing" else ""
        label = paint(finding.severity, f"{finding.severity}[{finding.rule}]")
        yield f"{label} {location(finding.place)}: {finding.message}{status}"
    if left_out := rest[_MOST_IN_BRIEF:]:
        yield f"… and {len(left_out):,} more ({by_severity(left_out)}). `--format json` lists them all."
    if rest:
        yield ""


def _in_full(finding: Finding, why: str, has_base: bool, paint: Painter) -> Iterator[str]:
    place = finding.place
    gutter = " " * len(str(place.line))
    label = paint(finding.severity, f"{finding.severity}[{finding.rule}]")
    yield f"{label}: {paint('bold', finding.message)}" + (" (new)" if has_base else "")
    yield f"{gutter}{paint('dim', '-->')} {location(place)}"
    if place.excerpt:
        start, end = place.marked
        excerpt = place.excerpt.replace("\t", " ")
        marks = " " * _columns(excerpt[:start]) + "^" * max(1, _columns(excerpt[start:end]))
        yield f"{paint('dim', f'{place.line} |')} {excerpt}"
        yield f"{gutter} {paint('dim', '|')} {paint(finding.severity, marks)}"
    notes = [("reads as", finding.decoded)]
    if len({(step.place.path, step.place.line) for step in finding.flow}) > 1:
        notes += [(f"step {n}", f"{step.message}, at {location(step.place)}") for n, step in enumerate(finding.flow, 1)]
    if finding.severity != finding.rule_severity:
        notes.append((f"lowered from {finding.rule_severity}", finding.reason))
    for name, text in [*notes, ("why", why), ("fix", finding.fix)]:
        if text:
            lead = f"{gutter} = "
            yield textwrap.fill(
                f"{name}: {text}",
                _WIDTH,
                initial_indent=lead,
                subsequent_indent=" " * len(lead),
                break_long_words=False,
                break_on_hyphens=False,
            )


def _columns(text: str) -> int:
    return sum(
        2 if unicodedata.east_asian_width(letter) in "WF" else not unicodedata.combining(letter) for letter in text
    )


def _what_was_left(report: Report) -> Iterator[str]:
    if inert := {note.path for package in report.packages for note in package.not_read}:
        yield f"The content of {counted(len(inert), 'image, font or other inert file')} was not read."
    if report.ignored_files:
        yield f"Skipped {counted(report.ignored_files, 'path')} that git ignores."
