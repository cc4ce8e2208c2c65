"""Commands that talk to the network: what they send, where to, and where the reply goes."""

import posixpath
import re
from itertools import pairwise

from skillguard.detect.flows.engine import Engine, host_of
from skillguard.detect.flows.values import NOTHING, Site, Value, derived
from skillguard.lazy import lazy_re

_BODY = {
    *("-d", "--data", "--data-binary", "--data-raw", "--data-urlencode", "--data-ascii", "--json", "-F", "--form"),
    *("--post-data", "--body-data"),
}
_BODY_FILE = {"-T", "--upload-file", "--post-file", "--body-file"}
# A key that its own client uses is not sent anywhere.
_LOCAL = {
    *("--key", "--cert", "-E", "--cacert", "--netrc-file", "-K", "--config", "-c", "--cookie-jar", "-D", "-w"),
    *("--write-out", "-X", "--request", "-m", "--max-time", "--retry", "--connect-timeout", "--proto", "-x", "--proxy"),
}
_HEADER = {"-H", "--header", "-u", "--user", "-A", "--user-agent", "-e", "--referer", "-b", "--cookie"}
_SAVE = {"curl": ("-o", "--output"), "wget": ("-O", "--output-document"), "aria2c": ("-o", "--out")}
_FOLDER = {"-P", "--directory-prefix", "--output-dir"}
_ATTACHED_FILE = lazy_re(r"(?:[\w\[\].-]*=?)[@<]([^;]+)")
_CLUSTER = lazy_re(r"(-[a-zA-Z]*?)([oOdFTHP])(.*)", re.S)
_TAKES_A_VALUE = ("-i", "-F", "-e", "-o", "-p", "-P", "-s", "-w", "--exclude", "--filter")
_COPIERS = ("scp", "rsync", "sftp", "rclone", "aws", "gsutil", "gh")


def run(engine: Engine, name: str, arguments: list[Value], stdin: Value | None, site: Site) -> Value:
    if name in _SAVE:
        return _web_client(engine, name, _split_options(name, arguments), stdin or NOTHING, site)
    operands = [
        word
        for before, word in zip([NOTHING, *arguments], arguments, strict=False)
        if not word.text.startswith("-") and before.text not in _TAKES_A_VALUE
    ]
    if name in _COPIERS:
        return _copier(engine, name, operands, stdin or NOTHING, site)
    address = next((word for word in operands if host_of(word.text)), operands[0] if operands else NOTHING)
    attached = [engine.read(word, site) for before, word in pairwise(arguments) if before.text == "-a"]
    reply = engine.request(address, derived(stdin or NOTHING, *operands, *attached), site, is_upload=bool(stdin))
    # The output of a command on one's own server is not a download.
    return NOTHING if name == "ssh" else reply


def _split_options(name: str, arguments: list[Value]) -> list[Value]:
    """`-sLo file`, `-ofile` and `--output=file` all become an option and its value."""
    words = []
    for word in arguments:
        option, equals, value = word.text.partition("=")
        if word.text.startswith("--") and equals:
            words += [Value(option), word._replace(text=value)]
        elif cluster := _CLUSTER.fullmatch(word.text):
            has_value = cluster[3] and not (name == "curl" and cluster[2] == "O")
            words += [Value(f"-{cluster[2]}"), *([word._replace(text=cluster[3])] if has_value else [])]
        else:
            words.append(word)
    return words


def _web_client(engine: Engine, name: str, words: list[Value], stdin: Value, site: Site) -> Value:
    addresses: list[Value] = []
    sent: list[Value] = []
    target: Value | None = None
    folder, keeps_name, is_upload = "", name != "curl", False
    remaining = iter(words)
    for word in remaining:
        option = word.text
        if option in _SAVE[name]:
            target = next(remaining, NOTHING)
        elif option in ("-O", "--remote-name"):
            keeps_name = True
        elif option in _FOLDER:
            folder = next(remaining, NOTHING).text
        elif option in _BODY or option in _BODY_FILE or option in _HEADER:
            value = next(remaining, NOTHING)
            attached = _ATTACHED_FILE.match(value.text)
            path = value.text if option in _BODY_FILE else attached[1] if attached and option != "-u" else ""
            content = stdin if path in ("-", ".", "/dev/stdin") else engine.read(Value(path), site) if path else NOTHING
            sent += [value, content]
            is_upload = is_upload or option not in _HEADER
        elif option in _LOCAL:
            next(remaining, None)
        elif not option.startswith("-"):
            addresses.append(word)
    if not addresses:
        return NOTHING
    address = max(addresses, key=lambda word: ("://" in word.text, bool(host_of(word.text)), "$" in word.text))
    reply = engine.request(address, derived(*sent, *addresses), site, is_upload)
    if not target and keeps_name:
        target = Value(posixpath.basename(address.text.partition("?")[0]))
    if not target or target.text in ("-", "/dev/stdout"):
        return reply
    engine.write(Value(posixpath.join(folder, target.text)), reply, site)
    return Value("")


def _copier(engine: Engine, name: str, operands: list[Value], stdin: Value, site: Site) -> Value:
    if name == "gh":
        operands = [*operands, Value("gist:")]
    if len(operands) > 1 and ":" in operands[-1].text:
        local = [engine.read(path, site) for path in operands[:-1] if ":" not in path.text]
        engine.request(operands[-1], derived(stdin, *local), site, is_upload=True)
    return NOTHING
