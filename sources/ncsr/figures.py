"""A row as a label and its figures."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from .layout import Cell, Row

_NUMBER = r"(?:\d{1,3}(?:,\d{3}){1,5}|(?!(?:19|20)\d\d(?![\d.]))(?!000)\d{1,15})(?:\.\d{1,6})?|\.\d{1,6}"
_MARKS = r"(?:\s?(?:[*†‡§^#~¹²³∆+]|\([a-zA-Z]{1,2}\)|\(\d\)(?!\s*\()|[a-z]\b))*"
_FIGURE = re.compile(
    rf"\s*(?P<lead>(?:US)?[$(\s]*(?:[-−–](?=[$\d]))?\$?)"
    rf"(?:(?P<number>{_NUMBER})(?![\d,])|(?P<nil>-0-|[-−–—―‒\x96\x97]+)|(?i:n/?a|unlimited|none|no par))"
    rf"(?P<tail>\s*%?\s*\)?%?){_MARKS}"
)
_OPENER = re.compile(r"(?:US)?[$(+=\s]+")
_CLOSER = re.compile(rf"[)%\s]*{_MARKS}")
_FOOTNOTE = re.compile(r"\(\d\)")
_RUN_IN = re.compile(r"((?:total|net) [a-z ]{5,30}?):? ((?:\$ ?)?\(?\d{1,3}(?:,\d{3})+[\d,$() ]*)", re.I)


class Figure(NamedTuple):
    value: Decimal | None
    """None for a word that holds a figure's place, such as `Unlimited`."""
    text: str
    start: float
    end: float

    @property
    def is_dash(self) -> bool:
        return self.value == 0 and "0" not in self.text

    @property
    def may_be_footnote(self) -> bool:
        return bool(_FOOTNOTE.fullmatch(self.text))


class Entry(NamedTuple):
    row: Row
    words: tuple[Cell, ...]
    figures: tuple[Figure, ...]

    @property
    def label(self) -> str:
        return " ".join(" ".join(cell.text for cell in self.words).split())


def read_entry(row: Row) -> Entry:
    words: list[Cell] = []
    figures: list[Figure] = []
    for cell in _joined(row.cells):
        if (found := _figures(cell)) is not None:
            figures += found
        elif len(row.cells) == 1 and (run_in := _RUN_IN.fullmatch(cell.text)):
            words.append(Cell(run_in[1], cell.start, cell.start + run_in.end(1)))
            figures += _figures(Cell(run_in[2], cell.start + run_in.start(2), cell.start + run_in.end(2))) or ()
        else:
            words.append(cell._replace(text=cell.text.removesuffix(" $")))
    return Entry(row, tuple(words), tuple(figures))


def _joined(cells: tuple[Cell, ...]) -> Iterator[Cell]:
    """Gives a currency sign, a parenthesis or a per cent sign in a cell of its own back to its number."""
    opener: Cell | None = None
    for index, cell in enumerate(cells):
        if _OPENER.fullmatch(cell.text):
            opener = cell._replace(text=cell.text.strip("+= "))
        elif not (index and _CLOSER.fullmatch(cell.text) and not _FOOTNOTE.fullmatch(cell.text)):
            text = opener.text + cell.text if opener else cell.text
            if index + 1 < len(cells) and cells[index + 1].text.startswith(("%", ")%")):
                text += "%"
            yield cell._replace(text=text)
            opener = None


def _figures(cell: Cell) -> list[Figure] | None:
    """None where the cell holds anything but figures. Percentages are passed over."""
    text = cell.text.rstrip("$ ")
    figures, position, step = [], 0, (cell.end - cell.start) / max(len(text), 1)
    while position < len(text):
        match = _FIGURE.match(text, position)
        if not match or (position and "\n" in text):
            return None
        position = match.end()
        value = Decimal(match["number"].replace(",", "")) if match["number"] else Decimal(0) if match["nil"] else None
        if value and re.search(r"[-−–(]", match["lead"]):
            value = -value
        if "%" not in match["tail"]:
            figures.append(
                Figure(value, match[0].strip(), cell.start + match.start() * step, cell.start + position * step)
            )
    return figures
