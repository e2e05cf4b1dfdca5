"""What the Analyst's tools read: a company's reported figures, and headlines."""

from datetime import date
from typing import Literal

from pydantic import ConfigDict, Field, FiniteFloat, computed_field

from .plan import Frozen

Line = Literal[
    "revenue", "eps", "gross_profit", "operating_income", "net_income", "operating_cash_flow", "capex",
    "short_term_debt", "long_term_debt", "cash", "current_assets", "current_liabilities", "equity",
    "street_eps", "estimated_eps",
]  # fmt: skip
"""`eps` is diluted, under the accounting rules. `street_eps` is on the basis of the analysts' `estimated_eps`."""


class Fact(Frozen):
    """One line of a statement, in whole units of the currency."""

    line: Line
    end: date
    value: FiniteFloat
    start: date | None = None
    """None for a balance, and for a flow of exactly one quarter."""
    published: date | None = None
    tag: str = ""
    """The source's own name for it."""


class Financials(Frozen):
    """All that one source says of one company, whatever its date."""

    source: str
    ticker: str | None = None
    company: str | None = None
    currency: str | None = None
    year_ends: tuple[date, ...] = ()
    """The last days of its fiscal years."""
    facts: tuple[Fact, ...] = ()
    notes: tuple[str, ...] = ()
    """Why a part of it is missing."""


class Headline(Frozen):
    day: date
    title: str
    publisher: str | None = None
    url: str | None = None
    ticker: str | None = None
    score: float | None = Field(default=None, ge=-1, le=1)
    """The provider's own, where it gives one."""


class Given(Frozen):
    """What the user gave the Analyst."""

    fundamentals: tuple[Financials, ...] = ()
    news: tuple[Headline, ...] = ()


class Series(Frozen):
    """One line for a quarter, the quarter before, and the same quarter a year earlier."""

    model_config = ConfigDict(extra="ignore")  # its JSON also has the changes

    value: float | None = None
    previous: float | None = None
    year_ago: float | None = None

    @computed_field
    @property
    def qoq(self) -> float | None:
        return change_from(self.previous, self.value)

    @computed_field
    @property
    def yoy(self) -> float | None:
        return change_from(self.year_ago, self.value)


class History(Frozen):
    """What one source knew of one quarter when it was reported."""

    source: str
    ticker: str | None = None
    company: str | None = None
    currency: str | None = None
    period_end: date | None = None
    """None where the source lacks the quarter."""
    reported: date | None = None
    """The day on which the results came out, where the source says."""
    lines: dict[Line, Series] = {}
    notes: tuple[str, ...] = ()


def change_from(base: float | None, value: float | None) -> float | None:
    """In percent. It means nothing from a base that is not positive, or into a loss."""
    return round(100 * (value / base - 1), 2) if base and value is not None and base > 0 <= value else None
