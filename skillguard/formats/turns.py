"""The order in which a format with limited room takes findings."""

from collections import Counter
from collections.abc import Iterable

from skillguard.model.finding import RANK, Finding


def in_turns(findings: Iterable[Finding]) -> list[Finding]:
    """Worst first. Within a severity, files and rules take turns, so that a flood of one crowds out no other."""
    turns: Counter[tuple[str, str]] = Counter()

    def rank(finding: Finding) -> tuple[bool, int, int]:
        turns[finding.rule, finding.path] += 1
        return not finding.blocking, -RANK[finding.severity], turns[finding.rule, finding.path]

    return sorted(findings, key=rank)
