"""Cuts statements into panels: runs of lines on one page that share their column headings."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from ...schemas.rows import Statement
from .figures import Entry, read_entry
from .labels import item_of, section_of
from .layout import LOOSE, Cell, Row
from .titles import Title

_STATEMENTS: dict[str, Statement] = {
    "assets_and_liabilities": "assets_and_liabilities",
    "net_assets": "assets_and_liabilities",
    "operations": "operations",
}
_FURNITURE = re.compile(
    r"\bsee (?:accompanying )?notes|accompanying notes|annual (?:report|financial)|\bpage\b|^$"
    r"|financial statements|(?:fund|portfolio|etf|trust|inc\.)s?$",
    re.I,
)


@dataclass
class Panel:
    statement: Statement
    title: Title
    start: int
    """The index of its first row."""
    head: list[Entry] = field(default_factory=list)
    """All that comes before the first line with a figure."""
    headers: list[tuple[int, list[Cell]]] = field(default_factory=list)
    """The grid and the cells of each row of the head that stands over the figures."""
    body: list[Entry] = field(default_factory=list)


def find_panels(rows: Sequence[Row], titles: Sequence[Title]) -> Iterator[Panel]:
    for title, following in pairwise([*titles, Title("other", len(rows))]):
        if title.part in _STATEMENTS:
            yield from _cut(title, _entries(rows[title.at : following.at]))


def _entries(rows: Sequence[Row]) -> list[Entry]:
    entries = [read_entry(row) for row in rows]
    # A page number or a footnote's mark reads like a figure, but stands in a table that has no real one.
    real = {entry.row.grid for entry in entries for figure in entry.figures if re.search(r"[$,.]", figure.text)}
    return [
        entry
        if not entry.figures or (index and entry.row.grid in real and not _is_numbering(entry))
        else Entry(entry.row, entry.row.cells, ())
        for index, entry in enumerate(entries)
    ]


def _is_numbering(entry: Entry) -> bool:
    first = entry.figures[0]
    if not all(re.fullmatch(r"\(?\d{1,3}\)?|[-–—]+", figure.text) for figure in entry.figures):
        return False
    if len(entry.figures) > 1:
        return not entry.words and first.is_dash and entry.figures[-1].is_dash and len(entry.row.cells) == 1
    return bool(_FURNITURE.search(entry.label)) or first.start < entry.words[0].start


def _cut(title: Title, entries: list[Entry]) -> Iterator[Panel]:
    panel = Panel(_STATEMENTS[title.part], title, title.at)
    for index, (entry, below) in enumerate(zip(entries, _next_with_figures(entries), strict=True)):
        header = [] if entry.figures or not below else _header_cells(entry, below)
        if panel.body and (header or entry.row.page != panel.body[0].row.page or _starts_again(panel, entry)):
            yield panel
            carried = _trailing_words(panel.body, entry.row.page)
            panel = Panel(panel.statement, title, title.at + index - len(carried), carried)
        if header:
            panel.headers.append((entry.row.grid, header))
            entry = entry._replace(words=tuple(cell for cell in entry.words if cell not in header))
        (panel.body if panel.body or entry.figures else panel.head).append(entry)
    if panel.body:
        yield panel


def _next_with_figures(entries: list[Entry]) -> list[Entry | None]:
    """For each entry, the nearest one on its page that has figures."""
    found: list[Entry | None] = []
    nearest = None
    for entry in reversed(entries):
        nearest = entry if entry.figures else nearest
        found.append(nearest if nearest and nearest.row.page == entry.row.page else None)
    return found[::-1]


def _header_cells(entry: Entry, below: Entry) -> list[Cell]:
    if entry.row.grid == LOOSE:
        return []
    if entry.row.grid != below.row.grid:
        cells = [cell for cell in entry.words if cell.start > 0]
        return cells if len(cells) == len(below.figures) > 1 else []
    edge = below.figures[0].start
    if not below.words or below.words[0].start > edge:
        return [cell for cell in entry.words if len(cell.text) < 150] if len(below.figures) > 1 or edge < 3 else []
    left_of_figures = below.words[0].start
    return [
        cell
        for cell in entry.words
        if cell.start > left_of_figures
        and cell.start >= edge / 2 - 0.5
        and (cell.end > edge or cell.start >= below.words[-1].end)
    ]


def _starts_again(panel: Panel, entry: Entry) -> bool:
    """Another statement follows under the same title, or under one that was not recognised."""
    opens = not entry.figures and section_of(entry.label) in ("assets", "income")
    return opens and any((item_of(line.label) or ("",))[0].startswith("net") for line in panel.body if line.figures)


def _trailing_words(body: list[Entry], page: int) -> list[Entry]:
    carried: list[Entry] = []
    while not body[-1].figures and body[-1].row.page == page:
        carried.insert(0, body.pop())
    return carried
