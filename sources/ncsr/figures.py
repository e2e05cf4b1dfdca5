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
_RUN_IN = re.compile(
    r"((?:total|net) [a-z ]{5,30}?|.*[a-z].*(?:\)|\.\.)):? ((?:\$ ?)?\(?\d{1,3}(?:,\d{3})+[\d,$() ]*)", re.I
)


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

    @property
    def has_amount(self) -> bool:
        """Whether a figure of it could not be a page number or a footnote's mark."""
        return any(re.search(r"[$,.]", figure.text) for figure in self.figures)


def read_entry(row: Row) -> Entry:
    words: list[Cell] = []
    figures: list[Figure] = []
    has_rate = False
    for cell in _joined(row.cells):
        if (found := _figures(cell)) is not None:
            figures += found
            has_rate = has_rate or not found
        elif (len(row.cells) == 1 or cell.is_measured) and (run_in := _RUN_IN.fullmatch(cell.text[:300])):
            words.append(cell.part(*run_in.span(1)))
            figures += _figures(cell.part(*run_in.span(2))) or ()
        else:
            words.append(cell._replace(text=cell.text.removesuffix(" $")))
    # A line that gives only a rate, such as a sales charge, is no heading.
    return Entry(row, () if has_rate and not figures else tuple(words), tuple(figures))


def unstacked(row: Row) -> Iterator[Row]:
    """A table's row may hold several lines: a heading above its first label, or labels and figures in stacks."""
    stacks = [cell.text.split("\n") for cell in row.cells if not _OPENER.fullmatch(cell.text)]
    if len(stacks) < 2 or len(stacks[0]) < 2:
        yield row
    elif all(len(stack) == len(stacks[0]) and _FIGURE.fullmatch(stack[0]) for stack in stacks[1:]):
        cells = [cell for cell in row.cells if not _OPENER.fullmatch(cell.text)]
        for texts in zip(*stacks, strict=True):
            yield row._replace(cells=tuple(cell._replace(text=text) for cell, text in zip(cells, texts, strict=True)))
    elif stacks[0][0].endswith(":") or stacks[0][0].lower() in ("assets", "liabilities", "expenses"):
        heading, _, label = row.cells[0].text.partition("\n")
        yield row._replace(cells=(row.cells[0]._replace(text=heading),))
        yield row._replace(cells=(row.cells[0]._replace(text=label), *row.cells[1:]))
    else:
        yield row


def _joined(cells: tuple[Cell, ...]) -> Iterator[Cell]:
    """Gives a currency sign, a parenthesis or a per cent sign in a cell of its own back to its number."""
    opener: Cell | None = None
    for index, cell in enumerate(cells):
        if _OPENER.fullmatch(cell.text):
            opener = cell._replace(text=(opener.text if opener else "") + cell.text.strip("+= "))
        elif not (index and _CLOSER.fullmatch(cell.text) and not _FOOTNOTE.fullmatch(cell.text)):
            text = opener.text + cell.text if opener else cell.text
            if index + 1 < len(cells) and cells[index + 1].text.startswith(("%", ")%")):
                text += "%"
            yield Cell(text, opener.start if opener else cell.start, cell.end)
            opener = None


def _figures(cell: Cell) -> list[Figure] | None:
    """None where the cell holds anything but figures. Percentages are passed over."""
    text = cell.text.rstrip("$ ")
    figures, position = [], 0
    while position < len(text):
        match = _FIGURE.match(text, position)
        is_run_together = position and not re.search(r"[ $]", text[position - 1 : position + 1])
        ends_an_aside = match and ")" in match["tail"] and "(" not in match["lead"] and "%" not in match["tail"]
        if not match or ends_an_aside or is_run_together or (position and "\n" in text):
            return None
        position = match.end()
        value = Decimal(match["number"].replace(",", "")) if match["number"] else Decimal(0) if match["nil"] else None
        if value and re.search(r"[-−–(]", match["lead"]):
            value = -value
        if "%" not in match["tail"]:
            _, start, end = cell.part(*match.span())
            figures.append(Figure(value, match[0].strip(), start, end))
    return figures
