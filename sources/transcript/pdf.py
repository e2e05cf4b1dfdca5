"""The lines of a PDF, without what is printed on every page."""

import re
from collections import Counter
from contextlib import closing

import pypdfium2 as pdfium

from ...schemas.errors import UnreadableFileError
from .lines import Line, text_lines

MARGIN = 5
"""Lines at the top and the foot of a page, where running heads are looked for."""
LEAST_PER_PAGE = 100
"""Characters. A scan has none, or only a stamp."""
_HYPHEN_AT_BREAK = "\ufffe"


def pdf_lines(data: bytes) -> list[Line]:
    try:
        with pdfium.PdfDocument(data) as document:
            pages = [_page_lines(document[number], number + 1) for number in range(len(document))]
    except pdfium.PdfiumError as error:
        cause = "locked with a password" if "password" in str(error).lower() else "damaged or cut short"
        raise UnreadableFileError(f"the PDF is {cause}; download it again") from None
    if sum(len(line.text) for page in pages for line in page) <= LEAST_PER_PAGE * len(pages):
        raise UnreadableFileError("the PDF is scanned: its pages are pictures. Run text recognition (OCR) on it first")
    seen = Counter(shape for page in pages for shape in {_shape(line) for line in page[:MARGIN] + page[-MARGIN:]})
    running = {shape for shape, count in seen.items() if count >= max(2, 0.7 * len(pages))}
    # The first page keeps the heads above its text, since they name the company and the date.
    heads = [line for line in pages[0][:MARGIN] if _shape(line) in running]
    return heads + [line for page in pages for line in _without(page, running)]


def _page_lines(page: pdfium.PdfPage, number: int) -> list[Line]:
    with closing(page), closing(page.get_textpage()) as text:
        words = text.get_text_range().replace(_HYPHEN_AT_BREAK, "-")
    return [line._replace(page=number) for line in text_lines(words) if line.text]


def _shape(line: Line) -> str:
    return re.sub(r"\d+", "0", line.text)


def _without(page: list[Line], running: set[str]) -> list[Line]:
    """Only from the edges inwards: a speaker's name may well stand near the top of most pages."""
    start, end = 0, len(page)
    while start < end and _shape(page[start]) in running:
        start += 1
    while start < end and _shape(page[end - 1]) in running:
        end -= 1
    return page[start:end]
