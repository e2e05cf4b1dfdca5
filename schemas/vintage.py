"""The part of the store that had been filed by a day."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime

from .errors import FinswarmError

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


def read_day(day: date | str) -> date:
    if isinstance(day, date):
        return day.date() if isinstance(day, datetime) else day
    with suppress(ValueError, AttributeError):
        return date.fromisoformat(day.strip())
    raise FinswarmError(f"{day!r} is not a day. Write it as YYYY-MM-DD, such as 2024-05-15.")
