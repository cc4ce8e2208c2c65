"""Markdown, for the job summary and the pull request comment."""

from collections import Counter
from collections.abc import Iterator

from skillguard.formats import review
from skillguard.formats.escaping import for_log, for_markdown, markdown_block, markdown_code, markdown_prose
from skillguard.formats.phrases import allowance, closing_line, counted, steps
from skillguard.formats.turns import in_turns
from skillguard.model.finding import CATEGORIES, Finding, Place
from skillguard.model.package import PackageReport
from skillguard.model.report import Report

_LARGEST_SUMMARY = 1_000_000
_ROOM_FOR_THE_END = 300
_MOST_CARDS = 30
_TABLE_HEAD = "| Result | Score | Package | Findings | Can (\\* not declared) |\n|---|--:|---|---|---|\n"

Part = tuple[str, str]
"""What it is about ("" for a heading), and Markdown that is complete in itself."""


def render(report: Report, longest: int = _LARGEST_SUMMARY) -> str:
    """At most `longest` bytes. Messages and packages take at most a share each, so that findings find room."""
    is_recheck = report.fail_on == "never" and not review.touched(report)
    if report.base and not is_recheck:
        report = review.only_change(report)
    text = f"## skillguard\n\n**{closing_line(report)}**\n\n"
    left_out: Counter[str] = Counter()
    room = longest - _ROOM_FOR_THE_END - len(text.encode())
    is_change = bool(report.base) and not is_recheck
    sections = ((_messages(report), 4), (_packages(report, is_change), 2), (_findings(report, is_change), 1))
    for parts, share in sections:
        allowed = room // share
        for noun, part in parts:
            safe = for_log(part) if allowed > 0 else ""
            allowed -= (size := len(safe.encode(errors="backslashreplace")))
            if allowed > 0:
                text, room = text + safe, room - size
            elif noun:
                left_out[noun] += 1
    if left_out:
        counts = ", ".join(counted(count, noun) for noun, count in left_out.items())
        text += f"\nLeft out for lack of room: {counts}. `skillguard scan --format html` shows everything.\n"
    return text.rstrip("\n") + "\n"


def _messages(report: Report) -> Iterator[Part]:
    yield from (("message", f"**Error:** {markdown_prose(failure[:2000])}\n\n") for failure in report.failures)
    yield from (("message", f"**Note:** {markdown_prose(notice[:2000])}\n\n") for notice in report.notices)


def _packages(report: Report, is_change: bool) -> Iterator[Part]:
    packages = review.by_risk(report.packages) if is_change else review.listed(report.packages)
    cards = _MOST_CARDS if is_change else int(len(packages) == 1)
    yield from (("package", _card(package)) for package in packages[:cards])
    for number, package in enumerate(packages[cards:]):
        yield "package", ("" if number else _TABLE_HEAD) + _row(package)
    failed = [(p, check) for p in packages[cards:] for check in review.open_checks(p) if check.status == "fail"]
    for number, (package, check) in enumerate(failed):
        where = markdown_code(f"{check.path or package.main_file}:{check.line}")
        heading = "" if number else "\n### Failed checks\n\n"
        yield "failed check", f"{heading}- {check.id}, {where}: {markdown_prose(check.message)}\n"


def _card(package: PackageReport) -> str:
    kind = f"New {package.type}" if package.change and package.state == "added" else package.type.capitalize()
    moved = f", was {markdown_code(earlier)}" if (earlier := review.was_moved(package)) else ""
    counts = " ".join(f"{count}." for count in (review.finding_counts(package), review.file_counts(package)) if count)
    lines = [
        f"### {markdown_code(package.name)}: {review.verdict(package)}",
        "",
        f"{kind} at {markdown_code(package.path)}{moved}. {counts}",
        "",
    ]
    for line in review.abilities(package):
        words = line.spelled(markdown_code)
        words = f"**{words}**" if line.trend == "gained" else words
        lines.append(f"- {words}{line.remark}" + (f", at {_where(line.place)}" if line.place else ""))
    for check in review.open_checks(package):
        lines.append(f"- The {check.id} check {check.status}s. {markdown_prose(check.message)}")
    if package.copies:
        lines.append(f"- Also at {_copies(package, in_table=False)}")
    return "\n".join(lines).rstrip("\n") + "\n\n"


def _row(package: PackageReport) -> str:
    name = markdown_code(package.path, in_table=True)
    cells = (
        "removed" if package.state == "removed" else review.RESULTS[package.result],
        review.score(package),
        f"{name}, also at {_copies(package, in_table=True)}" if package.copies else name,
        review.finding_counts(package),
        ", ".join(review.labels(package)).replace("*", "\\*"),
    )
    return f"| {' | '.join(cells)} |\n"


def _copies(package: PackageReport, in_table: bool) -> str:
    named = ", ".join(markdown_code(path, in_table) for path in package.copies[:5])
    return named + (f" and {len(package.copies) - 5:,} more" if package.copies[5:] else "")


def _findings(report: Report, is_change: bool) -> Iterator[Part]:
    """What blocks comes first, so that it is the last to be left out."""
    findings = in_turns(report.findings)
    wanted = [f for f in findings if f.status == "new" or (f.status == "existing" and not is_change)]
    groups = {
        "Findings that block": [f for f in wanted if f.blocking],
        "Allowed findings": [f for f in wanted if f.allowed],
        "Findings that do not block": [f for f in wanted if f.at_least("medium") and not f.blocking and not f.allowed],
    }
    for title, group in groups.items():
        heading = f"\n### {title}\n\n"
        for category, members in review.by_category(group).items():
            heading += f"#### {CATEGORIES[category]}\n\n"
            for finding in members:
                yield "finding", heading + _in_full(finding)
                heading = ""
    resolved = [finding for finding in findings if finding.status == "resolved" and finding.at_least("medium")]
    for number, finding in enumerate(resolved):
        heading = "" if number else "\n### Resolved\n\n"
        yield "resolved finding", f"{heading}- {finding.severity} `{finding.rule}`, was at {_where(finding.place)}\n"


def _in_full(finding: Finding) -> str:
    title = f"**{finding.severity}** {markdown_code(finding.rule)} at {_where(finding.place)}"
    paragraphs = [f"{title}: {for_markdown(finding.message)}."]
    if finding.place.excerpt:
        paragraphs.append(markdown_block(finding.place.excerpt))
    if finding.decoded:
        paragraphs.append(f"It reads as {markdown_code(finding.decoded)}.")
    flow = (f"{n}. {for_markdown(step.message)}, at {_where(step.place)}" for n, step in enumerate(steps(finding), 1))
    paragraphs += ["\n".join(flow), for_markdown(allowance(finding))]
    if not finding.allowed:
        paragraphs.append(f"Fix: {markdown_prose(finding.fix)}")
        paragraphs.append(finding.suggestion and markdown_block(finding.suggestion))
    if finding.allow_command:
        paragraphs.append(f"To accept it: {markdown_code(finding.allow_command)}")
    return "".join(f"{paragraph}\n\n" for paragraph in paragraphs if paragraph)


def _where(place: Place) -> str:
    return markdown_code(f"{place.path}:{place.line}")
