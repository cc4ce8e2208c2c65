"""What a detector reports, before it is placed and graded."""

from collections.abc import Callable
from typing import NamedTuple

from skillguard.documents.context import SCRIPT, Standing
from skillguard.model.finding import Severity, Step


class Hit(NamedTuple):
    rule: str
    start: int
    end: int
    evidence: str
    """What makes this the same finding on both sides of a diff. White space in it does not count."""
    standing: Standing = SCRIPT
    can_be_lowered: bool = True
    ceiling: Severity | None = None
    message: str = ""
    """Replaces the rule's title. It may name a host or a variable, but never quote the text."""
    decoded: str = ""
    flow: tuple[Step, ...] = ()
    in_source: bool = False
    """The offsets count in the source, since normalising removes what was found."""
    is_secret: bool = False


ScanEmbedded = Callable[[str, str, int, int], list[Hit]]
"""Scans a text in a language as a document of its own, and places the hits at a span of the outer one."""
