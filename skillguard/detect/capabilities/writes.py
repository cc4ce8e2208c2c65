"""Writes to the home folder, to system folders and to the folders above."""

import re
from collections.abc import Iterator
from itertools import islice

from skillguard.detect.capabilities.stretches import Span, Stretch
from skillguard.lazy import lazy_re
from skillguard.regex import Regex

_SYSTEM = r"/(?:etc|usr|opt|var/(?:lib|log|www|spool)|Library|Applications|home|Users|root|srv)(?:/|\b)"
_IN_SHELL = rf"~/|\$\{{?(?:HOME|XDG_\w+_HOME|env:(?:USERPROFILE|APPDATA))\b|(?:^|[\s\"'=>-]){_SYSTEM}"
_OUTSIDE_IN_SHELL = Regex(rf"(?-i){_IN_SHELL}|(?:^|[\s>])[\"']?\.\./")
_OUTSIDE_IN_PROGRAM = Regex(
    rf"""(?-i)["'`](?:~[/"']|\.\./|{_SYSTEM})|\bPath\.home\(|\bhomedir\(|["'.](?:HOME|USERPROFILE|APPDATA)\b"""
)
_ASSIGNMENT = lazy_re(
    rb"^[ \t]*+(?:(?:export|local|readonly|const|let|var) )*+\$?([\w.]++)(?:: [\w\[\]| ]++)? ?=(?!=)([^\n]{0,300})",
    re.M,
)
_READS = lazy_re(rb"read|load|open\(|exists|\$\((?!dirname)|\bstat")
_NAME = lazy_re(rb"(?:self\.)?[A-Za-z_]\w*+")
_VARIABLE = lazy_re(rb"\$\{?(\w++)")
_STRING = lazy_re(rb""""[^"{\n]*+"|'[^'{\n]*+'""")
_WORD = r"""(?:"[^"\n]*"|[^\s;|&<>()"])+"""
_SHELL_WRITE = Regex(
    rf"(?m-i)(?:(?:[^-=<>\w]|\d|^)>>?|\w>>|\bcurl [^\n|;]*-o|\bwget [^\n|;]*-O) *({_WORD})"
    rf"|\b(?:tee|rm|rmdir|mkdir|touch|chmod|chown|sed -i\S*|Set-Content|Add-Content|Out-File|New-Item|Remove-Item)"
    rf"((?: +{_WORD})+)|\b(?:cp|mv|ln|rsync|install -\w+|Copy-Item|git clone)(?: +{_WORD})+ +({_WORD})"
)
_ARGUMENT = r"(?:[^(),\n]|\((?:[^()\n]|\([^()\n]*\))*\))+"
_PROGRAM_WRITE = Regex(
    rf"""(?-i)\bopen\(({_ARGUMENT}), *(?:mode=)?["'][wax]"""
    rf"|\b(?:os\.(?:makedirs|mkdir|remove|unlink|chmod)|rmtree|(?:writeFile|appendFile|mkdir|rm|unlink|chmod)Sync"
    rf"|writeFile|appendFile|(?:fs|fsp|promises)\.(?:mkdir|rm|unlink)|createWriteStream|Bun\.write|writeTextFile)"
    rf"\(({_ARGUMENT})"
    rf"|\b(?:shutil\.(?:copy\w*|move)|os\.(?:rename|replace|symlink)|(?:copyFile|rename|symlink|cp)Sync|copyFile)"
    rf"\({_ARGUMENT},({_ARGUMENT})"
    r"""|((?:[\w.]|\((?:[^()\n]|\([^()\n]*\))*\))+)\.(?:(?:write_text|write_bytes|mkdir|touch|unlink)\(|open\(["'][wa])"""
)
_MOST_WRITES = 5000


def outside(stretch: Stretch) -> Iterator[Span]:
    """The writes whose target is such a path, or a variable that was given one."""
    is_outside = _OUTSIDE_IN_PROGRAM if stretch.is_program else _OUTSIDE_IN_SHELL
    if not is_outside.search(stretch.text):
        return
    variables: set[bytes] = set()

    def leads_outside(expression: bytes) -> bool:
        names = _NAME.findall(_STRING.sub(b"", expression)) if stretch.is_program else _VARIABLE.findall(expression)
        return not variables.isdisjoint(names) or bool(is_outside.search(expression))

    writes = list(islice((_PROGRAM_WRITE if stretch.is_program else _SHELL_WRITE).finditer(stretch.text), _MOST_WRITES))
    for name, value in _ASSIGNMENT.findall(stretch.text) if writes else ():
        if not _READS.search(value) and leads_outside(value):
            variables.add(name)
    for write in writes:
        targets = (write.group(number) for number in range(1, 5 if stretch.is_program else 4))
        if leads_outside(next(filter(None, targets))):
            # A redirection's match starts with the character before it.
            yield write.start() + (b">" in write.group()[1:2]), write.end()
