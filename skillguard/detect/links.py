"""The hosts that a document links to."""

import re
from collections.abc import Iterator

from skillguard.detect.hit import Hit
from skillguard.documents.context import Standing
from skillguard.documents.document import Document
from skillguard.lazy import lazy_re
from skillguard.rules.catalog import Catalog

_URL = lazy_re(rb"://(?:[^\s/@\"'<>`\\]{1,200}@)?([A-Za-z0-9][A-Za-z0-9.-]{0,252})(?![\w{$])")
_SCHEMES = (b"http", b"https", b"ftp", b"ws", b"wss")
_LINK = Standing("prose", "A link is listed once for each host.")
_MOST_HOSTS = 2000


def hosts_in(text: bytes) -> dict[str, tuple[int, int]]:
    """Each host, with the span of its first link."""
    found: dict[str, tuple[int, int]] = {}
    for match in _URL.finditer(text):
        host = match[1].rstrip(b".-").decode().lower()
        if host not in found and ("." in host or host == "localhost"):
            lead = text[max(0, match.start() - 40) : match.start()].lower()
            scheme = next((scheme for scheme in reversed(_SCHEMES) if lead.endswith(scheme)), None)
            if scheme and b"xmlns" not in lead:
                found[host] = (match.start() - len(scheme), match.start(1) + len(host))
    return found


def is_local(host: str) -> bool:
    return host in ("localhost", "0.0.0.0", "::1") or bool(re.fullmatch(r"127(?:\.\d+){3}|.+\.localhost", host))


def hits(document: Document, catalog: Catalog) -> Iterator[Hit]:
    for host, span in list(hosts_in(document.normal).items())[:_MOST_HOSTS]:
        is_trusted = catalog.is_trusted(host) or is_local(host)
        message = f"Links to {host}" + (", a trusted host" if is_trusted else "")
        yield Hit("unknown-url", *span, host, _LINK, False, "info" if is_trusted else None, message)
