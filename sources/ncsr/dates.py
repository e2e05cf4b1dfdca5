"""Dates inside running text."""

import calendar
import re
from datetime import date

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
MONTH = (
    r"\b(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    r"|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\.?"
)
DATE = re.compile(
    rf"{MONTH}\s*\d{{1,2}}(?:st|nd|rd|th)?(?:\s*,\s*|\s+)(?:19|20)\d\d"
    rf"|\b\d{{1,2}}[\s-]{MONTH}[\s,-]+(?:19|20)\d\d"
    r"|\b(?:19|20)\d\d-\d\d-\d\d\b"
    r"|\b\d{1,2}[/.-]\d{1,2}[/.-](?:19|20)?\d\d\b",
    re.I,
)


def dates_in(text: str) -> list[date]:
    return [day for match in DATE.finditer(text) if (day := _day(match[0]))]


def month_in(text: str) -> int | None:
    """The month of a day that may lack its year, as in `October 31` or `10/31`."""
    if name := re.search(MONTH, text, re.I):
        return _MONTHS.index(name[0][:3].lower()) + 1
    number = re.search(r"\b(0?[1-9]|1[0-2])[/-]\d", text)
    return int(number[1]) if number else None


def _day(text: str) -> date | None:
    numbers = [int(number) for number in re.findall(r"\d+", text)]
    if len(numbers) == 2:
        month, (day, year) = month_in(text) or 0, numbers
    elif numbers[0] > 31:
        year, month, day = numbers
    else:
        month, day, year = numbers
    if not (1 <= month <= 12 and 1 <= day <= 31):
        return None
    year += 2000 if year < 100 else 0
    # Covers do say "June 31" and "February 29" of a common year.
    return date(year, month, min(day, calendar.monthrange(year, month)[1]))
