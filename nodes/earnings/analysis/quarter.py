"""Which of a source's quarters a call is about."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta

from ....schemas.fundamentals import Financials

SLACK = 20
"""Days by which a year of 52 or 53 weeks may end away from the month's end that a source gives."""
QUARTER_DAYS = 365.25 / 4
AFTER_THE_END = range(5, 96)
"""Days from a quarter's end within which a call cannot be the next quarter's."""
LATEST_REPORT = 125
"""Days after its end by which a quarter has been reported."""
NAMED_EITHER_WAY = (1, 2, 3)
"""A year that ends in these months may be named after the year in which it began."""


@dataclass(frozen=True)
class Quarter:
    """All that is known of it. Any part may be missing."""

    year: int | None = None
    number: int | None = None
    end: date | None = None
    call_date: date | None = None
    revenue: float | None = None

    def end_in(self, source: Financials) -> date | None:
        """None where the source lacks it, or where two of its quarters fit."""
        ends = {fact.end for fact in source.facts if self._has_my_number(fact.end, source)}
        if self.end:
            return nearest(ends, self.end)
        if day := self.call_date:
            is_numbered = self.number and source.year_ends
            days = range(AFTER_THE_END.start, LATEST_REPORT) if is_numbered else AFTER_THE_END
            return _fullest({end for end in ends if (day - end).days in days}, source)
        if self.year and self.number and source.year_ends:
            named = self._named(max(source.year_ends), self.year, self.number)
            ends = {end for day in named if (end := nearest(ends, day))}
            if len(named) == 1:
                return next(iter(ends), None)
        with_my_revenue = {
            fact.end
            for fact in source.facts
            if fact.line == "revenue"
            and fact.end in ends
            and self.revenue
            and abs(fact.value / self.revenue - 1) < 0.01
        }
        is_dated = self.year and all(abs(end.year - self.year) <= 1 for end in with_my_revenue)
        return with_my_revenue.pop() if len(with_my_revenue) == 1 and is_dated else None

    def _has_my_number(self, end: date, source: Financials) -> bool:
        if not (self.number and source.year_ends):
            return True
        year_end = min(source.year_ends, key=lambda day: abs(day - end))  # a company may have moved it
        return round((end - year_end).days / QUARTER_DAYS) % 4 == self.number % 4

    @staticmethod
    def _named(year_end: date, year: int, number: int) -> list[date]:
        month = (year_end - timedelta(10)).month
        years = (year, year + 1) if month in NAMED_EITHER_WAY else (year,)
        return [date(named, month, 1) + relativedelta(months=3 * (number - 4), day=31) for named in years]


def nearest(ends: Iterable[date], day: date) -> date | None:
    return min((end for end in ends if abs((end - day).days) <= SLACK), key=lambda end: abs(end - day), default=None)


def _fullest(ends: set[date], source: Financials) -> date | None:
    """A filing may also date a single figure to a day that ends no quarter."""
    return max(ends, key=lambda end: sum(fact.end == end for fact in source.facts), default=None)
