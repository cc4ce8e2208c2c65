"""Stage 8: each format is a pure function of a report."""

import importlib
from collections.abc import Iterable

from skillguard.model.report import Report

FORMATS = ("text", "json", "sarif", "github", "markdown", "html")


def render(name: str, report: Report, colour: bool = False) -> str:
    module = importlib.import_module(f"{__name__}.{name}")
    rendered: str = module.render(report, colour) if name == "text" else module.render(report)
    return rendered


def pieces(name: str, report: Report, colour: bool = False) -> Iterable[str]:
    """What `render` gives. JSON has no size limit, so it comes in parts that need not be held at once."""
    if name != "json":
        return [render(name, report, colour)]
    from skillguard.formats import json

    return json.pieces(report)
