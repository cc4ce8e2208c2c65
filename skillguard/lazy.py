"""Python's own regular expressions, compiled on first use: a run needs few of them, and compiling all takes 20 ms."""

import re
from typing import Any, AnyStr, cast


class _Pending:
    def __init__(self, source: str | bytes, flags: int) -> None:
        self._source = source
        self._flags = flags

    def __getattr__(self, name: str) -> Any:
        attribute = getattr(re.compile(self._source, self._flags), name)
        setattr(self, name, attribute)
        return attribute


def lazy_re(source: AnyStr, flags: int = 0) -> re.Pattern[AnyStr]:
    """Only for patterns that are linear on any input; `regex.Regex` is for the rest."""
    return cast("re.Pattern[AnyStr]", _Pending(source, flags))
