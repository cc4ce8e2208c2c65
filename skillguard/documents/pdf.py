"""The text of a PDF."""

import io

from skillguard import limits
from skillguard.errors import Unreadable

_MOST_DRAWING_BYTES = 8 * limits.MIB


def text_of(content: bytes) -> str:
    """Empty if there is none to be had, as in a scanned page or a damaged file."""
    import logging

    import pypdf

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    pages = []
    drawing_bytes = 0
    try:
        reader = pypdf.PdfReader(io.BytesIO(content))
        if reader.is_encrypted and not reader.decrypt(""):
            raise Unreadable("it is encrypted")
        for number, page in enumerate(reader.pages):
            drawing = page.get_contents()
            drawing_bytes += len(drawing.get_data()) if drawing is not None else 0
            if number >= limits.PDF_PAGES or drawing_bytes > _MOST_DRAWING_BYTES:
                raise Unreadable("the PDF is too long")
            pages.append(page.extract_text())
    except Unreadable:
        raise
    except Exception as error:  # A damaged PDF can raise anything.
        if pages:
            raise Unreadable("a part of the PDF is damaged") from error
    return "\n\n".join(pages).strip()
