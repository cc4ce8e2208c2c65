"""What a repository can decide about its scans."""

from typing import NamedTuple

from skillguard.rules.catalog import Catalog


class Policy(NamedTuple):
    fail_on: str = "critical"
    strict: bool = False
    base_branch: str | None = None
    tools: tuple[str, ...] = ()

    def catalog(self) -> Catalog:
        return Catalog()

    def is_excluded(self, path: str) -> bool:
        return False
