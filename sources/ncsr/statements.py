"""Turns drafts into each fund's rows, and says so where a figure cannot be trusted."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal

from ...schemas.rows import FILER, Fund, Note, Statement, StatementLine
from .counts import counts_in_labels
from .directory import Identity, key
from .drafts import Draft
from .layout import Row
from .lines import Line, read_lines
from .scale import printed_scale, share_factor
from .titles import Title
from .totals import imbalance, mark_balance_sheet, mark_operations

SAME_PERIOD_DAYS = 7
"""A statement may be dated on the last business day of its period."""
_TITLES: dict[Statement, str] = {
    "assets_and_liabilities": "statement of assets and liabilities",
    "operations": "statement of operations",
}


@dataclass
class _Reading:
    draft: Draft
    lines: list[Line]
    scale: int | None
    """None where the statement names no unit."""
    follows_scaled: bool
    """Whether it goes on from columns that are in thousands."""
    notes_at: int
    """The title of the notes that it stands in, or -1."""

    @property
    def totals(self) -> dict[str, Decimal]:
        return {line.item: line.value for line in self.lines if line.item}


@dataclass
class Statements:
    funds: list[Fund] = field(default_factory=list)
    lines: list[StatementLine] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)

    def doubt(self, subject: str, text: str) -> None:
        if (note := Note(subject, "statements", text)) not in self.notes:
            self.notes.append(note)


def read_statements(
    rows: Sequence[Row], titles: Sequence[Title], owned: Sequence[tuple[Draft, Identity | None]], period: date
) -> Statements:
    found = Statements()
    funds: dict[str, tuple[Identity, list[_Reading]]] = {}
    for (draft, owner), reading in zip(owned, _read(rows, titles, [draft for draft, _ in owned]), strict=True):
        if owner:
            funds.setdefault(owner.series_id or key(owner.name), (owner, []))[1].append(reading)
        else:
            found.doubt(FILER, f"A {_TITLES[draft.statement]} was left out: the report does not show whose it is.")
    for owner, readings in funds.values():
        found.funds.append(Fund(owner.subject, owner.name, owner.series_id))
        for statement, title in _TITLES.items():
            versions = _versions([reading for reading in readings if reading.draft.statement == statement], period)
            if not versions:
                continue
            if reason := _objection(versions, readings, period):
                found.doubt(owner.subject, f"The {title} of {owner.name} was left out: {reason}.")
                continue
            found.lines += _rows(owner, versions[0])
            if gap := imbalance(versions[0].lines):
                by = f"${abs(gap) * (versions[0].scale or 1):,.0f}"
                found.doubt(
                    owner.subject, f"In the {title} of {owner.name}, assets less liabilities miss net assets by {by}."
                )
    return found


def _read(rows: Sequence[Row], titles: Sequence[Title], drafts: Sequence[Draft]) -> Iterator[_Reading]:
    dividers = [title for title in titles if title.part in ("schedule", "notes")]
    previous: _Reading | None = None
    for draft in drafts:
        lines = read_lines(draft)
        (mark_operations if draft.statement == "operations" else mark_balance_sheet)(lines)
        goes_on = previous and previous.draft.statement == draft.statement and not previous.draft.is_alone
        is_continued = re.search(r"(?i)\bcon(?:t|cluded)", rows[draft.panel.title.at].text)
        follows_scaled = bool(previous and goes_on and is_continued and (previous.scale or previous.follows_scaled))
        divider = next((title for title in reversed(dividers) if title.at < draft.panel.start), None)
        notes_at = divider.at if divider and divider.part == "notes" else -1
        previous = _Reading(draft, lines, printed_scale(rows, draft), follows_scaled, notes_at)
        yield previous


def _versions(readings: list[_Reading], period: date) -> list[_Reading]:
    """A fund's statements of one kind, the fullest first. A subsidiary's in its notes, or an earlier one, yields."""
    readings = [reading for reading in readings if _is_for(reading.draft, period)] or readings
    readings = [reading for reading in readings if reading.notes_at < readings[0].draft.panel.start]
    return sorted(readings, key=lambda reading: -len(reading.totals))


def _is_for(draft: Draft, period: date) -> bool:
    return not draft.dates or any(abs((day - period).days) <= SAME_PERIOD_DAYS for day in draft.dates)


def _objection(versions: list[_Reading], funds_readings: list[_Reading], period: date) -> str | None:
    reading = versions[0]
    if reading.draft.is_unlabelled:
        return "its figures could not be lined up with the labels on the facing page"
    if any(reading.totals.get(item, value) != value for other in versions for item, value in other.totals.items()):
        return "the report has several under that name, and they differ"
    if not _is_for(reading.draft, period):
        return f"it is dated {max(reading.draft.dates)}, and the report {period}"
    may_be_scaled = reading.follows_scaled or any(other.scale for other in funds_readings)
    if reading.scale is None and (may_be_scaled or share_factor(reading.lines) == 1000):
        return "it does not say whether it is in dollars or in thousands"
    return None


def _rows(owner: Identity, reading: _Reading) -> Iterator[StatementLine]:
    dollars = reading.scale or 1
    # Share counts are whole, unless shares x price = net assets shows that they are in thousands too.
    scales = {"dollars": dollars, "per_share": 1, "shares": dollars if share_factor(reading.lines) == 1 else 1}
    lines = [(line, scales[line.unit]) for line in reading.lines]
    for at, count in reversed(list(counts_in_labels(reading.lines, dollars))):
        lines.insert(at + 1, (count, 1))
    for number, (line, scale) in enumerate(lines, 1):
        yield StatementLine(
            subject=owner.subject,
            statement=reading.draft.statement,
            line=number,
            section=line.heading,
            label=line.label or "Subtotal",
            item=line.item,
            unit=line.unit,
            amount=line.value * scale,
            scale=scale,
        )
