"""What the labels of a statement mean."""

import re
from typing import Literal

from ...schemas.rows import StatementItem
from .dates import DATE

Section = Literal["assets", "liabilities", "capital", "income", "expenses", "gains"]

_CAPITAL = r"(?:net assets|(?:member|partner|shareholder|stockholder)s? (?:capital|equity))"
_SECTIONS: dict[Section, str] = {
    "assets": r"assets",
    "liabilities": r"(?:less )?liabilities(?: and .*)?",
    "capital": rf"(?:(?:components?|composition|analysis|sources?|summary) of )?{_CAPITAL}(?: .*)?|represented by",
    "income": r"(?:net )?investment income(?: loss)?(?: allocated .*| from .*)?|income|revenues?",
    "expenses": r"(?:operating |fund |fees and )?expenses",
    "gains": r"(?:net )?(?:realized|unrealized|change in) .*",
}
# Each item's wordings, the most telling first.
_ITEMS: dict[StatementItem, tuple[str, ...]] = {
    "total_assets": (r"total assets(?: at (?:fair |market )?value)?",),
    "total_liabilities": (r"(?:less )?total liabilities",),
    "net_assets": (
        rf"(?:total )?{_CAPITAL} (?:applicable|attributable|available) to (?:\w+ ){{0,2}}common .*",
        rf"(?:total )?{_CAPITAL}(?: at (?:market )?value| end of (?:year|period)| at| as of)?",
        rf"(?:total )?{_CAPITAL} (?:applicable|attributable|for|equivalent|representing)\b(?!.*(?:class|preferred)).*",
    ),
    "total_income": (r"total (?:investment )?income(?: loss)?", r"(?:gross )?investment income|total revenues?"),
    "total_expenses": (
        r"total (?:fees and )?expenses",
        r"(?:total |gross |total gross )(?:fees and |operating |fund )?expenses(?: before .*)?|expenses before .*",
    ),
    "net_investment_income": (r"(?:total )?net investment (?:income|loss)(?: loss| income| deficit)?",),
}
_SECTION_PATTERNS = {section: re.compile(pattern) for section, pattern in _SECTIONS.items()}
_ITEM_PATTERNS = [(item, rank, re.compile(p)) for item, all_ in _ITEMS.items() for rank, p in enumerate(all_)]
_ASIDE = re.compile(r"\([^()]*\)|\bnotes? \w{1,2}\b|\bcontinued\b")
_RESULT = re.compile(r"(?:net |total )?(?:increase|decrease|change)\b.*\b(?:from|in) operations?")


def plain(label: str) -> str:
    """The label's words alone: no case, asides, dates, numbers or marks."""
    text = _ASIDE.sub(" ", DATE.sub(" ", label).lower()).replace("&", " and ")
    return " ".join(re.findall(r"[a-z]{2,}", re.sub("['’]", "", text)))


def section_of(label: str) -> Section | None:
    words = plain(label)
    return next((section for section, pattern in _SECTION_PATTERNS.items() if pattern.fullmatch(words)), None)  # pyright: ignore[reportReturnType]


def item_of(label: str) -> tuple[StatementItem, int] | None:
    """The standard figure that a label may name, and the rank of its wording."""
    words = plain(label)
    return next(((item, rank) for item, rank, pattern in _ITEM_PATTERNS if pattern.fullmatch(words)), None)  # pyright: ignore[reportReturnType]


def is_result_of_operations(label: str) -> bool:
    return bool(_RESULT.fullmatch(plain(label)))
