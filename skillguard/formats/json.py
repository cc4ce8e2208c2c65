"""The JSON report."""

import json

from skillguard.formats.escaping import for_json_log
from skillguard.model.report import Report, plain

# The indenting encoder is pure Python, and too slow for a large report.
_MOST_INDENTED_FINDINGS = 300


def render(report: Report) -> str:
    is_small = sum(len(package.findings) + 1 for package in report.packages) <= _MOST_INDENTED_FINDINGS
    if is_small:
        return for_json_log(json.dumps(report.to_dict(), indent=2)) + "\n"
    # One package at a time, since a large report takes ten times its size as dictionaries.
    before, _, after = json.dumps(report._replace(packages=()).to_dict()).partition('"packages": []')
    packages = ", ".join(for_json_log(json.dumps(plain(package))) for package in report.packages)
    return f'{for_json_log(before)}"packages": [{packages}]{for_json_log(after)}\n'
