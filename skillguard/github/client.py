"""A small client for GitHub's REST API: paging, rate limits, and one kind of error."""

import http.client
import json
import os
import re
import time
import urllib.error
import urllib.request
from collections.abc import Iterator
from email.message import Message
from typing import Any

from skillguard.github.event import token
from skillguard.version import __version__

_NEXT_PAGE = re.compile(r'<([^>]+)>;\s*rel="next"')
_MOST_PAGES = 50
_MOST_BYTES = 32 * 1024 * 1024
_UNSTATED_WAIT = 60.0


class ApiError(Exception):
    """`status` is None when GitHub was not reached, or its reply made no sense."""

    def __init__(self, message: str, status: int | None = None) -> None:
        super().__init__(message)
        self.status = status


class Client:
    def __init__(self, timeout: float = 20, longest_wait: float = 60, attempts: int = 3) -> None:
        self._root = (os.environ.get("GITHUB_API_URL") or "https://api.github.com").rstrip("/")
        self._timeout = timeout
        self._longest_wait = longest_wait
        self._attempts = attempts

    def request(self, method: str, path: str, body: object = None) -> Any:
        return self._with_retries(method, self._root + path, body)[0]

    def pages(self, path: str) -> Iterator[Any]:
        """The body of each page. A listing that is cut short is an error, since its end can change its meaning."""
        url = self._root + path
        for _ in range(_MOST_PAGES):
            page, headers = self._with_retries("GET", url, None)
            yield page
            if not (link := _NEXT_PAGE.search(headers.get("Link", ""))):
                return
            url = link[1]
            if not url.startswith(self._root + "/"):
                raise ApiError("GitHub's reply pointed to another host")
        raise ApiError(f"GitHub's reply has more than {_MOST_PAGES} pages")

    def items(self, path: str) -> Iterator[dict[str, Any]]:
        for page in self.pages(f"{path}{'&' if '?' in path else '?'}per_page=100"):
            if not isinstance(page, list):
                raise ApiError("GitHub's reply was not a list")
            yield from (item for item in page if isinstance(item, dict))

    def _with_retries(self, method: str, url: str, body: object) -> tuple[Any, Message]:
        attempt = 0
        while True:
            attempt += 1
            try:
                return self._send(method, url, body)
            except urllib.error.HTTPError as error:
                error.close()
                throttled = _throttled_for(error)
                # A POST that failed on the server may still have taken effect.
                wait = attempt / 2 if error.code >= 500 and method != "POST" else throttled
                if wait is None or wait > self._longest_wait or attempt >= self._attempts:
                    reason = "GitHub's rate limit was reached" if throttled is not None else "GitHub refused"
                    raise ApiError(f"{reason} (HTTP {error.code})", error.code) from error
                time.sleep(wait)
            except (OSError, http.client.HTTPException) as error:
                raise ApiError("GitHub could not be reached") from error
            except (ValueError, RecursionError) as error:
                raise ApiError("GitHub's reply was not JSON, or GITHUB_API_URL is not a URL") from error

    def _send(self, method: str, url: str, body: object) -> tuple[Any, Message]:
        headers = {
            "Accept": "application/vnd.github+json",
            "Content-Type": "application/json",
            "User-Agent": f"skillguard/{__version__}",
        }
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(url, data, headers, method=method)
        if token():
            request.add_unredirected_header("Authorization", f"Bearer {token()}")
        with urllib.request.urlopen(request, timeout=self._timeout) as reply:
            return json.loads(reply.read(_MOST_BYTES) or b"null"), reply.headers


def _throttled_for(error: urllib.error.HTTPError) -> float | None:
    """The seconds to wait, if the refusal is a rate limit."""
    retry_after, reset = error.headers.get("retry-after", ""), error.headers.get("x-ratelimit-reset", "")
    if error.code not in (403, 429):
        return None
    if retry_after.isdecimal():
        return float(retry_after)
    if error.headers.get("x-ratelimit-remaining") == "0":
        return max(0.0, int(reset) - time.time()) if reset.isdecimal() else _UNSTATED_WAIT
    return _UNSTATED_WAIT if error.code == 429 else None
