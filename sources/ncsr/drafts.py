"""Joins the columns of successive panels into whole statements, one for each fund."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from itertools import groupby

from ...schemas.names import name_key
from ...schemas.rows import Statement
from .columns import Column, Printed, read_columns
from .dates import dates_in
from .facing import with_facing_labels
from .labels import item_of, plain, section_of
from .naming import column_name, is_name
from .panels import Panel

_CLASS_DETAIL = re.compile(
    r"net assets?\b|(?:\w+ )?shares\b|nav\b|(?:maximum )?offering|outstanding|redemption|(?:\w+ )?class\b"
)
_SUM = re.compile(r"(?:(?:combined|total|consolidating|eliminations?|all|funds|portfolios) ?)+")
_ONCE = frozenset({"total_assets", "total_liabilities", "total_income", "total_expenses"})


@dataclass
class Draft:
    """One fund's statement as printed, before it is known whose it is."""

    panel: Panel
    """Where it begins."""
    heading: str
    """Its column's."""
    legend: str
    """The rest of what stands above its first line."""
    is_alone: bool
    """Whether no other fund stands beside it."""
    lines: list[Printed] = field(default_factory=list)

    @property
    def statement(self) -> Statement:
        return self.panel.statement

    @property
    def dates(self) -> list[date]:
        return dates_in(f"{self.heading} | {self.legend}")

    @property
    def is_unlabelled(self) -> bool:
        return not any(line.label for line in self.lines if line.figure)


def read_drafts(runs: Iterable[list[Panel]]) -> list[Draft]:
    drafts: list[Draft] = []
    for run in runs:
        for _, panels in groupby(run, key=lambda panel: panel.statement):
            joined = _join(with_facing_labels(panels))
            if any(map(_is_statement, joined)):
                drafts += [draft for draft in joined if _is_statement(draft) or (draft.is_unlabelled and draft.heading)]
    return [draft for draft in drafts if not _SUM.fullmatch(plain(draft.heading)) or draft.is_alone]


def _join(panels: Iterable[Panel]) -> list[Draft]:
    drafts: list[Draft] = []
    beside: list[Draft] = []
    for panel in panels:
        columns = _current_period(read_columns(panel))
        if len(beside) == 1 and all(map(_is_class_detail, columns)):
            for column in columns:
                beside[0].lines += [Printed(column.heading), *(line for line in column.lines if line.figure)]
            continue
        earlier, beside = _earlier(columns, beside, drafts), []
        for column, draft in zip(columns, earlier, strict=True):
            if draft is None or not _continues(draft, column):
                draft = Draft(panel, column.heading, f"{panel.legend} | {column.shared_heading}", len(columns) == 1)
                drafts.append(draft)
            draft.lines += column.lines
            beside.append(draft)
    return drafts


def _current_period(columns: list[Column]) -> list[Column]:
    """Of columns that differ only in their dates, the latest is the one reported on."""

    def owner(column: Column) -> tuple[str, str]:
        return column_name(column.heading), column_name(column.shared_heading)

    def when(column: Column) -> date:
        years = [date(int(year), 1, 1) for year in re.findall(r"\b20\d\d\b", column.heading)]
        return max(dates_in(column.heading) or years, default=date.min)

    current = [one for one in columns if not any(owner(one) == owner(c) and when(c) > when(one) for c in columns)]
    if len(current) == len(columns):
        return columns
    return [one if owner(one)[0] else one._replace(heading=f"{one.shared_heading} {one.heading}") for one in current]


def _is_class_detail(column: Column) -> bool:
    """A table of one fund's share classes has measures or classes in its columns."""
    return bool(_CLASS_DETAIL.match(plain(column.heading))) and not _items(column.lines) & _ONCE


def _earlier(columns: list[Column], beside: list[Draft], drafts: list[Draft]) -> list[Draft | None]:
    """The draft that each column may continue: the latest of its name, or the one in its place if it has none."""
    names = [column_name(column.heading) for column in columns]
    by_name = {name_key(column_name(draft.heading)): draft for draft in drafts}
    found = [by_name.get(name_key(name)) if name else None for name in names]
    is_one_fund = len(beside) == 1 and not (column_name(beside[0].heading) and is_name(names[0]))
    if len(columns) == len(beside) and not any(found) and (is_one_fund or not any(names)):
        return list(beside)
    return found


def _continues(draft: Draft, column: Column) -> bool:
    first = column.lines[0] if column.lines else Printed("")
    opens = not first.figure and section_of(first.label) in ("assets", "income")
    if opens and not re.search(r"cont(?:inued|['’]d)", first.label, re.I):
        return False
    has_begun = _items(draft.lines) or any(section_of(line.label) for line in draft.lines)
    return bool(has_begun) and not _items(draft.lines) & _items(column.lines) & _ONCE


def _items(lines: list[Printed]) -> set[str]:
    return {item for line in lines if line.figure and (item := item_of(line.label))}


def _is_statement(draft: Draft) -> bool:
    """A table of contents, or a table in the notes, may stand under a statement's title too."""
    items = _items(draft.lines)
    sections = {section_of(line.label) for line in draft.lines}
    if draft.statement == "operations":
        return "net_investment_income" in items and ("total_expenses" in items or "expenses" in sections)
    if re.match(r"(?i).*\blevel \d", draft.heading):
        return False
    if "net_assets" in items:
        return "total_assets" in items or "assets" in sections or draft.panel.title.part == "net_assets"
    return "total_assets" in items and "capital" in sections
