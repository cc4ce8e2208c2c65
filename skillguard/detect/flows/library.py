"""What calls into Python's and Node's libraries do with their arguments."""

import posixpath
import re
from typing import TYPE_CHECKING, NamedTuple

from skillguard.detect.flows import strings
from skillguard.detect.flows.engine import Engine, host_of, temporary_path
from skillguard.detect.flows.shell import Shell
from skillguard.detect.flows.values import (
    DECODED,
    DOTENV,
    DOWNLOAD,
    ENVIRONMENT,
    INPUT,
    NAMED_FILE,
    NOTHING,
    SERVICE_KEY,
    TAINTED,
    UNKNOWN,
    Site,
    Value,
    derived,
    either,
    items_of,
    whole,
)
from skillguard.regex import Regex

if TYPE_CHECKING:
    from skillguard.detect.flows.program import Program

# Keys under which an object remembers what it stands for. No program can spell them.
_ADDRESS, _PATH, _COMMAND = "\0address", "\0path", "\0command"

_ENVIRONMENTS = ("os.environ", "os.environb", "process.env", "Bun.env")
_GETS_VARIABLE = {"os.getenv", "os.environ.get", "os.environ.pop", "os.environ.setdefault", "Deno.env.get"}
_CONSTANTS = {"sys.executable": "python", "process.execPath": "node"}
_IMPORTS = {"require", "__import__", "importlib.import_module"}
_OPENS = {"open", "io.open", "codecs.open", "gzip.open", "os.open", "aiofiles.open", "zipfile.ZipFile", "tarfile.open"}
_READS = {
    *("readFile", "readFileSync", "createReadStream", "readTextFile", "readTextFileSync", "readJson", "readJsonSync"),
    *("Bun.file", "sqlite3.connect", "configparser.ConfigParser.read", "zipfile.ZipFile.write", "tarfile.open.add"),
}
_WRITES = {
    "writeFile",
    "writeFileSync",
    "appendFile",
    "appendFileSync",
    "createWriteStream",
    "writeTextFile",
    "Bun.write",
}
_COPIES = {"copyfile", "copy2", "copytree", "shutil.copy", "shutil.move", "copyFile", "copyFileSync", "cpSync"}
_REMOVES = {"shutil.rmtree", "fs.rm", "fs.rmSync", "fs.rmdirSync", "fs.promises.rm", "rimraf", "rimraf.sync"}
_RUNS_FILE = {
    "runpy.run_path",
    "os.startfile",
    "execfile",
    "child_process.fork",
    "spec_from_file_location",
    "ctypes.CDLL",
}
_STARTS = Regex(
    r"(?-i)^(?:subprocess\.(?:run|call|check_call|check_output|Popen)|os\.(?:exec|spawn)[lv]\w*|asyncio\.create_subprocess_exec"
    r"|child_process\.(?:spawn|execFile)(?:Sync)?|execa(?:\.execa\w*)?|Bun\.spawn\w*|pty\.spawn)$"
)
_ADDS = {
    "append",
    "extend",
    "update",
    "add",
    "push",
    "set",
    "insert",
    "write",
    "writestr",
    "attach",
    "set_content",
    "read",
}
_SENDS_MORE = {"write", "end", "send", "sendall"}
_NOT_SENT = {"cert", "key", "verify", "context", "agent", "httpsAgent", "ca", "timeout", "env"}
_ADDRESS_KEYS = ("url", "base_url", "baseURL", "hostname", "host")
_BODY_KEYS = ("data", "json", "files", "body", "content")
_CHECKS = {"test", "match", "fullmatch", "isalnum", "isdigit", "isidentifier"}
_PICKS = {
    "get",
    "pop",
    "getattr",
    "match",
    "search",
    "findall",
    "split",
    "splitlines",
    "readline",
    "readlines",
    "parse",
}
_SAYS_NOTHING = {
    *("len", "int", "float", "bool", "Number", "parseInt", "Boolean", "isinstance", "exists", "existsSync", "print"),
    *("includes", "startswith", "startsWith", "endswith", "endsWith", "test", "has", "hexdigest", "digest", "stat"),
    *("length", "size", "status", "status_code", "ok", "count", "is_file", "any", "all"),
}
_CARRIES_KEYS = Regex(
    r"^(?:\.|json\.|JSON\.|base64\.|urllib2?\.|Buffer\.|email\.|Object\.|str$|dict$|btoa|encodeURI|URL|Headers|Request)"
)
_NOTABLE_TEXT = Regex(r"://|^~|^/etc|\.\w+/|\b(?:curl|wget|rm|sh|bash|cat|crontab|chmod|sudo)\b|_(?:KEY|TOKEN)$")


class Call(NamedTuple):
    name: str
    """Dotted. For a method of something unknown, it starts with the dot."""
    receiver: Value
    arguments: list[Value]
    keywords: dict[str, Value]
    site: Site

    @property
    def method(self) -> str:
        return self.name.rpartition(".")[2]

    def argument(self, place: int, keyword: str = "") -> Value:
        return self.arguments[place] if place < len(self.arguments) else self.keywords.get(keyword, NOTHING)

    def is_in(self, names: set[str]) -> bool:
        return self.name in names or self.method in names

    def options(self) -> dict[str, Value]:
        """Python's keywords, or the entries of JavaScript's options object."""
        objects = (value.parts for value in self.arguments if value.parts and "0" not in value.parts)
        return {key: value for parts in objects for key, value in parts.items()} | self.keywords


class Library:
    def __init__(self, engine: Engine, shell: Shell, program: "Program") -> None:
        self.stdin: Value | None = None
        self._engine = engine
        self._shell = shell
        self._program = program

    def is_notable(self, value: Value) -> bool:
        """Whether a value could make a difference to what a function does."""
        has_taint = (
            any(taint.kind not in (INPUT, NAMED_FILE, DOWNLOAD) for taint in value.taints) or value.text == TAINTED
        )
        texts = (item.text[:300] for item in (value, *items_of(value)[:3]) if item.text != UNKNOWN)
        return has_taint or any(_NOTABLE_TEXT.search(text) for text in texts)

    def member(self, owner: Value, name: str, site: Site) -> Value:
        if owner.name in _ENVIRONMENTS:
            return self._engine.variable(name, site)
        if name in _SAYS_NOTHING and owner.taints:
            return NOTHING
        if name == "stdin" and _COMMAND in (owner.parts or ()):
            return owner
        if name == "parent" and "/" in owner.text:
            return owner._replace(text=posixpath.dirname(owner.text))
        dotted = f"{owner.name}.{name}" if owner.name else ""
        if dotted in _CONSTANTS:
            return Value(_CONSTANTS[dotted])
        if dotted in ("sys.stdin", "process.stdin"):
            return self.stdin or self._engine.standard_input(site)
        if dotted in (*_ENVIRONMENTS, "sys.argv", "process.argv", "Deno.args") or dotted.startswith("flask.request."):
            kind = self._engine.endpoints.source("calls", dotted)
            return self._engine.source(kind, dotted, site)._replace(name=dotted) if kind else NOTHING
        if owner.taints:
            return self._engine.narrowed(owner._replace(parts=None), name)
        if owner.parts is not None and dotted:
            # An attribute of a library's object is an object too, and holds what was loaded into its owner.
            loaded = derived(*(part for key, part in owner.parts.items() if key.startswith("\0")))
            return loaded if loaded.taints else owner.parts.setdefault(name, Value(name=dotted[-200:], parts={}))
        return Value(name=dotted) if dotted else NOTHING

    def any_item(self, owner: Value, key: Value) -> Value:
        picked = self._engine.narrowed(whole(owner), UNKNOWN).without(SERVICE_KEY)
        return derived(picked, key) if key.has(ENVIRONMENT) else picked

    def element(self, iterable: Value) -> Value:
        """Code that goes through a .env file line by line is looking for its own key."""
        return iterable if iterable.text.endswith("*") else derived(iterable).without(DOTENV)

    def call(self, call: Call) -> Value:
        result = self._result(call)
        for callback in (*call.arguments, *call.keywords.values()):
            is_passed_on = call.method in ("then", "map", "forEach") and callback.name and callback.parts is None
            if (callback.definition and callback.parts is None) or is_passed_on:
                given = self.element(call.receiver) if items_of(call.receiver) else derived(result, call.receiver)
                notable = [item for item in items_of(call.receiver) if self.is_notable(item)][:6]
                returned = [self._program.apply(callback, [item, item], call.site) for item in [*notable, given]]
                result = derived(*returned) if call.method in ("then", "map", "reduce", "flatMap") else result
        return result

    def _result(self, call: Call) -> Value:
        engine, first = self._engine, call.argument(0)
        if call.name in _GETS_VARIABLE:
            variable = engine.variable(first.text, call.site) if first.is_constant else derived(first).without(INPUT)
            return either(variable, call.arguments[1]) if len(call.arguments) > 1 else variable
        if call.name in _IMPORTS:
            return self._program.load(first.text, call.site)
        if call.name == "getattr" and call.argument(1).is_constant:
            return self._program.member(first, call.argument(1).text, call.site)
        if call.method == "promisify" or call.name in ("functools.partial", "Promise.resolve"):
            return first
        if call.method == "get" and first.is_constant and call.receiver.parts is not None and not call.receiver.name:
            return self._program.member(call.receiver, first.text, call.site)
        if kind := self._source_kind(call):
            return self._from_source(kind, call)
        for handle in (self._run, self._transfer, self._use_file):
            if (result := handle(call)) is not None:
                return result
        return strings.evaluate(call) or self._pass_through(call)

    def _source_kind(self, call: Call) -> str | None:
        if call.name == "Buffer.from" and call.argument(1).text in ("base64", "hex", "base64url"):
            return DECODED
        if call.name == "reversed" and call.argument(0).is_constant:
            return DECODED
        return self._engine.endpoints.source("calls", call.name) if not call.name.startswith(".") else None

    def _from_source(self, kind: str, call: Call) -> Value:
        given = derived(*call.arguments)
        if kind != DECODED:
            return self._engine.source(kind, call.name, call.site)
        if given.has(DOWNLOAD):
            return given
        if call.name == "chr" and call.argument(0).text in ("9", "10", "13", "34", "39", "92"):
            return NOTHING
        decoded = derived(given, self._engine.source(DECODED, call.argument(0).text, call.site))
        return decoded._replace(text=strings.decoded(call) or TAINTED)

    def _run(self, call: Call) -> Value | None:
        engine, first, site = self._engine, call.argument(0, "args"), call.site
        sink = engine.endpoints.sink("calls", call.name)
        if sink == "execution":
            code = whole(call.arguments[-1] if call.method == "Function" and call.arguments else first)
            engine.sink(sink, code, site)
            if code.is_constant:
                self._program.run_text("python" if call.name == "exec" else "javascript", code, site)
            return NOTHING
        if sink == "deserialisation":
            if not re.search("Safe|Base|Full", call.argument(1, "Loader").name):
                engine.sink(sink, whole(first), site)
            return derived(first)
        if sink == "shell" or call.name in ("zx.$", "$", "Bun.$", "bun.$"):
            return self._in_shell(first, call, sink is not None)
        if sink and sink != "network":
            engine.sink(sink, derived(*call.arguments, *call.keywords.values()), site)
        if call.is_in(_RUNS_FILE):
            return derived(engine.run_file(call.arguments[-1] if call.arguments else NOTHING, site))
        if command := (call.receiver.parts or {}).get(_COMMAND):
            is_fed = call.method in ("communicate", "write", "end") and (call.arguments or call.keywords)
            return (
                self._shell.run_words(items_of(command), site, call.argument(0, "input")) if is_fed else call.receiver
            )
        return self._start(call) if _STARTS.search(call.name) else None

    def _start(self, call: Call) -> Value:
        first, options = call.argument(0, "args"), call.options()
        words = items_of(first) or [first, *(items_of(call.argument(1)) or call.arguments[1:])]
        if options.get("shell", NOTHING).text.lower() == "true":
            return self._in_shell(first if not items_of(call.argument(1)) else strings.spaced(words), call, True)
        words = [whole(word) for word in words if word.parts is None or not word.parts or word.text != UNKNOWN]
        if len(words) == 1 and " " in words[0].text:
            words = [words[0]._replace(text=text) for text in words[0].text.split()]
        stdin = options.get("input") or options.get("stdin")
        output = self._shell.run_words(words, call.site, whole(stdin) if stdin and not stdin.name else None)
        return derived(output)._replace(
            parts={_COMMAND: Value(parts={str(n): Value(w.text) for n, w in enumerate(words)})}
        )

    def _in_shell(self, command: Value, call: Call, can_be_injected: bool) -> Value:
        command = strings.spaced(items_of(command)) if items_of(command) else command
        if can_be_injected and command.text != TAINTED:
            self._engine.sink("shell", command, call.site)
        return derived(self._shell.run_text(command, call.site, call.options().get("input")))

    def _transfer(self, call: Call) -> Value | None:
        engine, remembered = self._engine, (call.receiver.parts or {}).get(_ADDRESS)
        sends_more = remembered is not None and call.method in _SENDS_MORE
        if not sends_more and engine.endpoints.sink("calls", call.name) != "network":
            return None
        options = call.options()
        address = _address(call) or remembered or (NOTHING if sends_more else call.argument(0))
        saves_to = call.argument(1, "filename") if call.method == "urlretrieve" else None
        given = [value for value in call.arguments if not value.parts or "0" in value.parts or value.name]
        given += [value._replace(parts=None) for value in call.arguments]
        sent = derived(*given, *(value for key, value in options.items() if key not in _NOT_SENT))
        if not call.receiver.has(DOWNLOAD):
            sent = derived(sent, call.receiver)
        is_upload = sends_more or call.method in ("post", "put", "patch") or any(key in options for key in _BODY_KEYS)
        reply = engine.request(address, sent, call.site, is_upload)
        if saves_to:
            path = saves_to if saves_to is not NOTHING else Value(temporary_path(call.site))
            engine.write(path, reply, call.site)
            return Value(parts={"0": path})
        return reply._replace(parts={_ADDRESS: Value(address.text)})

    def _use_file(self, call: Call) -> Value | None:
        engine, first, site = self._engine, call.argument(0, "file"), call.site
        if call.name in _OPENS:
            return self._open(first, call.argument(1, "mode"), call)
        if call.method == "open" and call.receiver.text != UNKNOWN:
            return self._open(call.receiver, call.argument(0, "mode"), call)
        if call.method in ("read_text", "read_bytes"):
            return engine.read(call.receiver, site)
        if call.method in ("write_text", "write_bytes"):
            return self._write(call.receiver, first, site)
        if call.is_in(_READS):
            content = self._read(first, site)
            if call.receiver.parts is not None:
                call.receiver.parts[f"\0{site.start}"] = content
            opened = (call.receiver.parts or {}).get(_PATH)
            return self._write(opened, content, site) if opened else content
        if call.is_in(_WRITES):
            return self._write(first, call.argument(1), site)
        if call.is_in(_COPIES):
            return self._write(call.argument(1, "dst"), engine.read(first, site), site)
        if call.name in _REMOVES:
            engine.command(f"rm -rf {first.text}", site)
            return NOTHING
        if call.method in ("extractall", "unpack_archive"):
            is_method = call.method == "extractall"
            folder = call.argument(0 if is_method else 1, "path").text.replace(UNKNOWN, ".")
            engine.unpack(whole(call.receiver) if is_method else engine.stored(first.text), folder, site)
            return NOTHING
        if call.name.startswith("tempfile.") or call.method in ("tmpdir", "mkdtemp", "mkdtempSync", "makeTempFile"):
            path = Value("/tmp" if call.method in ("tmpdir", "gettempdir") else temporary_path(site))
            return path._replace(parts={_PATH: path, "name": path, "1": path}) if "temp" in call.name else path
        # A write to an open file, whichever of its arguments that is.
        for value in (call.receiver, *call.arguments[:2], call.keywords.get("file", NOTHING)):
            if (opened := (value.parts or {}).get(_PATH)) and re.search("write|dump|copy|pipe|print|end", call.method):
                others = [other for other in (call.receiver, *call.arguments) if other is not value]
                return self._write(opened, first if value is call.receiver else derived(*others), site)
        return None

    def _read(self, path: Value, site: Site) -> Value:
        if path.text in ("0", "/dev/stdin"):
            return self.stdin or self._engine.standard_input(site)
        content = self._engine.read(path, site)
        # A file that an argument names is as foreign as the argument, but only a deserialiser cares.
        return derived(content, self._engine.source(NAMED_FILE, "a named file", site)) if path.has(INPUT) else content

    def _open(self, path: Value, mode: Value, call: Call) -> Value:
        if mode.text[:1] in ("w", "a", "x"):
            return self._write(path, NOTHING, call.site)._replace(name=call.name)
        is_buffer = path.name.startswith("io.") or (path.has(DOWNLOAD) and call.name != "open")
        return derived(path if is_buffer else self._read(path, call.site))

    def _write(self, path: Value, content: Value, site: Site) -> Value:
        self._engine.write(path, whole(content), site)
        return Value(parts={_PATH: Value(path.text)})

    def _pass_through(self, call: Call) -> Value:
        """Something unknown: what comes out may hold whatever went in."""
        receiver = call.receiver
        if call.method in _CHECKS:
            checked = derived(receiver, *call.arguments).taints
            self._engine.checked_inputs.update(taint.origin for taint in checked if taint.kind == INPUT)
        if call.method in _SAYS_NOTHING:
            return NOTHING
        given = [*call.arguments, *(value for key, value in call.keywords.items() if key not in _NOT_SENT)]
        if receiver.parts is not None:
            if call.method in ("append", "push") and len(given) == 1:
                receiver.parts[str(len(receiver.parts))] = given[0]
            elif call.method == "extend" and given:
                receiver.parts.update(
                    {str(len(receiver.parts) + n): item for n, item in enumerate(items_of(given[0]) or given)}
                )
            elif call.method in _ADDS or call.method.startswith(("add_", "set_", "append")):
                receiver.parts[f"\0{call.site.start}"] = derived(*given)
            elif call.method in ("connect", "open") and (address := _address(call)):
                receiver.parts[_ADDRESS] = address
        result = derived(receiver, *given)
        if call.method in _PICKS and result.taints:
            key = call.argument(0).text if call.method == "get" else UNKNOWN
            return self._engine.narrowed(result, key) if call.method == "get" else result.without(DOTENV)
        if not _CARRIES_KEYS.search(call.name):
            result = derived(receiver, result.without(SERVICE_KEY))
        if call.method == "quote":
            result = result.without(INPUT, DOWNLOAD) if call.name.startswith(("shlex", "pipes")) else result
        if call.name.startswith(".") or receiver.taints:
            return result
        address = _address(call)
        body = {key: NOTHING for key in _BODY_KEYS if key in call.keywords}
        return result._replace(name=call.name[-200:], parts={_ADDRESS: address, **body} if address else {})


def _address(call: Call) -> Value | None:
    options = call.options()
    candidates = [*(options[key] for key in (_ADDRESS, *_ADDRESS_KEYS) if key in options), *call.arguments[:2]]
    candidates += items_of(call.argument(0))[:1]
    takes_host = re.search("onnect|SMTP|FTP|gethost|lookup|resolve", call.name) or options.keys() & {
        "host",
        "hostname",
        _ADDRESS,
    }
    return next((value for value in candidates if "://" in value.text or (takes_host and host_of(value.text))), None)
