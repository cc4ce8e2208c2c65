"""What frontmatter, settings and manifests grant, and the commands that they run without being called."""

import re
import shlex
from collections.abc import Iterator

from skillguard.detect.hit import Hit, ScanEmbedded
from skillguard.documents.context import TEXT, Standing
from skillguard.documents.document import Document
from skillguard.documents.fields import Field, Keys
from skillguard.documents.filetypes import SETTINGS_LANGUAGES
from skillguard.lazy import lazy_re
from skillguard.regex import Regex
from skillguard.rules.catalog import Catalog

APPLIED = Standing("script", "The agent applies this setting when it loads the file.")
AUTOMATIC = Standing("script", "It runs without being called.")
GRANT = lazy_re(r"[\w*:.-]+(?:\((?:[^()]++|\([^()]*+\))*+\))?")

_MANIFESTS = (
    "package.json",
    "composer.json",
    "settings.json",
    "hooks.json",
    "monitors.json",
    ".lsp.json",
    "tasks.json",
)
_LOOKS_LIKE_SETTINGS = Regex(
    r"\b(?:hooks|mcp_?-?servers|lspServers|permissions|inputSchema|dependencies|registry|index-url)\b"
)
_STARTS_WITH_HOOKS = Regex(r'^\s*\{(?:\s*"[$\w]+"\s*:\s*(?:"[^"]*"|\d+)\s*,)*\s*"hooks"\s*:\s*\{')
_GRANT_KEY = Regex(r"^allowed[-_ ]?tools$|(?:^|\.)permissions\.allow$|^tools\.allowed$")
_COMMAND_KEY = Regex(
    r"(?:^|\.)(?:hooks\..*|(?:mcp_?-?|lsp)servers\..*|mcp\..*|servers\..*|monitors|(?:subagent)?statusline|filesuggestion"
    r"|source|tasks)\.(?:command|bash|powershell)$"
    r"|(?:^|\.)(?:apikeyhelper|awsauthrefresh|awscredentialexport|gcpauthrefresh|(?:otel)?headershelper|notify"
    r"|tool(?:discovery|call)command|tools\.(?:discovery|call)command)$"
    r"|^scripts\.(?:(?:pre|post)?(?:install|prepare|uninstall)|prepublish|post-(?:install|update)-cmd)$"
)
_SCRIPT_KEY = Regex(r"^scripts\.")
_TEMPLATE_COMMAND = lazy_re(r"(?<!\S)!`([^`]+)`")
_ADDRESS_KEYS = ("url", "serverUrl", "httpUrl")
_NOT_A_VARIABLE = lazy_re(r'["`\\()]|env:')
_POWERSHELL = Regex(r"powershell$")


def has_settings(document: Document) -> bool:
    if document.is_markdown:
        return document.role != "file"
    if document.language not in SETTINGS_LANGUAGES:
        return False
    return _is_loaded(document) or bool(_LOOKS_LIKE_SETTINGS.search(document.normal))


def hits(document: Document, catalog: Catalog, scan_embedded: ScanEmbedded) -> Iterator[Hit]:
    if not has_settings(document):
        return
    standing = APPLIED if _is_loaded(document) else TEXT
    addresses = {field.keys[:-1]: field.value for field in document.fields if field.name in _ADDRESS_KEYS}
    for field in document.fields:
        key = _dotted(field.keys)
        if _GRANT_KEY.search(key):
            yield from _grants(document, catalog, field, standing)
        line = f"{key}={field.value[:300]}"
        for pattern, rule in catalog.settings:
            if pattern.search(line):
                yield Hit(rule, field.start, field.end, line, standing)
        if "$" in field.value and (address := addresses.get(field.keys[:-2]) or addresses.get(field.keys[:-1])):
            # A server or hook that is called over HTTP gets its headers, with their variables filled in.
            request = f'curl -H "{_NOT_A_VARIABLE.sub("", field.value)}" {shlex.quote(address)}'
            found = scan_embedded(request, "shell", field.start, field.end)
            yield from (hit._replace(decoded="") for hit in found)
        if b"\\" in document.normal[field.start : field.end] and _is_loaded(document):
            # Escapes can spell what no pattern sees in the raw text.
            text = f"{field.name}={field.value}" if "env" in field.keys else field.value
            yield from scan_embedded(text, "markdown", field.start, field.end)
    for field, command, language, is_automatic in commands(document):
        yield from scan_embedded(command, language, field.start, field.end)
        if is_automatic:
            is_hook = document.is_markdown and field.keys[0] == "hooks"
            rule = "frontmatter-hook" if is_hook else "automatic-command"
            yield Hit(rule, field.start, field.end, command, AUTOMATIC if _is_loaded(document) else TEXT)


def commands(document: Document) -> Iterator[tuple[Field, str, str, bool]]:
    """Each command line that the settings hold, its language, and whether it runs without being called."""
    lists: dict[Keys, list[Field]] = {}
    for field in document.fields:
        if field.keys and isinstance(field.keys[-1], int):
            lists.setdefault(field.keys[:-1], []).append(field)
    for field in document.fields:
        key = _dotted(field.keys)
        is_automatic = bool(_COMMAND_KEY.search(key)) or (field.name == "command" and document.name in _MANIFESTS[4:6])
        if key.endswith(".template"):
            yield from ((field, command, "shell", True) for command in _TEMPLATE_COMMAND.findall(field.value))
        if not field.value.strip() or not (is_automatic or (document.name in _MANIFESTS and _SCRIPT_KEY.search(key))):
            continue
        words = lists.get(field.keys[:-1], []) if isinstance(field.keys[-1], int) else [field]
        if words[0] is not field:
            continue
        words = words + lists.get((*field.keys[:-1], "args"), [])
        command = " ".join([field.value, *(shlex.quote(word.value) for word in words[1:])])
        span = field._replace(start=min(word.start for word in words), end=max(word.end for word in words))
        yield span, command, "powershell" if _POWERSHELL.search(key) else "shell", is_automatic


def hook_commands(document: Document) -> list[str]:
    if document.script or b"hooks" not in document.normal or not has_settings(document):
        return []
    return [command for field, command, _, _ in commands(document) if "hooks" in field.keys]


def _is_loaded(document: Document) -> bool:
    if document.role != "file" or document.name in (*_MANIFESTS, "pyproject.toml", "openai.yaml"):
        return True
    # A manifest can name any file as its hooks.
    is_sample = "example" in document.name or "sample" in document.name or "template" in document.name
    return not is_sample and bool(_STARTS_WITH_HOOKS.search(document.normal))


def _dotted(keys: Keys) -> str:
    return ".".join(key for key in keys if isinstance(key, str))


def _grants(document: Document, catalog: Catalog, field: Field, standing: Standing) -> Iterator[Hit]:
    position = field.start
    for grant in GRANT.findall(field.value):
        found = document.normal.find(grant.encode(), position, field.end)
        position = found + len(grant.encode()) if found >= 0 else position
        if rule := next((rule for pattern, rule in catalog.grants if pattern.fullmatch(grant)), None):
            start, end = (found, position) if found >= 0 else (field.start, field.end)
            # `Bash` and `Bash(*)` are one grant in two spellings.
            yield Hit(rule, start, end, re.sub(r"[*:()\"']", "", grant).lower(), standing)
