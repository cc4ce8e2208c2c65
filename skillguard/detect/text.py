"""Runs every detector over one document, and over the texts embedded in it."""

from skillguard import limits
from skillguard.detect import encoded, hidden, on_load, settings
from skillguard.detect.flows.tracing import Tracer
from skillguard.detect.hit import Hit
from skillguard.detect.patterns import PatternMatcher, is_hidden
from skillguard.documents.document import Document
from skillguard.model.finding import RANK
from skillguard.rules.catalog import Catalog

_MOST_EMBEDDED_TEXTS = 3000


class TextScanner:
    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self._matcher = PatternMatcher(catalog)
        self.tracer = Tracer(catalog, self._matcher)
        self._embedded_left = 0

    def hits(self, document: Document, depth: int = 0) -> list[Hit]:
        """Flows are traced here only for embedded texts; a file's flows can involve its whole package."""
        if not depth:
            self._embedded_left = _MOST_EMBEDDED_TEXTS
        hook_commands = set(settings.hook_commands(document))

        def scan_embedded(text: str, language: str, start: int, end: int) -> list[Hit]:
            self._embedded_left -= 1
            if depth >= limits.EMBEDDING_DEPTH or self._embedded_left < 0:
                document.problems.add("it embeds too many texts, or nests them too deeply")
                return []
            inner = Document("", text, language=language)
            is_hook = language == "shell" and text in hook_commands
            found = self.hits(inner, depth + 1) + self.tracer.trace_alone(inner, is_hook)
            document.problems |= inner.problems
            shown = "" if text.encode(errors="replace") in document.normal[start:end] else text
            return [
                hit._replace(start=start, end=end, in_source=False, decoded=hit.decoded or shown, flow=())
                for hit in found
            ]

        found = self._matcher.hits(document)
        found += [
            Hit("hidden-instruction", hit.start, hit.end, hit.evidence, hidden.HIDDEN, can_be_lowered=False)
            for hit in found
            if self._is_grave_order(hit) and is_hidden(document, hit.start)
        ]
        found += hidden.hits(document, scan_embedded)
        found += encoded.hits(document, scan_embedded)
        found += on_load.hits(document, scan_embedded)
        found += settings.hits(document, self.catalog, scan_embedded)
        return found

    def _is_grave_order(self, hit: Hit) -> bool:
        is_grave = RANK[self.catalog.rules[hit.rule].severity] >= RANK["high"]
        return is_grave and hit.can_be_lowered and hit.standing.context == "instruction"
