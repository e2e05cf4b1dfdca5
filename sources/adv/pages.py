"""The text that a PDF shows on each page, with its check boxes as characters.

IAPD draws each page as a window on one long sheet, so a page also holds much text that lies outside it. The check
boxes are small images.
"""

import re
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pypdfium2 as pdfium

from ...schemas.errors import UnreadableFileError
from .questions import EMPTY, TICKED

# Distances are in points.
LINE_SHIFT = 4
WORD_GAP = 2.5
CELL_GAP = 12
LARGEST_BOX = 24
DARK = 128

# PDFium puts one of these in place of a hyphen that ends a line.
_LINE_END_HYPHEN = re.compile("[\x02\ufffe]")


class Run(NamedTuple):
    """A stretch of text in one style, or a box."""

    text: str
    left: float
    right: float
    baseline: float


def page_texts(path: Path) -> Iterator[str]:
    """Pages are read as they are asked for. A line or a table's cell ends with a line feed."""
    boxes: dict[bytes, str] = {}
    try:
        with pdfium.PdfDocument(path) as document:
            for page in document:
                with closing(page):
                    text = _join(_runs(page, boxes))
                yield text
    except pdfium.PdfiumError as error:
        cause = "locked with a password" if "password" in str(error).lower() else "damaged or cut short"
        raise UnreadableFileError(f"the PDF is {cause}; download it again") from None


def _runs(page: pdfium.PdfPage, boxes: dict[bytes, str]) -> Iterator[Run]:
    """In the order of drawing, which keeps the lines of a cell together."""
    _, bottom, _, top = page.get_bbox()
    to_page = {0: pdfium.PdfMatrix()}
    for item in page.get_objects(textpage=page.get_textpage()):
        matrix = to_page[item.level]
        if isinstance(item, pdfium.PdfTextObj):
            origin = item.get_matrix()
            baseline = matrix.on_point(origin.e, origin.f)[1]
            if bottom <= baseline + 1 < top:
                left, _, right, _ = matrix.on_rect(*item.get_bounds())
                yield Run(_LINE_END_HYPHEN.sub("-", item.extract()), left, right, baseline)
        elif isinstance(item, pdfium.PdfImage):
            left, low, right, high = matrix.on_rect(*item.get_bounds())
            if bottom <= (low + high) / 2 < top and max(right - left, high - low) <= LARGEST_BOX:
                picture = bytes(item.get_data())
                if picture not in boxes:
                    boxes[picture] = _box(item)
                yield Run(f" {boxes[picture]} ", left, right, low)
        elif item.type == pdfium.raw.FPDF_PAGEOBJ_FORM:
            to_page[item.level + 1] = item.get_matrix().multiply(matrix)


def _box(image: pdfium.PdfImage) -> str:
    """A box or a radio button is ticked where there is ink in the middle of its outline."""
    pixels = image.get_bitmap(render=True).to_numpy()
    ink = (pixels[..., :3].mean(axis=2) < DARK) & (pixels[..., 3] > DARK)
    drawn = (pixels[..., :3].mean(axis=2) < 230) & (pixels[..., 3] > DARK)
    rows, columns = np.nonzero(drawn)
    if not rows.size:
        return ""
    outline = ink[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
    height, width = outline.shape
    middle = outline[height // 3 : height - height // 3, width // 3 : width - width // 3]
    return TICKED if middle.mean() > 0.2 else EMPTY


def _join(runs: Iterator[Run]) -> str:
    pieces: list[str] = []
    previous = None
    for run in runs:
        if previous:
            gap = run.left - previous.right
            if abs(run.baseline - previous.baseline) > LINE_SHIFT or gap > CELL_GAP:
                pieces.append("\n")
            elif gap > WORD_GAP:
                pieces.append(" ")
        pieces.append(run.text)
        previous = run
    lines = (" ".join(line.split()) for line in "".join(pieces).splitlines())
    return "".join(f"{line}\n" for line in lines if line)
