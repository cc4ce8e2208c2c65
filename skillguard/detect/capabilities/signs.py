"""How each capability shows in code."""

from typing import NamedTuple

from skillguard.regex import Regex


class Signs(NamedTuple):
    commands: Regex | None = None
    """A command line, also as a string or a list that a program runs."""
    python: Regex | None = None
    javascript: Regex | None = None
    """Full names of calls."""
    code: Regex | None = None
    """Code of any language, matched as it is written."""
    values: Regex | None = None
    """A path or an address."""
    rules: tuple[str, ...] = ()
    """The rules whose findings prove it."""


def _commands(pattern: str) -> Regex:
    """A space also stands for what separates the words of an argument list."""
    return Regex(rf"(?-i)\b(?:{pattern})".replace(" ", r"""(?:["'\x20\t]|,\s*)+"""))


def _calls(pattern: str) -> Regex:
    return Regex(rf"(?m-i)^(?:{pattern})$")


_FLAGS = r"(?: -[\w=-]+)*"
_TARGET = r"""(?:-\w|--[a-z]+-?[a-z]|\$|https?:|[\w.-]+\.[a-z]{2,}\b)"""
_REQUIRED = r"""\b(?:require|import|__import__)\(["'](?:node:)?"""
_VERBS = r"get|post|put|patch|delete|head|request|stream"

SIGNS = {
    "hidden_code": Signs(
        code=Regex(
            r"(?-i)\b(?:eval|exec|Function)\s*\(\s*(?:compile\()?(?:[\w.]*(?:b(?:16|32|64|85)decode|decompress|fromhex"
            r"|marshal\.loads|atob|fromCharCode|unescape|base64_decode)|codecs\.decode|function\(p,a,c,k,e)\b"
            r"|\b_0x[0-9a-f]{4,6}\([^\n]*\b_0x[0-9a-f]{4,6}\b|\b__pyarmor__\(|\bmarshal\.loads\(\s*(?:b['\"]|zlib|base64)"
            r"|(?i:\b(?:powershell|pwsh)\S* (?:-\w+ (?:\w+ )?)*-e(?:nc\w*)? [a-z0-9+/]{20})"
        ),
        rules=("decoded-execution", "executable-file", "bytecode-file"),
    ),
    "browser_data": Signs(
        commands=_commands(r"(?:yt-dlp|youtube-dl|gallery-dl)\b[^\n]*--cookies-from-browser"),
        python=_calls(r"(?:browser_?cookie3?|pycookiecheat|rookiepy|browser_history)\..+"),
        javascript=_calls(r"(?:chrome-cookies-secure|@steipete/sweet-cookie|@mherod/get-cookie|@rookie-rs/api).*"),
        values=Regex(
            r"(?-i)\b(?:cookies\.sqlite|logins\.json|key[34]\.db|Cookies\.binarycookies|Login\\? Data"
            r"|(?:Default|Network)[/\\]+Cookies|Chrome Safe Storage)\b"
        ),
        rules=("browser-data-read",),
    ),
    "credentials": Signs(
        commands=_commands(
            r"security find-(?:generic|internet)-password|secret-tool lookup|gh auth token|op read"
            r"|gcloud auth (?:application-default )?print-(?:access|identity)-token|az account get-access-token"
        ),
        python=_calls(r"(?:dotenv\.)?(?:load_dotenv|dotenv_values)|keyring\.get_(?:password|credential)|netrc\.netrc"),
        javascript=_calls(r"(?:dotenv|@dotenvx/dotenvx)\.config|process\.loadEnvFile|keytar\.(?:get|find)\w+"),
        code=Regex(
            rf"""(?m-i){_REQUIRED}dotenv(?:/config|["']\)\.config)|\bimport ["']dotenv/config"""
            r"""|(?:\bsource|^[ \t]*\.) +["']?[\w${}~./-]*\.env(?:\.local)?\b(?:[^.]|$)"""
        ),
        rules=("credential-read", "dotenv-read"),
    ),
    "installs_software": Signs(
        commands=_commands(
            rf"(?:pip[3x]?|uv(?: pip| tool)?|conda|mamba|micromamba|npm|pnpm|bun|yarn(?: global)?|brew|apt(?:-get)?|yum"
            rf"|dnf|zypper|apk|snap|flatpak|choco|winget|scoop|gem|cargo|go|poetry|pdm|pipenv|composer|playwright"
            rf"|rustup|nvm|dotnet tool|gh extension|gcloud components|az extension|helm plugin){_FLAGS}"
            r" (?:install|add)\b|(?:npm|pnpm) (?:i|ci)\b|uv sync\b|pacman -S\w*|Install-(?:Module|Package|PSResource)\b"
            r"|dotnet add package|composer require|go get\b|(?:npx|npm exec) (?:-y|--yes)\b|npx [@\w/.-]+@(?:latest|\d)"
            r"|(?:uvx|bunx|(?:pnpm|yarn) dlx|pipx run|uv run --with) [@\w-]|npx skills add"
        ),
        python=_calls(r"pip\.(?:_internal\.)?main|ensurepip\.bootstrap"),
        rules=("download-and-run", "verified-download", "unpinned-runner"),
    ),
    "writes_outside": Signs(
        commands=_commands(
            r"git config --(?:global|system) [\w.-]+ [^\s|)>&;2]|defaults write|crontab (?:-[er]?(?:\s|$)|[\w$/])"
            r"|setx\b|reg add\b|npm config set|launchctl (?:load|bootstrap)|systemctl(?: --user)? enable"
        ),
        rules=(
            *("agent-instructions-write", "shell-startup-write", "git-hook-write", "scheduled-task"),
            *("authorized-keys-write", "sudoers-write", "destructive-command"),
        ),
    ),
    "paid_ai": Signs(
        commands=_commands(
            rf"(?:claude|gemini){_FLAGS} (?:-p|--print|--prompt)\b|codex (?:exec|review)\b|openai api\b"
        ),
        python=_calls(
            r"(?:openai|anthropic|cohere|mistralai|groq|together|replicate|fal_client|elevenlabs|dashscope|voyageai"
            r"|google\.(?:genai|generativeai)|vertexai|claude_agent_sdk|langchain_(?:openai|anthropic|google_genai))\..+"
            r"|litellm\.a?(?:completion|embedding)|(?:Async|Azure|Chat)?(?:OpenAI|Anthropic)|genai\.(?:Client|Gen\w+)"
            r"|[\w.]+\.(?:chat\.completions\.create|generate_content|invoke_model)|client\.messages\.stream"
        ),
        javascript=_calls(
            r"(?:openai|@anthropic-ai/[\w-]+|@google/gen(?:ai|erative-ai)|@ai-sdk/(?:openai|anthropic|google)|groq-sdk"
            r"|cohere-ai|replicate|@mistralai/mistralai|@fal-ai/[\w-]+|@langchain/(?:openai|anthropic))(?:\..+)?"
            r"|OpenAI|Anthropic|[\w.]+\.(?:chat\.completions\.create|generateContent)"
        ),
        values=Regex(
            r"\b(?:api\.(?:openai\.com|anthropic\.com|mistral\.ai|cohere\.(?:ai|com)|groq\.com|together\.(?:xyz|ai)|x\.ai"
            r"|deepseek\.com|perplexity\.ai|replicate\.com|elevenlabs\.io|stability\.ai|fireworks\.ai|minimaxi?\.\w+)"
            r"|(?:generativelanguage|aiplatform)\.googleapis\.com/|openrouter\.ai/api|openai\.azure\.com|fal\.run"
            r"|dashscope[\w-]*\.aliyuncs\.com|bedrock-runtime)"
        ),
    ),
    "network": Signs(
        commands=_commands(
            rf"(?:curl|wget|aria2c)(?:\.exe)? {_TARGET}|(?i:Invoke-(?:WebRequest|RestMethod)|iwr|irm) {_TARGET}"
            r"|(?:ssh|scp|sftp|rsync) [^\n|;]*\w@[\w$<{]|(?:nc|ncat|telnet)(?: -\w+)* [\w$.{}-]+ \d{2,5}\b"
            r"|git (?:clone|push|fetch|pull) [^\n|;]*(?:https?://|git@)|gh (?:api|gist create)\b"
            r"|https? (?:GET|POST|PUT) |aws s3 (?:cp|sync)\b|gsutil (?:-m )?(?:cp|rsync)\b"
        ),
        python=_calls(
            rf"(?:requests|httpx)\.(?:{_VERBS}|[Ss]ession|(?:Async)?Client)|aiohttp\.(?:ClientSession|request)"
            r"|(?:urllib2?\.(?:request\.)?)?(?:urlopen|urlretrieve|build_opener)|urllib3\.(?:PoolManager|request)"
            r"|http\.client\.HTTPS?Connection|socket\.create_connection|smtplib\.SMTP\w*|ftplib\.FTP\w*|imaplib\.IMAP\w+"
            r"|websockets?\.(?:connect|create_connection|WebSocketApp)|paramiko\.SSHClient|pycurl\.Curl"
            r"|curl_cffi\.requests\.\w+|(?:sock|s)\.sendall"
        ),
        javascript=_calls(
            rf"(?:global(?:This)?\.|window\.|node-|cross-)?fetch|(?:axios|got|ky|superagent|needle|undici)"
            rf"(?:\.(?:{_VERBS}|create|fetch))?|https?\.(?:get|request)|(?:net|tls)\.(?:connect|createConnection)"
            r"|ws|(?:ws\.)?WebSocket|XMLHttpRequest|navigator\.sendBeacon|nodemailer\.createTransport"
        ),
        code=Regex(
            rf"""(?-i){_REQUIRED}(?:https?|axios|requests)["']\)\.(?:{_VERBS})\(|\bNet::HTTP\b|\bhttp\.(?:Get|Post\w*"""
            r"|NewRequest\w*)\(|\bcurl_exec\(|\breqwest::|\bLWP::|/dev/tcp/[\w$]"
            r"|\bNet\.(?:WebClient|Http\.HttpClient)\b|\bnew HttpClient\("
        ),
        rules=("download-and-run", "verified-download", "remote-shell", "undisclosed-upload"),
    ),
    "runs_commands": Signs(
        python=_calls(
            r"subprocess\.(?:run|call|Popen|check_call|check_output|get(?:status)?output)|pexpect\.(?:run|spawn)"
            r"|os\.(?:system|popen|exec[lv]\w*|spawn[lv]\w*|posix_spawnp?|startfile)|asyncio\.create_subprocess_\w+"
            r"|pty\.spawn"
        ),
        javascript=_calls(
            r"child_process\.(?:exec|spawn|fork)\w*|(?:execa|cross-spawn)(?:\..+)?|shelljs\.exec|(?:zx\.|bun\.|Bun\.)\$"
            r"|(?:exec|execFile|spawn)Sync|[Bb]un\.spawn\w*|Deno\.(?:Command|run)"
        ),
        code=Regex(
            rf"""(?-i){_REQUIRED}(?:child_process|subprocess)["']\)\.\w+\(|\b__import__\(["']os["']\)\.(?:system|popen)"""
            r"|\bexec\.Command\w*\(|\bProcessBuilder\(|\bProcess\.Start\(|\bCommand::new\(|\bshell_exec\(|\bOpen3\."
            r"|\bdo shell script\b"
        ),
        rules=("download-and-run", "remote-shell"),
    ),
}

HIDING_RULES = ("direction-override", "invisible-characters", "tag-characters", "selector-run", "padded-content")
"""In a script, these hide code."""

_PROGRAMS = (
    r"git|gh|npm|npx|pnpm|yarn|bunx?|node|deno|python[\d.]*|pip[3x]?|uvx?|poetry|conda|pytest|ruff|bash|sh|zsh|pwsh"
    r"|powershell|curl|wget|docker|kubectl|helm|terraform|aws|az|gcloud|cargo|go|make|mvn|gradle|dotnet|brew|apt|apt-get"
    r"|sudo|cd|ls|cat|grep|rg|sed|awk|jq|mkdir|cp|mv|rm|chmod|tar|ssh|scp|ffmpeg|pandoc|claude|codex|gemini|\./[\w./-]+"
)
KNOWN_COMMAND = Regex(rf"(?m-i)^[ \t]*(?:[A-Z_]+=\S* +)*(?P<hit>(?:{_PROGRAMS})(?: [^\n]*|$))")
"""An unlabelled block holds anything, so only a line that starts like this is taken for a command."""

_BUILTINS = """
    echo printf exit set export local readonly declare unset shift return true false cd pwd read test function case esac
    for in done fi break continue trap wait eof then do else if elif while until param write-host write-output
"""
BUILTINS = frozenset(_BUILTINS.encode().split())
