"""What the tests of policies and allowances share."""

import os
import pty

import yaml

from support.samples import PIPE, skill
from support.tools import findings, scan_json, skillguard

POLICY = ".skillguard.yaml"
SETUP = "skills/notes/setup.sh"
PLAIN = {"skills/notes/SKILL.md": skill()}
RISKY = PLAIN | {SETUP: PIPE}
REASON = "Our own installer"

TEAM_RULES = """\
rules:
  - id: production-database
    category: sensitive_access
    severity: critical
    title: Connects to the production database
    why: Skills must use the staging copy.
    fix: Use staging.
    patterns: ['psql .*prod-db']
    examples: {match: ["`psql -h prod-db`"], clean: ["`psql -h staging`"]}
"""


def at_terminal(*arguments, cwd, **options):
    controller, terminal = pty.openpty()
    try:
        return skillguard(*arguments, cwd=cwd, stdin=terminal, **options)
    finally:
        os.close(controller)
        os.close(terminal)


def worst(root, *arguments):
    """The one finding that blocks."""
    [finding] = findings(scan_json(*arguments, cwd=root), blocking=True)
    return finding


def allow(root, fingerprint, *flags, reason=REASON):
    done = at_terminal("allow", fingerprint, "--reason", reason, *flags, cwd=root)
    assert done.returncode == 0, done.stderr
    return done.stdout


def allowance_for(finding):
    copied = {key: finding[key] for key in ("fingerprint", "rule", "path", "file_hash")}
    return copied | {"rule_version": 1, "reason": REASON, "by": "Test"}


def allowing(*found, **settings):
    """A policy file's text."""
    return yaml.dump(settings | {"allow": [allowance_for(finding) for finding in found]})
