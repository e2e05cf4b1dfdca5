"""Periods as people write them."""

import calendar
import re
from collections.abc import Callable, Iterator
from datetime import date, timedelta
from typing import NamedTuple

from dateutil.relativedelta import relativedelta

from ....schemas.plan import Span

MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
ORDINALS = {"first": 1, "1st": 1, "second": 2, "2nd": 2, "third": 3, "3rd": 3}
ORDINALS |= {"fourth": 4, "4th": 4, "final": 4, "last": 4}

MONTH = r"(?P<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
MONTH += r"|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\.?"
DAY = r"(?P<day>[0-3]?\d)(?:st|nd|rd|th)?"
FULL_YEAR = r"(?P<year>(?:19|20)\d\d)"
YEAR = r"['’]?(?P<year>(?:19|20)?\d\d)"
OF = r"(?:,?\ (?:of|in)\ (?:calendar\ )?|,?\ |[-/]|\ ?cy\ ?|)"
NTH = rf"(?P<nth>{'|'.join(ORDINALS)})"
YEAR_END = r"(?<!quarter.)(?<!month.)(?<!qtr.)(?:end|close)(?:[-\ ]of)?(?:[-\ ](?:the\ |calendar\ )?year)?"
BARE = re.compile(rf"\b(?:q(?P<nth>[1-4])|(?P<early>[1-4])q|{MONTH}(?:\ {DAY})?)(?!\w)", re.IGNORECASE | re.VERBOSE)
FORWARDS = re.compile(r"\s*(?:to|through|thru|until|and|->|[-–→,])\s*(?:the\s+)?(?:end\s+of\s+)?", re.IGNORECASE)


class Period(NamedTuple):
    start: int
    end: int
    span: Span | None
    """None where it looks like a date and is not one."""
    term: str | None = None
    """What else the words say, such as that the year is a fiscal one."""


def months(year: int, last: int, count: int) -> Span:
    end = date(year, last, calendar.monthrange(year, last)[1])
    return Span(start=end.replace(day=1) - relativedelta(months=count - 1), end=end)


def period_before(span: Span) -> Span:
    """The year before a year, and otherwise the quarter before it began."""
    if span == months(span.end.year, 12, 12):
        return months(span.end.year - 1, 12, 12)
    day = min(span.end - relativedelta(months=3), span.start - timedelta(1))
    return months(day.year, (day.month + 2) // 3 * 3, 3)


def _year(match: re.Match[str]) -> int:
    year = int(match["year"])
    return year if year > 99 else year + (2000 if year < 70 else 1900)


def _month(match: re.Match[str]) -> int:
    return int(match["month"]) if match["month"].isdigit() else MONTHS.index(match["month"][:3].lower()) + 1


def _nth(match: re.Match[str]) -> int:
    return int(match["nth"]) if match["nth"].isdigit() else ORDINALS[match["nth"].lower()]


def _day(match: re.Match[str]) -> Span:
    month, day = _month(match), int(match["day"])
    if month > 12 >= day:  # 30/06/2023 can only have its day first
        month, day = day, month
    return Span(start=date(_year(match), month, day), end=date(_year(match), month, day))


def _half(match: re.Match[str]) -> Span:
    return months(_year(match), 6 * _nth(match), 6)


def _quarter(match: re.Match[str]) -> Span:
    return months(_year(match), 3 * _nth(match), 3)


def _one_month(match: re.Match[str]) -> Span:
    return months(_year(match), _month(match), 1)


def _whole_year(match: re.Match[str]) -> Span:
    return months(_year(match), 12, 12)


SPELLINGS: list[tuple[str, Callable[[re.Match[str]], Span | None], str | None]] = [
    (r"(?:q[1-4]|[1-4]q)\ ?(?:of\ )?(?:fy|fiscal\ )\ ?\d+|(?:fy|fiscal\ )\ ?\d+\ ?q[1-4]", lambda _: None, None),
    (rf"{FULL_YEAR}[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)", _day, None),
    (rf"{FULL_YEAR}(?P<month>[01]\d)(?P<day>[0-3]\d)", _day, None),
    (rf"(?P<month>\d\d?)[-/.](?P<day>\d\d?)[-/.]{YEAR}", _day, None),
    (rf"{MONTH}[-\ ](?:the\ )?{DAY}(?:,\ ?|\ of\ |[-\ ]){YEAR}", _day, None),
    (rf"(?:the\ )?{DAY}(?:\ of\ |[-\ ])?{MONTH},?[-\ ]?{YEAR}", _day, None),
    (rf"{FULL_YEAR}[-\ ]{MONTH}[-\ ]{DAY}", _day, None),
    (rf"(?:q|quarter\ |qtr\ ?)(?P<nth>[1-4]){OF}{YEAR}", _quarter, None),
    (rf"(?P<nth>[1-4])q{OF}{YEAR}", _quarter, None),
    (rf"{YEAR}(?:['’]s)?[-\ /:]?q(?P<nth>[1-4])", _quarter, None),
    (rf"{FULL_YEAR}[-\ ](?P<nth>[1-4])q", _quarter, None),
    (rf"{NTH}[-\ ](?:calendar\ )?(?:quarter|qtr|q)(?:[-\ ]end)?{OF}{YEAR}", _quarter, None),
    (rf"{FULL_YEAR}(?:['’]s|,)?\ {NTH}[-\ ](?:quarter|qtr)", _quarter, None),
    (
        rf"{MONTH}\ (?:quarter|qtr)(?:[-\ ]end)?{OF}{FULL_YEAR}",
        lambda match: months(_year(match), _month(match), 3),
        None,
    ),
    (rf"h(?P<nth>[12]){OF}{YEAR}", _half, None),
    (rf"(?P<nth>[12])h{OF}{YEAR}", _half, None),
    (rf"(?P<nth>first|second)[-\ ]half{OF}{YEAR}", _half, None),
    (rf"{MONTH}(?:[-\ ](?:month[-\ ])?end)?{OF}{FULL_YEAR}", _one_month, None),
    (rf"{MONTH}(?:\ ?['’]|[-\ ]?(?=[01]\d|2[0-7]))(?P<year>\d\d)", _one_month, None),  # June 30 is no year
    (rf"{FULL_YEAR}\ {MONTH}", _one_month, None),
    (rf"{FULL_YEAR}[-/](?P<month>0[1-9]|1[0-2])", _one_month, None),
    (rf"(?P<month>0?[1-9]|1[0-2])[-/]{FULL_YEAR}", _one_month, None),
    (rf"(?:fye?|fiscal(?:[-\ ]year)?(?:[-\ ]end(?:ed|ing)?(?:\ in)?)?)[-\ ]?{YEAR}", _whole_year, "fiscal"),
    (rf"{FULL_YEAR}\ (?:fiscal[-\ ]year(?:[-\ ]end)?|fye?)", _whole_year, "fiscal"),
    (rf"year[-\ ]end(?:ed|ing)\ (?:in\ )?{FULL_YEAR}", _whole_year, "year_ended"),
    (
        rf"(?:ye|eoy|year[-\ ]?end(?:\ of)?|{YEAR_END})[-\ ]?{YEAR}",
        lambda match: months(_year(match), 12, 1),
        None,
    ),
    (rf"{FULL_YEAR}(?:['’]s)?\ (?:year[-\ ]?end|ye)", lambda match: months(_year(match), 12, 1), None),
    (rf"mid[-\ ]?(?:year\ )?{FULL_YEAR}", lambda match: months(_year(match), 6, 1), None),
    (rf"(?:cy\ ?|(?=['’])){YEAR}", _whole_year, None),
    (rf"(?:(?:calendar\ |full[-\ ])?year\ )?{FULL_YEAR}(?:\ calendar\ year)?", _whole_year, None),
]
PATTERNS = [
    (re.compile(rf"(?<![\w$])(?:{pattern})(?![\w%]|[.,]\d)", re.IGNORECASE | re.VERBOSE), build, term)
    for pattern, build, term in SPELLINGS
]

_ENDED = r"[-\ ](?:that\ |which\ )?(?:end(?:ed|ing|s)?|to|closed?|closing)(?:\ (?:on|in|at|of))?"
LEAD = re.compile(
    rf"""\b(?<!each\ )(?<!every\ )(?:(?P<bound>on\ or\ before|no\ later\ than|(?<!going\ )(?<!judging\ )by
        | up\ to|before|prior\ to|on\ or\ after|after|beyond)\ )?
      (?:the\ )?
      (?:(?P<quarter>(?:calendar\ )?(?:quarter|qtr|three\ months|3\ months){_ENDED}|qe)\ (?:the\ )?
        | (?P<fiscal>(?:fiscal(?:[-\ ]year)?|fy){_ENDED}|fye)\ (?:the\ )?
        | (?P<year_ended>(?:year|twelve\ months|12\ months){_ENDED})\ (?:the\ )?
        | (?P<semi_annual>(?:six\ months|6\ months|half[-\ ]year){_ENDED})\ (?:the\ )?
        | (?:(?:month|period){_ENDED}|(?:end|close|last\ day|final\ day|month)(?:[-\ ]of)?)[-\ ](?:the\ )?
      )?$""",
    re.IGNORECASE | re.VERBOSE,
)
TRAIL = re.compile(
    r"[-\ ](?:(?P<quarter>quarter|qtr)(?:[-\ ]end)?|(?:month|period)[-\ ]end|year[-\ ]?end|end(?:ed)?|closed?)\b", re.I
)


def find_periods(text: str) -> list[Period]:
    """Of two that overlap, the spelling that is listed first holds."""
    found: list[Period] = []
    for period in _candidates(text):
        if all(period.end <= other.start or other.end <= period.start for other in found):
            found.append(period)
    found += list(_without_year(text, found))
    found.sort()
    floors = [0, *(period.end for period in found)]
    return [_widened(period, text, floor) for period, floor in zip(found, floors, strict=False)]


def _candidates(text: str) -> Iterator[Period]:
    for pattern, build, term in PATTERNS:
        for match in pattern.finditer(text):
            try:
                yield Period(*match.span(), build(match), term)
            except ValueError:
                yield Period(*match.span(), None)


def _without_year(text: str, dated: list[Period]) -> Iterator[Period]:
    """In "from Q4 to Q1 2024" and "June 2024 against March", one period takes its year from the nearest other."""
    for match in BARE.finditer(text):
        start, end = match.span()
        others = [p for p in dated if p.span and p.span.is_closed]
        if not others or match[0] == "may" or any(p.start < end and start < p.end for p in dated):
            continue
        other = min(others, key=lambda period: max(period.start - end, start - period.end))
        assert other.span
        try:
            spans = [_in_year(match, other.span.end.year + shift) for shift in (-1, 0, 1)]
        except ValueError:
            continue
        is_first = end <= other.start
        if spans[1] in other.span:  # "in 2024, for March"
            yield Period(start, end, spans[1])
        elif FORWARDS.fullmatch(text[end : other.start] if is_first else text[other.end : start]) or is_first:
            earlier = [span for span in spans if span.end < other.span.start]
            later = [span for span in spans if span.start > other.span.end]
            is_open = not FORWARDS.fullmatch(text[end : other.start]) and is_first
            yield Period(start, end, spans[1] if is_open else earlier[-1] if is_first else later[0])
        elif spans[1].end < other.span.end:
            yield Period(start, end, spans[1])


def _in_year(match: re.Match[str], year: int) -> Span:
    if quarter := match["nth"] or match["early"]:
        return months(year, 3 * int(quarter), 3)
    if match["day"]:
        day = date(year, _month(match), int(match["day"]))
        return Span(start=day, end=day)
    return months(year, _month(match), 1)


def _widened(period: Period, text: str, floor: int) -> Period:
    """Take in the words around a date that change its meaning: "the quarter ended", "before"."""
    lead, trail, span = LEAD.search(text, floor, period.start), TRAIL.match(text, period.end), period.span
    if span is None:
        return period
    said = {name for match in (lead, trail) if match for name, words in match.groupdict().items() if words}
    if "quarter" in said and span.start.month == span.end.month:
        span = months(span.end.year, span.end.month, 3)
    if lead and lead["bound"]:
        span = _bounded(span, lead["bound"].lower())
    term = next(iter(said & {"fiscal", "year_ended", "semi_annual"}), period.term)
    return Period(lead.start() if lead else period.start, trail.end() if trail else period.end, span, term)


def _bounded(span: Span, word: str) -> Span:
    if word in ("before", "prior to"):
        return Span(start=date.min, end=span.start - timedelta(1))
    if word in ("after", "beyond"):
        return Span(start=span.end + timedelta(1), end=date.max)
    if word == "on or after":
        return Span(start=span.start, end=date.max)
    return Span(start=date.min, end=span.end)
