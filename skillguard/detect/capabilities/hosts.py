"""The hosts that code contacts."""

from collections import Counter
from collections.abc import Collection, Iterator

from skillguard.detect.capabilities.stretches import Span, Stretch
from skillguard.detect.links import is_local
from skillguard.detect.places import shown
from skillguard.regex import Regex

_LABELS = r"(?:[a-z0-9][a-z0-9_-]{0,62}\.)+"
_URL = Regex(rf"""\b(?:https?|wss?|ftp)://(?:[^\s/@"'`]*@)?({_LABELS}[a-z0-9]+|localhost)([{{$]?)""")
_BARE = Regex(rf"""(?:[\s"'@]|/dev/tcp/)({_LABELS}(?:com|net|org|io|dev|ai|co|cn|ru|xyz|test|example|invalid))\b""")
_NAMES_A_SERVER = Regex(r"""(?:url|uri|endpoint|base|host|api|server|hook)\w*["']?\s*(?:: *\w+ *)?[:=][^=]*$""")
_NAMESPACE = Regex(r"(?:^|\.)(?:w3\.org|schemas?\.[\w.]+|purl\.org|json-schema\.org)$")
_LOCAL_TARGET = Regex(r"""^[\w.$]+[(\s]+["'`](?:\.?/[^/]|(?:localhost|127\.0\.0\.1)["':])""")
_MOST_HOSTS = 500
_MOST_DEAD = 200


def is_local_request(stretch: Stretch, span: Span) -> bool:
    line = stretch.after(span[0])
    named = [match.group(1).decode().lower() for match in _URL.finditer(line)]
    return all(map(is_local, named)) if named else bool(_LOCAL_TARGET.search(line))


def contacted(stretch: Stretch, requests: Collection[Span]) -> set[str]:
    """Those that code names beside a request, or keeps in a variable for one."""
    pieces = {stretch.piece_at(start) for start, _ in requests}
    found: set[bytes] = set()
    dead: Counter[bytes] = Counter()
    for match in _URL.finditer(stretch.text):
        host, start = match.group(1), match.start()
        if host in found or match.group(2) or len(found) >= _MOST_HOSTS:
            continue
        if stretch.piece_at(start) in pieces or _NAMES_A_SERVER.search(stretch.before(start)):
            dead[host] += 1
            if dead[host] > _MOST_DEAD or stretch.is_value(start):
                found.add(host)
    found.update(_without_scheme(stretch, requests))
    hosts = {shown(host.decode(errors="replace"), 253).lower() for host in found}
    return {host for host in hosts if not is_local(host) and not _NAMESPACE.search(host)}


def in_address(address: str) -> set[str]:
    hosts = {shown(match.group(1), 253).lower() for match in _URL.finditer(address) if not match.group(2)}
    return {host for host in hosts if not is_local(host)}


def _without_scheme(stretch: Stretch, requests: Collection[Span]) -> Iterator[bytes]:
    for start, _ in requests:
        line = stretch.after(start)
        if b"://" not in line and (match := _BARE.search(line)):
            yield match.group(1)
