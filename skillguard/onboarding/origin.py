"""Where pre-commit and GitHub can get this skillguard from."""

import json
import os
import re
from importlib import metadata
from typing import NamedTuple
from urllib.parse import urlsplit
from urllib.request import url2pathname

from skillguard.errors import SkillguardError
from skillguard.git import Repository

_SLUG = r"[A-Za-z0-9][\w-]*/[\w.-]+?"
_ON_GITHUB = re.compile(rf"(?:https://|ssh://git@|git@)github\.com[:/]({_SLUG})(?:\.git)?/?", re.ASCII)


class Origin(NamedTuple):
    repo: str
    """A git URL, or a folder."""
    rev: str

    @property
    def action(self) -> str | None:
        """What a workflow's `uses:` takes. It can only name a repository on GitHub."""
        found = _ON_GITHUB.fullmatch(self.repo)
        return f"{found[1]}@{self.rev}" if found else None

    @property
    def is_local(self) -> bool:
        return os.path.isabs(self.repo) or self.repo.startswith("file:")


def chosen(repo: str | None, rev: str | None) -> Origin | None:
    """The flags, completed from how skillguard was installed. None if neither tells."""
    if rev and not re.fullmatch(r"\w[\w./+-]*", rev, re.ASCII):
        raise SkillguardError(f"'{rev}' is not a tag or a commit id; check `--rev`")
    known = installed()
    if not repo:
        if rev and not known:
            raise SkillguardError("`--rev` needs `--repo`, since skillguard was not installed from git; give both")
        return known and Origin(known.repo, rev or known.rev)
    if os.path.isdir(repo):
        if not (checkout := _of_checkout(os.path.realpath(repo), prefer_remote=False)):
            raise SkillguardError(f"'{repo}' is not a git checkout of skillguard; check `--repo`")
        return Origin(checkout.repo, rev or checkout.rev)
    if re.fullmatch(_SLUG, repo, re.ASCII):
        repo = f"https://github.com/{repo}"
    if not re.fullmatch(r"(?:[a-z+]+://|\w[\w.-]*@[\w.-]+:)\S+", repo):
        raise SkillguardError("`--repo` takes a git URL, a folder or OWNER/NAME; check it")
    if not (rev := rev or (known and known.rev)):
        raise SkillguardError("`--repo` needs `--rev`, since skillguard was not installed from git; give both")
    return Origin(_without_credentials(repo.removeprefix("git+")), rev)


def installed() -> Origin | None:
    """Installers record a direct source in direct_url.json."""
    try:
        record = json.loads(metadata.distribution("skillguard").read_text("direct_url.json") or "{}")
    except (metadata.PackageNotFoundError, ValueError):
        return None
    url = record.get("url", "")
    if record.get("vcs_info", {}).get("vcs") == "git":
        return Origin(_without_credentials(url), record["vcs_info"]["commit_id"])
    return _of_checkout(url2pathname(urlsplit(url).path), prefer_remote=True) if "dir_info" in record else None


def _of_checkout(folder: str, prefer_remote: bool) -> Origin | None:
    if not all(os.path.exists(os.path.join(folder, name)) for name in (".git", ".pre-commit-hooks.yaml")):
        return None
    checkout = Repository(folder)
    if not (commit := checkout.find_commit("HEAD")):
        return None
    # The remote serves a whole team, but only if it has this commit.
    is_pushed = prefer_remote and checkout.ask("for-each-ref", "--contains", commit, "refs/remotes/origin")
    remote = is_pushed and checkout.ask("config", "remote.origin.url")
    return Origin(_without_credentials(remote) if remote else folder, commit)


def _without_credentials(url: str) -> str:
    """The URL goes into a file that is committed."""
    return re.sub(r"^(https?://)[^/]*@", r"\1", url)
