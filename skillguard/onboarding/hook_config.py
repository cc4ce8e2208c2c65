"""Adds the hook to pre-commit's configuration, and pre-commit to git."""

import os
import shutil
import subprocess
import sys
from typing import Any

from skillguard.editing.yaml_file import YamlFile
from skillguard.onboarding.origin import Origin

CONFIG = ".pre-commit-config.yaml"
_HOOK_IDS = ("skillguard", "skillguard-all")
# A placeholder URL would break the repository's other hooks too, so without an origin the installed command runs.
_FROM_PATH = {
    "repo": "local",
    "hooks": [
        {
            "id": "skillguard",
            "name": "skillguard",
            "entry": "skillguard hook",
            "language": "system",
            "pass_filenames": False,
            "always_run": True,
            "verbose": True,
        }
    ],
}


def add(root: str, origin: Origin | None, is_explicit: bool) -> tuple[bool, str]:
    """Whether the file changed, and what to tell the user. Only flags repoint a hook that is there."""
    config = YamlFile(os.path.join(root, CONFIG), CONFIG)
    for place, entry in enumerate(config.items("repos")):
        if _has_hook(entry):
            if origin and is_explicit and "rev" in entry and (entry.get("repo"), entry["rev"]) != origin:
                config.update("repos", place, origin._asdict())
                return True, f"Pointed the hook in {CONFIG} at {origin.repo}."
            return False, f"{CONFIG} already has the hook."
    if not origin:
        config.append("repos", _FROM_PATH)
        return True, f"Added the hook to {CONFIG}. It runs the skillguard on PATH, so each contributor installs that."
    config.append("repos", {**origin._asdict(), "hooks": [{"id": "skillguard"}]})
    warning = " Only this machine has that folder: run `init --repo URL` before you share the file."
    return True, f"Added the hook to {CONFIG}, from {origin.repo}.{warning if origin.is_local else ''}"


def activate(root: str) -> str:
    """Runs `pre-commit install`, which keeps a hook script that is already there and goes on running it."""
    # Windows would otherwise find a program that lies in the repository.
    os.environ.setdefault("NoDefaultCurrentDirectoryInExePath", "1")
    program = shutil.which("pre-commit") or shutil.which("pre-commit", path=os.path.dirname(sys.executable))
    if not program:
        return "The hook is not active yet: run `pipx install pre-commit`, then `pre-commit install`."
    done = subprocess.run([program, "install"], cwd=root, capture_output=True, text=True, errors="replace", check=False)
    if done.returncode:
        complaint = " ".join((done.stdout + done.stderr).split())
        return f"The hook is not active yet, since `pre-commit install` said: {complaint}"
    return "The hook is active in this clone. Other clones need `pre-commit install`."


def _has_hook(entry: Any) -> bool:
    hooks = entry.get("hooks") if isinstance(entry, dict) else None
    return isinstance(hooks, list) and any(isinstance(hook, dict) and hook.get("id") in _HOOK_IDS for hook in hooks)
