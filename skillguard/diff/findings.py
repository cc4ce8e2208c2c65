"""Marks findings as new, existing or resolved."""

from collections.abc import Callable, Sequence

from skillguard.detect.file import FAILED_SCAN
from skillguard.model.finding import RANK, Finding

# From the surest sign that two findings with one identity are the same occurrence to the weakest.
_SAME: tuple[Callable[[Finding], tuple[object, ...]], ...] = (
    lambda finding: (finding.identity, finding.severity, finding.path, finding.place.excerpt, finding.line),
    lambda finding: (finding.identity, finding.severity, finding.path, finding.place.excerpt),
    lambda finding: (finding.identity, finding.severity, finding.place.excerpt),
    lambda finding: (finding.identity, finding.severity, finding.path, finding.line),
    lambda finding: (finding.identity, finding.severity, finding.path),
    lambda finding: (finding.identity, finding.severity),
    lambda finding: (finding.identity,),
)


def compare(head: Sequence[Finding], base: Sequence[Finding]) -> tuple[Finding, ...]:
    """A finding is new if the base lacks it, has fewer of it, or has it at a lower severity."""
    unmatched, remaining = sorted(head, key=Finding.worst_first), sorted(base, key=Finding.worst_first)
    compared: list[Finding] = []
    for key in _SAME:
        if not unmatched or not remaining:
            break
        waiting: dict[tuple[object, ...], list[Finding]] = {}
        for finding in reversed(remaining):
            waiting.setdefault(key(finding), []).append(finding)
        still_unmatched = []
        for finding in unmatched:
            if earlier := waiting.get(key(finding)):
                is_new = RANK[earlier.pop().severity] < RANK[finding.severity] or finding.reason == FAILED_SCAN
                compared.append(finding._replace(status="new" if is_new else "existing"))
            else:
                still_unmatched.append(finding)
        unmatched = still_unmatched
        remaining = [finding for group in waiting.values() for finding in reversed(group)]
        remaining.sort(key=Finding.worst_first)
    compared += [*unmatched, *(finding._replace(status="resolved") for finding in remaining)]
    return tuple(sorted(compared, key=Finding.worst_first))
