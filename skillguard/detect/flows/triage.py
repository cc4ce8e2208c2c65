"""Cheap signs that code is worth following. Most code has none, and following it all would triple a scan's time."""

import posixpath
from collections.abc import Iterator
from functools import cache
from weakref import WeakKeyDictionary

from skillguard.detect.flows.engine import Engine
from skillguard.detect.flows.values import DOWNLOAD, INPUT, NAMED_FILE, Value
from skillguard.documents.document import Code, Document
from skillguard.documents.filetypes import CODE_LANGUAGES, TREE_LANGUAGES
from skillguard.regex import Regex, RegexSet

_SHELL = Regex(
    r"(?-i)\b(?:curl|wget|aria2c|n(?:et)?cat|nc|socat|scp|rsync|rclone|s?mailx?|sendmail|dig|nslookup|eval|base(?:64|32)"
    r"|xxd|openssl|iwr|irm|printenv|gist|s3|ssh|https?)[ \t]|/dev/(?:tcp|udp)|\$'|\$\{?IFS|\b(?:python3?|node) +-[ce< ]"
    r"|(?m)(?:^[ \t]*|[;|&][ \t]*)(?:\"?\$\{?\w+\}?(?:\$\{?\w+\}?)*\"? |\w+(?:''|\"\"|\\|'\w+'|\"\w+\")\w* )"
    r"|\|\s*(?:\S*/)?(?:ba|z)?sh\b|=\S*(?:\.ssh|\.aws|\.netrc|\.env|rc\b|profile|CLAUDE|AGENTS|sudoers|cron|hooks/)"
    r"|cd \S*\.(?:ssh|aws)|-exec cat|(?i)invoke-(?:web|rest|expr)|webclient|\biex\b|certutil|bitsadmin|bitstransfer"
)
_NAMES_A_KEY = Regex(r"(?-i)[A-Z]_(?:KEY|TOKEN|SECRET)\b")
_POWERSHELL = Regex(r"-OutFile|invoke-|\b(?:iex|iwr|irm)\b|start-process|webclient|certutil|\.\\\w")
_DATA_ENDINGS = (".json", ".jsonl", ".csv", ".md", ".html", ".xml", ".pdf", ".png", ".jpg", ".yaml", ".yml", ".log")
# Whatever the engine can report needs a sign here, or an unrelated edit could bring an old line to light as new.
_SIGNS = {
    "private": (
        r"[\"'/]\.(?:ssh|aws|gnupg|kube|docker|azure|npmrc|pypirc|pgpass|git-credentials|credentials|bashrc|zshrc"
        r"|zshenv|bash_\w+|zsh_history|z?profile)\b|netrc|pip\.conf|id_(?:rsa|ed25)|Keychains|wallet\.dat|\.ethereum"
        r"|hosts\.yml|[\"'/]\.env(?:\.\w+)?[\"'`]|dotenv_values|[\"'/](?:Documents|Desktop)[\"'`]|auth\.json"
        r"|[\"'/](?:Cookies|Login Data|Local State)|cookies\.sqlite|logins\.json|cookie3|rookiepy|cookiecheat"
        r"|_credentials\.json|/etc/|authorized_keys|LaunchAgents|autostart|\.git[/\"', ]+hooks|-generic-password"
    ),
    "agent-file": r"[\"'/](?:(?:CLAUDE|AGENTS|GEMINI|MEMORY|SOUL)\.md|\.cursorrules)[\"'`]|\.claude[/\"', ]+settings",
    "writes": r"write|appendFile|[\"'][wa]b?[\"']|urlretrieve|copyfileobj|WriteStream",
    "evaluates": (
        r"(?:^|[^.\w])(?:(?:eval|exec|execSync|Function)\(|\$`)|\bos\.(?:system|popen)|import .*\b(?:system|popen)\b"
        r"|shell\s*[=:]\s*[Tt]rue|getoutput|pickle|marshal|\bdill\b|joblib\.load|yaml\.(?:unsafe_)?load\(|runpy"
        r"|[\"':]vm[\"']|__import__|builtins|subprocess_shell|(?:process['\"]\)|cp|child_process)\.exec|getattr\(os"
        r"|promisify\(exec|global(?:This)?(?:\[|\.eval)|[=(,] *(?:eval|exec) *[);\n]|\bexec(?:Sync)?(?: as|:) \w"
        r"|import\([\"'`]http"
    ),
    "starts": r"subprocess|child_process|execa|Bun\.spawn|os\.exec|startfile|importlib|[( ]import\(|require\([^'\"]",
    "risky-command": (
        r"[\"'`/](?:curl|wget|sh|bash|zsh|crontab|chmod|sudo|rm|nc|launchctl|schtasks|systemctl|security|claude"
        r"|codex|gemini|copilot|powershell|npx|bunx|uvx|dlx|pipx|dd|setcap|setenforce|printenv|pbpaste)[\"'` ]"
        r"|[\"']-[ce][\"']|registry[\"'=]|index-url|git\+http|hooksPath|--dangerously"
    ),
    "names-a-program": r"[\"'](?:/tmp/|[\w/.~-]*\w\.(?:sh|py|m?js|ps1|exe|bin|bat)[\"'])|chmod",
    "network": (
        r"requests(?:\.\w| import| as|\n)|httpx|urllib(?:[23]|\.request| import req)|aiohttp|socket|smtplib|ftplib"
        r"|http\.client|\bfetch\(|axios|[\"':](?:https?|got|net|dns|tls|undici)[\"']|WebSocket|XMLHttp|nodemailer|sendBeacon"
    ),
    "secret": (
        r"environb?(?:[^.\[\w]|\.(?:items|copy|values))|process\.env[^.\[?]|\benv\b[^\n]*= *process\b|env\.toObject"
        r"|\.claude\b|\.codex\b"
    ),
    "uploads": r"\.(?:post|put|patch)\(|[\"'](?:POST|PUT|PATCH)[\"']|\bdata=",
    "wipes": r"(?:rmtree|rmSync|\brm|rimraf)\([^\n]*(?:[Hh]ome|HOME|~|[\"']/\w*[\"'])",
}
_SEEN: WeakKeyDictionary[Code, set[str]] = WeakKeyDictionary()


@cache
def _all_signs() -> RegexSet:
    return RegexSet({name: f"(?-i){pattern}" for name, pattern in _SIGNS.items()})


def signs_of(code: Code) -> set[str]:
    if code not in _SEEN:
        _SEEN[code] = _all_signs().matching(code.text)
    return _SEEN[code]


def is_notable_program(signs: set[str], is_hook: bool = False) -> bool:
    combinations = (
        *({"private"}, {"evaluates"}, {"wipes"}, {"agent-file", "writes"}, {"starts", "risky-command"}),
        *({"network", "secret"}, {"network", "writes", "starts"}, {"network", "writes", "names-a-program"}),
    )
    return (is_hook and "network" in signs) or any(combination <= signs for combination in combinations)


def may_flow_between(signs: set[str], has_hook: bool) -> bool:
    """Whether a source in one of several modules could meet a sink in another."""
    if "network" in signs and (has_hook or not signs.isdisjoint(("private", "secret", "evaluates"))):
        return True
    return "risky-command" in signs and "evaluates" in signs


def may_be_picked_up(path: str, saved: Value) -> bool:
    """Whether another file could make a risk of a saved file. Downloaded data is not run by its name."""
    if "$" in posixpath.basename(path) or path.endswith("*"):
        return False
    return any(
        t.kind not in (INPUT, NAMED_FILE) and not (t.kind == DOWNLOAD and path.endswith(_DATA_ENDINGS))
        for t in saved.taints
    )


def is_powershell(code: bytes) -> bool:
    return bool(_POWERSHELL.search(code))


def notable_blocks(document: Document, engine: Engine) -> Iterator[Code]:
    """A Markdown file's code, in order. Lazily, since a block matters once an earlier one has saved something."""
    outline = document.outline
    has_shell = bool(engine.disk or _SHELL.search(document.text))
    blocks = {block.start: block for block in outline.blocks if block.kind == "code"}
    spans = [(block.start, block.end) for block in blocks.values()] + (outline.code_spans if has_shell else [])
    for start, end in sorted(spans):
        text = document.text[start:end]
        code = document.code_of(blocks[start]) if start in blocks else None
        if code and code.language in TREE_LANGUAGES and code.language != "shell":
            if is_notable_program(signs := signs_of(code)) or ("network" in signs and _NAMES_A_KEY.search(text)):
                yield code
        elif has_shell and code and code.language in CODE_LANGUAGES:
            if b"=" in text or b"$" in text or _SHELL.search(text) or _names_a_saved_file(text, engine):
                yield code
        elif not code and (b" " in text or b"./" in text):
            command = text.strip(b"`")
            if _SHELL.search(command) or _names_a_saved_file(command, engine):
                yield Code("shell", command, start + len(text) - len(text.lstrip(b"`")), is_example=True)


def _names_a_saved_file(text: bytes, engine: Engine) -> bool:
    engine.step(len(engine.disk) // 10)
    names = (posixpath.basename(path).encode(errors="replace") for path, value in engine.disk.items() if value.taints)
    return any(name in text or name == b"*" for name in names)
