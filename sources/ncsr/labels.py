"""What the labels of a statement mean."""

import re
from functools import lru_cache
from typing import Literal

from ...schemas.rows import StatementItem
from .dates import DATE

Section = Literal["assets", "liabilities", "capital", "income", "expenses", "gains"]

_CAPITAL = r"(?:net assets|(?:member|partner|shareholder|stockholder)s? (?:capital|equity))"
_SECTIONS: dict[Section, str] = {
    "assets": r"assets",
    "liabilities": r"(?:less )?liabilities(?: and .*)?",
    "capital": rf"(?:(?:components?|composition|analysis|sources?|summary) of )?{_CAPITAL}(?: .*)?|represented by",
    "income": r"(?:net )?investment income(?: loss)?(?: allocated .*| from .*)?|income(?: and expenses)?|revenues?",
    "expenses": r"(?:operating |fund |fees and )?expenses",
    "gains": r"(?:net )?(?:realized|unrealized|change in) .*",
}
# Each item's wordings, the most telling first.
_ITEMS: dict[StatementItem, tuple[str, ...]] = {
    "total_assets": (r"total assets(?: at (?:fair |market )?value)?", "gross assets"),
    "total_liabilities": (r"(?:less )?total liabilities", r"total liabilities (?:excluding|exclusive of|before) .*"),
    "net_assets": (
        rf"(?:total )?{_CAPITAL} (?:applicable|attributable|available) to (?:\w+ ){{0,2}}common .*",
        rf"(?:total )?{_CAPITAL}(?: at (?:market )?value| end of (?:year|period)| at| as of)?",
        rf"(?:total (?:representing )?)?{_CAPITAL} (?:applicable|attributable|based on|for|equivalent|representing)\b"
        r"(?!.*(?:class|preferred)).*",
    ),
    "total_income": (r"total (?:investment )?income(?: loss)?", r"(?:gross )?investment income|total revenues?"),
    "total_expenses": (
        r"total (?:fees and )?expenses",
        r"(?:total |gross |total gross )(?:fees and |operating |fund )?expenses(?: before .*)?|expenses before .*",
    ),
    "net_investment_income": (
        r"(?:total )?net investment(?: income| loss| deficit){0,2}",
        r"investment (?:income|loss)(?: loss)? net|net operating (?:income|loss)(?: loss)?",
    ),
}
_SECTION_PATTERNS: dict[Section, re.Pattern[str]] = {section: re.compile(p) for section, p in _SECTIONS.items()}
_ITEM_PATTERNS: list[tuple[StatementItem, re.Pattern[str]]] = [
    (item, re.compile(wording)) for item, wordings in _ITEMS.items() for wording in wordings
]
_ASIDE = re.compile(r"\([^()]*\)|\bnotes? \w{1,2}\b|\bcontinued\b")
_RESULT = re.compile(r"(?:net |total )?(?:increase|decrease|change)\b.*\b(?:from|in) operations?")


@lru_cache(maxsize=4096)
def plain(label: str) -> str:
    """The label's words alone: no case, asides, dates, numbers or marks."""
    text = _ASIDE.sub(" ", DATE.sub(" ", label).lower()).replace("&", " and ")
    return " ".join(re.findall(r"[a-z]{2,}", re.sub("['’]", "", text)))


@lru_cache(maxsize=4096)
def section_of(label: str) -> Section | None:
    for section, pattern in _SECTION_PATTERNS.items():
        if pattern.fullmatch(plain(label)):
            return section
    return None


def item_of(label: str) -> StatementItem | None:
    """The standard figure that a label may name."""
    rank = rank_of(label)
    return None if rank is None else _ITEM_PATTERNS[rank][0]


@lru_cache(maxsize=4096)
def rank_of(label: str) -> int | None:
    """Lower for a more telling wording of one item."""
    return next((rank for rank, (_, pattern) in enumerate(_ITEM_PATTERNS) if pattern.fullmatch(plain(label))), None)


def is_result_of_operations(label: str) -> bool:
    return bool(_RESULT.fullmatch(plain(label)))
