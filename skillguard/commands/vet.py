"""`skillguard vet`"""

import argparse
import sys
from collections.abc import Sequence
from datetime import date

from skillguard.commands import vet_flags
from skillguard.errors import Unreadable
from skillguard.vet import address, card_json, card_text, deciding, fetching, installing, selection, staging
from skillguard.vet.card import Card, Outcome, Vetting
from skillguard.vet.judging import Candidate, Judge
from skillguard.vet.locations import DEFAULT_TOOL, Destination
from skillguard.vet.search import Searcher

_DENIED, _NEEDS_A_PERSON = 1, 3
# Without a token, GitHub answers ten searches a minute.
_MOST_SEARCHES = 5


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", metavar="SOURCE", help="a folder, an archive, a git URL or owner/repo[/path][@ref]")
    parser.add_argument("--skill", action="append", default=[], metavar="NAME", help="pick by name or path; repeatable")
    parser.add_argument("--all", action="store_true", help="with --install, pick every skill of the source")
    parser.add_argument("--type", choices=selection.TYPES, help="vet this type of package (default: skill)")
    parser.add_argument("--install", action="store_true", help="install what passes, and quarantine what is denied")
    parser.add_argument("--yes", "-y", action="store_true", help="agree to an ask-first skill; never to a denied one")
    parser.add_argument("--user", action="store_true", help="install for the user instead of the project")
    parser.add_argument("--offline", action="store_true", help="skip the search for alternatives on GitHub")
    vet_flags.add_arguments(parser)


def run(options: argparse.Namespace) -> int:
    destination = vet_flags.destination(options, options.user)
    takes_default_tool = options.install and not destination.skills_dir
    scanner = vet_flags.scanner(options, destination.tool or (DEFAULT_TOOL if takes_default_tool else None))
    source = address.parse(options.source)
    installing.recover()
    with staging.workspace() as workspace:
        try:
            fetched = fetching.fetch(source, workspace, options.type)
        except Unreadable as error:
            return _report_failed_fetch(source, str(error), options)
        layout = fetched.stage.layout()
        if not layout.packages and fetched.stage.problems:
            return _report_failed_fetch(source, fetched.stage.problems[0].message, options)
        chosen = selection.select(layout, fetched.address, options.type, options.skill)
        judge = Judge(fetched, layout, destination, scanner, options.install)
        candidates = _searched(judge.judge(chosen.choices), source.location, options)
        cards = tuple(candidate.card for candidate in candidates)
        notices = (*chosen.notices, *judge.notices)
        vetting = Vetting(source.location, fetched.address.ref or None, fetched.commit, cards, notices)
        if options.install:
            return _install(vetting, candidates, fetched, destination, options)
    _report(vetting, options)
    return _status(vetting.cards)


def _searched(candidates: list[Candidate], source: str, options: argparse.Namespace) -> list[Candidate]:
    too_many = "too many skills; pick one with --skill" if len(candidates) > _MOST_SEARCHES else ""
    searcher = Searcher(date.today(), "offline" if options.offline else too_many)
    searched = []
    for candidate in candidates:
        card = candidate.card
        card = card._replace(
            search=searcher.search(card.name, card.package.description if card.package else "", source)
        )
        searched.append(candidate._replace(card=card.without_excerpts() if options.no_excerpts else card))
    return searched


def _install(
    vetting: Vetting,
    candidates: list[Candidate],
    fetched: fetching.Fetched,
    destination: Destination,
    options: argparse.Namespace,
) -> int:
    can_ask = sys.stdin is not None and sys.stdin.isatty() and sys.stderr.isatty()
    installer = deciding.Installer(fetched, destination, date.today(), options.yes, can_ask)
    picked = candidates if options.all or options.skill or len(candidates) == 1 else []
    installer.check(picked)
    if not picked and not can_ask:
        notice = "Nothing was installed, as there are several to pick from: add `--skill NAME` or `--all`."
        _report(vetting._replace(notices=(*vetting.notices, notice)), options)
        return _status(vetting.cards) or _NEEDS_A_PERSON
    is_streamed = options.format == "text" and not options.output
    if is_streamed or options.output:
        _report(vetting, options)  # A file that cannot be written stops the install, and not the other way round.
    if can_ask and not (is_streamed and sys.stdout.isatty()):
        sys.stderr.write(card_text.render(vetting))  # Nobody is asked about a card that they have not been shown.
    if not picked:
        installer.check(picked := deciding.pick(candidates))
    settled = {}
    for candidate in picked:
        card = settled[id(candidate.card)] = candidate.card._replace(outcome=installer.settle(candidate))
        if is_streamed:
            sys.stdout.write("\n" + card_text.render_outcomes([card]))
    if not is_streamed:
        _report(vetting._replace(cards=tuple(settled.get(id(card), card) for card in vetting.cards)), options)
    return _status(list(settled.values())) if picked else _NEEDS_A_PERSON


def _report_failed_fetch(source: address.Address, cause: str, options: argparse.Namespace) -> int:
    outcome = Outcome("refused") if options.install else None
    card = Card(source.label, None, (staging.Problem("", cause),), outcome=outcome)
    _report(Vetting(source.location, source.ref or None, None, (card,)), options)
    return _DENIED


def _report(vetting: Vetting, options: argparse.Namespace) -> None:
    if options.format == "json":
        vet_flags.emit(card_json.render(vetting), options)
    else:
        outcomes = card_text.render_outcomes(vetting.cards)
        vet_flags.emit(
            card_text.render(vetting, vet_flags.wants_colour(options)) + (outcomes and f"\n{outcomes}"), options
        )


def _status(cards: Sequence[Card]) -> int:
    in_place = ("installed", "updated", "unchanged")
    tiers = {card.tier for card in cards if not card.outcome or card.outcome.action not in in_place}
    return _DENIED if "deny" in tiers else _NEEDS_A_PERSON if "ask_first" in tiers else 0
