"""A document as it is printed: pages of rows, and rows of cells that know where they stand."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

LOOSE = 0
"""The grid of a paragraph, whose cell has no position."""
PAGE_ROWS = 250
"""A longer page is several whose ends are not marked."""
SHORT_ROW = 55
"""A row of no more characters was not wrapped."""

_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200c\u200d\u2060\ufeff\xad"))
_LEADER = re.compile(r"(?: ?[.…·\ufffd]){3,}|…+|[-=_─━═]{4,}")
_TEXT_CELL = re.compile(r"\S+(?: \S+)*")
_TEXT_TAG = re.compile(r"</?(?:table|caption|s|c|fn|r|pre)>", re.I)


class Cell(NamedTuple):
    text: str
    start: float
    end: float

    @property
    def is_measured(self) -> bool:
        """Whether its ends are those of its text, as in fixed-width or placed text, and not a table's columns."""
        return self.end - self.start >= len(self.text) > 3

    def part(self, start: int, end: int) -> "Cell":
        step = (self.end - self.start) / len(self.text)
        return Cell(self.text[start:end], self.start + start * step, self.start + end * step)


class Row(NamedTuple):
    cells: tuple[Cell, ...]
    grid: int
    """Positions compare only between rows of one grid: a table, a page of placed text or a fixed-width text."""
    page: int

    @property
    def text(self) -> str:
        return " ".join(" ".join(cell.text for cell in self.cells).split())


@dataclass
class Layout:
    """Collects the rows of a filing's documents."""

    rows: list[Row] = field(default_factory=list)
    page: int = 0
    grids: int = LOOSE

    def new_grid(self) -> int:
        self.grids += 1
        return self.grids

    def turn_page(self) -> None:
        if self.rows and self.rows[-1].page == self.page:
            self.page += 1

    def add(self, cells: tuple[Cell, ...], grid: int) -> None:
        if cells:
            self.rows.append(Row(cells, grid, self.page))

    def add_fixed_width(self, text: str) -> None:
        grid = self.new_grid()
        for line in text.replace("\f", "\n<PAGE>\n").splitlines():
            if line.lstrip()[:6].upper() == "<PAGE>":
                self.turn_page()
            else:
                self.add(tuple(_text_cells(line)), grid)


def tidy(text: str) -> str:
    """One line, with no dot leaders or rules."""
    if not text.isascii():
        text = text.translate(_INVISIBLE)
    return " ".join(_LEADER.sub(" ", " ".join(text.split())).split())


def prose(rows: Sequence[Row]) -> str:
    """The running text. A pilcrow ends each paragraph, and each row too short to have been wrapped."""
    texts = ((row.text, all(cell.is_measured for cell in row.cells)) for row in rows if len(row.cells) <= 3)
    return " ".join(text if is_measured and len(text) > SHORT_ROW else f"{text} ¶" for text, is_measured in texts)


def _text_cells(line: str) -> Iterator[Cell]:
    line = line.expandtabs().replace("\xa0", " ")
    for filler in (_TEXT_TAG, _LEADER):
        line = filler.sub(lambda match: " " * len(match[0]), line)
    return (Cell(match[0], match.start(), match.end()) for match in _TEXT_CELL.finditer(line))
