"""The JSON report."""

import json

from skillguard.formats.escaping import for_json_log
from skillguard.model.report import Report

# The indenting encoder is pure Python, and too slow for a large report.
_MOST_INDENTED_FINDINGS = 300


def render(report: Report) -> str:
    is_small = sum(len(package.findings) + 1 for package in report.packages) <= _MOST_INDENTED_FINDINGS
    return for_json_log(json.dumps(report.to_dict(), indent=2 if is_small else None)) + "\n"
