"""Pages set in two halves, with one statement on the left and another, or its second part, on the right."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from .figures import Entry, read_entry
from .layout import LOOSE, PAGE_ROWS, Row
from .titles import Title

TWO_SIDED_ROWS = 3
"""How many rows must have a line on each side."""


def in_reading_order(rows: Sequence[Row], titles: Sequence[Title]) -> list[Row]:
    """Puts the left half of each such page before its right half."""
    pages = {rows[title.at].page for title in titles if title.part in ("assets_and_liabilities", "operations")}
    ordered: list[Row] = []
    for (page, grid), run in groupby(rows, key=lambda row: (row.page, row.grid)):
        block = list(run)
        ordered += _left_then_right(block) if page in pages and grid != LOOSE else block
    return ordered


def _left_then_right(rows: list[Row]) -> Iterator[Row]:
    entries = [read_entry(row) for row in rows] if len(rows) <= PAGE_ROWS else []
    edges = [edge for entry in entries if (edge := _edge_of_left_half(entry))]
    if len(edges) < TWO_SIDED_ROWS:
        yield from rows
        return
    gutter = max(edges)
    footer = 1 + max((at for at, entry in enumerate(entries) if entry.has_amount), default=len(rows))
    halves = [([c for c in row.cells if c.start < gutter], [c for c in row.cells if c.start >= gutter]) for row in rows]
    for side in (0, 1):
        for row, half in zip(rows[:footer], halves, strict=False):
            if half[side]:
                yield row._replace(cells=tuple(half[side]))
    yield from rows[footer:]


def _edge_of_left_half(entry: Entry) -> float | None:
    """Where a row reads label, figure, label, figure, the end of the figure before the second label."""
    labels = [cell for cell in entry.words if sum(map(str.isalpha, cell.text)) > 3]
    if len(labels) < 2 or len(entry.figures) < 2:
        return None
    first, last = entry.figures[0], entry.figures[-1]
    second = next((cell for cell in labels if first.end <= cell.start < last.start), None)
    if second is None or labels[0].start > first.start:
        return None
    return max(figure.end for figure in entry.figures if figure.end <= second.start)
