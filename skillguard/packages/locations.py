"""Where each agent keeps what it loads."""

import re
from functools import lru_cache
from typing import Literal

from skillguard.lazy import lazy_re

PackageType = Literal["skill", "plugin", "subagent", "command", "cursor-rule", "agents-md", "agent-config", "file"]

_AGENT = r"\.(?:claude|codex|cursor|gemini|windsurf|devin|cline|opencode|agents?|kiro|roo|qwen|copilot|openclaw)"
_LOCATIONS: dict[PackageType, str] = {
    "skill": r"skill\.md",
    "cursor-rule": r"[^/]+\.mdc|\.cursorrules",
    "agents-md": (
        r"(?:agents?|claude|gemini|qwen)(?:\.local|\.override)?\.md|copilot-instructions\.md|[^/]+\.instructions\.md"
        rf"|\.(?:windsurf|cline)rules|\.clinerules/(?:[^/]+\.(?:md|txt))|{_AGENT}/(?:rules|steering|output-styles)/.+\.md"
    ),
    "subagent": rf"[^/]+\.(?:agent|chatmode)\.md|(?:{_AGENT}|\.github)/agents?/.+\.(?:md|toml)",
    "command": rf"[^/]+\.prompt\.md|(?:{_AGENT}|\.clinerules)/(?:commands?|workflows|prompts)/.+\.(?:md|toml)",
    "agent-config": (
        rf"\.?mcp\.json|mcp_config\.json|\.claude\.json|opencode\.jsonc?|\.github/hooks/[^/]+\.json"
        rf"|{_AGENT}/(?:settings(?:\.local)?\.json|hooks\.json|config\.toml)"
        r"|(?:\.opencode|\.cline)/(?:plugins?|tools?|hooks)/.+|\.clinerules/hooks/.+"
    ),
    "plugin": (
        r"(?:\.(?:claude|codex|cursor)-plugin|\.github/plugin|\.plugin)/(?:plugin|marketplace)\.json"
        r"|gemini-extension\.json|openclaw\.plugin\.json|hooks/hooks\.json"
    ),
}
_TYPES = list(_LOCATIONS)
_LOCATION = lazy_re("(?:^|/)(?:" + "|".join(f"({pattern})" for pattern in _LOCATIONS.values()) + r")\Z", re.S)
_AGENT_FOLDER = lazy_re(rf"(?:^|/)(?:{_AGENT}|\.github)(?:/|\Z)")
_ENDINGS = (".md", ".mdc", ".json", ".jsonc", "rules")
_CI_WORKFLOWS = (".github/workflows/", ".gitlab-ci.", ".circleci/", ".travis.", "azure-pipelines.")

PLUGIN_HOOKS = "hooks/hooks.json"
PLUGIN_PARTS = (
    *(".claude-plugin", ".codex-plugin", ".cursor-plugin", ".github/plugin", ".plugin"),
    *("gemini-extension.json", "openclaw.plugin.json", ".mcp.json", ".lsp.json", "settings.json", "hooks.json"),
    *("hooks", "monitors", "bin", "scripts", "workflows", "output-styles"),
)
"""What a plugin at the root of a repository consists of, since the rest of the repository is not the plugin."""


@lru_cache(maxsize=65536)  # Both sides of a change ask about the same paths.
def locate(path: str) -> tuple[PackageType, str] | None:
    """The type of package that a file is or starts, and the folder that this location is relative to."""
    lowered = path.lower()
    if lowered.endswith("/skill.md"):
        return "skill", path[: -len("/skill.md")]
    if not lowered.endswith(_ENDINGS) and not lowered.startswith(".") and "/." not in lowered:
        return None
    match = _LOCATION.search(lowered)
    if not match or not match.lastindex:
        return None
    return _TYPES[match.lastindex - 1], "/".join(path.split("/")[: -match[match.lastindex].count("/") - 1])


def is_in_agent_folder(path: str) -> bool:
    return bool(_AGENT_FOLDER.search(path))


def is_ci_workflow(path: str) -> bool:
    return path.startswith(_CI_WORKFLOWS) and path.endswith((".yml", ".yaml"))
