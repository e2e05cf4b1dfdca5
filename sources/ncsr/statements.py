"""Turns drafts into each fund's rows, and says so where a figure cannot be trusted."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from ...schemas.rows import FILER, Fund, Note, Statement, StatementLine
from .directory import Identity, key
from .drafts import Draft
from .labels import item_of
from .layout import Row
from .lines import Line, read_lines
from .scale import share_factor, stated_scale
from .totals import imbalance, mark_balance_sheet, mark_operations

TITLES: dict[Statement, str] = {
    "assets_and_liabilities": "statement of assets and liabilities",
    "operations": "statement of operations",
}


@dataclass
class Reading:
    """A draft with its lines read."""

    draft: Draft
    lines: list[Line]
    scale: int | None
    """None where the statement names no unit."""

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


def read_statements(rows: Sequence[Row], drafts: Sequence[Draft], owners: Sequence[Identity | None]) -> Statements:
    found = Statements()
    funds: dict[str, tuple[Identity, list[Reading]]] = {}
    for draft, owner in zip(drafts, owners, strict=True):
        if owner is None:
            found.doubt(FILER, f"A {TITLES[draft.statement]} was left out, since the report does not show whose it is.")
        else:
            funds.setdefault(owner.series_id or key(owner.name), (owner, []))[1].append(_read(rows, draft))
    for owner, readings in funds.values():
        found.funds.append(Fund(owner.subject, owner.name, owner.series_id))
        for statement in TITLES:
            _add(found, owner, statement, readings)
    return found


def _read(rows: Sequence[Row], draft: Draft) -> Reading:
    lines = read_lines(draft)
    (mark_operations if draft.statement == "operations" else mark_balance_sheet)(lines)
    return Reading(draft, lines, stated_scale(draft.heading) or stated_scale(" | ".join(_legends(rows, draft))))


def _legends(rows: Sequence[Row], draft: Draft) -> Iterator[str]:
    """Where a statement may name its unit: in its head, just above its title, or in a short line of its own."""
    panel = draft.panel
    yield draft.legend
    around = [*rows[max(panel.title.at - 2, 0) : panel.title.at + 3]]
    yield from (row.text for row in around if row.page == rows[panel.title.at].page and len(row.text) < 120)
    yield from (
        entry.label
        for entry in panel.body
        if "thousands" in entry.label.lower()
        and len(entry.label) < 90
        and "share" not in entry.label.lower().split("thousands")[0]
        and not entry.figures
    )
    yield from (line.label for line in draft.lines if (item_of(line.label) or ("",))[0].startswith("total"))


def _add(found: Statements, owner: Identity, statement: Statement, readings: list[Reading]) -> None:
    own = [reading for reading in readings if reading.draft.statement == statement]
    if not own:
        return
    reading = max(own, key=lambda reading: len(reading.totals))
    title = f"{TITLES[statement]} of {owner.name}"
    if any(reading.totals.get(item, value) != value for other in own for item, value in other.totals.items()):
        found.doubt(owner.subject, f"The {title} was left out, since the report has several that differ.")
        return
    factor = _share_factor(reading.lines)
    if reading.scale is None and (factor == 1000 or any(other.scale for other in readings)):
        found.doubt(owner.subject, f"The {title} was left out, since it does not say whether it is in thousands.")
        return
    scale = reading.scale or 1
    scales = {"dollars": scale, "per_share": 1, "shares": scale if factor == 1 else 1}
    found.lines += [
        StatementLine(
            subject=owner.subject,
            statement=statement,
            line=number,
            section=line.heading,
            label=line.label or "Subtotal",
            item=line.item,
            unit=line.unit,
            amount=line.value * scales[line.unit],
            scale=scales[line.unit],
        )
        for number, line in enumerate(reading.lines, 1)
    ]
    if gap := imbalance(reading.lines):
        found.doubt(
            owner.subject,
            f"In the {title}, assets less liabilities differ from net assets by ${abs(gap) * scale:,.0f}.",
        )


def _share_factor(lines: list[Line]) -> int | None:
    capital = [line for line in lines if line.section == "capital"]
    return share_factor(
        *([line.value for line in capital if line.unit == unit] for unit in ("dollars", "shares", "per_share"))
    )
