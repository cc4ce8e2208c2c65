"""Joins what the files of a package can do."""

from collections.abc import Iterator
from typing import NamedTuple
from weakref import WeakKeyDictionary

from skillguard.detect.capabilities import document
from skillguard.detect.capabilities.signs import HIDING_RULES, SIGNS
from skillguard.detect.package import Analysis, CoveredFile
from skillguard.documents import context
from skillguard.documents.document import Document
from skillguard.model.finding import Finding, Place

_MOST_PLACES = 3
_WHOLE_FILE_RULES = ("executable-file", "bytecode-file")


class Evidence(NamedTuple):
    place: Place
    is_example: bool
    """It stands in a code block, not in a script or a hook."""
    is_shared: bool
    """It stands in a file that the package only points to."""


class Abilities(NamedTuple):
    evidence: dict[str, list[Evidence]]
    """For each capability that the package has, a few places in each file; its own scripts come first."""
    hosts: tuple[str, ...]


class CapabilityFinder:
    def __init__(self) -> None:
        # A file that both sides of a diff share is one document, and so is judged once.
        self._shown: WeakKeyDictionary[Document, document.Shown] = WeakKeyDictionary()

    def find(self, analysis: Analysis) -> Abilities:
        evidence: dict[str, dict[tuple[str, int], Evidence]] = {}
        hosts: set[str] = set()
        for capability, found in (*self._from_signs(analysis.files, hosts), *_from_findings(analysis)):
            evidence.setdefault(capability, {}).setdefault((found.place.path, found.place.line), found)
        in_order = {
            capability: sorted(evidence[capability].values(), key=lambda found: (found.is_shared, found.is_example))
            for capability in SIGNS
            if capability in evidence
        }
        return Abilities(in_order, tuple(sorted(hosts)) if "network" in evidence else ())

    def _from_signs(self, files: list[CoveredFile], hosts: set[str]) -> Iterator[tuple[str, Evidence]]:
        for file in files:
            text, placer = file.document, file.scanned.placer
            if not text or not placer:
                continue
            if text not in self._shown:
                self._shown[text] = document.find(text)
            hosts.update(self._shown[text].hosts)
            for capability, spans in self._shown[text].spans.items():
                for start, end in spans[:_MOST_PLACES]:
                    block = text.outline.block_at(start) if text.is_markdown else None
                    is_example = block is not None and block.kind == "code" and block.label != "!"
                    yield capability, Evidence(placer.place(file.path, start, end), is_example, not file.is_own)


def _is_in_code(finding: Finding) -> bool:
    return finding.context == "script" or finding.reason.startswith(context.RUNNABLE.reason)


def _from_findings(analysis: Analysis) -> Iterator[tuple[str, Evidence]]:
    scripts = {file.path for file in analysis.files if file.document and file.document.script}
    shared = {file.path for file in analysis.files if not file.is_own}
    for finding in analysis.findings:
        if finding.rule == "unknown-url" or not (_is_in_code(finding) or finding.rule in _WHOLE_FILE_RULES):
            continue
        found = Evidence(finding.place, finding.context != "script", finding.path in shared)
        yield from ((capability, found) for capability, signs in SIGNS.items() if finding.rule in signs.rules)
        if finding.rule in HIDING_RULES and finding.path in scripts:
            yield "hidden_code", found
        if finding.rule.endswith("-exfiltration"):
            yield "network", found
