"""A finding, and the scales on which it is graded."""

from typing import Literal, NamedTuple

Severity = Literal["info", "low", "medium", "high", "critical"]
Context = Literal["script", "instruction", "prose", "output", "comment", "data", "negated"]
Status = Literal["new", "existing", "resolved"]

SEVERITIES: tuple[Severity, ...] = ("info", "low", "medium", "high", "critical")
RANK: dict[str, int] = {severity: rank for rank, severity in enumerate(SEVERITIES)}

CATEGORIES = {
    "code_execution": "Runs code that nobody has reviewed",
    "credential_theft": "Takes or exposes credentials",
    "data_exfiltration": "Sends private data out",
    "privilege_escalation": "Gains more rights than it was given",
    "doc_deception": "Says one thing and does another",
    "supply_chain": "Trusts code that can change or cannot be read",
    "persistence": "Stays active after its job is done",
    "obfuscation": "Hides content from reviewers",
    "prompt_injection": "Turns the agent against its user",
    "sensitive_access": "Reaches private data",
}
"""In the order in which reports present them."""

UNSCANNED = "unscanned"
_CATEGORY_ORDER = {category: place for place, category in enumerate(CATEGORIES)}


class Place(NamedTuple):
    """A span of a file, ready to show. Lines and columns count from 1, and the end column is exclusive."""

    path: str
    line: int = 1
    column: int = 1
    end_line: int = 1
    end_column: int = 1
    excerpt: str = ""
    marked: tuple[int, int] = (0, 0)
    """The part of the excerpt that the span covers."""


class Step(NamedTuple):
    message: str
    place: Place


class Allowance(NamedTuple):
    fingerprint: str
    rule: str
    rule_version: int
    path: str
    file_hash: str
    reason: str
    by: str


class Finding(NamedTuple):
    rule: str
    category: str
    severity: Severity
    rule_severity: Severity
    context: Context
    reason: str
    message: str
    fix: str
    place: Place
    identity: str
    """A hash of the rule and its evidence. The two sides of a diff are matched by it."""
    fingerprint: str = ""
    """The identity, tied to the package that owns the file."""
    file_hash: str = ""
    """Empty when the file could not be read or its scan failed, so that nothing can allow the finding."""
    decoded: str = ""
    """What the flagged text says once it is decoded or its variables are resolved."""
    suggestion: str = ""
    """Replacement text that can be pasted."""
    flow: tuple[Step, ...] = ()
    status: Status = "new"
    allowed: Allowance | None = None
    lapsed: str = ""
    """Why an allowance for it no longer holds."""
    blocking: bool = False
    allow_command: str = ""
    """For a blocking finding that a person may allow."""

    @property
    def path(self) -> str:
        return self.place.path

    @property
    def line(self) -> int:
        return self.place.line

    def at_least(self, severity: str) -> bool:
        return RANK[self.severity] >= RANK[severity]

    def worst_first(self) -> tuple[int, int, Place, str, str]:
        return -RANK[self.severity], _CATEGORY_ORDER[self.category], self.place, self.rule, self.identity
