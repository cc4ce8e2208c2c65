"""Markdown, for the job summary."""

from skillguard.formats.escaping import for_log, for_markdown, markdown_code
from skillguard.formats.phrases import closing_line, counted
from skillguard.model.report import Report

_MOST_ROWS = 200


def render(report: Report, longest: int = 1_000_000) -> str:
    lines = ["## skillguard", "", closing_line(report), ""]
    lines += [f"- {for_markdown(message)}" for message in (*report.failures, *report.notices)]
    new = [f for f in report.findings if f.status == "new" and (f.blocking or f.at_least("medium"))]
    if new:
        lines += ["", "| Severity | Where | Finding | Fix |", "|---|---|---|---|"]
    for finding in new[:_MOST_ROWS]:
        where = markdown_code(f"{finding.path}:{finding.line}")
        what = f"{for_markdown(finding.message)}<br>{markdown_code(finding.place.excerpt)}"
        lines.append(f"| {finding.severity} | {where} | {what} | {for_markdown(finding.fix)} |")
    if new[_MOST_ROWS:]:
        lines += ["", f"Left out {counted(len(new) - _MOST_ROWS, 'finding')}."]
    return for_log("\n".join(lines))[: longest - 1] + "\n"
