"""Hands each call to the module that knows it, and makes a safe guess about the rest."""

import posixpath
from typing import TYPE_CHECKING

from skillguard.detect.flows.calls import disk, network, strings
from skillguard.detect.flows.calls.call import ADDRESS, COMMAND, Call, names
from skillguard.detect.flows.calls.network import BODY_KEYS, NOT_SENT, address_of
from skillguard.detect.flows.calls.processes import Processes
from skillguard.detect.flows.engine import Engine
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
from skillguard.lazy import lazy_re
from skillguard.regex import Regex

if TYPE_CHECKING:
    from skillguard.detect.flows.program import Program

_ENVIRONMENTS = ("os.environ", "os.environb", "process.env", "Bun.env")
_GETS_VARIABLE = {"os.getenv", "os.environ.get", "os.environ.pop", "os.environ.setdefault", "Deno.env.get"}
_CONSTANTS = {"sys.executable": "python", "process.execPath": "node"}
_IMPORTS = {"require", "__import__", "importlib.import_module"}
_CHECKS = {"test", "match", "fullmatch", "isalnum", "isdigit", "isidentifier"}
_ADDS = names("append extend update add push set insert write writestr attach set_content read")
_PICKS = names("get pop getattr match search findall split splitlines readline readlines parse")
_FILLS_IN = names("format format_map substitute safe_substitute")
_NAMED_SLOT = lazy_re(r"[${]([A-Za-z_]\w*)")
_NUMBERED_SLOT = lazy_re(r"\{\d*+[}!:.\[]")
_SAYS_NOTHING = names(
    "len int float bool Number parseInt Boolean isinstance exists existsSync print includes startswith",
    "startsWith endswith endsWith test has hexdigest digest stat length size status status_code ok count",
    "is_file any all",
)
_CARRIES_KEYS = Regex(
    r"^(?:\.|json\.|JSON\.|base64\.|urllib2?\.|Buffer\.|email\.|Object\.|str$|dict$|btoa|encodeURI|URL|Headers|Request)"
)
_TEST_RUNNER = Regex(r"(?-i)(?:^|\.)(?:describe|it|test|(?:before|after)(?:Each|All)?)(?:\.\w+)?$")
_NOTABLE_TEXT = Regex(r"://|^~|^/etc|\.\w+/|\b(?:curl|wget|rm|sh|bash|cat|crontab|chmod|sudo)\b|_(?:KEY|TOKEN)$")


class Library:
    def __init__(self, engine: Engine, shell: Shell, program: "Program") -> None:
        self._engine = engine
        self._processes = Processes(engine, shell)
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
        if name == "stdin" and COMMAND in (owner.parts or ()):
            return owner
        if name == "parent" and "/" in owner.text:
            return owner._replace(text=posixpath.dirname(owner.text))
        dotted = f"{owner.name}.{name}" if owner.name else ""
        if dotted in _CONSTANTS:
            return Value(_CONSTANTS[dotted])
        if dotted in ("sys.stdin", "process.stdin"):
            return self._engine.standard_input(site)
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
        is_test = bool(_TEST_RUNNER.search(call.name)) if call.arguments and call.arguments[-1].definition else False
        self._engine.tests_entered += is_test
        result = self._with_callbacks(call, self._result(call))
        self._engine.tests_entered -= is_test
        return result

    def _with_callbacks(self, call: Call, result: Value) -> Value:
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
        if call.method in _FILLS_IN and first.name in _ENVIRONMENTS and (filled := self._filled_in(call)):
            return filled
        if call.method == "authenticators" and first.is_constant:
            # A .netrc entry is known by its host, which may be sent it.
            return Value(TAINTED, tuple(taint._replace(origin=first.text) for taint in call.receiver.taints))
        if kind := self._source_kind(call):
            return self._from_source(kind, call)
        known = self._processes.run(call) or network.transfer(engine, call) or disk.use(engine, call)
        return known or strings.evaluate(call) or self._pass_through(call)

    def _filled_in(self, call: Call) -> Value | None:
        """A template takes from the environment only the variables that it names."""
        template = call.receiver
        if not template.is_constant or _NUMBERED_SLOT.search(template.text):
            return None
        slots = _NAMED_SLOT.findall(template.text)
        variables = [self._engine.variable(name, call.site) for name in slots[:20]]
        return derived(template, *variables)._replace(text=template.text) if slots else None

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

    def _pass_through(self, call: Call) -> Value:
        """Something unknown: what comes out may hold whatever went in."""
        receiver = call.receiver
        if call.method in _CHECKS:
            checked = derived(receiver, *call.arguments).taints
            self._engine.checked_inputs.update(taint.origin for taint in checked if taint.kind == INPUT)
        if call.method in _SAYS_NOTHING:
            return NOTHING
        given = [*call.arguments, *(value for key, value in call.keywords.items() if key not in NOT_SENT)]
        if receiver.parts is not None:
            if call.method in ("append", "push") and len(given) == 1:
                receiver.parts[str(len(receiver.parts))] = given[0]
            elif call.method == "extend" and given:
                receiver.parts.update(
                    {str(len(receiver.parts) + n): item for n, item in enumerate(items_of(given[0]) or given)}
                )
            elif call.method in _ADDS or call.method.startswith(("add_", "set_", "append")):
                receiver.parts[f"\0{call.site.start}"] = derived(*given)
            elif call.method in ("connect", "open") and (address := address_of(call)):
                receiver.parts[ADDRESS] = address
        result = derived(receiver, *given)
        if call.method == "find" or call.name == "next":
            return self._engine.narrowed(result, UNKNOWN)
        if call.method in _PICKS and result.taints:
            is_lookup = call.method == "get"
            return self._engine.narrowed(result, call.argument(0).text) if is_lookup else result.without(DOTENV)
        if not _CARRIES_KEYS.search(call.name):
            result = derived(receiver, result.without(SERVICE_KEY))
        if call.name in ("shlex.quote", "pipes.quote"):
            result = result.without(INPUT, DOWNLOAD)
        if call.name.startswith(".") or receiver.taints:
            return result
        address = address_of(call)
        body = {key: NOTHING for key in BODY_KEYS if key in call.keywords}
        return result._replace(name=call.name[-200:], parts={ADDRESS: address, **body} if address else {})
