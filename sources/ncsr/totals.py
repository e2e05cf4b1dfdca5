"""Marks the standard lines of a statement, and checks that a balance sheet balances."""

import re
from collections.abc import Sequence
from decimal import Decimal

from ...schemas.rows import StatementItem
from .labels import Section, item_of, plain, rank_of
from .lines import Line

ROUNDING = 2
"""In printed units: three rounded totals can be this far apart."""
_TOTALS: dict[Section, StatementItem] = {
    "assets": "total_assets",
    "liabilities": "total_liabilities",
    "income": "total_income",
    "expenses": "total_expenses",
}
_CLASS = re.compile(r"\bclass\b|\b(?:investor|institutional|retail|advis[eo]r|service)\b", re.I)
_SENIOR = re.compile(r"preferred|non ?controlling|minority interest|\b(?:vmtp|vrdp|amtp|mfp|arps|aps|amps)\b")


def _mark_totals(lines: list[Line], sections: Sequence[Section]) -> None:
    for section in sections:
        item = _TOTALS[section]
        named = _candidates([line for line in lines if line.section != "gains"], item)
        if named:
            # A feeder totals its share of the master's income and expenses before its own.
            _most_telling(named)[0 if section in ("assets", "liabilities") else -1].item = item
        elif total := _unlabelled_total([line for line in lines if line.section == section]):
            total.item, total.label = item, item.replace("_", " ").capitalize()


def mark_balance_sheet(lines: list[Line]) -> None:
    _mark_totals(lines, ("assets", "liabilities"))
    candidates = _candidates(lines, "net_assets")
    sums = [line for line in lines if line.section == "capital" and plain(line.label) == "total"]
    balanced = [line for line in candidates + sums if _gap(lines, line) == 0]
    whole = [line for line in candidates if not _CLASS.search(f"{line.heading} {line.label}")]
    if chosen := balanced or [line for line in _most_telling(whole) if not _is_a_part(line, candidates)]:
        chosen[0].item = "net_assets"
    for line in lines:
        if line.item == "total_liabilities":
            line.value = abs(line.value)  # Some statements print it as a deduction.


def mark_operations(lines: list[Line]) -> None:
    _mark_totals(lines, ("income", "expenses"))
    if named := _candidates([line for line in lines if line.section != "gains"], "net_investment_income"):
        line = _most_telling(named)[-1]
        line.item = "net_investment_income"
        if re.fullmatch(r"net (?:investment|operating) loss|investment loss\W+net", line.label.strip(": "), re.I):
            line.value = -abs(line.value)
    totals = {line.item: line for line in lines}
    income, expenses, net = (totals.get(item) for item in ("total_income", "total_expenses", "net_investment_income"))
    if income and expenses and net and expenses.value < 0 and net.value < income.value:
        expenses.value = -expenses.value  # It is printed as a deduction.


def imbalance(lines: list[Line]) -> Decimal | None:
    """By how much assets less liabilities exceed net assets, in printed units. None where a total is not printed."""
    net_assets = next((line for line in lines if line.item == "net_assets"), None)
    return net_assets and _gap(lines, net_assets)


def _gap(lines: list[Line], net_assets: Line) -> Decimal | None:
    totals = {line.item: line.value for line in lines}
    if "total_assets" not in totals:
        return None
    owed = [line for line in lines if line.section == "liabilities"]
    liabilities = totals["total_liabilities"] if "total_liabilities" in totals else sum(_top_level(owed), Decimal(0))
    gap = totals["total_assets"] - abs(liabilities) - net_assets.value
    senior = [
        abs(line.value)
        for line in lines
        if line.section == "capital"
        and line.unit == "dollars"
        and _SENIOR.search(plain(f"{line.heading} {line.label}"))
    ]
    allowed = [Decimal(0), *(sum(senior[start:end]) for end in range(len(senior) + 1) for start in range(end))]
    return Decimal(0) if any(abs(gap - amount) <= ROUNDING for amount in allowed) else gap


def _candidates(lines: list[Line], item: StatementItem) -> list[Line]:
    """The lines whose label names the item, the most telling first."""
    named = [line for line in lines if item_of(line.label) == item and line.unit == "dollars"]
    return sorted(named, key=lambda line: rank_of(line.label) or 0)


def _is_a_part(line: Line, candidates: list[Line]) -> bool:
    """Where one wording has several figures they are share classes', but for one that adds the others up."""
    others = [one.value for one in candidates if rank_of(one.label) == rank_of(line.label) and one.value != line.value]
    return bool(others) and abs(sum(others) - line.value) > ROUNDING * len(others)


def _most_telling(candidates: list[Line]) -> list[Line]:
    return [line for line in candidates if rank_of(line.label) == rank_of(candidates[0].label)]


def _unlabelled_total(lines: list[Line]) -> Line | None:
    """A line with no label, or with `Total` alone, is certain where it adds up all that its section has."""
    if len(lines) > 1 and plain(lines[-1].label) in ("", "total") and len(_top_level(lines)) == 1:
        return lines[-1]
    return None


def _top_level(lines: list[Line]) -> list[Decimal]:
    """The amounts that remain when each subtotal stands for the lines that it adds up."""
    amounts: list[Decimal] = []
    for line in lines:
        if plain(line.label).endswith("at cost") and "invest" in plain(line.label):
            continue
        if not line.label or plain(line.label).startswith("total"):
            starts = [at for at in range(len(amounts)) if abs(sum(amounts[at:]) - line.value) <= ROUNDING]
            del amounts[starts[0] if starts else len(amounts) :]
        amounts.append(line.value)
    return amounts
