"""A report's rows as paragraphs and headings. Tables are left out."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from .layout import Cell, Row

LONGEST_HEADING = 160
FULL_LINE = 0.72
"""A wrapped line is at least this share of the one before it."""
SHORTEST_LINE = 35

_MARKER = re.compile(r"\W{0,3}(?:\w|\d\d|[ivx]{2,4}|\w\W+\w)?\W{0,2}")
_FIGURE = re.compile(r"[$(+-]*\d[\d,.]*[)%]*")
_LOWER_WORD = re.compile(r"(?<!\S)[a-z]{2,}")
_DIGIT = re.compile(r"\d")


class Paragraph(NamedTuple):
    text: str
    at: int
    """The index of its first row."""
    page: int
    is_prose: bool
    """If not, it is a short line that stands alone: a heading, a running header or a label."""


def read_paragraphs(rows: Sequence[Row], titled: set[int]) -> Iterator[Paragraph]:
    """`titled` are the rows at which a new part of the report begins."""
    for text, at in _blocks(rows, titled):
        is_short = len(text) <= LONGEST_HEADING
        if _reads_as_prose(text) and not (is_short and text.endswith("?")):
            yield Paragraph(text, at, rows[at].page, True)
        elif is_short or (text.endswith("?") and len(text) < 2 * LONGEST_HEADING):
            yield Paragraph(text, at, rows[at].page, False)


def _blocks(rows: Sequence[Row], titled: set[int]) -> Iterator[tuple[str, int]]:
    """Lines that were wrapped to a fixed width are joined again."""
    lines: list[str] = []
    for at, row in enumerate(rows):
        cells = _without_figures(row)
        line = cells[0].text if len(cells) == 1 and cells[0].is_measured else ""
        is_apart = not line or at in titled or at - 1 in titled or row.page != rows[at - 1].page
        if lines and (is_apart or not _runs_on(lines, line)):
            yield _joined(lines), at - len(lines)
            lines = []
        if line:
            lines.append(line)
        elif not any(cell.is_measured for cell in cells):
            yield from (
                (text, at)
                for cell in cells
                for text in cell.text.split("\n")
                if len(cells) < 3 or len(text) > LONGEST_HEADING
            )
    if lines:
        yield _joined(lines), len(rows) - len(lines)


def _without_figures(row: Row) -> Sequence[Cell]:
    """None of a row of figures. A bullet, a footnote's mark or a page number beside the text is dropped."""
    if len(row.cells) == 1:
        return row.cells
    cells = [cell for cell in row.cells if len(cell.text) > 6 or not _MARKER.fullmatch(cell.text)]
    figures = [cell for cell in row.cells[1:] if _FIGURE.fullmatch(cell.text) and not cell.text.isdigit()]
    if figures or len(row.cells) - len(cells) > 2 or any(_FIGURE.fullmatch(cell.text) for cell in cells):
        return ()
    # Typed text may have two spaces after a stop, or be spread to the margin.
    is_one_line = len(cells) > 1 and cells[0].is_measured and all(b.start - a.end <= 3 for a, b in pairwise(row.cells))
    return [Cell(row.text, 0, len(row.text))] if is_one_line else cells


def _runs_on(lines: Sequence[str], line: str) -> bool:
    last = lines[-1]
    if len(last) < SHORTEST_LINE or len(last) < FULL_LINE * max(len(line), *map(len, lines[-2:])):
        return line[:1].islower()
    return len(lines) > 1 or line[:1].islower() or len(_LOWER_WORD.findall(last)) > 2


def _joined(lines: Sequence[str]) -> str:
    return "".join(line if re.search(r"[a-z]-$", line[-2:]) else f"{line} " for line in lines).rstrip()


def _reads_as_prose(text: str) -> bool:
    words = text.count(" ") + 1
    if words < 5 or len(_LOWER_WORD.findall(text)) < 0.4 * words or len(_DIGIT.findall(text)) > 0.15 * len(text):
        return False
    is_sentence = text.rstrip('”")').endswith((".", ":", ";", ",")) or text[0].islower() or ". " in text[40:]
    return len(text) > LONGEST_HEADING or is_sentence
