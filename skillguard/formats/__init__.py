"""Stage 8: each format is a pure function of a report."""

import importlib

from skillguard.model.report import Report

FORMATS = ("text", "json", "sarif", "github", "markdown", "html")


def render(name: str, report: Report, colour: bool = False) -> str:
    module = importlib.import_module(f"{__name__}.{name}")
    rendered: str = module.render(report, colour) if name == "text" else module.render(report)
    return rendered
