"""Cuts statements into panels: runs of lines on one page that share their column headings."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from ...schemas.rows import Statement
from .figures import Entry, read_entry, unstacked
from .labels import Section, item_of, plain, section_of
from .layout import LOOSE, Cell, Row
from .titles import Part, Title

_BY_TITLE: dict[Part, Statement] = {
    "assets_and_liabilities": "assets_and_liabilities",
    "net_assets": "assets_and_liabilities",
    "operations": "operations",
}
_BY_OPENING: dict[Section | None, Statement] = {"assets": "assets_and_liabilities", "income": "operations"}
_FOOTER = re.compile(
    r"\bsee (?:accompanying )?notes|accompanying notes|annual (?:report|financial)|\bpage\b|financial statements"
    r"|(?:Fund|Portfolio|ETF|Trust|Inc\.)s?$",
    re.I,
)


@dataclass
class Panel:
    statement: Statement
    title: Title
    start: int
    """The index of its first row."""
    inherited: str = ""
    """The head of the first panel under its title, which may give the date and the unit for all."""
    head: list[Entry] = field(default_factory=list)
    """All that comes before the first line with a figure, less the headers."""
    headers: list[tuple[int, list[Cell]]] = field(default_factory=list)
    """The grid and the cells of each row of the head that stands over the figures."""
    body: list[Entry] = field(default_factory=list)

    @property
    def page(self) -> int:
        return self.body[0].row.page

    @property
    def legend(self) -> str:
        return " | ".join([self.inherited, *(entry.label for entry in self.head)])


def find_panels(rows: Sequence[Row], titles: Sequence[Title]) -> Iterator[list[Panel]]:
    """Gives the panels of each run of statements that no other part of the report interrupts."""
    run: list[Panel] = []
    for title, following in pairwise([*titles, Title("other", len(rows))]):
        if title.part in _BY_TITLE:
            panels = _cut(title, list(_entries(rows, title.at, following.at)))
            run += _after_holdings(list(panels)) if title.part == "net_assets" else panels
        if run and following.part not in _BY_TITLE:
            yield run
            run = []


def _entries(rows: Sequence[Row], start: int, end: int) -> Iterator[tuple[int, Entry]]:
    """A page number, a footnote's mark or a number in a name reads like a figure, and is turned back into a word."""
    entries = [(at, read_entry(row)) for at in range(start, end) for row in unstacked(rows[at])]
    column_ends: dict[int, set[float]] = {}
    for _, entry in entries:
        if entry.has_amount:
            column_ends.setdefault(entry.row.grid, set()).update(figure.end for figure in entry.figures)
    has_begun = False
    for at, entry in entries:
        has_begun = has_begun or entry.has_amount or bool(section_of(entry.label))
        ends = column_ends.get(entry.row.grid)
        is_last = at + 1 < len(rows) and rows[at + 1].page != entry.row.page
        is_line = not entry.figures or (at > start and has_begun and ends and not _is_numbering(entry, ends, is_last))
        yield at, entry if is_line else Entry(entry.row, entry.row.cells, ())


def _is_numbering(entry: Entry, column_ends: set[float], is_last_on_page: bool) -> bool:
    first = entry.figures[0]
    if len(entry.figures) > 1 or not re.fullmatch(r"\(?\d{1,3}\)?|[-–—]+", first.text):
        return not entry.words and bool(re.fullmatch(r"[-–—] ?\d+ ?[-–—]|[-= ]{5,}", entry.row.text))
    if entry.words:
        return bool(_FOOTER.search(entry.label)) or first.start < entry.words[0].start
    return is_last_on_page or entry.row.grid == LOOSE or first.end not in column_ends


def _cut(title: Title, entries: list[tuple[int, Entry]]) -> Iterator[Panel]:
    panel = Panel(_BY_TITLE[title.part], title, title.at)
    for (at, entry), below in zip(entries, _next_with_figures([entry for _, entry in entries]), strict=True):
        header = [] if entry.figures or not below else _header_cells(entry, below)
        if panel.body and (header or entry.row.page != panel.page or _starts_again(panel, entry)):
            carried = _take_trailing_words(panel, entry.row.page)
            yield panel
            panel = Panel(panel.statement, title, at - len(carried), panel.inherited or panel.legend, carried)
        if header:
            panel.headers.append((entry.row.grid, header))
            entry = entry._replace(words=tuple(cell for cell in entry.words if cell not in header))
        if not panel.body and not entry.figures:
            # Two titles may stand together above their statements, so the first section says which this is.
            panel.statement = _BY_OPENING.get(section_of(entry.label), panel.statement)
        (panel.body if panel.body or entry.figures else panel.head).append(entry)
    if panel.body:
        yield panel


def _next_with_figures(entries: list[Entry]) -> list[Entry | None]:
    """For each entry, the nearest line with figures on its page. One with a label shows the margin better."""
    found: list[Entry | None] = []
    nearest = None
    for entry in reversed(entries):
        if nearest and nearest.row.page != entry.row.page:
            nearest = None
        if entry.figures and (entry.words or not nearest or not nearest.words or nearest.row.grid != entry.row.grid):
            nearest = entry
        found.append(nearest)
    return found[::-1]


def _header_cells(entry: Entry, below: Entry) -> list[Cell]:
    """The cells of a row that stand over the figures of the line below."""
    if entry.row.grid != below.row.grid or entry.row.grid == LOOSE:
        cells = [cell for cell in entry.words if cell.start > 0 or not below.words]
        return cells if len(cells) == len(below.figures) > 1 else []
    edge = below.figures[0].start
    if not below.words or below.words[0].start > edge:
        is_facing_page = len(below.figures) > 1 or edge < 3
        return [cell for cell in entry.words if is_facing_page and len(cell.text) < 150 and not section_of(cell.text)]
    margin = below.words[0].start
    clear_of_labels = max(margin + 1, (margin + edge) / 2 - 1)
    return [cell for cell in entry.words if cell.start >= clear_of_labels and cell.end > edge]


def _starts_again(panel: Panel, entry: Entry) -> bool:
    """Another statement follows under the same title, or under one that was not recognised."""
    if entry.figures or section_of(entry.label) not in _BY_OPENING:
        return False
    last = "net_assets" if panel.statement == "assets_and_liabilities" else "net_investment_income"
    is_complete = any(line.figures and item_of(line.label) == last for line in panel.body)
    return is_complete and not plain(entry.label).startswith("net")


def _take_trailing_words(panel: Panel, page: int) -> list[Entry]:
    carried: list[Entry] = []
    while not panel.body[-1].figures and panel.body[-1].row.page == page:
        carried.insert(0, panel.body.pop())
    return carried


def _after_holdings(panels: list[Panel]) -> list[Panel]:
    """A statement of net assets lists each holding first. Its lines begin with their total."""
    if panels and any(section_of(entry.label) == "assets" for entry in panels[0].head):
        return panels
    for index, panel in enumerate(panels):
        ends = [
            at
            for at, entry in enumerate(panel.body)
            if entry.figures and (item_of(entry.label) or plain(entry.label).startswith("total investments"))
        ]
        if ends:
            panel.inherited += "".join(f" | {cell.text}" for cell in _over_values(panels[0]))
            panel.headers = [(panel.body[0].row.grid, [cell]) for cell in _over_values(panel)]
            panel.body = panel.body[ends[0] :]
            return panels[index:]
    return []


def _over_values(panel: Panel) -> list[Cell]:
    """The heading of the holdings' values, which may give a unit that their quantities do not have."""
    value = panel.body[0].figures[-1]
    return [cell for _, cells in panel.headers for cell in cells if cell.start < value.end and value.start < cell.end]
