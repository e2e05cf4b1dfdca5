"""Gives each printed line its section and its unit."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from ...schemas.rows import StatementItem
from .drafts import Draft
from .figures import Figure
from .labels import Section, is_result_of_operations, item_of, plain, section_of

Unit = Literal["dollars", "shares", "per_share"]

_PRICE = re.compile(r"per (?:\w+ ){0,2}(?:share|unit)|net asset values?|\bprice\b|\bnav\b|par value")
_COUNT = re.compile(r"\b(?:shares|units)\b.*\b(?:outstanding|authorized|issued|interest)|(?:outstanding|authorized|of) "
                    r"(?:\w+ ){0,2}(?:shares|units)|^(?:shares|units)$")  # fmt: skip
_WORTH = re.compile(
    r"^(?:total )?net assets|^applicable|paid in|^par value|at par|cost|liquidation"
    r"|^(?:common|capital) stock(?!.* shares outstanding$)"
)
_MEMORANDUM = re.compile(r"\b(?:cost|on loan|loaned|proceeds|premiums?)\b")
_MARK = re.compile(r"^[*†‡]+ ?|(?<=[a-z]{3})\d(?:,\d)*$|(?: ?(?:[*†‡∆^]|\([a-z\d]\)))+$")
_FOLLOWS: dict[StatementItem | None, Section] = {"total_assets": "liabilities", "total_liabilities": "capital"}
_NAMES: dict[Section, str] = {
    "assets": "Assets", "liabilities": "Liabilities", "capital": "Net assets",
    "income": "Investment income", "expenses": "Expenses", "gains": "Gains and losses",
}  # fmt: skip


@dataclass
class Line:
    section: Section
    heading: str
    label: str
    unit: Unit
    value: Decimal
    """As printed."""
    item: StatementItem | None = None


def read_lines(draft: Draft) -> list[Line]:
    return list(_operations(draft) if draft.statement == "operations" else _balance_sheet(draft))


def _balance_sheet(draft: Draft) -> Iterator[Line]:
    section: Section = "assets"
    heading = ""
    for label, figure in draft.lines:
        label = _MARK.sub("", label)
        if figure is None:
            named = section_of(label)
            section = named if named in ("assets", "liabilities", "capital") else section
            heading = label.rstrip(": ") if section == "capital" else ""
            continue
        item = item_of(label)
        if item == "net_assets" and section != "capital":
            section, heading = "capital", ""
        if section == "capital" and _MEMORANDUM.search(plain(label)):
            heading = "Supplementary"
        unit = _unit(label, heading, figure) if section == "capital" else "dollars"
        if figure.value is not None and not (figure.is_dash and unit != "dollars"):
            yield Line(section, heading or _NAMES[section], label, unit, figure.value)
        section = _FOLLOWS.get(item, section)


def _operations(draft: Draft) -> Iterator[Line]:
    section: Section = "income"
    heading = ""
    for label, figure in draft.lines:
        label = _MARK.sub("", label)
        named = section_of(label)
        if figure is None and named in ("income", "expenses", "gains"):
            section = named
        elif named == "gains" and section == "expenses":
            section = "gains"
        if figure is None:
            heading = label.rstrip(": ") if section == "gains" else ""
        elif figure.value is not None:
            if is_result_of_operations(label):
                yield Line("gains", "Operations", label, "dollars", figure.value)
                return
            is_net = item_of(label) == "net_investment_income" and section != "gains"
            name = "Net investment income" if is_net else heading or _NAMES[section]
            yield Line(section, name, label, "dollars", figure.value)


def _unit(label: str, heading: str, figure: Figure) -> Unit:
    own, above = plain(label), plain(heading)
    has_cents = "." in figure.text or figure.is_dash
    for words in (own, above):
        if has_cents and _PRICE.search(words) and abs(figure.value or 0) < 100_000 and not _COUNT.match(words):
            return "per_share"
        if _WORTH.search(words) or (words is own and re.search(r"earnings|capital$|accumulated|distribut", words)):
            break
        if _COUNT.search(words) and "$" not in figure.text:
            return "shares"
    is_price = "." in figure.text and abs(figure.value or 0) < 10_000
    return "per_share" if is_price else "dollars"
