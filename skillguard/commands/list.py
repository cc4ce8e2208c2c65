"""`skillguard list`"""

import argparse
import os
from datetime import date

from skillguard.errors import SkillguardError
from skillguard.vet import flags, installing, listing, listing_formats, staging


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--keep", action="append", default=[], metavar="NAME", help="end a skill's trial and keep it")
    flags.add_arguments(parser)


def run(options: argparse.Namespace) -> int:
    destination = flags.destination(options)
    installing.recover()
    if destination.skills_dir and not os.path.isdir(destination.skills_dir):
        raise SkillguardError(f"'{options.skills_dir}' does not exist; check the path")
    scanner = flags.scanner(options, destination.tool)
    with staging.workspace() as workspace:
        found = listing.recheck(destination, scanner, workspace, date.today(), not options.no_excerpts)
    found = listing.end_trials(found, options.keep)
    if options.format == "json":
        flags.emit(listing_formats.as_json(found), options)
    else:
        flags.emit(listing_formats.as_text(found, flags.wants_colour(options)), options)
    return 0
