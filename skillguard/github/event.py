"""What a workflow run is about, and the commit to compare it with."""

import base64
import json
import os
import re
from typing import Any, NamedTuple

from skillguard.errors import SkillguardError
from skillguard.git import Repository

_COMMIT_ID = re.compile(r"[0-9a-f]{40}|[0-9a-f]{64}")
_BLOBS_IN_A_FETCH = 500
_FIX = "check out with `fetch-depth: 0`, or give the job `contents: read` and the Action its `token`"


class Event(NamedTuple):
    name: str
    payload: dict[str, Any]

    @classmethod
    def from_environment(cls) -> "Event":
        name, path = os.environ.get("GITHUB_EVENT_NAME", ""), os.environ.get("GITHUB_EVENT_PATH")
        if not path:
            return cls(name, {})
        try:
            with open(path, "rb") as file:
                payload = json.load(file)
        except (OSError, ValueError) as error:
            raise SkillguardError(f"cannot read the event in '{path}' as JSON; check GITHUB_EVENT_PATH") from error
        return cls(name, payload if isinstance(payload, dict) else {})

    def value(self, dotted: str) -> Any:
        found: Any = self.payload
        for key in dotted.split("."):
            found = found.get(key) if isinstance(found, dict) else None
        return found

    def commit(self, dotted: str) -> str | None:
        """None also for the zeros that stand for a branch that did not exist."""
        value = self.value(dotted)
        return value if isinstance(value, str) and _COMMIT_ID.fullmatch(value) and value.strip("0") else None

    @property
    def is_pull_request(self) -> bool:
        return self.name.startswith("pull_request")

    @property
    def is_recheck(self) -> bool:
        """A run that no change caused."""
        is_change = self.is_pull_request or self.name in ("push", "merge_group")
        return not is_change or self.value("deleted") is True


class Sides(NamedTuple):
    """The commits around a change."""

    fork_point: str
    """What the change is compared with."""
    base_tip: str
    """The base branch as it is now."""


def token() -> str:
    return os.environ.get("GITHUB_TOKEN") or os.environ.get("GH_TOKEN") or ""


def find_base(repository: Repository, event: Event, head: str, named: str | None) -> Sides | None:
    """Fetches what a shallow clone lacks. None when everything is new."""
    if named:
        return _merge_base(repository, named, head)
    if event.is_pull_request:
        return _pull_request_base(repository, event, head)
    if event.name == "merge_group":
        return _present(repository, _required(event, "merge_group.base_sha"))
    before, default = event.commit("before"), event.value("repository.default_branch")
    is_side_branch = _is_side_branch(event)
    if before and not (event.value("forced") and is_side_branch):
        return _present(repository, before)
    return _merge_base(repository, default, head) if is_side_branch else None


def merged_default(repository: Repository, event: Event, head: str) -> str | None:
    """The default branch's last commit in a side branch, if the push ends in a merge that may have brought it."""
    default = event.value("repository.default_branch")
    if event.name != "push" or not _is_side_branch(event) or len(repository.parents(head)) < 2:
        return None
    try:
        return _merge_base(repository, default, head).fork_point
    except SkillguardError:
        return None  # More is then new, never less.


def fetch_files(repository: Repository, *commits: str) -> None:
    """A sparse or filtered checkout holds only some of the files."""
    missing = repository.missing_blobs(*commits)
    for start in range(0, len(missing), _BLOBS_IN_A_FETCH):
        batch = missing[start : start + _BLOBS_IN_A_FETCH]
        _fetch(repository, commits[-1], *batch, config={"fetch.negotiationAlgorithm": "noop"})


def scanned_tip(repository: Repository, event: Event, head: str) -> str:
    """The pull request's commit that the checkout really holds, which an old event may not name."""
    parents = _test_merge_parents(repository, event, head)
    return parents[1] if parents else head


def _is_side_branch(event: Event) -> bool:
    default = event.value("repository.default_branch")
    return isinstance(default, str) and event.value("ref") != f"refs/heads/{default}"


def _pull_request_base(repository: Repository, event: Event, head: str) -> Sides:
    if parents := _test_merge_parents(repository, event, head):
        return _present(repository, parents[0])
    if event.name == "pull_request_target" and head != event.commit("pull_request.head.sha"):
        raise SkillguardError("pull_request_target checks out none of the pull request; run on `pull_request` instead")
    return _merge_base(repository, _required(event, "pull_request.base.sha"), head)


def _test_merge_parents(repository: Repository, event: Event, head: str) -> list[str]:
    """Empty unless GitHub made the merge. An author's own merge could name any base, and hold any files."""
    tip, parents = event.commit("pull_request.head.sha"), repository.parents(head)
    if len(parents) != 2 or head == tip:
        return []
    if event.name == "pull_request_target":
        return parents if parents[1] == tip else []
    return parents if os.environ.get("GITHUB_SHA", head) == head else []


def _required(event: Event, dotted: str) -> str:
    if commit := event.commit(dotted):
        return commit
    raise SkillguardError(f"the {event.name} event has no {dotted}; name the base with `--base`")


def _present(repository: Repository, commit: str) -> Sides:
    if not repository.find_commit(commit):
        _fetch(repository, commit, *(["--depth=1"] if repository.is_shallow() else []), commit)
    return Sides(commit, commit)


def _merge_base(repository: Repository, revision: str, head: str) -> Sides:
    base = repository.find_commit(revision) or repository.find_commit(f"origin/{revision}")
    if base and (found := repository.merge_base(base, head)):
        return Sides(found, base)
    if repository.is_shallow():
        _fetch(repository, revision, "--unshallow", head, *([base] if base else []))
    if not (base := base or repository.find_commit(revision)):
        _fetch(repository, revision, revision.removeprefix("origin/"))
        base = repository.commit("FETCH_HEAD")
    if found := repository.merge_base(base, head):
        return Sides(found, base)
    raise SkillguardError(f"the base '{revision}' shares no history with the head; name another with the `base` input")


def _fetch(repository: Repository, wanted: str, *arguments: str, config: dict[str, str] | None = None) -> None:
    config = dict(config or {})
    header = f"http.{os.environ.get('GITHUB_SERVER_URL', 'https://github.com')}/.extraheader"
    # GitHub refuses a request with two Authorization headers, and the checkout may have left one.
    if token() and not repository.ask("config", "--get", header):
        config[header] = "Authorization: Basic " + base64.b64encode(f"x-access-token:{token()}".encode()).decode()
    try:
        repository.fetch("origin", *arguments, config=config)
    except SkillguardError as error:
        raise SkillguardError(f"cannot get the base '{wanted}' ({error}); {_FIX}") from error
