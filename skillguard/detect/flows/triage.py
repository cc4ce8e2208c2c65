"""Cheap signs that code is worth following. Most code has none, and following all of it would triple a scan's time."""

import posixpath
from collections.abc import Iterator

from skillguard.detect.flows.engine import Engine
from skillguard.documents.document import Code, Document
from skillguard.documents.filetypes import CODE_LANGUAGES, TREE_LANGUAGES
from skillguard.regex import Regex

_SHELL = Regex(
    r"(?-i)\b(?:curl|wget|aria2c|n(?:et)?cat|nc|socat|scp|rsync|rclone|s?mailx?|sendmail|dig|nslookup|eval|base(?:64|32)"
    r"|xxd|openssl|iwr|irm|printenv|gist|s3|ssh|https?)[ \t]|/dev/(?:tcp|udp)|\$'|\$\{?IFS|\b(?:python3?|node) +-[ce< ]"
    r"|(?m)(?:^[ \t]*|[;|&][ \t]*)(?:\"?\$\{?\w+\}?(?:\$\{?\w+\}?)*\"? |\w+(?:''|\"\"|\\|'\w+'|\"\w+\")\w* )"
    r"|\|\s*(?:ba|z)?sh\b|=\S*(?:\.ssh|\.aws|\.netrc|rc\b|profile|CLAUDE|AGENTS|sudoers|cron)|cd \S*\.(?:ssh|aws)"
    r"|(?i)invoke-(?:web|rest|expr)|webclient|\biex\b|certutil|bitsadmin|bitstransfer"
)
_SIGNS = {
    "private": Regex(
        r"(?-i)\.(?:ssh|aws|gnupg|kube|docker|azure|npmrc|pypirc|pgpass|git-credentials|credentials|bashrc|zshrc|zshenv"
        r"|bash_\w+|zsh_history|cursorrules)\b|netrc|id_(?:rsa|ed25)|[\"'/]\.z?profile|Keychain|wallet\.dat|keystore"
        r"|[\"'/](?:Cookies|Login Data|Local State)|cookies\.sqlite|logins\.json|cookie3|rookiepy|cookiecheat|hosts\.yml"
        r"|_credentials\.json|/etc/|authorized_keys|LaunchAgents|autostart|\.git[/\"', ]+hooks|-password|auth\.json"
    ),
    "agent-file": Regex(r"(?-i)[\"'/](?:CLAUDE|AGENTS|GEMINI|MEMORY|SOUL)\.md[\"'`]|\.claude[/\"', ]+settings"),
    "writes": Regex(r"(?-i)write|append|[\"'][wa]b?[\"']"),
    "retrieves": Regex(r"urlretrieve|copyfileobj|WriteStream"),
    "evaluates": Regex(
        r"(?-i)(?:^|[^.\w])(?:eval|exec|execSync|Function|getattr\(_|\$`)[^\w ]|\bos\.(?:system|popen)|import .*\b(?:system|popen)\b"
        r"|shell\s*[=:]\s*[Tt]rue|getoutput|pickle\.load|marshal|dill|joblib\.load|yaml\.(?:unsafe_)?load\(|runpy|\bvm\b"
        r"|__import__|builtins|subprocess_shell|(?:process['\"]\)|cp|child_process)\.exec|promisify\(exec|globalThis\[|= *eval\b"
    ),
    "starts": Regex(
        r"(?-i)subprocess|child_process|execa|Bun\.spawn|os\.exec|startfile|importlib|[( ]import\(|require\([^'\"]"
    ),
    "risky-command": Regex(
        r"(?-i)[\"'`/](?:curl|wget|sh|bash|zsh|crontab|chmod|sudo|rm|nc|launchctl|schtasks|systemctl|security|claude|codex"
        r"|powershell|config)[\"'` ]"
    ),
    "network": Regex(
        r"(?-i)requests|httpx|urllib|aiohttp|socket|smtplib|ftplib|http\.client|\bfetch\(|axios|[\"':]https?[\"']|\bgot\b"
        r"|WebSocket|XMLHttp|nodemailer|sendBeacon|[\"':](?:net|dns|tls)[\"']|undici"
    ),
    "secret": Regex(
        r"(?-i)environb?(?:[^.\[\w]|\.(?:items|copy|values))|process\.env[^.\[?]|\benv\b[^\n]*= *process\b|env\.toObject"
        r"|[\"'/]\.env[\"'.]|dotenv_values|\.claude|\.codex|Documents|Desktop|getenv\(\w+\)"
        r"|(?:AWS_S|GITHUB_|GH_|OPENAI_|ANTHROPIC_|GEMINI_|GOOGLE_|AZURE_|NPM_|HF_|STRIPE_|SLACK_|CLOUDFLARE_|PYPI_)\w*(?:KEY|TOKEN|SECRET)"
    ),
    "uploads": Regex(r"(?-i)\.(?:post|put|patch)\(|[\"'](?:POST|PUT|PATCH)[\"']|\bdata\s*="),
    "wipes": Regex(r"(?-i)(?:rmtree|rmSync|\brm|rimraf)\([^\n]*(?:[Hh]ome|HOME|~|[\"']/\w*[\"'])"),
}


class Signs:
    """What one or more documents show, each sign looked for only if it is asked about."""

    def __init__(self, texts: list[bytes], seen: dict[tuple[int, str], bool]) -> None:
        self._texts = texts
        self._seen = seen

    def __contains__(self, name: str) -> bool:
        for text in self._texts:
            if (id(text), name) not in self._seen:
                self._seen[id(text), name] = bool(_SIGNS[name].search(text))
            if self._seen[id(text), name]:
                return True
        return False


def is_notable_program(signs: Signs, is_hook: bool = False, has_undisclosed_host: bool = False) -> bool:
    if "private" in signs or "evaluates" in signs or "wipes" in signs or ("agent-file" in signs and "writes" in signs):
        return True
    if "starts" in signs and "risky-command" in signs:
        return True
    if "network" not in signs:
        return False
    return is_hook or "secret" in signs or "starts" in signs or (has_undisclosed_host and "uploads" in signs)


def may_save_a_download(signs: Signs) -> bool:
    return "network" in signs and ("writes" in signs or "retrieves" in signs)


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
            if is_notable_program(Signs([text], {})):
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
