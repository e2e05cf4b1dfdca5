"""Periods that lean on the last question: "Q2" with no year, and "the quarter before"."""

import re
from collections.abc import Sequence
from datetime import date

from dateutil.relativedelta import relativedelta

from ....schemas.plan import Span
from ..tagging.periods import find_periods, months
from .message import pointers

MOST_ANCHORS = 4
MONTHS_IN = {"month": 1, "quarter": 3, "qtr": 3, "year": 12}
COUNTS = ("one", "two", "three", "four", "five", "six")
UNIT = r"(?P<unit>month|quarter|qtr|year|one|period)s?"
FROM_TODAY = r"(?<!the\ )\b(?P<back>last)\ (?P<unit>month|quarter|year)\b(?!\ of\b)"
RELATIVE = [
    re.compile(pattern, re.IGNORECASE | re.VERBOSE)
    for pattern in (
        rf"""\b(?:the\ )?(?:same\ (?:quarter|month|period|time)\ (?:of\ |in\ )?(?:the\ )?)?
        (?:(?:an?|(?P<count>\d\d?|{"|".join(COUNTS)}))\ )?{UNIT}
        \ (?:(?P<back>before|earlier|prior|back|ago)|after|later)(?:\ (?:to\ )?(?:that|it|this))?\b(?!\ \w*\d)""",
        rf"""\b(?:the\ )?(?:same\ (?:quarter|month|period|time)\ (?:of\ |in\ )?(?:the\ )?)?
        (?:(?P<back>previous|prior|preceding)|next|following)[-\ ]{UNIT}\b""",
        r"\b(?:the\ )?same\ (?:quarter|month|period|time)\ (?P<back>last)\ (?P<unit>year)\b",
        FROM_TODAY,
    )
]
YEARLESS = re.compile(
    r"""\b(?:q[1-4]|[1-4]q|h[12]|(?:first|second|third|fourth|1st|2nd|3rd|4th)[-\ ](?:quarter|qtr|half)|year[-\ ]?end
      | (?:[0-3]?\d(?:st|nd|rd|th)?\ )?
        (?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may(?!\ (?:i|we)\b)|june?|july?|aug(?:ust)?
          |sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)
        (?:\ [0-3]?\d(?:st|nd|rd|th)?)?)\b""",
    re.IGNORECASE | re.VERBOSE,
)


class Clock:
    """Where the last question stood in time: at the periods that it named, or else at the reports that it read."""

    def __init__(self, named: Sequence[Span], days: Sequence[date], *, is_yearly: bool) -> None:
        self._named = [span for span in named if span.is_closed]
        self._days = sorted(days, reverse=True)
        self._usual = 12 if is_yearly else 3

    def spelled(self, text: str) -> list[str]:
        """Each way to write a text's periods out in full. There is none where the last question gives no clue."""
        if match := _relative(text):
            ways = [" and ".join(map(str, spans)) for spans in self._moved(match)]
            return [f"{text[: match.start()]}{way}{text[match.end() :]}" for way in ways]
        if bare := _yearless(text):
            years = [span.end.year for span in self._named] or [day.year for day in self._days]
            return [_with_year(text, bare, year) for year in list(dict.fromkeys(years))[:MOST_ANCHORS]]
        if (same := pointers(text, "period")) and not find_periods(text):
            start, end, _ = same[0]
            return [f"{text[:start]}in {' and '.join(map(str, spans))}{text[end:]}" for spans in self.anchors()]
        return [text]

    def anchors(self, size: int | None = None) -> list[list[Span]]:
        """The named periods, or where they are longer than `size` months, that of each report."""
        if self._named and (not size or all(_length(span) <= size for span in self._named)):
            return [self._named]
        spans = dict.fromkeys(_around(day, min(size or 12, self._usual)) for day in self._days)
        return [[span] for span in spans][:MOST_ANCHORS]

    def _moved(self, match: re.Match[str]) -> list[list[Span]]:
        count = (match.groupdict().get("count") or "1").lower()
        steps = (COUNTS.index(count) + 1 if count in COUNTS else int(count)) * (-1 if match["back"] else 1)
        size = MONTHS_IN.get(match["unit"].lower()) or (_length(self._named[0]) if self._named else self._usual)
        return [
            [shifted(span if size == 12 else _around(span.end, size), steps * size) for span in spans]
            for spans in self.anchors(size)
        ]


def leans_in_time(text: str) -> bool:
    return bool(_relative(text) or _yearless(text) or pointers(text, "period"))


def may_count_from_today(text: str) -> bool:
    """ "Last quarter" may be the one before the last question's, or the one before this."""
    match = _relative(text)
    return bool(match and match.re.pattern == FROM_TODAY)


def shifted(span: Span, count: int) -> Span:
    """By some months. The last day of a month stays the last."""

    def moved(day: date) -> date:
        return day + relativedelta(months=count, day=31 if (day + relativedelta(days=1)).day == 1 else None)

    return Span(start=moved(span.start), end=moved(span.end))


def is_year(span: Span) -> bool:
    return span.is_closed and span == months(span.end.year, 12, 12)


def _length(span: Span) -> int:
    return 12 * (span.end.year - span.start.year) + span.end.month - span.start.month + 1


def _around(day: date, size: int) -> Span:
    """The calendar month, quarter, half or year that holds a day."""
    return months(day.year, min(-(-day.month // size) * size, 12), size)


def _relative(text: str) -> re.Match[str] | None:
    return next(filter(None, (pattern.search(text) for pattern in RELATIVE)), None)


def _yearless(text: str) -> list[re.Match[str]]:
    full = find_periods(text)
    return [m for m in YEARLESS.finditer(text) if all(m.end() <= p.start or p.end <= m.start() for p in full)]


def _with_year(text: str, bare: list[re.Match[str]], year: int) -> str:
    for match in reversed(bare):
        text = f"{text[: match.end()]} {year}{text[match.end() :]}"
    return text
