"""Scans the files of a package, each distinct file once, and joins what they do together."""

import gc
import posixpath
from collections.abc import Iterator
from typing import NamedTuple

from skillguard import limits
from skillguard.detect.file import ScannedFile, file_hash, scan_file
from skillguard.detect.flows.tracing import Source
from skillguard.detect.grading import Grader, digest
from skillguard.detect.hit import Hit
from skillguard.detect.text import TextScanner
from skillguard.documents.document import Document
from skillguard.model.finding import Finding
from skillguard.packages.contents import File, read_package
from skillguard.packages.discovery import Layout, Package
from skillguard.rules.catalog import Catalog
from skillguard.snapshot.archive import is_member, outer_path

_MOST_BYTES_KEPT = 10 * limits.MIB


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
        files = [
            CoveredFile(file.path, len(file.content), file.is_own, file.is_main, self._scan(file))
            for file in read_package(layout, package)
        ]
        sources = {
            file.path: Source(file.path, file.document, file.scanned.placer)
            for file in files
            if file.document and file.scanned.placer
        }
        flows = self._scanner.tracer.trace_package(sources)
        findings = [
            finding._replace(fingerprint=digest(finding.identity, owner), file_hash=file.scanned.file_hash)
            for file in files
            for owner in [owner_name(layout, package, file.path)]
            for finding in self._findings(file, flows.get(file.path, []))
            if not self.catalog.rules[finding.rule].is_off
        ]
        return Analysis(package, files, _once_per_host(findings))

    def _scan(self, file: File) -> ScannedFile:
        content_hash = file_hash(file.content)
        name = file.path if is_member(file.path) else posixpath.basename(file.path)
        key = (content_hash, name, file.role, file.kind, file.detail, file.object_id)
        if key not in self._scanned:
            self._scanned[key] = scan_file(file, content_hash, self._scanner, self.grader)
            self._bytes_kept += len(file.content) if self._scanned[key].document else 0
        return self._scanned[key]

    def _findings(self, file: CoveredFile, flows: list[Hit]) -> Iterator[Finding]:
        scanned = file.scanned
        yield from (finding._replace(place=finding.place._replace(path=file.path)) for finding in scanned.findings)
        if not scanned.document or not scanned.placer:
            return
        if flows:
            yield from self.grader.findings([*scanned.hits, *flows], file.path, scanned.placer)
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


def _once_per_host(findings: list[Finding]) -> list[Finding]:
    links: dict[str, Finding] = {}
    for finding in findings:
        if finding.rule == "unknown-url":
            links.setdefault(finding.identity, finding)
    return [*(finding for finding in findings if finding.rule != "unknown-url"), *links.values()]
