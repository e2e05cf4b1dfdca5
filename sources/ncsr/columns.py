"""Reads a panel as columns: one for each fund, period or measure, with its heading and its printed lines."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .figures import Entry, Figure
from .labels import item_of, section_of
from .layout import Cell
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
    entries = list(_unwrapped([*_lead_in(panel.head), *panel.body]))
    anchors = _anchors(entries)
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


def _anchors(entries: Sequence[Entry]) -> list[Entry]:
    """The lines that show where the columns are: totals, since each fund has them, or else the usual lines."""
    filled = [entry for entry in entries if entry.figures]
    totals = [entry for entry in filled if item_of(entry.label)] or filled
    totals = [entry._replace(figures=_without_strays(entry.figures)) for entry in totals]
    counts = Counter(len(entry.figures) for entry in totals)
    count = max(counts, key=lambda count: (counts[count], count))
    first = next(entry for entry in totals if len(entry.figures) == count)
    if count < 2 or any(item_of(entry.label) for entry in totals):
        first = max(
            (e for e in totals if (item_of(e.label) or ("",))[0].startswith("total")),
            key=lambda e: len(e.figures),
            default=first,
        )
    return [entry for entry in totals if len(entry.figures) == len(first.figures)]


def _without_strays(figures: tuple[Figure, ...]) -> tuple[Figure, ...]:
    """A footnote's mark after a figure reads like a small loss, and a minus sign before a lone one like a nil."""
    if len(figures) == 2 and figures[0].is_dash and figures[1].start - figures[0].end <= 0 and figures[1].value:
        return figures[1:]
    return (figures[0], *(figure for figure in figures[1:] if not figure.may_be_footnote))


def _inner_and_outer(entry: Entry) -> list[Printed]:
    """Where one fund's line has two figures, the second closes a group."""
    figures = _without_strays(entry.figures)
    if len(figures) > 2:
        return []
    if len(figures) == 2 and re.match(r"(?:total )?investments?\b|total ", entry.label, re.I):
        return [Printed(entry.label, figures[1])]
    return [Printed(entry.label, figures[0]), *(Printed("", figure) for figure in figures[1:])]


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
        for position, cell in enumerate(cells):
            if len(cells) == count or count == 1:
                under = [min(position, count - 1)]
            else:
                under = (_overlapped(cell, anchor) or _nearest(cell, anchor)) if anchor else []
            for index in under:
                (own if len(under) == 1 else shared)[index].append(" ".join(cell.text.split()))
    return own, shared


def _nearest(cell: Cell, anchor: Entry) -> list[int]:
    """A heading that misses its figures starts to their left."""
    return [index for index, figure in enumerate(anchor.figures) if figure.end > cell.start][:1]
