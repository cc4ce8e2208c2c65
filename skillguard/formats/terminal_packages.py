"""The part of the terminal report that is about packages: a card for each of a few, a table for many."""

from collections import Counter
from collections.abc import Iterator, Sequence

from skillguard.formats import review
from skillguard.formats.phrases import counted
from skillguard.formats.terminal import Painter, columns, wrapped
from skillguard.model.package import Check, PackageReport
from skillguard.model.report import Report
from skillguard.printable import printable

_MOST_AUDIT_CARDS = 1
_MOST_CHANGE_CARDS = 20
_MOST_ROWS = 50
_MOST_CHECKS = 20
_MOST_COPIES = 3
_WIDEST_PATH = 56
_SIGNS = {"gained": "+", "lost": "-", "kept": "·"}


def packages(report: Report, paint: Painter) -> Iterator[str]:
    if report.base:
        changed = review.touched(report)
        cards, paths = changed[:_MOST_CHANGE_CARDS], {package.path for package in changed}
        rest = [*changed[len(cards) :], *review.listed(p for p in report.packages if p.path not in paths)]
    else:
        rest = review.listed(report.packages)
        cards, rest = (rest, []) if len(rest) <= _MOST_AUDIT_CARDS else ([], rest)
    for package in cards:
        yield from _card(package, paint)
        yield ""
    if rest:
        yield from _table(rest, paint)
        yield ""
        yield from _checks(rest, paint)


def _card(package: PackageReport, paint: Painter) -> Iterator[str]:
    kind = f"new {package.type}" if package.change and package.state == "added" else package.type
    moved = f", was {printable(earlier)}" if (earlier := review.was_moved(package)) else ""
    where = paint("dim", f"({kind} at {printable(package.path)}{moved})")
    yield f"{paint('bold', package.name)}: {paint(package.result, review.verdict(package))} {where}"
    for line in review.abilities(package):
        words = line.spelled(printable) + line.remark
        place = (
            f"  {printable(line.place.path.removeprefix(package.path + '/'))}:{line.place.line}" if line.place else ""
        )
        yield f"  {paint(line.trend, _SIGNS[line.trend])} {words}{paint('dim', place)}"
    counts = [review.finding_counts(package), review.file_counts(package)]
    if not package.change and package.tokens_per_use:
        counts.append(f"About {package.tokens_per_use:,} tokens per use, {package.idle_tokens:,} idle")
    yield "  " + " ".join(f"{count}." for count in counts if count)
    if package.copies:
        yield f"  {_copies(package)}"
    for check in review.open_checks(package):
        yield wrapped(f"  {_label(check)} ", check.message).replace(
            _label(check), paint(check.status, _label(check)), 1
        )


def _label(check: Check) -> str:
    return f"{check.status}[{check.id}]"


def _copies(package: PackageReport) -> str:
    more = f" and {len(package.copies) - _MOST_COPIES:,} more" if package.copies[_MOST_COPIES:] else ""
    return f"Also at {', '.join(map(printable, package.copies[:_MOST_COPIES]))}{more}"


def _table(rest: Sequence[PackageReport], paint: Painter) -> Iterator[str]:
    shown = rest[:_MOST_ROWS]
    rows = [("result", "score", "package", "findings", "can"), *map(_row, shown)]
    widths = [min(_WIDEST_PATH, max(columns(row[column]) for row in rows)) for column in range(4)]
    for row, package in zip(rows, (None, *shown), strict=True):
        cells = [cell + " " * (width - columns(cell)) for cell, width in zip(row, widths, strict=False)]
        cells[1] = row[1].rjust(widths[1])
        if not package:
            yield paint("dim", "  ".join([*cells, row[4]]))
            continue
        yield "  ".join([paint(package.result, cells[0]), *cells[1:], row[4]]).rstrip()
        if package.copies:
            yield " " * (widths[0] + widths[1] + 6) + paint("dim", _copies(package))
    if left_out := Counter(package.result for package in rest[_MOST_ROWS:]):
        results = ", ".join(
            f"{left_out[result]:,} {words}" for result, words in review.RESULTS.items() if left_out[result]
        )
        yield f"… and {left_out.total():,} more ({results}). `--format html` lists them all."
    if any("*" in row[4] for row in rows):
        yield paint("dim", "* The docs do not declare it.")


def _row(package: PackageReport) -> tuple[str, str, str, str, str]:
    worst = next((f.severity for f in package.present_findings if f.severity != "info"), None)
    count = sum(finding.severity == worst for finding in package.present_findings)
    result = "removed" if package.state == "removed" else review.RESULTS[package.result]
    findings = f"{count:,} {worst}" if worst else ""
    return result, review.score(package), printable(package.path), findings, ", ".join(review.labels(package))


def _checks(rest: Sequence[PackageReport], paint: Painter) -> Iterator[str]:
    """Warnings stand in full only while they are few, and the commonest is only counted."""
    found = [(package, check) for package in rest for check in review.open_checks(package)]
    found.sort(key=lambda pair: (pair[1].status != "fail", pair[1].id == "footprint"))
    failed = sum(check.status == "fail" for _, check in found)
    telling = sum(check.id != "footprint" for _, check in found)
    shown = telling if telling <= _MOST_CHECKS else min(failed, _MOST_CHECKS)
    for package, check in found[:shown]:
        place = f"{printable(check.path or package.main_file)}:{check.line}"
        yield f"{paint(check.status, _label(check))} {place}: {check.message}"
    if left_out := Counter(_label(check) for _, check in found[shown:]):
        kinds = ", ".join(f"{count:,} {label}" for label, count in left_out.items())
        yield wrapped("", f"{counted(left_out.total(), 'check')} not shown: {kinds}.")
    if found:
        yield ""
