"""The unit in which a statement is printed."""

import re
from collections.abc import Sequence
from decimal import Decimal

from .drafts import Draft
from .labels import item_of, section_of
from .layout import Row
from .lines import Line

_THOUSANDS = re.compile(r"thousands|in thousand\b|(?<![\d,.])000(?:['’]?s\b|(?![\d,]))|\bin \$?1,000", re.I)
_MILLIONS = re.compile(r"\bin millions|\(\$? ?millions|000,000s", re.I)
_QUANTITY = re.compile(
    r"(?:face|principal|par|notional)(?: amount| value)?[\s|]*\(?\$?000['’]?s?\)?"
    r"|(?<!and )(?:shares|units)(?: outstanding)?\W*(?:000['’]?s?|in thousands)",
    re.I,
)
_LEGEND_LINE = re.compile(
    r"\W*(?:(?:all )?(?:dollar |\$ ?)?(?:amounts?|dollars|numbers|figures|reported|expressed|stated) (?:\w+ ){0,2})?"
    r"in (?:thousands|millions)|\W*000['’]?s\b",
    re.I,
)
_AT_PAR = re.compile(r"^(?!applicable|net assets).*\b(?:par|stock|beneficial interest)\b", re.I)
CLOSE = Decimal("0.002")
"""A price in cents is this exact, from $2.50 up."""


def printed_scale(rows: Sequence[Row], draft: Draft) -> int | None:
    """A statement names its unit over its column, in its head, above its title, or in a line or a footnote."""
    at = draft.panel.title.at
    above = [row.text for row in rows[max(at - 5, 0) : at] if row.page == rows[at].page and len(row.text) < 120]
    legends = [
        draft.heading,
        draft.legend,
        *(text for text in above if _LEGEND_LINE.match(text) or re.fullmatch(r"\([^()]*\)", text)),
        *(line.label for line in draft.lines if _heads_dollars(line.label)),
        *(entry.label for entry in draft.panel.body if _LEGEND_LINE.match(entry.label) and not entry.figures),
    ]
    return next(filter(None, map(_stated, legends)), None)


def _heads_dollars(label: str) -> bool:
    return item_of(label) in ("total_assets", "total_expenses") or section_of(label) in ("assets", "income")


def _stated(text: str) -> int | None:
    """A quantity in thousands, such as `Face amount (000)`, says nothing of the values beside it."""
    text = _QUANTITY.sub(" ", text)
    return 1_000_000 if _MILLIONS.search(text) else 1000 if _THOUSANDS.search(text) else None


def share_factor(lines: Sequence[Line]) -> int | None:
    """How many times larger the unit of the dollars is than that of the shares, by shares x price = net assets."""
    telling = [line for line in lines if line.section == "capital" and line.value > Decimal("0.5")]
    dollars = [line.value for line in telling if line.unit == "dollars" and not _AT_PAR.search(line.label)]
    prices = [line.value for line in telling if line.unit == "per_share"]
    counts = [line.value for line in telling if line.unit == "shares" and not _is_ceiling(line)]
    # The largest class is the least rounded, and the least likely to match another line by chance.
    worth = [max(counts) * price for price in prices] if counts else []
    for factor in (1, 1000):
        if any(abs(value / (amount * factor) - 1) < CLOSE for value in worth for amount in dollars):
            return factor
    return None


def _is_ceiling(line: Line) -> bool:
    words = f"{line.heading} {line.label}".lower()
    return "authorized" in words and "outstanding" not in words
