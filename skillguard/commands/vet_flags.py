"""The flags and the output handling that `vet` and `list` share."""

import argparse
import os
import sys

from skillguard.commands import common
from skillguard.errors import SkillguardError
from skillguard.vet.locations import TOOLS, Destination, tool_named
from skillguard.vet.scanning import Scanner


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--tool", metavar="NAME", help=f"the agent whose folders to use: {', '.join(TOOLS)}")
    parser.add_argument("--skills-dir", metavar="DIR", help="the skills folder to use, instead of an agent's")
    parser.add_argument("--format", choices=("text", "json"), default="text", help="the format (default: text)")
    parser.add_argument("--output", metavar="FILE", help="write the report to a file")
    parser.add_argument("--strict", action="store_true", help="let no context lower a severity")
    parser.add_argument("--no-excerpts", action="store_true", help="quote no scanned text")
    parser.add_argument("--jobs", type=int, metavar="N", help="the most processes to use")


def destination(options: argparse.Namespace, user: bool = False) -> Destination:
    tool = None if options.tool is None else tool_named(options.tool)
    if options.skills_dir is None:
        return Destination(tool, user)
    if not options.skills_dir.strip():
        raise SkillguardError("--skills-dir is empty; name a folder, or use --tool")
    if user:
        raise SkillguardError("--skills-dir and --user both say where to install; give one of them")
    folder = os.path.abspath(os.path.expanduser(options.skills_dir))
    if os.path.lexists(folder) and not os.path.isdir(folder):
        raise SkillguardError(f"'{options.skills_dir}' is not a folder; give --skills-dir the folder that holds skills")
    return Destination(tool, False, folder)


def scanner(options: argparse.Namespace, tool: str | None) -> Scanner:
    if options.jobs is not None and options.jobs < 1:
        raise SkillguardError(f"--jobs is {options.jobs}; give a whole number above 0")
    return Scanner(options.strict, tool, options.jobs, common.progress())


def wants_colour(options: argparse.Namespace) -> bool:
    return not options.output and common.wants_colour()


def emit(report: str, options: argparse.Namespace) -> None:
    if options.output:
        common.write_file(options.output, report)
    else:
        sys.stdout.write(report)
