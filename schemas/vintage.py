"""The part of the store that had been filed by a day."""

from dataclasses import dataclass
from datetime import date

SIGNED_DAYS = 7
"""A filing is signed before it is filed, mostly on the day and now and then across a weekend and a holiday."""


@dataclass(frozen=True)
class Vintage:
    day: date
    filing_ids: frozenset[str]
    placed: int = 0
    """How many of them are there by their signature alone."""
    unplaced: int = 0
    """How many others give no filing date, and may have been filed by then."""

    def __str__(self) -> str:
        text = f"Uses only what had been filed by {self.day}."
        if self.placed:
            text += (
                f" Taken as filed by then, with no filing date but a signature {SIGNED_DAYS} days or more earlier, "
                f"which is no proof: {self.placed:,} of the store's filings."
            )
        if self.unplaced:
            text += f" Left out, with no filing date and no signature that is early enough: {self.unplaced:,}."
        return text
