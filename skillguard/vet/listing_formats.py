"""The list of installed skills, for the terminal and as JSON."""

from collections.abc import Iterator

from skillguard.formats.escaping import for_log
from skillguard.formats.phrases import counted
from skillguard.formats.terminal import Painter
from skillguard.model.report import plain
from skillguard.printable import printable
from skillguard.vet import card_json
from skillguard.vet.card_text import changes_in_words, some
from skillguard.vet.listing import Listing, Row


def as_json(listing: Listing) -> str:
    return card_json.document({"total_idle_tokens": listing.total_idle_tokens, **plain(listing)})


def as_text(listing: Listing, colour: bool = False) -> str:
    paint = Painter(colour)
    notes = [f"{paint('bold', 'note:')} {printable(notice)}" for notice in listing.notices]
    if not listing.skills:
        where = f" in {some(listing.folders)}" if listing.folders else ""
        return for_log("\n".join([*notes, printable(f"No skills are installed{where}.")])) + "\n"
    width = min(40, max(5, *(len(row.name) for row in listing.skills)))
    lines = [paint("bold", f"{'Result':17}  Score  Idle tokens  {'Skill':{width}}  Location")]
    for row in listing.skills:
        result = paint(row.result, f"{row.result.replace('_', ' '):17}")
        lines.append(f"{result}  {row.score:5}  {row.idle_tokens:11,}  {row.name:{width}}  {printable(row.location)}")
        lines += (f"    {printable(remark)}" for remark in _remarks(row))
    unvetted = sum(row.record is None for row in listing.skills)
    total = f"{counted(len(listing.skills), 'skill')}, about {listing.total_idle_tokens:,} idle tokens in every turn."
    return for_log("\n".join([*lines, "", *notes, total + (f" {unvetted:,} not vetted." if unvetted else "")])) + "\n"


def _remarks(row: Row) -> Iterator[str]:
    record = row.record
    if not record:
        yield "Not vetted: there is no record of its install."
    elif row.trial_over:
        yield f"Its trial ran out on {record.trial_ends}: delete it, or run `skillguard list --keep {record.name}`."
    elif record.trial_ends:
        yield f"On trial until {record.trial_ends}."
    if row.changed and row.changed.total:
        yield f"Since it was vetted: {changes_in_words(row.changed)}."
    if row.injection:
        found = [f"{finding.rule} at {finding.path}:{finding.line}" for finding in row.injection]
        yield f"Today's rules deny it: {some(found, 3)}."
    if record and record.reason:
        yield f"Installed in spite of a deny, because: {record.reason}"
    for other in row.overlaps:
        yield f"Overlaps {other.name}" + (f": {', '.join(other.shared_phrases)}." if other.shared_phrases else ".")
