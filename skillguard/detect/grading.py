"""Turns hits into findings: a severity from the context, an identity from the evidence."""

import hashlib
from collections.abc import Iterable

from skillguard.detect.hit import Hit
from skillguard.detect.places import Placer, shown
from skillguard.model.finding import RANK, SEVERITIES, UNSCANNED, Finding, Place, Severity
from skillguard.rules.catalog import Catalog

_LONGEST_EVIDENCE = 50_000
_LEVELS_LOWER = {"prose": 1, "output": 2, "comment": 2, "data": 2}
# The same download, judged twice: the flow engine saw the checksum that the pattern cannot.
_REPLACES = {"verified-download": "download-and-run"}


def digest(*parts: str) -> str:
    return hashlib.sha256("\0".join(parts).encode(errors="replace")).hexdigest()[:16]


class Grader:
    def __init__(self, catalog: Catalog, strict: bool) -> None:
        self._catalog = catalog
        self._strict = strict

    def findings(self, hits: Iterable[Hit], path: str, placer: Placer) -> list[Finding]:
        distinct = self._distinct(hits)
        return [self.finding(hit, placer.place(path, hit.start, hit.end, hit.in_source)) for hit in distinct]

    def finding(self, hit: Hit, place: Place) -> Finding:
        rule = self._catalog.rules[hit.rule]
        is_unlowered = self._strict and hit.can_be_lowered and self._severity(hit, strict=False) != rule.severity
        return Finding(
            rule=rule.id,
            category=rule.category,
            severity=self._severity(hit, self._strict),
            rule_severity=rule.severity,
            context=hit.standing.context,
            reason=hit.standing.reason + (" Strict mode lowers nothing." if is_unlowered else ""),
            message=shown(hit.message) if hit.message else rule.title,
            fix=rule.fix,
            place=place,
            identity=digest(rule.id, "".join(hit.evidence.split())),
            decoded=shown(hit.decoded) if hit.decoded else "",
            flow=hit.flow,
        )

    def about_file(self, rule: str, path: str, evidence: str, message: str = "") -> Finding:
        return self.finding(Hit(rule, 0, 0, evidence, can_be_lowered=False, message=message), Place(path))

    def unscanned(self, path: str, evidence: str, why: str) -> Finding:
        finding = self.about_file(UNSCANNED, path, evidence, f"Not fully scanned: {why}")
        return finding._replace(reason="What was not read may hold anything.")

    def _severity(self, hit: Hit, strict: bool) -> Severity:
        rank = RANK[self._catalog.rules[hit.rule].severity]
        if hit.ceiling and not (strict and hit.can_be_lowered):
            rank = min(rank, RANK[hit.ceiling])
        if hit.can_be_lowered and not strict:
            context = hit.standing.context
            rank = min(rank, RANK["low"]) if context == "negated" else max(0, rank - _LEVELS_LOWER.get(context, 0))
        return SEVERITIES[rank]

    def _distinct(self, hits: Iterable[Hit]) -> list[Hit]:
        """Hits of one rule that overlap are one finding: the most severe, with all that the others know."""
        kept: list[Hit] = []
        latest: dict[tuple[str, bool], int] = {}
        reach: dict[int, int] = {}
        for hit in sorted(hits, key=lambda hit: (hit.start, -hit.end)):
            key = (_REPLACES.get(hit.rule, hit.rule), hit.in_source)
            place = latest.get(key)
            if place is None or hit.start >= reach[place]:
                latest[key], reach[len(kept)] = len(kept), hit.end
                kept.append(hit)
            else:
                kept[place] = self._merged(kept[place], hit)
                reach[place] = max(reach[place], hit.end)
        return kept

    def _merged(self, first: Hit, second: Hit) -> Hit:
        def weight(hit: Hit) -> tuple[bool, int, bool]:
            return hit.rule in _REPLACES, RANK[self._severity(hit, strict=False)], not hit.flow

        main, other = (first, second) if weight(first) >= weight(second) else (second, first)
        if weight(main)[:2] > weight(other)[:2]:
            return main
        # Evidence that adds nothing is left out, so that the identity is the same whether or not a flow was traced.
        is_known = all(part in main.evidence for part in other.evidence.split("\0"))
        return main._replace(
            evidence=main.evidence if is_known else f"{main.evidence[:_LONGEST_EVIDENCE]}\0{other.evidence}",
            message=main.message or other.message,
            decoded=main.decoded or other.decoded,
            flow=main.flow or other.flow,
        )
