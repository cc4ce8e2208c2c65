"""Scans the files of a package, each distinct file once, and joins what they do together."""

import gc
import posixpath
from collections.abc import Iterator
from typing import NamedTuple

from skillguard import limits
from skillguard.detect import variables
from skillguard.detect.file import ScannedFile, file_hash, scan_file
from skillguard.detect.flows.tracing import Source
from skillguard.detect.grading import Grader, digest
from skillguard.detect.hit import Hit
from skillguard.detect.text import TextScanner
from skillguard.documents.document import Document
from skillguard.model.finding import RANK, Finding
from skillguard.packages.contents import File, read_package
from skillguard.packages.discovery import Layout, Package
from skillguard.rules.catalog import Catalog
from skillguard.snapshot.archive import is_member, outer_path

_MOST_BYTES_KEPT = 8 * limits.MIB


class CoveredFile(NamedTuple):
    path: str
    size: int
    is_own: bool
    is_main: bool
    scanned: ScannedFile

    @property
    def document(self) -> Document | None:
        return self.scanned.document


class Analysis(NamedTuple):
    package: Package
    files: list[CoveredFile]
    findings: list[Finding]

    @property
    def main_document(self) -> Document | None:
        return next((file.document for file in self.files if file.is_main and file.document), None)


class Analyser:
    def __init__(self, catalog: Catalog, strict: bool = False) -> None:
        self.catalog = catalog
        self.grader = Grader(catalog, strict)
        self._scanner = TextScanner(catalog)
        self._scanned: dict[tuple[str, ...], ScannedFile] = {}
        self._graded: dict[tuple[int, str], list[Finding]] = {}
        self._bytes_kept = 0

    def analyse(self, layout: Layout, package: Package) -> Analysis:
        if self._bytes_kept > _MOST_BYTES_KEPT:
            self._scanned, self._graded, self._bytes_kept = {}, {}, 0
            self._scanner.tracer.forget()
            gc.collect()  # What the flow engine built refers to itself.
        files = [self._covered(file) for file in read_package(layout, package)]
        found = self._traced(files)
        if disguised := self._as_scripts(files):
            as_run = self._traced([disguised.get(file.path, file) for file in files])
            found = {path: _worse_of(found[path], as_run[path]) for path in found}
        findings = [
            finding._replace(fingerprint=digest(finding.identity, owner), file_hash=file.scanned.file_hash)
            for file in files
            for owner in [owner_name(layout, package, file.path)]
            for finding in found.pop(file.path, ())
            if not self.catalog.rules[finding.rule].is_off
        ]
        return Analysis(package, files, _once_per_host(findings))

    def _traced(self, files: list[CoveredFile]) -> dict[str, list[Finding]]:
        sources = {
            file.path: Source(file.path, file.document, file.scanned.placer)
            for file in files
            if file.document and file.scanned.placer
        }
        flows = self._scanner.tracer.trace_package(sources)
        sourced = _sourced_values(files)
        found: dict[str, list[Finding]] = {}
        for file in files:
            values = sourced if any(run.is_sourced for run in file.scanned.interpreted) else {}
            found.setdefault(file.path, []).extend(self._findings(file, flows.get(file.path, []), values))
        return found

    def _as_scripts(self, files: list[CoveredFile]) -> dict[str, CoveredFile]:
        """The files that the package runs, though their names say that they are text or data."""
        languages = {run.name: run.language for file in files for run in file.scanned.interpreted}
        return {
            file.path: self._covered(File(file.path, "file", file.is_own, content=document.source), language)
            for file in files
            if (document := file.document) and not document.script and not file.is_main
            if (language := languages.get(document.name))
        }

    def _covered(self, file: File, language: str | None = None) -> CoveredFile:
        content_hash = file_hash(file.content)
        name = file.path if is_member(file.path) else posixpath.basename(file.path)
        key = (content_hash, name, file.role, file.kind, file.detail, file.object_id, language or "")
        if key not in self._scanned:
            self._scanned[key] = scan_file(file, content_hash, self._scanner, self.grader, language)
            self._bytes_kept += len(file.content) if self._scanned[key].document else 0
        return CoveredFile(file.path, len(file.content), file.is_own, file.is_main, self._scanned[key])

    def _findings(self, file: CoveredFile, flows: list[Hit], sourced: variables.Assignments) -> Iterator[Finding]:
        scanned = file.scanned
        yield from (finding._replace(place=finding.place._replace(path=file.path)) for finding in scanned.findings)
        if not scanned.document or not scanned.placer:
            return
        if flows or sourced:
            hits = [hit._replace(evidence=variables.resolved(hit.evidence, sourced)) for hit in (*scanned.hits, *flows)]
            yield from self.grader.findings(hits, file.path, scanned.placer)
        else:
            key = (id(scanned), file.path)
            if key not in self._graded:
                self._graded[key] = self.grader.findings(scanned.hits, file.path, scanned.placer)
            yield from self._graded[key]
        if scanned.document.problems:
            yield self.grader.unscanned(file.path, scanned.file_hash, "; ".join(sorted(scanned.document.problems)))


def owner_name(layout: Layout, package: Package, path: str) -> str:
    """Fingerprints hold the owner's name, not its path: they survive a move, and a shared file has one set."""
    owner = package if is_member(package.main_file) else layout.owner(outer_path(path))
    return posixpath.basename(owner.path) if owner else ""


def _sourced_values(files: list[CoveredFile]) -> variables.Assignments:
    """The variables that are set in files which the package's scripts source."""
    names = {run.name for file in files for run in file.scanned.interpreted if run.is_sourced}
    sourced = (file.document for file in files if file.document and file.document.name in names)
    return variables.assignments(document.normal for document in sourced)


def _worse_of(first: list[Finding], second: list[Finding]) -> list[Finding]:
    """Two readings of one file: for each rule and line, the one that is more severe."""
    worst: dict[tuple[str, int], int] = {}
    for finding in first:
        worst[finding.rule, finding.line] = max(RANK[finding.severity], worst.get((finding.rule, finding.line), 0))
    raised = [finding for finding in second if RANK[finding.severity] > worst.get((finding.rule, finding.line), -1)]
    replaced = {(finding.rule, finding.line) for finding in raised}
    return [*(finding for finding in first if (finding.rule, finding.line) not in replaced), *raised]


def _once_per_host(findings: list[Finding]) -> list[Finding]:
    links: dict[str, Finding] = {}
    for finding in findings:
        if finding.rule == "unknown-url":
            links.setdefault(finding.identity, finding)
    return [*(finding for finding in findings if finding.rule != "unknown-url"), *links.values()]
