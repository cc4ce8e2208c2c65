"""The text of a PDF."""

import io

from skillguard import limits
from skillguard.errors import Unreadable

_MOST_DRAWING_BYTES = 8 * limits.MIB


class _OutOfBudget(BaseException):
    """Not an Exception, since pypdf swallows those when it reads a form."""


def text_of(content: bytes) -> str:
    """Empty if there is none to be had, as in a scanned page or a damaged file."""
    import logging

    import pypdf

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    pages = []
    drawing_bytes = 0
    # Compression, and forms that draw other forms, let a small file ask for any amount of work.
    most_bytes = min(_MOST_DRAWING_BYTES, limits.MIB + limits.ARCHIVE_EXPANSION * len(content))
    operations_left = most_bytes // 8

    def count(operator: bytes, *_: object) -> None:
        nonlocal operations_left
        operations_left -= 20 if operator == b"Do" else 1
        if operations_left < 0:
            raise _OutOfBudget

    try:
        reader = pypdf.PdfReader(io.BytesIO(content))
        if reader.is_encrypted and not reader.decrypt(""):
            raise Unreadable("it is encrypted")
        for number, page in enumerate(reader.pages):
            drawing = page.get_contents()
            drawing_bytes += len(drawing.get_data()) if drawing is not None else 0
            if number >= limits.PDF_PAGES or drawing_bytes > most_bytes:
                raise _OutOfBudget
            pages.append(page.extract_text(visitor_operand_before=count))
    except (_OutOfBudget, pypdf.errors.LimitReachedError, MemoryError) as error:
        raise Unreadable("the PDF is too long") from error
    except Unreadable:
        raise
    except Exception as error:  # A damaged PDF can raise anything.
        if pages:
            raise Unreadable("a part of the PDF is damaged") from error
    return "\n\n".join(pages).strip()
