"""The command line, and the one place where errors end."""

import argparse
import gc
import importlib
import io
import os
import sys
from collections.abc import Sequence
from functools import partial
from typing import Any, NoReturn

from skillguard.errors import SkillguardError
from skillguard.formats.escaping import for_log
from skillguard.printable import printable
from skillguard.version import __version__

_COMMANDS = {
    "scan": "Audit folders, files or archives, or compare a change with its base",
    "hook": "Gate a commit, as a pre-commit hook",
    "ci": "Gate a pull request or a push, in GitHub Actions",
    "allow": "Record a reason for accepting one finding",
    "vet": "Judge a skill before it is installed",
    "list": "Recheck the installed skills",
    "rules": "List the rules, or explain one",
    "init": "Add the hook and the workflow to a repository, or the vetting skill to an agent",
}
_COULD_NOT = 2
_INTERRUPTED = 130
_HELP_WIDTH = 100
_OBJECTS_BETWEEN_COLLECTIONS = 100_000


class _Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        # With a width given, argparse does not import shutil to ask the terminal for one.
        super().__init__(formatter_class=partial(argparse.HelpFormatter, width=_HELP_WIDTH), **options)

    def error(self, message: str) -> NoReturn:
        raise SkillguardError(f"{message}; see `{self.prog} --help`")


def run_and_exit() -> NoReturn:
    """The installed command. It owns its process, so it collects garbage seldom and frees nothing at the end."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    os._exit(main())


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    if sys.stdout is None:
        return _fail("standard output is closed; redirect it to a file")
    try:
        status = _run(list(sys.argv[1:] if arguments is None else arguments))
        sys.stdout.flush()
    except SkillguardError as error:
        return _fail(str(error))
    except KeyboardInterrupt:
        return _fail("interrupted before the work was done", _INTERRUPTED)
    except BrokenPipeError:
        return _fail("the output was closed before the report was written")
    except OSError as error:
        return _fail(f"{error.strerror or error}: {error.filename or 'standard output'}")
    except Exception as error:
        if os.environ.get("SKILLGUARD_DEBUG"):
            raise
        return _fail(f"internal error ({type(error).__name__}); set SKILLGUARD_DEBUG=1 for details, and report it")
    return status


def _run(arguments: list[str]) -> int:
    parser = _Parser(prog="skillguard", description="Stops new risks in AI-agent skills.")
    parser.add_argument("--version", action="version", version=f"skillguard {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    is_named = bool(arguments) and arguments[0] in _COMMANDS
    for name in arguments[:1] if is_named else _COMMANDS:
        command = commands.add_parser(name, help=_COMMANDS[name], description=f"{_COMMANDS[name]}.")
        # Only the chosen command is imported, since start-up is most of a hook's time.
        if is_named:
            module = importlib.import_module(f"skillguard.commands.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    options = parser.parse_args(arguments)
    status: int = options.run(options)
    return status


def _fail(message: str, status: int = _COULD_NOT) -> int:
    for stream, text in ((sys.stdout, ""), (sys.stderr, for_log(f"skillguard: error: {printable(message)}\n"))):
        try:
            if stream is not None:
                stream.write(text)
                stream.flush()
        except OSError:
            # Otherwise Python tries again at exit, complains, and changes the status.
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    return status
