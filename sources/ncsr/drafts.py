"""Joins the columns of successive panels into whole statements, one for each fund."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date

from ...schemas.names import name_key
from ...schemas.rows import Statement
from .columns import Column, Printed, read_columns
from .dates import dates_in
from .labels import item_of, plain, section_of
from .naming import column_name
from .panels import Panel

_MEASURE = re.compile(r"net assets?\b|shares\b|nav\b|(?:maximum )?offering|outstanding|redemption")


@dataclass
class Draft:
    """One fund's statement as printed, before it is known whose it is."""

    panel: Panel
    """Where it begins."""
    heading: str
    """Its column's."""
    legend: str
    """The rest of the head of its first panel."""
    is_alone: bool
    """Whether no other fund stands beside it."""
    lines: list[Printed] = field(default_factory=list)

    @property
    def statement(self) -> Statement:
        return self.panel.statement

    @property
    def day(self) -> date | None:
        return max(dates_in(self.heading) or dates_in(self.legend), default=None)


def read_drafts(panels: Iterable[Panel]) -> list[Draft]:
    drafts: list[Draft] = []
    beside: list[Draft] = []
    labelled: list[Column] = []
    for panel in panels:
        columns = read_columns(_without_holdings(panel))
        if beside and beside[0].statement != panel.statement:
            beside, labelled = [], []
        if all(_MEASURE.match(plain(column.heading)) for column in columns) and len(beside) == 1:
            beside[0].lines += [line for column in columns for line in (Printed(column.heading), *_filled(column))]
            continue
        legend = " ".join(entry.label for entry in panel.head)
        if any(line.label for line in _filled(columns[0])):
            labelled = columns
        elif labelled and beside:
            columns = [_with_labels(column, labelled) for column in columns]
            legend = f"{beside[0].legend} {legend}"
        elif not beside:
            continue
        if not any(column.heading for column in columns) and len(columns) == len(beside) > 1:
            earlier: list[Draft | None] = list(beside)
        else:
            earlier = [_latest(drafts, panel, column, beside, len(columns)) for column in columns]
        beside = []
        for column, draft in zip(columns, earlier, strict=True):
            if draft is None or not _continues(draft, column):
                draft = Draft(panel, column.heading, f"{legend} {column.shared_heading}", len(columns) == 1)
                drafts.append(draft)
            draft.lines += column.lines
            beside.append(draft)
    return _current_period([draft for draft in drafts if _is_statement(draft)])


def _filled(column: Column) -> list[Printed]:
    return [line for line in column.lines if line.figure]


def _without_holdings(panel: Panel) -> Panel:
    """A statement of net assets lists each holding first, with its quantity in another column."""
    if panel.title.part == "net_assets" and not any(section_of(entry.label) == "assets" for entry in panel.head):
        totals = [index for index, entry in enumerate(panel.body) if entry.figures and _ends_holdings(entry.label)]
        if totals:
            panel.body = panel.body[totals[0] :]
    return panel


def _ends_holdings(label: str) -> bool:
    return plain(label).startswith(("total investments", "other assets")) or bool(item_of(label))


def _with_labels(column: Column, left_page: list[Column]) -> Column:
    """A right-hand page may print only figures, level with the labels on the page that it faces."""
    figures = [line.figure for line in _filled(column)]
    model = max(left_page, key=lambda column: len(_filled(column)))
    if len(figures) != len(_filled(model)):
        return column._replace(lines=[])
    remaining = iter(figures)
    return column._replace(lines=[line._replace(figure=line.figure and next(remaining)) for line in model.lines])


def _latest(drafts: list[Draft], panel: Panel, column: Column, beside: list[Draft], count: int) -> Draft | None:
    name = name_key(column_name(column.heading))
    if count == len(beside) == 1 and not (name and column_name(beside[0].heading)):
        return beside[0]
    for draft in reversed(drafts):
        if draft.statement != panel.statement:
            break
        if (
            name_key(column_name(draft.heading)) == name
            and (count == 1) == draft.is_alone
            or (name and name_key(column_name(draft.heading)) == name)
        ):
            if _years(draft.heading) == _years(column.heading) or not _years(column.heading):
                return draft
    return None


def _continues(draft: Draft, column: Column) -> bool:
    first = next(iter(column.lines), Printed(""))
    if not first.figure and section_of(first.label) in ("assets", "income") and "continued" not in first.label.lower():
        return False
    return not (_items(draft.lines) & _items(column.lines)) - {"net_assets", "net_investment_income"}


def _items(lines: list[Printed]) -> set[str]:
    return {item[0] for line in lines if line.figure and (item := item_of(line.label))}


def _is_statement(draft: Draft) -> bool:
    """A table of contents, or a table in the notes, may stand under a statement's title too."""
    items = _items(draft.lines)
    sections = {section_of(line.label) for line in draft.lines}
    if draft.statement == "operations":
        return "net_investment_income" in items and ("total_expenses" in items or "expenses" in sections)
    if draft.panel.title.part == "net_assets":
        return "net_assets" in items
    has_liabilities = "total_liabilities" in items or "liabilities" in sections
    has_assets = "total_assets" in items or "assets" in sections
    return has_assets and ("net_assets" in items or (has_liabilities and "capital" in sections))


def _years(heading: str) -> list[int]:
    name = column_name(heading)
    years = [day.year for day in dates_in(heading)] or [int(year) for year in re.findall(r"\b20\d\d\b", heading)]
    return [year for year in years if dates_in(heading) or str(year) not in name]


def _current_period(drafts: list[Draft]) -> list[Draft]:
    """Of columns that differ only in their dates, the latest is the one reported on."""
    groups: dict[tuple[int, str], list[Draft]] = {}
    for index, draft in enumerate(drafts):
        key = (draft.panel.start, column_name(draft.heading)) if _years(draft.heading) else (-1, str(index))
        groups.setdefault(key, []).append(draft)
    current = []
    for group in groups.values():
        when = [(max(_years(draft.heading), default=0), draft.day or date.min) for draft in group]
        latest = [draft for draft, day in zip(group, when, strict=True) if day == max(when)]
        if len(latest) == 1 < len(group) and not column_name(latest[0].heading):
            latest[0].is_alone = True
        current += latest
    return current
