"""Keeps a secret that is part of a file's name out of a report. Paths stay whole until the gate has decided."""

from collections.abc import Iterator
from typing import Any

from skillguard.detect.places import may_hold_secret, without_secrets
from skillguard.model.report import Report
from skillguard.printable import printable
from skillguard.snapshot.archive import MemberPath


def with_masked_paths(report: Report) -> Report:
    names = {name for path in set(_paths(report)) if may_hold_secret(path) for name in path.split("/")}
    masks = {name: masked for name in sorted(names) if (masked := without_secrets(name)) != name}
    masks |= {printable(name): printable(masked) for name, masked in masks.items()}
    masked_report: Report = _replaced(report, masks) if masks else report
    return masked_report


def _paths(report: Report) -> Iterator[str]:
    for package in report.packages:
        yield package.main_file
        yield from (item.path for items in (package.findings, package.checks, package.not_read) for item in items)
        yield from (step.place.path for finding in package.findings for step in finding.flow)
        yield from (place.path for capability in package.capabilities for place in capability.evidence)
        if change := package.change:
            yield from (change.base_path or "", *change.files_added, *change.files_removed, *change.files_changed)


def _replaced(value: Any, masks: dict[str, str]) -> Any:
    if isinstance(value, tuple):
        items = [_replaced(item, masks) for item in value]
        return type(value)(*items) if hasattr(value, "_fields") else tuple(items)
    if isinstance(value, MemberPath):
        path = MemberPath(_replaced(str(value), masks))
        path.outer = _replaced(value.outer, masks)
        return path
    for name, masked in masks.items() if isinstance(value, str) else ():
        value = value.replace(name, masked)
    return value
