"""The shell front end: words, variables, pipelines, redirections and functions."""

import re
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from skillguard.detect.flows.commands import Commands
from skillguard.detect.flows.engine import Engine
from skillguard.detect.flows.values import (
    DECODED,
    INPUT,
    NOTHING,
    TAINTED,
    UNKNOWN,
    Site,
    Source,
    Value,
    derived,
    either,
    joined,
    unescaped,
)
from skillguard.documents.document import Code
from skillguard.lazy import lazy_re

if TYPE_CHECKING:
    from tree_sitter import Node

RunProgram = Callable[[str, Value, Site, Value | None], None]
"""Follows a string as code in another language."""

_ESCAPE = lazy_re(r"\\(.)", re.S)
_ESCAPE_IN_QUOTES = lazy_re(r"\\([$`\"\\\n])")
_NEEDS_QUOTES = lazy_re(r"[\s|;&<>]")
_DISGUISED = lazy_re(rb"""\w['"\\]++\w|\$'""")
_NETWORK_DEVICE = lazy_re(r"/dev/(?:tcp|udp)/")
_REDIRECTS = ("file_redirect", "heredoc_redirect", "herestring_redirect")
_WORDS = ("word", "string", "raw_string", "concatenation", "simple_expansion", "expansion", "command_substitution")
_MOST_DEPTH = 60


class Shell:
    def __init__(self, engine: Engine, source: Source, run_program: RunProgram) -> None:
        self.engine = engine
        self.run_program = run_program
        self.variables: dict[str, Value] = {}
        self._source = source
        self._commands = Commands(self)
        self._functions: dict[str, tuple[Node, Code, Site | None]] = {}
        self._called: set[str] = set()
        self._running: set[str] = set()
        self._code = Code("shell", b"")
        self._outer_site: Site | None = None
        self._depth = 0
        self._resolved_something = False

    def run(self, code: Code, site: Site | None = None, stdin: Value | None = None) -> Value:
        """`site` is where to report, for code that was itself a string."""
        self.engine.step(len(code.text) // 50)
        return self._within(code.tree, code, site, stdin) if code.tree else NOTHING

    def run_uncalled_functions(self) -> None:
        for name in [name for name in self._functions if name not in self._called]:
            self.call(name, [], None)

    def run_text(self, command: Value, site: Site, stdin: Value | None = None) -> Value:
        """A string that is run as a command line."""
        if command.text in (TAINTED, UNKNOWN):
            self.engine.sink("execution", command, site)
            return NOTHING
        if command.is_constant and command.has(DECODED):
            self.engine.sink("execution", command, site)
        self.engine.command(command.text, site)
        self.variables["tainted"] = derived(command)
        return self.run(Code("shell", command.text.encode(errors="replace")), site, stdin)

    def run_words(self, words: list[Value], site: Site, stdin: Value | None = None) -> Value:
        """A program and its arguments, started without a shell."""
        self.engine.command(_rendered(words), site)
        return self._commands.run(words, stdin, site)

    def call(self, name: str, arguments: list[Value], stdin: Value | None) -> Value | None:
        """None if the script defines no such function."""
        if name not in self._functions or name in self._running:
            return None
        if name in self._called and not any(
            value.taints or "/" in value.text for value in [*arguments, stdin or NOTHING]
        ):
            return self.variables.get(f"{name}()", NOTHING)
        self._called.add(name)
        self._running.add(name)
        passed = dict(zip("123456789", [*arguments, *[NOTHING] * 9], strict=False))
        passed["@"] = passed["*"] = joined(arguments, " ") if arguments else NOTHING
        outer = {key: self.variables[key] for key in passed if key in self.variables}
        self.variables |= passed
        output = self._within(*self._functions[name], stdin)
        self.variables = {key: value for key, value in self.variables.items() if key not in passed} | outer
        self.variables.setdefault(f"{name}()", output)
        self._running.discard(name)
        return output

    def _within(self, node: "Node", code: Code, site: Site | None, stdin: Value | None) -> Value:
        outer = self._code, self._outer_site
        self._code, self._outer_site = code, site
        output = self._statement(node, stdin)
        self._code, self._outer_site = outer
        return output

    def _site(self, node: "Node", last: "Node | None" = None) -> Site:
        start = self._code.start
        return self._outer_site or Site(self._source, start + node.start_byte, start + (last or node).end_byte)

    def _text(self, node: "Node") -> str:
        return self._code.text[node.start_byte : node.end_byte].decode(errors="replace")

    def _statement(self, node: "Node", stdin: Value | None, redirects: "Sequence[Node]" = ()) -> Value:
        """Gives what the statement prints."""
        kind = node.type
        if kind == "comment" or self._depth > _MOST_DEPTH:
            return Value("")
        self.engine.step()
        self._depth += 1
        children = node.named_children
        if kind == "redirected_statement" and (body := node.child_by_field_name("body")):
            output = self._statement(body, stdin, [*(child for child in children if child != body), *redirects])
        elif kind in ("pipeline", "list") and children:
            # The grammar hangs a redirection on the whole list, but it belongs to the last command.
            outputs = []
            for child in children:
                outputs.append(self._statement(child, stdin, redirects if child == children[-1] else ()))
                stdin = outputs[-1] if kind == "pipeline" and child.type != "comment" else stdin
            output = outputs[-1] if kind == "pipeline" else _printed(outputs)
        elif kind == "variable_assignment":
            output = self._assign(node)
        elif kind == "function_definition" and len(children) > 1:
            self._functions[self._text(children[0])] = (children[1], self._code, self._outer_site)
            output = Value("")
        elif kind in _WORDS:
            output = self._word(node)._replace(text="", taints=())
        else:
            output = self._redirected(node, stdin, [*redirects, *(c for c in children if c.type in _REDIRECTS)])
        self._depth -= 1
        return output

    def _assign(self, node: "Node") -> Value:
        name_node, value_node = node.child_by_field_name("name"), node.child_by_field_name("value")
        if name_node and value_node:
            name = self._text(name_node)
            value = self._word(value_node).then("Keeps it in a variable", self._site(node))
            earlier = self.variables.get(name)
            if earlier and self._code.text[name_node.end_byte : name_node.end_byte + 1] == b"+":
                value = joined([earlier, value])
            # An unknown value keeps the variable's name, so that two uses of it are known to be the same.
            self.variables[name] = Value(f"${{{name}}}") if value.text == UNKNOWN else value
        return Value("")

    def _redirected(self, node: "Node", stdin: Value | None, redirects: "list[Node]") -> Value:
        site = self._site(node, max([node, *redirects], key=lambda part: part.end_byte))
        self._resolved_something = False
        targets: list[Value] = []
        extra_words: list[Value] = []
        onward: list[Node] = []
        for redirect in redirects:
            parts = [part for part in redirect.named_children if part.type != "file_descriptor"]
            if redirect.type == "heredoc_redirect":
                redirects += [part for part in parts if part.type == "file_redirect"]
                onward += [part for part in parts if part.type in ("pipeline", "command", "list")]
                stdin = next((self._word(part) for part in parts if part.type == "heredoc_body"), stdin)
            elif redirect.type in _REDIRECTS and parts:
                operator = self._code.text[redirect.start_byte : parts[0].start_byte].strip()
                target, *more = map(self._word, parts)
                extra_words += more
                if operator.endswith(b"<<<") or (operator == b"<" and parts[0].type == "process_substitution"):
                    stdin = target
                elif operator.endswith(b"<"):
                    stdin = self.engine.read(target, site)
                elif not operator.startswith(b"2") and not target.text.isdigit():
                    targets.append(target)
        if node.type == "command":
            output = self._command(node, extra_words, targets, stdin, site)
        else:
            output = self._compound(node, stdin)
        for target in targets:
            if _NETWORK_DEVICE.match(target.text):
                self.engine.request(Value(_NETWORK_DEVICE.sub("", target.text)), output, site, is_upload=True)
            else:
                self.engine.write(target, output, site)
        output = Value("") if targets else output
        for statement in onward:
            output = self._statement(statement, output)
        return output

    def _compound(self, node: "Node", stdin: Value | None) -> Value:
        if node.type == "for_statement" and (variable := node.child_by_field_name("variable")):
            outputs = []
            body = node.child_by_field_name("body")
            for item in [self._word(word) for word in node.children_by_field_name("value")][:8] or [NOTHING]:
                self.variables[self._text(variable)] = item
                outputs += [self._statement(body, stdin)] if body else []
            return _printed(outputs)
        if node.type == "declaration_command" and "=" not in (line := self._text(node)):
            return self._commands.run([Value(word) for word in line.split()], None, self._site(node))
        statements = [child for child in node.named_children if child.type not in _REDIRECTS]
        return _printed([self._statement(child, stdin) for child in statements]) if statements else stdin or NOTHING

    def _command(
        self, node: "Node", extra: list[Value], targets: list[Value], stdin: Value | None, site: Site
    ) -> Value:
        words: list[Value] = []
        end = node.start_byte
        for child in node.named_children:
            gap, end = self._code.text[end : child.start_byte], child.end_byte
            if words and b"\n" in gap.replace(b"\\\n", b""):
                # The grammar sometimes runs a pipeline's last command on into the next line.
                self._commands.run(
                    words,
                    stdin,
                    site._replace(end=self._site(child).start - len(gap)) if not self._outer_site else site,
                )
                words, stdin, site = [], None, self._site(child, node)
            if child.type == "variable_assignment":
                self._assign(child)
            elif child.type not in _REDIRECTS:
                word = self._word(child)
                is_split = " " in word.text and self._code.text[child.start_byte] == ord("$") and word.is_constant
                words += [Value(part) for part in word.text.split()] if is_split else [word]
        words += extra
        if self._resolved_something or _DISGUISED.search(self._code.text, node.start_byte, node.start_byte + 80):
            self.engine.command(_rendered(words) + "".join(f" > {_rendered([target])}" for target in targets), site)
        return self._commands.run(words, stdin, site)

    def _word(self, node: "Node") -> Value:
        self.engine.step()
        kind = node.type
        if kind == "word":
            text = self._text(node)
            return Value(_ESCAPE.sub(r"\1", text) if "\\" in text else text)
        if kind == "raw_string":
            return Value(self._text(node)[1:-1])
        if kind == "ansi_c_string":
            return Value(unescaped(self._text(node)[2:-1]))
        if kind in ("simple_expansion", "expansion"):
            return self._expansion(node)
        if kind in ("command_substitution", "process_substitution"):
            resolved_something = self._resolved_something
            output = self._redirected(node, None, [c for c in node.named_children if c.type in _REDIRECTS])
            self._resolved_something = resolved_something
            output = output._replace(text=output.text.strip() or UNKNOWN)
            return output._replace(name="pipe") if kind == "process_substitution" else output
        if self._depth > _MOST_DEPTH:
            return NOTHING
        self._depth += 1
        value = self._composite(node)
        self._depth -= 1
        return value

    def _composite(self, node: "Node") -> Value:
        if node.type == "array":
            return joined([self._word(child) for child in node.named_children] or [Value("")], " ")
        edge = 1 if node.type == "string" else 0
        position, parts = node.start_byte + edge, []
        for child in [*(c for c in node.named_children if not c.type.endswith("_content")), None]:
            literal = self._code.text[position : child.start_byte if child else node.end_byte - edge]
            if literal:
                parts.append(Value(_ESCAPE_IN_QUOTES.sub(r"\1", literal.decode(errors="replace"))))
            if child:
                parts.append(self._word(child))
                position = child.end_byte
        return joined(parts) if parts else Value("")

    def _expansion(self, node: "Node") -> Value:
        parts = node.named_children
        if not parts or self._depth > _MOST_DEPTH:
            return NOTHING
        name = self._text(parts[0]).partition("[")[0]
        if name in self.variables:
            value = self.variables[name]
            self._resolved_something |= not value.text.startswith("${") or "/" in value.text
        elif name == "IFS":
            value, self._resolved_something = Value(" "), True
        elif name in ("1", "2", "3", "@", "*") and not self._code.is_example:
            value = self.engine.source(INPUT, "an argument", self._site(node))
        else:
            value = self.engine.variable(name, self._site(node))
        operator = self._code.text[parts[0].end_byte : node.end_byte][:2]
        if operator.lstrip(b":")[:1] in (b"-", b"=") and len(parts) > 1:
            self._depth += 1
            default = self._word(parts[1])
            self._depth -= 1
            if value.taints:
                return either(default, value)
            return default if value.text == f"${{{name}}}" and default.text not in ("", UNKNOWN) else value
        return value if operator in (b"", b"}", b":?", b":-") else derived(value)


def _printed(outputs: list[Value]) -> Value:
    printed = [output for output in outputs if output.text]
    if any(output.text == TAINTED for output in printed):
        return derived(*printed)
    return joined(printed, "\n") if printed else Value("")


def _rendered(words: list[Value]) -> str:
    """An argument that is itself a command is left out: it is followed if something runs it."""
    texts = (word.text for word in words)
    return " ".join(
        text if not _NEEDS_QUOTES.search(text) else f"'{text}'" if text.startswith(("~/", "/", "$")) else "TEXT"
        for text in texts
    )
