"""One page that holds all that it needs. Its policy lets it load nothing and run only its own script."""

import base64
import hashlib
import os
from collections import Counter
from collections.abc import Iterator

from skillguard.formats import review
from skillguard.formats.escaping import for_html
from skillguard.formats.phrases import allowance, closing_line, counted, location, steps
from skillguard.formats.turns import in_turns
from skillguard.model.finding import CATEGORIES, SEVERITIES, Finding, Place
from skillguard.model.package import CAPABILITIES, Capability, Change, PackageReport
from skillguard.model.report import Report
from skillguard.version import __version__

_MOST_FINDINGS = 300
_MOST_NAMES = 100
_MOST_OPEN = 3
_NEW = '<span class="tag new">NEW</span>'


def render(report: Report) -> str:
    style, script = _asset("report.css"), _asset("report.js")
    policy = f"default-src 'none'; style-src '{_hash(style)}'; script-src '{_hash(script)}'; img-src data:"
    # Each copy that a change touches is reviewed; otherwise the riskiest stands for the others.
    changed = review.touched(report) if report.base else []
    paths = {package.path for package in changed}
    packages = [*changed, *review.listed(package for package in report.packages if package.path not in paths)]
    page = _Page(report)
    lines = [
        '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">',
        f'<meta http-equiv="Content-Security-Policy" content="{policy}; base-uri \'none\'">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>skillguard: {'passed' if report.passed else 'failed'}</title>",
        f'<link rel="icon" href="data:,">\n<style>{style}</style>\n<main>',
        *_header(report, packages),
        *(line for package in packages for line in page.package(package, len(changed or packages) <= _MOST_OPEN)),
        '<p id="none" hidden>No package matches these filters.</p>',
        f"<footer>skillguard {__version__}. A clean result is not proof of safety, and a flag means “can”, not “is"
        f" malicious”.</footer>\n</main>\n<script>{script}</script>\n</html>\n",
    ]
    return "\n".join(lines)


def _asset(name: str) -> str:
    with open(os.path.join(os.path.dirname(__file__), "assets", name), encoding="utf-8") as file:
        return file.read()


def _hash(text: str) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()


def _header(report: Report, packages: list[PackageReport]) -> Iterator[str]:
    yield '<header><h1>skillguard</h1><button id="theme" type="button">Light or dark</button></header>'
    yield f'<p class="outcome {"pass" if report.passed else "fail"}">{for_html(closing_line(report))}</p>'
    yield from (f'<p class="message fail">{_prose(failure)}</p>' for failure in report.failures)
    yield from (f'<p class="message">{_prose(notice)}</p>' for notice in report.notices)
    counts = Counter(package.result for package in packages)
    results = {
        str(result): f"{words} ({counts[result]:,})" for result, words in review.RESULTS.items() if counts[result]
    }
    yield '<form id="filters"><input id="search" type="search" placeholder="Search" aria-label="Search">'
    yield _select("result", "Any result", results)
    yield _select("capability", "Any capability", {name: kind.label for name, kind in CAPABILITIES.items()})
    yield _select("severity", "Any severity", {str(rank): f"{SEVERITIES[rank]} or worse" for rank in (4, 3, 2, 1)})
    yield f'<label{"" if report.base else " hidden"}><input id="only-new" type="checkbox"> Only what is new</label>'
    yield f'<output id="count">{counted(len(packages), "package")}</output></form>'


def _select(name: str, unset: str, choices: dict[str, str]) -> str:
    options = "".join(f'<option value="{value}">{words}</option>' for value, words in {"": unset, **choices}.items())
    return f'<select id="{name}" aria-label="{name.capitalize()}">{options}</select>'


class _Page:
    def __init__(self, report: Report) -> None:
        self._has_base = bool(report.base)
        self._why = {rule.id: rule.why for rule in report.rules}
        self._copies = {package.path: package for package in report.packages if package.copy_of}
        self._first_shown: dict[tuple[Place, str, str], str] = {}

    def package(self, package: PackageReport, is_open: bool) -> Iterator[str]:
        change = package.change
        has_news = bool(change and change.risk_rose) or (self._has_base and package.state == "added")
        capabilities = " ".join(capability.id for capability in package.capabilities)
        yield (
            f'<details class="package" data-result="{package.result}" data-capabilities="{capabilities}"'
            f' data-new="{int(has_news)}"{" open" if is_open and package.state != "unchanged" else ""}>'
        )
        yield self._summary(package)
        yield '<div class="body">'
        if package.description:
            yield f'<p class="dim">{for_html(package.description)}</p>'
        if change and package.state != "unchanged":
            yield from _change(package, change)
        if package.state != "removed":
            yield from _score(package)
        yield from self._findings(package)
        yield from _checks(package)
        if package.copies:
            copies = (self._copies.get(path, package) for path in package.copies)
            yield _names("Copies", [f"{copy.path} ({review.verdict(copy)})" for copy in copies])
        yield _names("Not read (images, fonts and the like)", [note.path for note in package.not_read])
        yield "</div></details>"

    def _summary(self, package: PackageReport) -> str:
        tags = [_NEW] if self._has_base and package.state == "added" else []
        if package.change and package.change.risk_rose and package.state != "added":
            tags.append('<span class="tag new">RISK ROSE</span>')
        is_removed = package.state == "removed"
        score = "–" if is_removed else package.score
        result = "removed" if is_removed else review.RESULTS[package.result]
        facts = [package.type, package.path, *(["partially scanned"] if package.partially_scanned else [])]
        return (
            f'<summary><span class="score risk-{package.risk_level}" title="Score">{score}</span>'
            f'<span class="title"><b>{for_html(package.name)}</b> {" ".join(tags)}'
            f"<small>{for_html(' · '.join(facts))}</small></span>"
            f'<span class="can">{", ".join(CAPABILITIES[each.id].label for each in package.capabilities)}</span>'
            f'<span class="tag {package.result}">{result}</span></summary>'
        )

    def _findings(self, package: PackageReport) -> Iterator[str]:
        findings = sorted(
            in_turns(package.findings), key=lambda finding: (not finding.blocking, finding.status != "new")
        )
        for category, members in review.by_category(findings[:_MOST_FINDINGS]).items():
            yield f'<section class="category"><h3>{CATEGORIES[category]} <small>{category}</small></h3>'
            yield from (self._finding(finding, package) for finding in members)
            yield "</section>"
        if left_out := findings[_MOST_FINDINGS:]:
            yield f'<p class="dim">Left out {counted(len(left_out), "finding")}; the JSON report has them all.</p>'

    def _finding(self, finding: Finding, package: PackageReport) -> str:
        is_new = self._has_base and finding.status == "new"
        tags = [f'<span class="tag {finding.severity}">{finding.severity}</span>', *([_NEW] if is_new else [])]
        marks = {"resolved": finding.status == "resolved", "allowed": finding.allowed, "blocks": finding.blocking}
        tags += [f'<span class="tag {mark}">{mark}</span>' for mark, holds in marks.items() if holds]
        first = self._first_shown.setdefault((finding.place, finding.identity, finding.status), package.path)
        if first != package.path:
            details = f'<p class="dim">In a shared file; shown under {_code(first)}.</p>'
        elif finding.status == "resolved" or (finding.rule == "unknown-url" and not finding.blocking):
            details = ""
        else:
            details = "".join(self._details(finding))
        return (
            f'<article class="finding" data-severity="{SEVERITIES.index(finding.severity)}" data-new="{int(is_new)}">'
            f'<p>{" ".join(tags)} {for_html(finding.message)} <span class="dim">{for_html(finding.rule)} at'
            f" {_code(location(finding.place))}</span></p>{details}</article>"
        )

    def _details(self, finding: Finding) -> Iterator[str]:
        yield _source(finding.place)
        if finding.decoded:
            yield f"<p>It reads as {_code(finding.decoded)}</p>"
        if flow := steps(finding):
            items = (f"<li>{for_html(s.message)}, at {_code(location(s.place))}{_source(s.place)}</li>" for s in flow)
            yield f'<ol class="flow">{"".join(items)}</ol>'
        if finding.severity != finding.rule_severity:
            yield f'<p class="dim">Lowered from {finding.rule_severity}. {for_html(finding.reason)}</p>'
        if words := allowance(finding):
            yield f'<p class="message">{for_html(words)}</p>'
        if finding.at_least("medium") or finding.blocking:
            yield f"<p><b>Why</b> {_prose(self._why.get(finding.rule, ''))}</p><p><b>Fix</b> {_prose(finding.fix)}</p>"
        if finding.suggestion:
            yield f'<pre class="paste">{"<br>".join(map(for_html, finding.suggestion.splitlines()))}</pre>'
        if finding.allow_command:
            yield f"<p><b>To accept it</b> {_code(finding.allow_command)}</p>"


def _change(package: PackageReport, change: Change) -> Iterator[str]:
    moved = f" It was at {_code(earlier)}." if (earlier := review.was_moved(package)) else ""
    yield f"<h3>This change</h3><p>{review.verdict(package).capitalize()}. {review.finding_counts(package)}.{moved}</p>"
    yield '<ul class="trend">'
    for line in review.abilities(package):
        yield f'<li class="{line.trend}">{line.spelled(_code)}{line.remark}</li>'
    yield "</ul>"
    yield _names("Added", list(change.files_added))
    yield _names("Changed", list(change.files_changed))
    yield _names("Removed", list(change.files_removed))


def _score(package: PackageReport) -> Iterator[str]:
    yield '<h3>Score</h3><table class="breakdown"><tr><td class="points">100</td><td>To start with</td></tr>'
    for capability in package.capabilities:
        gained = package.change.capabilities_gained if package.change else ()
        yield f'<tr><td class="points">−{capability.points}</td><td>{_capability(capability, gained)}</td></tr>'
    yield (
        f'<tr><th class="points">{package.score}</th><th>Risk level: {package.risk_level}.'
        f' Badge: <span class="tag {package.badge}">{package.badge}</span></th></tr></table>'
    )


def _capability(capability: Capability, gained: tuple[str, ...]) -> str:
    action = CAPABILITIES[capability.id].action
    tag = '<span class="tag">declared</span>' if capability.declared else '<span class="tag warn">not declared</span>'
    parts = [f"<p>{action[0].upper()}{action[1:]} {tag} {_NEW if capability.id in gained else ''}</p>"]
    parts.append(_names("Hosts", list(capability.hosts)))
    if capability.declared:
        where = _code(f"{capability.declared_in}:{capability.declared_on_line}")
        quote = f" <q>{for_html(capability.declaration)}</q>" if capability.declaration else ""
        parts.append(f'<p class="dim">Declared at {where}{quote}</p>')
    places = "".join(f"<p>{_code(location(place))}</p>{_source(place)}" for place in capability.evidence)
    return "".join([*parts, f'<details class="evidence"><summary>Evidence</summary>{places}</details>'])


def _checks(package: PackageReport) -> Iterator[str]:
    if not package.checks:
        return
    yield '<h3>Checks</h3><table class="checks">'
    for check in package.checks:
        mark = f" {_NEW}" if package.change and check.new and check.status != "pass" else ""
        where = f" {_code(f'{check.path}:{check.line}')}" if check.path else ""
        yield (
            f'<tr><td><span class="tag {check.status}">{check.status}</span></td><td>{check.id}</td>'
            f"<td>{_prose(check.message)}{where}{mark}</td></tr>"
        )
    yield "</table>"


def _source(place: Place) -> str:
    if not place.excerpt:
        return ""
    start, end = place.marked
    lead, marked, tail = map(for_html, (place.excerpt[:start], place.excerpt[start:end], place.excerpt[end:]))
    return f'<pre><span class="dim">{place.line}  </span>{lead}<mark>{marked}</mark>{tail}</pre>'


def _names(title: str, names: list[str]) -> str:
    more = f" and {len(names) - _MOST_NAMES:,} more" if names[_MOST_NAMES:] else ""
    return f'<p class="dim">{title}: {", ".join(map(_code, names[:_MOST_NAMES]))}{more}</p>' if names else ""


def _code(text: str) -> str:
    return f"<code>{for_html(text)}</code>"


def _prose(text: str) -> str:
    return "".join(_code(part) if place % 2 else for_html(part) for place, part in enumerate(text.split("`")))
