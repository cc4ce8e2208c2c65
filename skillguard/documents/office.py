"""The text of the XML parts of Office and OpenDocument files."""

from skillguard.lazy import lazy_re
from skillguard.snapshot.archive import is_member

_TEXT_PART = lazy_re(
    r"!/(?:word/(?:document|comments|footnotes|endnotes|header\d*|footer\d*)|xl/(?:sharedStrings|comments\d*)"
    r"|xl/worksheets/[^/]+|ppt/(?:slides|notesSlides|comments)/[^/]+|content)\.xml\Z"
)
_PARAGRAPH_END = lazy_re(r"</(?:\w+:)?(?:p|h|si|c)>|<(?:\w+:)?br\b[^<>]*+>")
_TAG = lazy_re(r"<[^<>]*+>")


def is_text_part(path: str) -> bool:
    return is_member(path) and bool(_TEXT_PART.search(path))


def text_of(xml: str) -> str:
    """Editors split words across tags, so the tags must go before anything can match."""
    import html

    return html.unescape(_TAG.sub("", _PARAGRAPH_END.sub("\n\n", xml)))
