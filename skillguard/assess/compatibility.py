"""The check that each agent tool that a package is meant for can install it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from skillguard.assess.structure import header
from skillguard.detect.package import Analysis
from skillguard.detect.places import shown
from skillguard.model.package import Check


class _Tool(NamedTuple):
    title: str
    spelling: str
    formats: dict[str, tuple[str, ...]]
    """For each type of package that it installs, how the main file's path may end."""


_MARKDOWN = (".md",)
_JSON = (".json",)
_USUAL: dict[str, tuple[str, ...]] = {
    "subagent": _MARKDOWN,
    "command": _MARKDOWN,
    "agents-md": _MARKDOWN,
    "agent-config": _JSON,
    "plugin": _JSON,
}
_CLAUDE_PLUGIN = (".claude-plugin/plugin.json", ".claude-plugin/marketplace.json", "hooks/hooks.json")
_TOOLS = (
    _Tool("Claude Code", "claude", _USUAL | {"plugin": _CLAUDE_PLUGIN}),
    _Tool("Codex", "codex", _USUAL | {"command": (), "subagent": (".toml",), "agent-config": (".toml", "hooks.json")}),
    _Tool("Cursor", "cursor", _USUAL | {"cursor-rule": (".mdc", ".cursorrules")}),
    _Tool("Copilot", "copilot", _USUAL),
    _Tool(
        "Gemini CLI",
        r"gemini(?![ -](?:api|\d|pro|flash))",
        _USUAL | {"command": (".toml",), "plugin": ("gemini-extension.json",)},
    ),
    _Tool("Windsurf", "windsurf", {"command": _MARKDOWN, "agents-md": (".md", "rules"), "agent-config": _JSON}),
    _Tool("Cline", "cline", _USUAL | {"agents-md": (".md", ".txt", "rules"), "agent-config": ("",)}),
    _Tool("OpenCode", "open-?code", _USUAL | {"agent-config": ("",), "plugin": ()}),
    _Tool("OpenClaw", "openclaw|clawdbot", {"agents-md": _MARKDOWN, "plugin": _JSON}),
)
_EXCLUDED = r"\b(?:not|except|incompatible|unsupported)\b[^.;]*"


def check(analysis: Analysis, policy_tools: Sequence[str]) -> Check:
    document = analysis.main_document
    fields = [field for field in document.fields if field.keys[:1] == ("compatibility",)] if document else []
    stated = " ".join(field.value for field in fields)[:2000].lower()
    named = re.sub(_EXCLUDED, "", stated) if stated else ""
    tools = _tools_in(" ; ".join([named, *policy_tools]).lower())
    if problems := {tool.title: problem for tool in tools if (problem := _problem(tool, analysis))}:
        message = " ".join(f"{title} {problem}." for title, problem in problems.items())
        return Check("compatibility", "fail", message, subjects=tuple(problems))
    if unknown := [shown(name, 40) for name in policy_tools if not _tools_in(name.lower())]:
        return Check("compatibility", "warn", f"The policy names a tool that is not known: {', '.join(unknown)}.")
    if not tools:
        return Check("compatibility", "pass", "It names no agent tool.")
    return Check("compatibility", "pass", f"{', '.join(tool.title for tool in tools)} can install it.")


def _tools_in(text: str) -> list[_Tool]:
    return [tool for tool in _TOOLS if re.search(rf"\b(?:{tool.spelling})(?![a-z])", text)] if text else []


def _problem(tool: _Tool, analysis: Analysis) -> str:
    package = analysis.package
    if package.type == "skill":
        # Claude Code alone falls back on the folder's name and the first paragraph.
        is_complete = all(header(analysis.main_document, key) for key in ("name", "description"))
        return "" if is_complete or tool.title == "Claude Code" else "skips a skill without a name and a description"
    if package.type == "file":
        return ""
    if not tool.formats.get(package.type):
        return f"cannot install the type {package.type}"
    if not package.main_file.lower().endswith(tool.formats[package.type]):
        return f"needs the type {package.type} as {' or '.join(tool.formats[package.type])}"
    return ""
