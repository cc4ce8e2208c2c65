"""`skillguard list`"""

import argparse
import os
from datetime import date

from skillguard.commands import vet_flags
from skillguard.errors import SkillguardError
from skillguard.vet import installing, listing, listing_formats, staging


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--keep", action="append", default=[], metavar="NAME", help="end a skill's trial and keep it")
    vet_flags.add_arguments(parser)


def run(options: argparse.Namespace) -> int:
    destination = vet_flags.destination(options)
    installing.recover()
    if destination.skills_dir and not os.path.isdir(destination.skills_dir):
        raise SkillguardError(f"'{options.skills_dir}' does not exist; check the path")
    scanner = vet_flags.scanner(options, destination.tool)
    with staging.workspace() as workspace:
        found = listing.recheck(destination, scanner, workspace, date.today(), not options.no_excerpts)
    found = listing.end_trials(found, options.keep)
    if options.format == "json":
        vet_flags.emit(listing_formats.as_json(found), options)
    else:
        vet_flags.emit(listing_formats.as_text(found, vet_flags.wants_colour(options)), options)
    return 0
