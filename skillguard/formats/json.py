"""The JSON report."""

import json
from collections.abc import Iterator

from skillguard.formats.escaping import for_json_log
from skillguard.model.report import Report, plain

# The indenting encoder is pure Python, and too slow for a large report.
_MOST_INDENTED_FINDINGS = 300


def render(report: Report) -> str:
    return "".join(pieces(report))


def pieces(report: Report) -> Iterator[str]:
    is_small = sum(len(package.findings) + 1 for package in report.packages) <= _MOST_INDENTED_FINDINGS
    if is_small:
        yield for_json_log(json.dumps(report.to_dict(), indent=2)) + "\n"
        return
    # One package at a time, since a large report takes ten times its size as dictionaries.
    before, _, after = json.dumps(report._replace(packages=()).to_dict()).partition('"packages": []')
    yield f'{for_json_log(before)}"packages": ['
    for place, package in enumerate(report.packages):
        yield (", " if place else "") + for_json_log(json.dumps(plain(package)))
    yield f"]{for_json_log(after)}\n"
