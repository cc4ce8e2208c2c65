"""The flags and the output handling that the scanning commands share."""

import argparse
import os
import sys
import time
from collections.abc import Iterable

from skillguard import api, formats, pipeline
from skillguard.errors import SkillguardError
from skillguard.model.report import Report
from skillguard.policy.settings import Policy
from skillguard.target import Target

_QUIET_SECONDS = 1.0


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--format", choices=formats.FORMATS, default="text", help="the report's format (default: text)")
    parser.add_argument("--output", metavar="FILE", help="write the report to a file")
    parser.add_argument("--sarif", metavar="FILE", help="also write SARIF to a file")
    parser.add_argument(
        "--fail-on",
        choices=("critical", "high", "medium", "low", "never"),
        help="the least severity of a new finding that fails the gate (default: the policy's, or critical)",
    )
    parser.add_argument("--strict", action="store_true", help="let no context lower a severity")
    parser.add_argument("--no-excerpts", action="store_true", help="quote no scanned text")
    parser.add_argument("--config", metavar="FILE", help="the policy file (default: .skillguard.yaml)")
    parser.add_argument("--jobs", type=_positive, metavar="N", help="the most processes to use (default: all cores)")


def review(target: Target, policy: Policy, options: argparse.Namespace) -> Report:
    report = api.review(target, policy.with_flags(options.fail_on, options.strict), options.jobs, progress())
    return report.without_excerpts() if options.no_excerpts else report


def emit(report: Report, options: argparse.Namespace, shown: Report | None = None) -> int:
    """Write the report where the flags say, and give the exit status. `shown` replaces it in all but `--sarif`."""
    if options.sarif and options.output and options.format != "sarif" and _is_same(options.sarif, options.output):
        raise SkillguardError("--output and --sarif name the same file; give each its own")
    if options.sarif:
        write_file(options.sarif, formats.render("sarif", report))
    if options.output:
        write_file(options.output, formats.pieces(options.format, shown or report))
    else:
        sys.stdout.writelines(formats.pieces(options.format, shown or report, wants_colour()))
    return 0 if report.passed else 1


def write_file(path: str, text: str | Iterable[str], append: bool = False) -> None:
    try:
        os.makedirs(os.path.dirname(path) or ".", exist_ok=True)
        with open(path, "a" if append else "w", encoding="utf-8", errors="backslashreplace", newline="\n") as file:
            file.writelines([text] if isinstance(text, str) else text)
    except OSError as error:
        raise SkillguardError(f"cannot write '{path}' ({error.strerror}); choose another path") from error


def wants_colour() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def progress() -> pipeline.Progress | None:
    """A counter on the terminal, once a scan has taken long enough to need one."""
    started = time.monotonic()

    def show(done: int, total: int) -> None:
        if time.monotonic() - started > _QUIET_SECONDS:
            line = f"Scanned {done:,} of {total:,} packages"
            print(line if done < total else " " * len(line), end="\r", file=sys.stderr, flush=True)

    return show if sys.stderr and sys.stderr.isatty() else None


def _is_same(first: str, second: str) -> bool:
    return os.path.realpath(first) == os.path.realpath(second)


def _positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"'{text}' is not a whole number above 0")
    return int(text)
