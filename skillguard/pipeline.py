"""The one path from snapshots to a report, which every command takes."""

from collections.abc import Callable
from functools import cached_property

from skillguard import workers
from skillguard.assess import neighbours
from skillguard.assess.verdict import Assessor, with_badge
from skillguard.detect.package import Analyser
from skillguard.diff import packages as diff
from skillguard.diff.pairing import Pair, pairs
from skillguard.errors import SkillguardError
from skillguard.git import NOT_IN_CLONE
from skillguard.model.finding import UNSCANNED, Finding
from skillguard.model.package import PackageReport
from skillguard.model.report import Report
from skillguard.packages.discovery import Layout, Package
from skillguard.packages.locations import PLUGIN_HOOKS
from skillguard.policy import gate
from skillguard.policy.settings import Policy
from skillguard.rules.catalog import Catalog
from skillguard.snapshot.archive import outer_path
from skillguard.snapshot.tree import is_within, join
from skillguard.target import Target

Progress = Callable[[int, int], None]
"""Told how many packages are done, and how many there are."""


def run(target: Target, policy: Policy, jobs: int | None = None, progress: Progress | None = None) -> Report:
    head = Layout(target.head, policy.is_excluded)
    base = Layout(target.base, policy.is_excluded) if target.base else None
    selected = _select(target, head, base)
    if not selected and target.when_untouched != "pass":
        return run(_widened(target), policy, jobs, progress)
    reports = []
    reviewer = _Reviewer(head, base, policy, target.gated_paths is None)
    for report in workers.run(reviewer, selected, jobs):
        reports.append(report)
        if progress:
            progress(len(reports), len(selected))
    rules = reviewer.catalog.rules
    used = sorted({finding.rule for report in reports for finding in report.findings})
    reports = neighbours.with_copies(neighbours.with_overlap(reports, head))
    decided = gate.decide(
        Report(
            passed=False,
            base=target.base.commit if target.base else None,
            packages=tuple(sorted(reports, key=lambda report: (report.path, report.type))),
            rules=tuple(rules[rule].summary() for rule in used),
            notices=target.notices,
            ignored_files=target.head.ignored,
        ),
        policy,
    )
    return decided._replace(packages=tuple(map(with_badge, decided.packages)))


def _widened(target: Target) -> Target:
    if target.when_untouched == "show":
        notice = "No package differs from the base branch, so these are the existing findings."
    else:
        notice = "There is no base branch and no change to compare with, so everything is gated; fetch the base branch."
    return target._replace(
        base=target.base if target.when_untouched == "show" else None,
        include_untouched=True,
        when_untouched="pass",
        notices=(*target.notices, notice),
    )


def _select(target: Target, head: Layout, base: Layout | None) -> list[Pair]:
    if not base:
        head.open_archives(path for scope in target.scopes for path in head.snapshot.under(scope))
        for scope in target.scopes:
            if scope in head.snapshot.entries:
                head.add_named_file(scope)
        candidates = [Pair(package, None) for package in head.packages]
    else:
        changed = head.snapshot.changed_since(base.snapshot)
        for side in (head, base):
            side.open_archives(side.snapshot.paths if target.include_untouched else sorted(changed))
        candidates = pairs(head, base, changed, target.gated_paths)
    return [
        pair
        for pair in candidates
        if (pair.is_touched or (target.include_untouched and pair.head))
        and (_in_scope(head, pair.head, target.scopes) or (base and _in_scope(base, pair.base, target.scopes)))
    ]


def _in_scope(layout: Layout, package: Package | None, scopes: tuple[str, ...]) -> bool:
    return package is not None and any(
        is_within(outer_path(package.main_file), scope) or _holder(layout, scope) == package for scope in scopes
    )


def _holder(layout: Layout, scope: str) -> Package | None:
    """The package that a named file or subfolder is a part of."""
    return None if scope in layout.skills or scope in layout.plugins else layout.owner(scope)


def _require_base_files(package: PackageReport, base: Layout) -> None:
    """Without a file's earlier content, its old findings would block as new."""
    lacking = {f.path for f in package.findings if f.status == "resolved" and f.message.endswith(NOT_IN_CLONE)}
    if any(f.status == "new" and f.path in lacking and f.rule != UNSCANNED for f in package.findings):
        fetch = f"git diff --stat {base.snapshot.commit}"
        raise SkillguardError(f"this partial clone lacks files of the base; fetch them with `{fetch}`")


class _Reviewer:
    """Scans both sides of a package in one process, so that an unchanged file is analysed once."""

    def __init__(self, head: Layout, base: Layout | None, policy: Policy, untouched_is_same: bool) -> None:
        self._head = head
        self._base = base
        self._policy = policy
        # In a commit, a package that it does not touch may still differ from the base branch.
        self._untouched_is_same = untouched_is_same

    @cached_property
    def catalog(self) -> Catalog:
        return self._policy.catalog()

    @cached_property
    def _analyser(self) -> Analyser:
        return Analyser(self.catalog, self._policy.strict)

    @cached_property
    def _assessor(self) -> Assessor:
        return Assessor(self._analyser, self._policy.tools)

    def __call__(self, pair: Pair) -> PackageReport:
        if not pair.head:
            assert self._base and pair.base
            return diff.removed(*self._assess(self._base, pair.base))
        now, files = self._assess(self._head, pair.head)
        if not self._base:
            return diff.alone(now)
        if not pair.base:
            return diff.added(now, files, self._loaded_already(self._base, pair.head, files, {}))
        if not pair.is_touched and self._untouched_is_same and pair.head == pair.base:
            return diff.unchanged(now)
        before, earlier_files = self._assess(self._base, pair.base)
        inherited = self._loaded_already(self._base, pair.head, files, earlier_files)
        before = before._replace(findings=(*before.findings, *inherited))
        compared = diff.compare(now, before, files, earlier_files, pair.is_touched)
        _require_base_files(compared, self._base)
        return compared

    def _loaded_already(self, base: Layout, package: Package, now: diff.Files, before: diff.Files) -> list[Finding]:
        """Old findings that a package comes to cover without bringing them: agents loaded these files without it."""
        gained = diff.shared_paths(now) - diff.shared_paths(before)
        loaded = [base.single_files[path] for path in sorted(gained) if path in base.single_files]
        plugin = base.plugin_around(package.main_file)
        if plugin and (hooks := join(plugin.path, PLUGIN_HOOKS)) in gained and hooks in base.snapshot.entries:
            loaded.append(Package(hooks, "agent-config", hooks))
        if package.type == "plugin" and not before and (skill := base.skill_around(package.main_file)):
            loaded.append(skill)
            gained |= {path for path, _ in now.values()}
        found = (finding for other in loaded for finding in self._analyser.analyse(base, other).findings)
        return [finding for finding in dict.fromkeys(found) if finding.path in gained and finding.rule != "unknown-url"]

    def _assess(self, layout: Layout, package: Package) -> tuple[PackageReport, diff.Files]:
        analysis = self._analyser.analyse(layout, package)
        return self._assessor.assess(analysis, layout), diff.files_of(analysis)
