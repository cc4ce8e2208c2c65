"""The terminal report: the verdict on each package, then the findings in the manner of a compiler."""

from collections.abc import Iterator

from skillguard.formats import review
from skillguard.formats.escaping import for_log
from skillguard.formats.phrases import allowance, by_severity, closing_line, counted, location, steps
from skillguard.formats.terminal import Painter, columns, wrapped
from skillguard.formats.terminal_packages import packages
from skillguard.formats.turns import in_turns
from skillguard.model.finding import CATEGORIES, Finding
from skillguard.model.report import Report
from skillguard.printable import printable

_MOST_IN_FULL = 50
_MOST_IN_FULL_THAT_PASS = 15
_MOST_IN_BRIEF = 50
_MOST_LINKS = 10


def render(report: Report, colour: bool = False) -> str:
    paint = Painter(colour)
    notices = [*report.notices, *_what_was_left(report)]
    lines = [
        *packages(report, paint),
        *_findings(report, paint),
        *(f"{paint('bold', 'note:')} {printable(notice)}" for notice in notices),
        *(f"{paint('critical', 'error:')} {printable(failure)}" for failure in report.failures),
        paint("ok" if report.passed else "critical", closing_line(report)),
    ]
    return for_log("\n".join(lines)) + "\n"


def _findings(report: Report, paint: Painter) -> Iterator[str]:
    """New findings that matter stand in full, by category; the rest get a line each."""
    why = {rule.id: rule.why for rule in report.rules}
    present = [finding for finding in in_turns(report.findings) if finding.status != "resolved"]
    present.sort(key=lambda finding: (not finding.blocking, finding.status != "new"))
    blocking = [finding for finding in present if finding.blocking][:_MOST_IN_FULL]
    notable = [f for f in present if f.status == "new" and f.at_least("medium") and not f.blocking and not f.allowed]
    in_full = blocking + notable[: max(0, _MOST_IN_FULL_THAT_PASS - len(blocking))]
    for category, findings in review.by_category(in_full).items():
        yield paint("bold", f"{CATEGORIES[category]} ({category})")
        for finding in findings:
            yield from _in_full(finding, why.pop(finding.rule, ""), bool(report.base), paint)
            yield ""
    shown = set(map(id, in_full))
    untouched = {finding.place for p in report.packages if p.state == "unchanged" for finding in p.findings}
    rest = [
        finding
        for finding in present
        if id(finding) not in shown and (finding.status == "new" or finding.place in untouched)
        if finding.at_least("low") or finding.allowed
    ]
    yield from _in_brief(rest, paint)


def _in_brief(findings: list[Finding], paint: Painter) -> Iterator[str]:
    # An allowance is a person's decision, so it is the last thing to be left out.
    findings.sort(key=lambda finding: not finding.allowed)
    links = [f for f in findings if f.rule == "unknown-url" and f.severity == "low" and not (f.blocking or f.allowed)]
    if len(links) > _MOST_LINKS:
        counted_only = set(map(id, links))
        findings = [finding for finding in findings if id(finding) not in counted_only]
    for finding in findings[:_MOST_IN_BRIEF]:
        status = " (existing)" if finding.status == "existing" else ""
        yield f"{_label(finding, paint)} {location(finding.place)}: {finding.message}{status}"
        if words := allowance(finding):
            yield wrapped("  = ", words)
    if left_out := findings[_MOST_IN_BRIEF:]:
        yield f"… and {len(left_out):,} more ({by_severity(left_out)}). `--format json` lists them all."
    if len(links) > _MOST_LINKS:
        hosts = counted(len({link.identity for link in links}), "host")
        yield f"{_label(links[0], paint)} Links to {hosts} not known to be trusted. `--format json` lists them."
    if findings or links:
        yield ""


def _label(finding: Finding, paint: Painter) -> str:
    return paint(finding.severity, f"{finding.severity}[{finding.rule}]")


def _in_full(finding: Finding, why: str, has_base: bool, paint: Painter) -> Iterator[str]:
    place = finding.place
    gutter = " " * len(str(place.line))
    lead = f"{gutter} = "
    yield f"{_label(finding, paint)}: {paint('bold', finding.message)}" + (" (new)" if has_base else "")
    yield f"{gutter}{paint('dim', '-->')} {location(place)}"
    if place.excerpt:
        start, end = place.marked
        excerpt = place.excerpt.replace("\t", " ")
        marks = " " * columns(excerpt[:start]) + "^" * max(1, columns(excerpt[start:end]))
        yield f"{paint('dim', f'{place.line} |')} {excerpt}"
        yield f"{gutter} {paint('dim', '|')} {paint(finding.severity, marks)}"
    notes = [("reads as", finding.decoded)]
    notes += [(f"step {n}", f"{step.message}, at {location(step.place)}") for n, step in enumerate(steps(finding), 1)]
    if finding.severity != finding.rule_severity:
        notes.append((f"lowered from {finding.rule_severity}", finding.reason))
    notes += [("note", allowance(finding)), ("why", why), ("fix", finding.fix)]
    yield from (wrapped(lead, f"{name}: {printable(text)}") for name, text in notes if text)
    # What is meant to be pasted is never wrapped.
    if finding.suggestion:
        yield f"{lead}use instead:"
        yield from (f"{gutter}     {paint('lost', printable(line))}" for line in finding.suggestion.split("\n"))
    if finding.allow_command:
        yield f"{lead}to accept it: {printable(finding.allow_command)}"


def _what_was_left(report: Report) -> Iterator[str]:
    if inert := {note.path for package in report.packages for note in package.not_read}:
        yield f"The content of {counted(len(inert), 'inert file')} (images, fonts and the like) was not read."
    if report.ignored_files:
        yield f"Skipped {counted(report.ignored_files, 'path')} that git ignores."
