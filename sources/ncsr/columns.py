"""Reads a panel as columns: one for each fund, period or measure, with its heading and its printed lines."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from .dates import DATE
from .figures import Entry, Figure
from .labels import item_of, plain, section_of
from .layout import LOOSE, Cell, Row
from .panels import Panel

_UNFINISHED = re.compile(r"(?:\b(?:of|and|or|on|in|to|for|from|by|at|the|per|with|net|resulting)|[,&/-])$", re.I)
_ASIDE = re.compile(r"^[\d*†‡(]\S{0,2} |^see |accompanying notes|\.$|^\d+$", re.I)


class Printed(NamedTuple):
    """A line as one column has it. A heading has no figure, and an unlabelled total no label."""

    label: str
    figure: Figure | None = None


class Column(NamedTuple):
    heading: str
    shared_heading: str
    """What stands over several columns at once."""
    lines: list[Printed]


def read_columns(panel: Panel) -> list[Column]:
    entries = _without_operators(list(_unwrapped([*_lead_in(panel.head), *_without_cost(panel).body])))
    anchors = _anchors(panel, entries)
    count = len(anchors[0].figures)
    columns: list[list[Printed]] = [[] for _ in range(count)]
    for entry in entries:
        if not entry.figures:
            for lines in columns:
                lines.append(Printed(entry.label))
        elif count == 1:
            columns[0] += _inner_and_outer(entry)
        else:
            for index, figure in _placed(entry, anchors).items():
                columns[index].append(Printed(entry.label, figure))
    own, shared = _headings(panel, anchors)
    return [Column(" ".join(own[index]), " ".join(shared[index]), lines) for index, lines in enumerate(columns)]


def _lead_in(head: list[Entry]) -> list[Entry]:
    """The end of the head that is already the statement: its first section's heading and what follows that."""
    worded = [entry for entry in head if entry.words]
    starts = [index for index, entry in enumerate(worded) if section_of(entry.label)]
    if starts:
        return worded[starts[0] :]
    return [entry for entry in worded[-1:] if entry.label.endswith(":") or _is_unfinished(entry.label)]


def _unwrapped(entries: list[Entry]) -> Iterator[Entry]:
    """Joins the rows of a label that runs over several, and leaves out footnotes."""
    held: Entry | None = None
    for entry in entries:
        if held and not held.figures and _runs_on(held, entry):
            entry = entry._replace(words=held.words + entry.words)
        elif held and held.figures and _is_tail(held, entry):
            entry = held._replace(words=held.words + entry.words)
        elif held and _is_line(held):
            yield held
        held = entry
    if held and _is_line(held):
        yield held


def _is_line(entry: Entry) -> bool:
    return bool(entry.figures) or (0 < len(entry.label) < 200 and not _ASIDE.search(entry.label))


def _is_unfinished(label: str) -> bool:
    return label.count("(") > label.count(")") or bool(_UNFINISHED.search(label))


def _runs_on(first: Entry, second: Entry) -> bool:
    if not _is_line(first) or first.label.endswith(":") or section_of(first.label) in ("assets", "liabilities"):
        return False
    if second.label and item_of(second.label) and second.label[0].isupper():
        return False
    return _is_unfinished(first.label) or not re.match(r"[A-Z*†]|\(\w\)|\d ", second.label)


def _is_tail(first: Entry, second: Entry) -> bool:
    """In some fixed-width text the figure stands on a label's first row, and the rest hangs below."""
    if second.figures or not first.words or not second.words or second.words[0].end - second.words[0].start < 4:
        return False
    if second.label.endswith(":") or section_of(second.label) or second.words[0].start != first.words[0].start:
        return False
    is_fixed_width = second.words[0].end - second.words[0].start == len(second.label)
    return is_fixed_width and len(first.label) >= 40 and (second.label[0].islower() or len(second.label) < 18)


def _anchors(panel: Panel, entries: Sequence[Entry]) -> list[Entry]:
    """The lines that show where the columns are: totals, since each fund has them, or else the headings."""
    filled = [entry._replace(figures=_without_strays(entry.figures)) for entry in entries if entry.figures]
    totals = [entry for entry in filled if item_of(entry.label) not in (None, "net_assets")]
    grid, headings = max(panel.headers, key=lambda header: len(header[1]), default=(LOOSE, []))
    is_sequel = not totals and not any(section_of(entry.label) in ("assets", "income") for entry in entries)
    if is_sequel and len(headings) >= max(2, *(len(entry.figures) for entry in filled)):
        places = tuple(Figure(None, "", cell.start, cell.end) for cell in headings)
        full = [entry for entry in filled if len(entry.figures) == len(places)]
        return [*full, Entry(Row((), grid, panel.page), (), places)]
    counts = Counter(len(entry.figures) for entry in totals or [e for e in filled if item_of(e.label)] or filled)
    count = max(counts, key=lambda count: (counts[count], count))
    return [entry for entry in (*totals, *filled) if len(entry.figures) == count]


def _without_strays(figures: tuple[Figure, ...]) -> tuple[Figure, ...]:
    """A footnote's mark after a figure reads like a small loss."""
    return (figures[0], *(figure for figure in figures[1:] if not figure.may_be_footnote))


def _inner_and_outer(entry: Entry) -> list[Printed]:
    """Where one fund's line has two figures, the second closes a group."""
    inner, *outer = _without_strays(entry.figures)
    if len(outer) > 1:
        return []
    if outer and (plain(entry.label).startswith("total") or item_of(entry.label)):
        return [Printed(entry.label, outer[0])]
    return [Printed(entry.label, inner), *(Printed("", figure) for figure in outer)]


def _without_cost(panel: Panel) -> Panel:
    """A column of costs may stand beside that of the values."""
    costs = [(grid, cell) for grid, cells in panel.headers for cell in cells if plain(cell.text) == "cost"]
    if not costs:
        return panel
    body = [
        entry._replace(figures=entry.figures[1:])
        if len(entry.figures) > 1
        and any(grid == entry.row.grid and 0 in _overlapped(cell, entry) for grid, cell in costs)
        else entry
        for entry in panel.body
    ]
    return replace(panel, body=body)


def _without_operators(entries: list[Entry]) -> list[Entry]:
    """Some statements put a minus sign in a cell before the line to subtract, where it reads like a nil."""
    if not any(len(entry.figures) == 1 and item_of(entry.label) for entry in entries):
        return entries
    return [
        entry._replace(figures=entry.figures[1:])
        if len(entry.figures) == 2 and entry.figures[0].is_dash and not entry.figures[1].is_dash
        else entry
        for entry in entries
    ]


def _placed(entry: Entry, anchors: list[Entry]) -> dict[int, Figure]:
    """By their order where each column has a figure, and by their position where some are blank."""
    count = len(anchors[0].figures)
    if len(figures := _without_strays(entry.figures)) == count:
        return dict(enumerate(figures))
    anchor = next((anchor for anchor in anchors if anchor.row.grid == entry.row.grid), None)
    if anchor is None:
        return dict(enumerate(entry.figures)) if len(entry.figures) == count else {}
    placed: dict[int, Figure] = {}
    for figure in entry.figures:
        if len(under := _overlapped(figure, anchor)) == 1:
            placed.setdefault(under[0], figure)
    return placed


def _overlapped(span: Cell | Figure, anchor: Entry) -> list[int]:
    return [index for index, figure in enumerate(anchor.figures) if span.start < figure.end and figure.start < span.end]


def _headings(panel: Panel, anchors: list[Entry]) -> tuple[list[list[str]], list[list[str]]]:
    count = len(anchors[0].figures)
    own: list[list[str]] = [[] for _ in range(count)]
    shared: list[list[str]] = [[] for _ in range(count)]
    for grid, cells in panel.headers:
        anchor = next((anchor for anchor in anchors if anchor.row.grid == grid), None)
        if anchor and len(cells) < count:
            cells = [part for cell in cells for part in _parted(cell, anchor)]
        for position, cell in enumerate(cells):
            if len(cells) == count or count == 1:
                under = [min(position, count - 1)]
            else:
                under = (_overlapped(cell, anchor) or _nearest(cell, anchor)) if anchor else []
            for index in under:
                (own if len(under) == 1 else shared)[index].append(" ".join(cell.text.split()))
    return own, shared


def _parted(cell: Cell, anchor: Entry) -> list[Cell]:
    """Headings that fill their columns run together in fixed-width and placed text."""
    under = [anchor.figures[index] for index in _overlapped(cell, anchor)]
    if len(under) < 2 or not cell.is_measured or cell.start > under[0].start or DATE.search(cell.text):
        return [cell]
    spaces = [match.start() for match in re.finditer(" ", cell.text)] or [0]
    cuts = {min(spaces, key=lambda at: abs(cell.part(at, at).start - figure.end)) for figure in under[:-1]}
    return [cell.part(start, end) for start, end in pairwise([0, *sorted(cuts - {0}), len(cell.text)])]


def _nearest(cell: Cell, anchor: Entry) -> list[int]:
    """A heading that misses its figures starts to their left."""
    return [index for index, figure in enumerate(anchor.figures) if figure.end > cell.start][:1]
