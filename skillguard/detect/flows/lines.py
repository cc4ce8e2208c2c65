"""The front end for languages without a syntax tree, PowerShell among them: one statement at a time, by pattern."""

import re

from skillguard.detect.flows.engine import Engine
from skillguard.detect.flows.values import (
    DECODED,
    DOWNLOAD,
    ENVIRONMENT,
    NOTHING,
    UNKNOWN,
    Site,
    Source,
    Value,
    derived,
)
from skillguard.documents.code_context import use_of
from skillguard.documents.document import Code
from skillguard.lazy import lazy_re
from skillguard.regex import Regex

_STATEMENT = lazy_re(rb"(?:[^\n;`|]++|`\n?|\|\s*+)++")
_ASSIGNMENT = lazy_re(
    r"\s*+(?:(?:my|local|var|let|val|set)\s+)?[$@]?(\w++)(?:\s*,\s*\w+)?\s*+(?::=|=|<-)(?![=~])\s*(.*)", re.S
)
_NAME = lazy_re(r"[A-Za-z_]\w*")
_VARIABLE = lazy_re(r"\$(\w+)")
_QUOTED = lazy_re(r"""\"([^"\n]*+)"|'([^'\n]*+)'""")
_URL = lazy_re(r"""(?:https?|ftp)://[^\s"'`)]+""")
_PATH = lazy_re(r"""[^\s"'(),=]*[/\\.][^\s"'(),]+""")
_SINGLE_VARIABLE = lazy_re(r"""(?:\$env:|ENV\[["']|ENV\{|[gG]etenv\(["'])(\w+)""")
_SAVES_TO = Regex(
    r"""(?:-OutFile|-Destination|\s-o\s|downloadfile\([^,]+,|-urlcache(?:\s+-\w+)*\s+\S+|/transfer\s.*?://\S+"""
    r"""|set-content|out-file)\s*(?:"([^"]+)"|'([^']+)'|([^\s"')]+))"""
)
_RUNS = Regex(
    r"""^\s*(?:&|\.\s|call\s|start\s|saps\s|start-process(?:\s+-filepath)?|invoke-item|import-module|msiexec\S*\s+/i"""
    r"""|cmd\S*\s+/c|(?:powershell|pwsh|python3?|node|bash|sh|[cw]script|mshta)\S*\s(?:.*-file\s)?)?"""
    r"""\s*(?:"([^"]+)"|'([^']+)'|([^\s"')]+))"""
)
_READS = Regex(r"read|open|get-content|\b(?:gc|cat|type)\s|-infile|copy|compress|uploadfile|file_get_contents")
_UPLOADS = Regex(r"-body|-infile|\bpost|upload")
_STEPS_A_STATEMENT = 5
_LONGEST_STATEMENT = 2000


def run(engine: Engine, source: Source, code: Code, variables: dict[str, Value]) -> None:
    for statement in _STATEMENT.finditer(code.text):
        engine.step(_STEPS_A_STATEMENT)
        text = statement[0][:_LONGEST_STATEMENT].decode(errors="ignore").strip()
        start = code.start + statement.end() - len(statement[0].lstrip())
        if not text or use_of(code, start, start + 1) == "comment":
            continue
        site = Site(source, start, code.start + statement.end())
        assignment = _ASSIGNMENT.match(text)
        value = _evaluate(engine, assignment[2] if assignment else text, variables, site)
        if assignment:
            variables[assignment[1]] = value.then("Keeps it in a variable", site)


def _evaluate(engine: Engine, text: str, variables: dict[str, Value], site: Site) -> Value:
    def constant(variable: "re.Match[str]") -> str:
        value = variables.get(variable[1], NOTHING)
        return variable[0] if value.taints or value.text == UNKNOWN else value.text

    used = [variables[name] for name in _NAME.findall(text) if name in variables]
    text = _VARIABLE.sub(constant, text)[:_LONGEST_STATEMENT]
    outside_strings = _QUOTED.sub(lambda quoted: '"://"' if "://" in quoted[0] else '""', text)
    constants = " ".join([text, *(value.text for value in used if value.is_constant)])
    used += [engine.variable(name, site) for name in _SINGLE_VARIABLE.findall(text)]
    if _READS.search(outside_strings.partition("|")[0]):
        reading = constants.partition("|")[0]
        paths = [*(first or second for first, second in _QUOTED.findall(reading)), *_PATH.findall(reading)]
        used += [engine.read(Value(path), site) for path in paths[:10] if "://" not in path]
    kind = engine.endpoints.source("lines", outside_strings)
    if kind and not (kind == DECODED and derived(*used).has(DOWNLOAD)):
        used.append(engine.source(kind, text if kind != ENVIRONMENT else kind, site))
    value = derived(*used)
    if engine.endpoints.is_sink("network", "lines", outside_strings):
        address = _URL.search(constants)
        value = engine.request(Value(address[0]) if address else NOTHING, value, site, bool(_UPLOADS.search(text)))
    for sink in ("execution", "deserialisation"):
        if engine.endpoints.is_sink(sink, "lines", outside_strings):
            engine.sink(sink, value, site)
    if value.taints and (target := _SAVES_TO.search(text)):
        engine.write(Value(target.group(1) or target.group(2) or target.group(3)), value, site)
    elif engine.disk and (program := _RUNS.search(text)):
        path = program.group(1) or program.group(2) or program.group(3)
        is_invoked = program.group().strip(" \"'") != path or path.startswith(".") or path.endswith((".exe", ".bat"))
        if is_invoked:
            engine.run_file(Value(path), site, within_unpacked=False)
    literal = _QUOTED.fullmatch(text)
    return Value(literal[1] or literal[2] or "", value.taints) if literal else value
