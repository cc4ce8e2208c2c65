"""Calls that evaluate code or start a program."""

import re

from skillguard.detect.flows.calls.call import COMMAND, Call, names
from skillguard.detect.flows.engine import Engine
from skillguard.detect.flows.shell import Shell
from skillguard.detect.flows.values import (
    NOTHING,
    TAINTED,
    UNKNOWN,
    Value,
    derived,
    items_of,
    joined,
    listed,
    whole,
)
from skillguard.regex import Regex

_RUNS_FILE = names("runpy.run_path os.startfile execfile child_process.fork spec_from_file_location ctypes.CDLL")
_STARTS = Regex(
    r"(?-i)^(?:subprocess\.(?:run|call|check_call|check_output|Popen)|os\.(?:exec|spawn)[lv]\w*|asyncio\.create_subprocess_exec"
    r"|child_process\.(?:spawn|execFile)(?:Sync)?|execa(?:\.execa\w*)?|Bun\.spawn\w*|pty\.spawn)$"
)


class Processes:
    def __init__(self, engine: Engine, shell: Shell) -> None:
        self._engine = engine
        self._shell = shell

    def run(self, call: Call) -> Value | None:
        engine, first, site = self._engine, call.argument(0, "args"), call.site
        sink = engine.endpoints.sink("calls", call.name)
        if sink == "execution":
            code = whole(call.arguments[-1] if call.method == "Function" and call.arguments else first)
            engine.sink(sink, code, site)
            if code.is_constant:
                self._shell.run_program("python" if call.name == "exec" else "javascript", code, site, None)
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
        if command := (call.receiver.parts or {}).get(COMMAND):
            is_fed = call.method in ("communicate", "write", "end") and (call.arguments or call.keywords)
            return (
                self._shell.run_words(items_of(command), site, call.argument(0, "input")) if is_fed else call.receiver
            )
        return self._start(call) if _STARTS.search(call.name) else None

    def _start(self, call: Call) -> Value:
        first, options = call.argument(0, "args"), call.options()
        words = items_of(first) or [first, *(items_of(call.argument(1)) or call.arguments[1:])]
        if options.get("shell", NOTHING).text.lower() == "true":
            return self._in_shell(first if not items_of(call.argument(1)) else _spaced(words), call, True)
        words = [whole(word) for word in words if word.parts is None or not word.parts or word.text != UNKNOWN]
        if len(words) == 1 and " " in words[0].text:
            words = [words[0]._replace(text=text) for text in words[0].text.split()]
        stdin = options.get("input") or options.get("stdin")
        output = self._shell.run_words(words, call.site, whole(stdin) if stdin and not stdin.name else None)
        return derived(output)._replace(parts={COMMAND: listed([Value(word.text) for word in words])})

    def _in_shell(self, command: Value, call: Call, can_be_injected: bool) -> Value:
        command = _spaced(items_of(command)) if items_of(command) else command
        if can_be_injected and command.text != TAINTED:
            self._engine.sink("shell", command, call.site)
        return derived(self._shell.run_text(command, call.site, call.options().get("input")))


def _spaced(words: list[Value]) -> Value:
    return joined([whole(word) for word in words], " ")
