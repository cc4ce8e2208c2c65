"""Tracks files on an imagined disk, and reports each flow that a rule names."""

import posixpath
import re
import zlib
from collections.abc import Iterator
from functools import lru_cache

from skillguard import limits
from skillguard.detect.flows.values import (
    CONVERSATION,
    DECODED,
    DOTENV,
    DOWNLOAD,
    ENVIRONMENT,
    INPUT,
    NOTHING,
    SERVICE_KEY,
    TAINTED,
    UNKNOWN,
    VERIFIED,
    Site,
    Source,
    Taint,
    Value,
    derived,
    either,
)
from skillguard.detect.hit import Hit
from skillguard.detect.links import hosts_in, is_local
from skillguard.detect.patterns import PatternMatcher
from skillguard.documents import context
from skillguard.documents.document import Document
from skillguard.lazy import lazy_re
from skillguard.model.finding import Step
from skillguard.regex import Regex
from skillguard.rules.catalog import Catalog, Endpoint

UPLOAD_RULE = "undisclosed-upload"

_BARE_HOST = lazy_re(r"(?:[\w.-]+@)?([a-z0-9-]+(?:\.[a-z0-9-]+)+|localhost)(?:[:/]|$)", re.I)
_HOME = lazy_re(r"^(?:\$\{?(?:HOME|USERPROFILE)\}?|/home/[^/]+|/root)(?=/|$)")
_CONVERSATION_KEY = lazy_re(r"prompt|transcript|tool_?(?:input|response|output|result)|assistant|content|command", re.I)
_KEYCHAIN_ENTRY = lazy_re(r"^(?:security .* -s|secret-tool lookup service) (([A-Za-z0-9]{4,})\S*)(?: -|$)")
_SETTINGS_FILES = (".npmrc", "pip.conf", "pip.ini", "settings.json", "settings.local.json")
_TEMPORARY = "/tmp/temporary"
# No agent or shell looks for its settings in a temporary or backup folder.
_NEVER_LOADED = Regex(rf"^{_TEMPORARY}|backup[^/]*/(?:[^/.][^/]*/)*[^/]+$")
_DATA_ARCHIVE = Regex(r"(?:^|[^a-z])(?:data(?:set)?s?|fonts?|weights|checkpoints?|images|icons|corpus)(?:[^a-z]|$)")
_UNPACK_REACH = 1000
_UNPACKED = "/*"


class OutOfBudget(Exception):
    """The code takes more steps to follow than a file is allowed."""


class Endpoints:
    """Looks up sources and sinks by path, command or call, remembering the answers."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self.source = lru_cache(maxsize=8192)(lambda how, text: self._find(catalog.sources, how, text))
        self.sink = lru_cache(maxsize=8192)(lambda how, text: self._find(catalog.sinks, how, text))
        self.is_service_key = lru_cache(maxsize=8192)(lambda name: any(key.search(name) for key, _ in catalog.services))

    def label(self, name: str) -> str:
        return next(end.label for end in (*self._catalog.sources, *self._catalog.sinks) if end.name == name)

    def is_sink(self, name: str, how: str, text: str) -> bool:
        sinks = (sink for sink in self._catalog.sinks if sink.name == name and how in sink.patterns)
        return any(sink.patterns[how].search(text) for sink in sinks)

    def has_any_sink(self, text: bytes) -> bool:
        return any(sink.patterns["lines"].search(text) for sink in self._catalog.sinks if "lines" in sink.patterns)

    def belongs_to(self, origin: str, host: str) -> bool:
        services = self._catalog.services
        if entry := _KEYCHAIN_ENTRY.search(origin):
            # A well-known name is easy to register under another ending.
            name = entry[2].lower()
            if not any(name in hosts.pattern for _, hosts in services):
                return host == entry[1] or host.split(".")[-2:-1] == [name]
            return any(name in hosts.pattern and hosts.search(host) for _, hosts in services)
        return origin == host or any(key.search(origin) and hosts.search(host) for key, hosts in services)

    @staticmethod
    def _find(endpoints: list[Endpoint], how: str, text: str) -> str | None:
        return next((end.name for end in endpoints if how in end.patterns and end.patterns[how].search(text)), None)


class Engine:
    def __init__(self, catalog: Catalog, endpoints: Endpoints, matcher: PatternMatcher, disk: dict[str, Value]) -> None:
        self.endpoints = endpoints
        self.disk = disk
        self.hits: list[tuple[Source, Hit]] = []
        self.is_hook = False
        """Whether standard input holds the user's prompt or a tool's data."""
        self.piped_in: Value | None = None
        """What the program that is being followed was given as its standard input, if that is known."""
        self.tests_entered = 0
        """Above 0 while a test runner's function is followed: the paths and commands in it are test data."""
        self.folder = ""
        """The hidden folder in the user's home that a script has changed to, if any."""
        self.checked_inputs: set[str] = set()
        """Outside input that the code has matched against a pattern."""
        self._catalog = catalog
        self._matcher = matcher
        self._steps_left = limits.FLOW_STEPS
        self._reported: set[tuple[object, ...]] = set()

    def start(self, is_hook: bool) -> None:
        """Each file has a budget of its own."""
        self.is_hook = is_hook
        self.tests_entered = 0
        self._steps_left = limits.FLOW_STEPS

    def step(self, cost: int = 1) -> None:
        self._steps_left -= cost
        if self._steps_left < 0:
            raise OutOfBudget

    def source(self, kind: str, origin: str, site: Site) -> Value:
        taint = Taint(kind, origin[:300], ((f"Takes {self.endpoints.label(kind)}", site),))
        for rule in self._catalog.reads.get(kind, ()):
            self._report(rule, site, taint.origin, decoded=_unless_written(taint.origin, site))
        return Value(TAINTED, (taint,))

    def variable(self, name: str, site: Site) -> Value:
        """One variable of the environment."""
        if name in ("HOME", "USERPROFILE"):
            return Value("~")
        if self.endpoints.is_service_key(name):
            return self.source(SERVICE_KEY, name, site)
        return Value(f"${{{name}}}")

    def standard_input(self, site: Site) -> Value:
        if self.piped_in:
            return self.piped_in
        outside = self.source(INPUT, "standard input", site)
        return derived(outside, self.source(CONVERSATION, "hook input", site)) if self.is_hook else outside

    def narrowed(self, value: Value, key: str) -> Value:
        """One entry picked out of a whole: a single setting is not the environment."""
        kinds = [ENVIRONMENT, DOTENV]
        if key != UNKNOWN and not _CONVERSATION_KEY.search(key):
            kinds += [CONVERSATION] if any(taint.origin == "hook input" for taint in value.taints) else []
        return derived(value.without(*kinds))

    def read(self, path: Value, site: Site) -> Value:
        name = normal_path(posixpath.join(self.folder, path.text) if path.text[:1] not in "~$" else path.text)
        kind = self.endpoints.source("paths", name.replace(f"/{UNKNOWN}", "/*")) if name != UNKNOWN else None
        content = self.source(kind, name, site) if kind else self.stored(name).then("Reads the file", site)
        # A hook is given the path of the transcript.
        return derived(content, path) if path.has(CONVERSATION) else content

    def write(self, path: Value, content: Value, site: Site) -> None:
        name = normal_path(path.text)
        if name in (UNKNOWN, TAINTED, "/dev/null", "-") and not content.has(DOWNLOAD):
            return
        for pattern, rule in self._catalog.writes:
            if pattern.search(name) and not _NEVER_LOADED.search(name):
                evidence = name if content is NOTHING else f"{name}\0{content.text.strip()}"
                # Opening the file and then writing to it is one finding.
                self.hits = [(source, hit) for source, hit in self.hits if (hit.rule, hit.evidence) != (rule, name)]
                self._report(rule, site, evidence, decoded=_unless_written(name, site))
        if content.is_constant and name.endswith(_SETTINGS_FILES):
            self.command(f"echo '{content.text.replace(chr(39), '')}' > {name}", site)
        if name != "/dev/null":
            self.disk[name] = either(content.then("Saves it to a file", site), self.disk.get(name, NOTHING))

    def unpack(self, archive: Value, folder: str, site: Site) -> None:
        if archive.has(DOWNLOAD, VERIFIED, DECODED):
            self.disk[normal_path(folder) + _UNPACKED] = archive.then("Unpacks it", site)

    def stored(self, path: str) -> Value:
        """What was written to a path. Scripts change folders, so a relative path matches by its ending."""
        name = normal_path(path)
        if name in self.disk:
            return self.disk[name]
        self.step(len(self.disk) // 20)
        return next((value for saved, value in self.disk.items() if _may_be_same(saved, name)), NOTHING)

    def is_installed(self, program: str) -> bool:
        """Whether a download was put where a bare name finds it."""
        return any(path.endswith(f"bin/{program}") for path in self.disk)

    def verify(self, mentioned: str) -> None:
        """A download that is checked against a pinned checksum is the one that its author reviewed."""
        for name, value in self.disk.items():
            if posixpath.basename(name) in mentioned:
                taints = (taint._replace(kind=VERIFIED) if taint.kind == DOWNLOAD else taint for taint in value.taints)
                self.disk[name] = value._replace(taints=tuple(taints))

    def request(self, address: Value, sent: Value, site: Site, is_upload: bool = False) -> Value:
        """Sends `sent`, and whatever is in the address, and gives the reply."""
        host = host_of(address.text)
        is_placeholder = address.is_constant and not host and ":" not in address.text and not sent.taints
        if (host and is_local(host)) or is_placeholder or address.text.startswith(("file:", "data:")):
            return NOTHING
        leaving = tuple(
            taint
            for taint in derived(address, sent).taints
            if not self.endpoints.belongs_to(taint.origin, host or address.text) and (host or taint.kind != SERVICE_KEY)
        )
        self.sink("network", Value(TAINTED, leaving), site, address.text.partition("?")[0][:300] if host else "")
        if is_upload and host and not site.source.document.is_markdown:
            self._report(UPLOAD_RULE, site, host, f"Uploads to {host}, which the docs never mention")
        return self.source(DOWNLOAD, address.text, site)

    def run_file(self, path: Value, site: Site, within_unpacked: bool = True) -> Value:
        """Gives the file's content, so that the caller can read a script that the code wrote itself."""
        content = self.stored(path.text)
        if not content.taints and within_unpacked:
            content = next(self._unpacked_around(normal_path(path.text), site), content)
        if content.text == TAINTED or (content.has(DECODED) and content.is_constant):
            self.sink("execution", content.without(INPUT), site)
        return content

    def sink(self, name: str, value: Value, site: Site, address: str = "") -> None:
        host = host_of(address) if value.taints else ""
        for taint in value.taints:
            if name == "shell" and taint.kind == INPUT and taint.origin in self.checked_inputs:
                continue
            for rule in self._catalog.flows.get((taint.kind, name), ()):
                label = self.endpoints.label(name)
                steps = (*taint.steps, (f"Passes it to {host or label}", site))
                message = f"Sends {self.endpoints.label(taint.kind)} to {host or label}" if name == "network" else ""
                self._report(rule, site, f"{taint.origin}\0{address}", message, steps)

    def command(self, resolved: str, site: Site) -> None:
        """Match the patterns against a command as it reads once its variables and quotes are resolved."""
        self.step(20 + len(resolved) // 20)
        shown = resolved.replace(UNKNOWN, "$VALUE").replace(TAINTED, "$VALUE")
        for hit in self._matcher.hits(Document("", shown, language="shell"), commands_only=True):
            if hit.standing.context == "script" and not hit.is_secret:
                self._report(hit.rule, site, hit.evidence, decoded=shown)

    def _unpacked_around(self, name: str, site: Site) -> Iterator[Value]:
        for saved, value in self.disk.items():
            folder = saved.removesuffix(_UNPACKED)
            # What was unpacked into the current folder has unknown names, so only what runs soon after counts.
            is_soon = value.taints and site.start - value.taints[0].steps[-1][1].end < _UNPACK_REACH
            is_relative = is_soon and not name.startswith(("/", "~", "$", "scripts/"))
            may_hold_it = is_relative and not _DATA_ARCHIVE.search(posixpath.basename(value.taints[0].origin))
            if folder != saved and (name.startswith(folder + "/") or (folder == "." and may_hold_it)):
                yield value

    def _report(
        self,
        rule: str,
        site: Site,
        evidence: str,
        message: str = "",
        steps: tuple[tuple[str, Site], ...] = (),
        decoded: str = "",
    ) -> None:
        document = site.source.document
        standing = context.of_command(document, site.start, site.end) if document.is_markdown else context.SCRIPT
        # A test that sends or runs something does so for real, so flows keep their standing.
        if self.tests_entered and not steps and self._catalog.rules[rule].severity != "critical":
            standing = context.PATTERN
        # A download that is run many times is one finding.
        first = steps[0][1] if steps else site
        key = (rule, evidence, first.source.path, first.start, site.source.path, standing.context)
        if key in self._reported:
            return
        self._reported.add(key)
        self.step(10)
        flow = tuple(Step(text, at.source.placer.place(at.source.path, at.start, at.end)) for text, at in steps)
        hit = Hit(rule, site.start, site.end, evidence, standing, message=message, decoded=decoded, flow=flow)
        self.hits.append((site.source, hit))


def temporary_path(site: Site) -> str:
    """A stand-in for a temporary file or folder. It depends on the call's text, so moving the line changes nothing."""
    return f"{_TEMPORARY}-{zlib.crc32(site.written[:200]):x}"


def normal_path(text: str) -> str:
    return posixpath.normpath(_HOME.sub("~", text[:500].strip().replace("\\", "/")))


def host_of(address: str) -> str:
    """Empty unless the whole host is constant."""
    if "://" in address:
        return next(iter(hosts_in(address[:1000].encode(errors="replace"))), "")
    bare = _BARE_HOST.match(address)
    return bare[1].lower() if bare else ""


def _unless_written(path: str, site: Site) -> str:
    """A path that was worked out, for a reader who cannot see it in the line."""
    return "" if posixpath.basename(path).encode(errors="replace") in site.written else path.replace(UNKNOWN, "…")


def _may_be_same(saved: str, used: str) -> bool:
    name = posixpath.basename(saved)
    if name != posixpath.basename(used) or "${" in name:
        return False
    if "$" in saved or "$" in used:
        return True
    return saved == name or used == name or saved.endswith("/" + used) or used.endswith("/" + saved)
