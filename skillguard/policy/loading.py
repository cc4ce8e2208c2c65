"""Makes a Policy of a policy file and its rule files, on disk or in a snapshot."""

import os
import posixpath
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from skillguard import limits
from skillguard.documents.encoding import decode
from skillguard.errors import SkillguardError, Unreadable
from skillguard.model.finding import Allowance
from skillguard.policy import globs
from skillguard.policy.settings import Policy
from skillguard.rules import loading as rule_loading
from skillguard.snapshot.tree import Entry, Snapshot, is_within

if TYPE_CHECKING:
    from skillguard.policy.reading import Settings

_MOST_BYTES = limits.MIB


class PolicyFile(NamedTuple):
    folder: str
    """Nothing outside it is read."""
    path: str
    """Relative to the folder."""
    config: str = ""
    """As the user named it, if they did."""

    @property
    def name(self) -> str:
        return self.config or self.path

    @property
    def location(self) -> str:
        return os.path.join(self.folder, self.path)

    def load(self, snapshot: Snapshot | None = None, must_exist: bool = True) -> Policy:
        """From the disk if there is no snapshot. Only a file that the user named must exist."""
        content = self.content(self.path, snapshot)
        if content is None:
            if self.config and must_exist:
                where = " in git; add it, or keep it outside the repository" if snapshot else "; check the path"
                raise SkillguardError(f"the policy '{self.config}' does not exist{where}")
            return Policy(config=self.config)
        settings = _settings(self.name, content)
        values: dict[str, Any] = {
            key: tuple(value) if isinstance(value, list) else value for key, value in settings.values.items()
        }
        values.pop("version", None)
        policy = Policy(config=self.config, **values)._replace(
            exclude=tuple(map(globs.normalised, values.get("exclude", ()))),
            block=tuple(map(globs.normalised, values.get("block", ()))),
            rules=tuple(sorted(values.get("rules", {}).items())),
            rule_files=tuple(self._rule_files(settings, snapshot).items()),
            allow=tuple(Allowance(**item) for item in values.get("allow", ())),
        )
        self._check_rule_ids(policy, settings)
        return policy

    def content(self, path: str, snapshot: Snapshot | None = None) -> bytes | None:
        """None if there is no such file. A link is refused, since it could hand the policy to a scanned package."""
        snapshot = snapshot or self._on_disk(path)
        if path not in snapshot.entries:
            return None
        try:
            if snapshot.entries[path].kind == "link":
                raise Unreadable("it is a symbolic link")
            return snapshot.read(path, _MOST_BYTES)
        except Unreadable as error:
            raise SkillguardError(f"cannot read {path}: {error}; make it a small, regular file") from error

    def _on_disk(self, path: str) -> Snapshot:
        location = os.path.normpath(os.path.join(self.folder, path))
        if not os.path.lexists(location):
            return Snapshot({}, self.folder)
        if os.path.realpath(location) != location:
            return Snapshot({path: Entry("link")}, self.folder)
        entry = Entry("file") if os.path.isfile(location) else Entry("unreadable", problem="it is not a file")
        return Snapshot({path: entry}, self.folder)

    def _rule_files(self, settings: "Settings", snapshot: Snapshot | None) -> dict[str, rule_loading.RuleFile]:
        files = {}
        for place, listed in enumerate(settings.values.get("rule_files", ())):
            where = f"{self.name}:{settings.lines['rule_files', place]}: the rule file '{listed}'"
            path = posixpath.normpath(posixpath.join(posixpath.dirname(self.path), listed.replace("\\", "/")))
            if not is_within(path, ""):
                raise SkillguardError(f"{where} is outside {self.folder}; move it inside")
            if (content := self.content(path, snapshot)) is None:
                raise SkillguardError(f"{where} does not exist; check the path, and that git has the file")
            files[path] = _rule_file(path, content)
        return files

    def _check_rule_ids(self, policy: Policy, settings: "Settings") -> None:
        from skillguard.policy.reading import suggestion

        homes: dict[str, str] = {}
        for path, file in (("rules.yaml", rule_loading.builtin()), *policy.rule_files):
            for rule in file["rules"]:
                if homes.setdefault(rule["id"], path) != path:
                    raise SkillguardError(f"{path}: rule '{rule['id']}' is also in {homes[rule['id']]}; rename one")
        for rule_id, _ in policy.rules:
            if rule_id not in homes:
                hint = suggestion(rule_id, homes) or "docs/rules.md lists the built-in ones"
                line = settings.lines["rules", rule_id]
                raise SkillguardError(f"{self.name}:{line}: there is no rule '{rule_id[:60]}'; {hint}")


# The sides of a change mostly hold the same files, which are then parsed once.
@lru_cache(maxsize=8)
def _settings(name: str, content: bytes) -> "Settings":
    # Imported here, so that a repository without a policy never loads the YAML parser.
    from skillguard.policy import reading

    return reading.read(name, decode(content))


@lru_cache(maxsize=64)
def _rule_file(path: str, content: bytes) -> rule_loading.RuleFile:
    return rule_loading.parse(path, decode(content), rule_loading.builtin())
