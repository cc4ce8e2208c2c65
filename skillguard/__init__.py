"""Stops new risks in AI-agent skills. `scan` is the Python API."""

from typing import TYPE_CHECKING

from skillguard.errors import SkillguardError
from skillguard.version import __version__

if TYPE_CHECKING:
    from skillguard.api import scan

__all__ = ["SkillguardError", "__version__", "scan"]


def __getattr__(name: str) -> object:
    # Loaded on first use, so that each command imports only what it needs.
    if name == "scan":
        from skillguard.api import scan

        return scan
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
