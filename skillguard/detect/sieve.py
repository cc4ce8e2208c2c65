"""Rules out most patterns for a text by its words, which costs less than running them."""

from collections.abc import Iterator

from skillguard.rules.catalog import Pattern

_AS_WORDS = bytes(ord(chr(byte).lower()) if byte < 128 and chr(byte).isalnum() else 32 for byte in range(256))
_PIECE = 1 << 20


class Words:
    def __init__(self, text: bytes) -> None:
        spaced = text.translate(_AS_WORDS)
        self.whole: set[bytes] = set()
        start = 0
        # In pieces, since a list of all the words of a huge file would take far more memory than the file.
        while start < len(spaced):
            end = spaced.find(b" ", start + _PIECE) + 1 or len(spaced)
            self.whole.update(spaced[start:end].split())
            start = end
        self.listed = b" %b " % b" ".join(self.whole)


class Sieve:
    def __init__(self, patterns: list[Pattern]) -> None:
        numbers: dict[tuple[str, ...], int] = {}
        self._patterns = [
            (pattern, [numbers.setdefault(tuple(choice), len(numbers)) for choice in pattern.keywords])
            for pattern in patterns
        ]
        self._choices = [_split(choice) for choice in numbers]
        for _, needed in self._patterns:
            needed.sort(key=lambda number: len(self._choices[number][1]))

    def candidates(self, words: Words) -> Iterator[Pattern]:
        known: dict[int, bool] = {}
        is_listed = words.listed.__contains__
        for pattern, needed in self._patterns:
            for number in needed:
                if number not in known:
                    whole, parts = self._choices[number]
                    known[number] = not whole.isdisjoint(words.whole) or any(map(is_listed, parts))
                if not known[number]:
                    break
            else:
                yield pattern


def _split(choice: tuple[str, ...]) -> tuple[frozenset[bytes], list[bytes]]:
    """Whole words, which a set finds at once, and parts of words."""
    whole = {spelling for spelling in choice if spelling[0] == spelling[-1] == " "}
    return frozenset(word.strip().encode() for word in whole), [part.encode() for part in choice if part not in whole]
