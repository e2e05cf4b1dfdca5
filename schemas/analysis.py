"""What the Analyst finds. Money is in whole units of the currency, percentages run to 100, and None is N/A."""

from datetime import date
from typing import Literal

from .plan import Frozen

Unit = Literal["money", "per_share", "percent", "times"]
CALL = "the call"


class Metric(Frozen):
    name: str
    label: str
    unit: Unit
    value: float | None = None
    previous: float | None = None
    """The quarter before."""
    year_ago: float | None = None
    qoq: float | None = None
    """The change on the quarter, in percent. There is none from a base that is not positive."""
    yoy: float | None = None
    source: str | None = None
    """Of `value`: `CALL`, or a tool's source."""
    quote: str | None = None
    """The sentence of the call that states `value`."""
    note: str | None = None


class Ratio(Frozen):
    name: str
    label: str
    unit: Unit
    value: float | None = None
    previous: float | None = None
    year_ago: float | None = None
    formula: str
    reading: str
    """What it says of the company, or why it is N/A. It holds no figure."""
    quote: str | None = None
    """Where the call states the ratio, and the lines to work it out are missing."""


class Surprise(Frozen):
    """Earnings a share against the analysts' estimate, both on the source's basis."""

    verdict: Literal["beat", "miss", "in line"]
    actual: float
    estimate: float
    percent: float | None
    source: str


class Claim(Frozen):
    source: str
    value: float
    quote: str | None = None


class Disagreement(Frozen):
    name: str
    label: str
    unit: Unit
    claims: tuple[Claim, ...]
    """The first is the one that the report uses."""


class Story(Frozen):
    day: date
    title: str
    publisher: str | None = None
    url: str | None = None
    label: Literal["positive", "negative", "neutral"]
    score: float


class News(Frozen):
    source: str
    start: date
    end: date
    label: Literal["positive", "negative", "neutral"]
    score: float
    """The mean, from -1 to 1."""
    positive: int
    negative: int
    neutral: int
    stories: tuple[Story, ...]
    """The few with the strongest tone."""


class Holder(Frozen):
    name: str
    shares: float
    value: float | None = None
    """In dollars."""
    change: float | None = None
    """In shares, on the quarter before."""


class Holders(Frozen):
    """Among the 13F reports in the store that had been filed by the day of the call."""

    period: date
    holders: tuple[Holder, ...]
    accessions: tuple[str, ...] = ()


class Analysis(Frozen):
    ticker: str | None = None
    company: str | None = None
    currency: str = "USD"
    period_end: date | None = None
    call_date: date | None = None
    """As given, or else the day on which a source says that the quarter was reported."""
    metrics: tuple[Metric, ...] = ()
    ratios: tuple[Ratio, ...] = ()
    surprise: Surprise | None = None
    disagreements: tuple[Disagreement, ...] = ()
    news: News | None = None
    holders: Holders | None = None
    notes: tuple[str, ...] = ()
    """What a reader should know of the sources, and why a part is missing."""

    def metric(self, name: str) -> Metric:
        return next(metric for metric in self.metrics if metric.name == name)

    def ratio(self, name: str) -> Ratio:
        return next(ratio for ratio in self.ratios if ratio.name == name)
