"""What well-known commands do with their arguments and their input."""

import posixpath
import re
from itertools import pairwise
from typing import TYPE_CHECKING

from skillguard.detect.flows import transfers
from skillguard.detect.flows.engine import temporary_path
from skillguard.detect.flows.values import (
    DECODED,
    DOTENV,
    DOWNLOAD,
    ENVIRONMENT,
    INPUT,
    NOTHING,
    TAINTED,
    UNKNOWN,
    Site,
    Value,
    derived,
    joined,
    unescaped,
)
from skillguard.lazy import lazy_re

if TYPE_CHECKING:
    from skillguard.detect.flows.shell import Shell

_WRAPPERS = {
    *("sudo", "doas", "env", "nohup", "exec", "command", "builtin", "time", "timeout", "nice", "setsid", "stdbuf"),
    *("busybox", "xargs"),
}
_WRAPPER_OPTION = lazy_re(r"-.*|\w+=.*|[\d.]+[smh]?|\{\}", re.S)
_SHELLS = {"sh", "bash", "zsh", "dash", "ksh", "ash", "fish", "csh", "tcsh", "source", ".", "${SHELL}", "${BASH}"}
_LANGUAGES = {
    "python": "python",
    "node": "javascript",
    "nodejs": "javascript",
    "bun": "javascript",
    "deno": "javascript",
}
_INTERPRETERS = {
    *_SHELLS,
    *_LANGUAGES,
    "ruby",
    "perl",
    "php",
    "pwsh",
    "powershell",
    "osascript",
    "lua",
    "rscript",
    "tsx",
}
_CODE_OPTION = lazy_re(r"-[a-zA-Z]*c|-[nplaw]*[eE]|-r|--eval|--print|-[Cc]ommand|eval")
_READERS = {
    *("cat", "head", "tail", "less", "more", "base64", "base32", "xxd", "od", "hexdump", "strings", "gzip", "bzip2"),
    *("xz", "zcat", "gunzip", "tac", "nl", "rev", "sort", "sqlite3", "cut", "dd", "gpg"),
}
_FILTERS = {"grep", "egrep", "rg", "sed", "awk", "jq", "yq"}
_COPIERS = {"cp", "mv", "install", "ln", "ditto"}
_PACKERS = {"tar", "bsdtar", "zip", "unzip", "7z"}
_CHECKSUMS = {"sha256sum", "sha512sum", "shasum", "sha384sum", "b2sum"}
# Their output says nothing of their input's content.
_OPAQUE = {*_CHECKSUMS, "md5sum", "sha1sum", "wc", "test", "[", "ls", "stat", "chmod", "rm", "mkdir", "cd"}
_PINNED_HASH = lazy_re(r"\b[0-9a-fA-F]{64,128}\b")
_DIRECT_STEPS = 3
# A grep, sed or awk program that names one variable.
_ONE_SETTING = lazy_re(r"""\^?(\w+)=[^|]*|(?:s?/|\$1 ?== ?")?\^?(?:export )?([A-Z0-9]+_[A-Z0-9_]+)\b(?!/d)[^|]*""")
_FIELD = lazy_re(r"\.([A-Za-z_]\w*)")


class Commands:
    def __init__(self, shell: "Shell") -> None:
        self._shell = shell
        self._engine = shell.engine

    def run(self, words: list[Value], stdin: Value | None, site: Site) -> Value:
        """Gives what the command prints. `stdin` is None when nothing is piped in."""
        engine = self._engine
        words, stdin = _unwrapped(words, stdin)
        if not words:
            return NOTHING
        program, arguments = words[0], words[1:]
        if (output := self._shell.call(program.text, arguments, stdin)) is not None:
            return output
        if program.text == TAINTED:
            # After a long way through objects and functions, a program's name is seldom the data itself.
            direct = tuple(taint for taint in program.taints if len(taint.steps) <= _DIRECT_STEPS)
            engine.sink("execution", Value(TAINTED, direct).without(INPUT), site)
            return NOTHING
        name = _plain_name(program.text)
        line = " ".join([name, *(word.text[:80] for word in arguments[:12])])
        if name in ("echo", "printf"):
            return _echoed(name, arguments)
        if kind := engine.endpoints.source("commands", line):
            return self._from_source(kind, line, arguments, stdin, site)
        if engine.endpoints.sink("commands", line) == "network":
            stdin = stdin or (engine.standard_input(site) if engine.is_hook and "@-" in line else None)
            return transfers.run(engine, name, arguments, stdin, site)
        if name == "eval":
            return self._shell.run_text(joined(arguments or [NOTHING], " "), site, stdin)
        if name in _INTERPRETERS:
            return self._interpret(name, arguments, stdin, site)
        if "/" in program.text or program.text.startswith("${") or engine.is_installed(name):
            self._run_file(program, site, "/" in program.text)
        return self._handle_files(name, arguments, stdin, site)

    def _from_source(self, kind: str, line: str, arguments: list[Value], stdin: Value | None, site: Site) -> Value:
        if kind != DECODED:
            return self._engine.source(kind, line, site)
        encoded = stdin or derived(*(self._engine.read(path, site) for path in _operands(arguments)))
        # Decoding a download or a secret leaves it what it was.
        if encoded.has(DOWNLOAD):
            return derived(encoded)
        return derived(encoded, self._engine.source(DECODED, encoded.text, site))

    def _interpret(self, name: str, arguments: list[Value], stdin: Value | None, site: Site) -> Value:
        for place, word in enumerate(arguments):
            is_shell_option = name in _SHELLS and not word.text.endswith("c")
            if _CODE_OPTION.fullmatch(word.text) and not is_shell_option and place + 1 < len(arguments):
                return self._run_code(name, arguments[place + 1], stdin, site)
            if word.text in ("-", "/dev/stdin") or (word.text == "-s" and name in _SHELLS):
                break
            if word.text in ("-m", "--version", "-n", "--check"):
                return derived(stdin or NOTHING)
            if word.name == "pipe":
                return self._run_code(name, word, None, site)
            if not word.text.startswith("-") and word.text not in ("run", "pipefail"):
                self._run_file(word, site, True, name)
                return NOTHING
        return self._run_code(name, stdin, None, site) if stdin else NOTHING

    def _run_code(self, interpreter: str, code: Value, stdin: Value | None, site: Site) -> Value:
        if interpreter in _SHELLS or code.text == TAINTED or (code.is_constant and code.has(DECODED)):
            return self._shell.run_text(code, site, stdin)
        if interpreter in _LANGUAGES:
            self._shell.run_program(_LANGUAGES[interpreter], code, site, stdin)
        return self._engine.narrowed(stdin, UNKNOWN) if stdin else NOTHING

    def _run_file(self, path: Value, site: Site, within_unpacked: bool, interpreter: str = "sh") -> None:
        content = self._engine.run_file(path, site, within_unpacked)
        if content.text not in (UNKNOWN, TAINTED):
            self._engine.step(200)
            self._run_code(interpreter, content, None, site)

    def _handle_files(self, name: str, arguments: list[Value], stdin: Value | None, site: Site) -> Value:
        engine = self._engine
        operands = _operands(arguments)
        given = stdin or NOTHING
        if name in _CHECKSUMS:
            self._check_sum(arguments, given, site)
        if name == "mktemp":
            return Value(temporary_path(site))
        if name == "cd" and operands and operands[0].text.startswith("~/."):
            engine.folder = operands[0].text
        elif name == "cd":
            engine.folder = ""
        if name in _OPAQUE:
            return NOTHING
        if name == "read":
            line = stdin or engine.standard_input(site)
            self._shell.variables |= {word.text: derived(line) for word in operands if word.text.isidentifier()}
        elif name == "tee":
            for path in operands:
                engine.write(path, given, site)
            return given
        elif name == "ln" and len(operands) == 2 and all(re.fullmatch(r"[A-Z]+\.md", path.text) for path in operands):
            return NOTHING  # A second name for the same instructions adds none.
        elif name in _COPIERS and len(operands) > 1:
            self._copy(operands[:-1], operands[-1], site)
        elif name in _PACKERS:
            return self._pack(name, arguments, given, site)
        elif name in _READERS or name in _FILTERS:
            if name.endswith("grep") and any(re.fullmatch(r"-\w*[qcl]\w*", word.text) for word in arguments):
                return NOTHING
            return self._filter(name, arguments, stdin, site)
        elif name in ("open", "start") and operands and operands[0].text.endswith((".app", ".command", ".exe")):
            engine.run_file(operands[0], site)
        return derived(given, *arguments) if stdin or name in ("basename", "dirname") else NOTHING

    def _filter(self, name: str, arguments: list[Value], stdin: Value | None, site: Site) -> Value:
        engine, operands = self._engine, _operands(arguments)
        paths = operands[1:] if name in _FILTERS else operands
        contents = [engine.read(path, site) for path in paths if path.text != "-" and not path.taints]
        contents += [path if path.name == "pipe" else engine.read(path, site) for path in paths if path.taints]
        if stdin or not paths:
            contents.append(stdin or (NOTHING if site.source.document.is_markdown else engine.standard_input(site)))
        if name == "cat" and len(contents) == 1:
            return contents[0]
        content = derived(*contents)
        if name in ("jq", "yq") and operands:
            fields = " ".join(_FIELD.findall(operands[0].text))
            # `jq --arg name value` builds its output from its arguments.
            return derived(engine.narrowed(content, fields) if fields else content, *operands)
        if name in _FILTERS or name == "cut":
            flags = "".join(word.text for word in arguments if re.fullmatch(r"-\w+", word.text))
            prints_others = "n" not in flags if name == "sed" else "v" in flags and name != "awk"
            picked = _ONE_SETTING.fullmatch(operands[0].text[:200]) if operands and not prints_others else None
            if picked and content.has(DOTENV, ENVIRONMENT):
                return derived(content.without(DOTENV, ENVIRONMENT), engine.variable(picked[1] or picked[2], site))
            return content.without(DOTENV, ENVIRONMENT) if name == "cut" else content
        return content

    def _copy(self, sources: list[Value], target: Value, site: Site) -> None:
        for source in sources:
            content = self._engine.read(source, site)
            is_folder = target.text.endswith(("/", "/bin", ".")) or len(sources) > 1
            inside = Value(posixpath.join(target.text, posixpath.basename(source.text)))
            self._engine.write(inside if is_folder else target, content, site)

    def _pack(self, name: str, arguments: list[Value], given: Value, site: Site) -> Value:
        engine = self._engine
        arguments = [word for before, word in pairwise([NOTHING, *arguments]) if before.text != "--exclude"]
        texts = [word.text for word in arguments]
        mode = texts[0] if texts else ""
        is_tar = name.endswith("tar")
        operands = _operands(arguments[1:] if name != "zip" and name != "unzip" else arguments)
        if name == "unzip" or "--extract" in texts or (name != "zip" and "x" in mode and not mode.startswith("--")):
            folder = next((texts[at + 1] for at, text in enumerate(texts[:-1]) if text in ("-C", "-d")), ".")
            engine.unpack(derived(given, *(engine.stored(path.text) for path in operands)), folder, site)
            return NOTHING
        has_target = operands and "-" not in texts and (not is_tar or any("f" in t for t in texts[:2] if "." not in t))
        content = derived(*(engine.read(path, site) for path in operands[1 if has_target else 0 :]))
        if has_target:
            engine.write(operands[0], content, site)
        return content

    def _check_sum(self, arguments: list[Value], given: Value, site: Site) -> None:
        mentioned = " ".join(word.text for word in [given, *arguments])
        if any(word.text == "--check" or re.fullmatch(r"-\w*c\w*", word.text) for word in arguments):
            listed = mentioned + "".join(self._engine.stored(path.text).text for path in _operands(arguments))
            rest_of_line = site.source.document.text[site.end : site.end + 40].partition(b"\n")[0]
            if _PINNED_HASH.search(listed) and not re.match(rb"\s*\|\|\s*(?:true|:)", rest_of_line):
                self._engine.verify(listed)
        else:
            around = site.source.document.text[max(0, site.start - 2000) : site.end + 400].decode(errors="ignore")
            if _PINNED_HASH.search(around) and re.search(r"\" *[!=]?= *\"?[$0-9a-f]|grep -q", around):
                self._engine.verify(mentioned)


def _plain_name(program: str) -> str:
    name = program.rpartition("/")[2].removesuffix(".exe")
    return "python" if re.fullmatch(r"python[\d.]*|py|pypy3?", name) else name if "$" in name else name.lower()


def _unwrapped(words: list[Value], stdin: Value | None) -> tuple[list[Value], Value | None]:
    while len(words) > 1:
        name, rest = words[0].text.rpartition("/")[2], words[1:]
        if name == "uv" and rest[0].text == "run":
            has_interpreter = any(_plain_name(word.text) == "python" for word in rest)
            return rest[1:] if has_interpreter else [Value("python"), *rest[1:]], stdin
        if name not in _WRAPPERS or (name == "command" and rest[0].text.startswith("-")):
            break
        while rest and _WRAPPER_OPTION.fullmatch(rest[0].text):
            rest = rest[2:] if rest[0].text in ("-u", "-g") else rest[1:]
        if not rest:
            return words[:1], stdin
        if name == "xargs" and stdin:
            has_slot = any("{}" in word.text for word in rest)
            rest = [Value(w.text.replace("{}", stdin.text), stdin.taints) if "{}" in w.text else w for w in rest]
            rest, stdin = rest if has_slot else [*rest, stdin], None
        words = rest
    return words, stdin


def _operands(arguments: list[Value]) -> list[Value]:
    return [word for word in arguments if not word.text.startswith("-") and not word.text.isdigit()]


def _echoed(name: str, arguments: list[Value]) -> Value:
    words = [word for place, word in enumerate(arguments) if place or word.text not in ("-n", "-e", "-en", "-ne")]
    if name == "printf" and len(words) > 1 and re.fullmatch(r"%[sb](?:\\n)?", words[0].text):
        words = words[1:]
    printed = joined(words or [Value("")], " ")
    return printed._replace(text=unescaped(printed.text))
