"""Makes any text safe to print on one line."""

# Unicode counts these as printable, but they show nothing.
_BLANK = frozenset(
    map(chr, (0x34F, 0x115F, 0x1160, 0x17B4, 0x17B5, 0x2800, 0x3164, 0xFFA0, *range(0x180B, 0x1810)))
).union(map(chr, range(0xFE00, 0xFE10)), map(chr, range(0xE0100, 0xE01F0)))


def printable(text: str) -> str:
    """Control and invisible characters are spelled out, as in `<U+200B>`. Tabs stay."""
    if text.isprintable() and (text.isascii() or _BLANK.isdisjoint(text)):
        return text
    return "".join(
        letter if letter == "\t" or (letter.isprintable() and letter not in _BLANK) else f"<U+{ord(letter):04X}>"
        for letter in text
    )
