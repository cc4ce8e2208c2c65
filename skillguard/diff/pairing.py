"""Finds the packages that a change touches, and pairs each with its earlier self."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from skillguard import limits
from skillguard.documents import encoding, frontmatter
from skillguard.packages.contents import covered_paths, read_package
from skillguard.packages.discovery import Layout, Package
from skillguard.packages.locations import is_ci_workflow
from skillguard.snapshot.archive import outer_path
from skillguard.snapshot.tree import is_within

_SIMILAR = 0.5
_MOST_LINES = 5000


class Pair(NamedTuple):
    head: Package | None
    base: Package | None
    is_touched: bool = True


class _Likeness(NamedTuple):
    name: str
    lines: frozenset[int]


def touched(layout: Layout, changed: Collection[str]) -> set[Package]:
    """The packages that cover a changed path, on this side of the change."""
    present = {path for path in changed if path in layout.snapshot.entries and not layout.is_excluded(path)}
    if not present:
        return set()
    found = {package for package in layout.packages if outer_path(package.main_file) in present}
    suspects = {package for link in layout.links for package in (layout.owner(link), layout.skill_around(link))}
    has_shared_change = False
    for path in present:
        skill, owner = layout.skill_around(path), layout.owner(path)
        if not is_ci_workflow(path):
            found.update(package for package in (owner, skill) if package)
        if (plugin := layout.plugin_around(path)) and skill and is_within(plugin.path, skill.path):
            suspects.add(plugin)
        # Only a link can lead into another skill's folder, so a change there needs no search for references.
        has_shared_change |= not skill or not skill.path or owner != skill
    return found | {
        package
        for package in layout.packages
        if package not in found and (has_shared_change or package in suspects)
        if not present.isdisjoint(covered_paths(layout, package))
    }


def pairs(head: Layout, base: Layout, changed: Collection[str], gated: Collection[str] | None = None) -> list[Pair]:
    """Every package of either side. `gated` narrows what counts as touched to the paths that one commit changes."""
    before = {(package.path, package.type): package for package in base.packages}
    paired = {package: before.pop((package.path, package.type), None) for package in head.packages}
    vanished = list(before.values())
    appeared = [package for package, earlier in paired.items() if not earlier]
    if vanished and appeared:
        paired |= _moved(head, appeared, base, vanished)
    paired |= _moved_behind_a_link(head, base, paired)
    relevant = changed if gated is None else gated
    touched_now = touched(head, {*relevant, *_regrouped(head, base, relevant)})
    # A package can lose a file that only the base covers.
    deleted = (path for path in relevant if path not in head.snapshot.entries)
    touched_before = touched(base, {*deleted, *_regrouped(base, head, relevant)})
    kept = set(paired.values())
    return [
        *(
            Pair(
                package, earlier, package in touched_now or earlier in touched_before or (not earlier and gated is None)
            )
            for package, earlier in paired.items()
        ),
        *(
            Pair(None, package, gated is None or package in touched_before)
            for package in vanished
            if package not in kept
        ),
    ]


def _regrouped(side: Layout, other: Layout, changed: Collection[str]) -> Iterator[str]:
    """Files that may be as they were, but that the change hands to other packages on `side`."""
    has_new_roles = False
    for path in changed:
        if (skill := other.skill_around(path)) and skill.main_file == path and skill.path not in side.skills:
            yield from side.snapshot.under(skill.path) if skill.path else ()
        plugin = side.plugin_around(path)
        has_new_roles |= path in side.snapshot.links or (plugin is not None and plugin.main_file == path)
    if has_new_roles:
        yield from (path for path, role in side.roles.items() if other.roles.get(path) != role)


def _moved_behind_a_link(head: Layout, base: Layout, paired: dict[Package, Package | None]) -> dict[Package, Package]:
    """As when CLAUDE.md becomes AGENTS.md, and leaves a link under its old name."""
    appeared = {package.main_file: package for package, earlier in paired.items() if not earlier}
    return {
        moved: earlier
        for package, earlier in paired.items()
        if earlier and package.main_file in head.snapshot.links and earlier.main_file not in base.snapshot.links
        if (moved := appeared.get(head.snapshot.resolve(package.main_file) or ""))
    }


def _moved(head: Layout, appeared: list[Package], base: Layout, vanished: list[Package]) -> dict[Package, Package]:
    """By name, then by similar content. Each vanished package is used once, so a copy is new."""
    now = {package: _likeness(head, package) for package in appeared}
    then = {package: _likeness(base, package) for package in vanished}
    by_name: dict[tuple[str, str], list[Package]] = {}
    for package, likeness in then.items():
        by_name.setdefault((package.type, likeness.name), []).append(package)
    moved: dict[Package, Package] = {}

    def pair_best_first(candidates: list[tuple[Package, Package]], least: float) -> None:
        taken = set(moved.values())
        for distance, new, old in sorted((-_similarity(now[new], then[old]), new, old) for new, old in candidates):
            if -distance >= least and new not in moved and old not in taken:
                moved[new] = old
                taken.add(old)

    pair_best_first([(new, old) for new in appeared for old in by_name.get((new.type, now[new].name), ())], 0)
    unpaired = sorted(set(vanished) - set(moved.values()))
    pair_best_first([(new, old) for new in appeared if new not in moved for old in unpaired], _SIMILAR)
    return moved


def _likeness(layout: Layout, package: Package) -> _Likeness:
    name = package.path.rpartition("/")[2]
    lines: set[int] = set()
    for file in read_package(layout, package):
        if file.is_own and file.kind == "content" and len(lines) < _MOST_LINES:
            text = encoding.decode(file.content[: limits.MIB]).encode(errors="replace")
            header = frontmatter.parse(text) if file.is_main else frontmatter.Frontmatter(0)
            name = header.text("name") or name
            body = [text[header.end :], *(field.value.encode() for field in header.fields if field.name != "name")]
            lines.update(hash(b"".join(line.split())) for part in body for line in part.split(b"\n") if line.strip())
    return _Likeness(name, frozenset(lines))


def _similarity(first: _Likeness, second: _Likeness) -> float:
    return 2 * len(first.lines & second.lines) / max(1, len(first.lines) + len(second.lines))
