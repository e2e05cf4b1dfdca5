"""The unit in which a statement is printed."""

import re
from collections.abc import Sequence
from decimal import Decimal

_THOUSANDS = re.compile(r"thousands|(?<![\d,.])['’]?000(?:['’]?s\b|(?![\d,]))|\bin 1,000", re.I)
_MILLIONS = re.compile(r"\bin millions|\(\$? ?millions|000,000s", re.I)
_QUANTITY = re.compile(r"(?:face|principal|par|notional|shares|units)(?: amount| value)?\W*\(?\$?000['’]?s?\)?", re.I)


def stated_scale(text: str) -> int | None:
    """A quantity in thousands, such as `Face amount (000)`, says nothing of the values beside it."""
    text = _QUANTITY.sub(" ", text)
    return 1_000_000 if _MILLIONS.search(text) else 1000 if _THOUSANDS.search(text) else None


def share_factor(dollars: Sequence[Decimal], shares: Sequence[Decimal], prices: Sequence[Decimal]) -> int | None:
    """How many times larger the unit of the dollars is than that of the shares, by shares x price = net assets."""
    worth = [count * price for count in shares for price in prices if count > 100 and price > 0]
    errors = [
        (abs(value / (amount * factor) - 1), factor)
        for factor in (1, 1000)
        for value in worth
        for amount in dollars
        if amount > 0
    ]
    error, factor = min(errors, default=(1, None))
    return factor if error < Decimal("0.002") else None
