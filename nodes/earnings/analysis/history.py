"""A source's figures for one quarter and for those that it is compared with, as they stood when it was reported."""

from collections.abc import Sequence
from datetime import date, timedelta

from ....schemas.fundamentals import Fact, Financials, History, Line, Series
from .quarter import LATEST_REPORT, SLACK, Quarter

ONE_QUARTER = range(77, 120)
"""Days. Some companies' quarters have 12 weeks, and their last 16 or 17."""
LAGS = {"value": 0, "previous": 91, "year_ago": 365}
A_SHARE = ("eps", "street_eps", "estimated_eps")


def history_of(source: Financials, quarter: Quarter) -> History:
    known = History(**source.model_dump(include={"source", "ticker", "company", "currency", "notes"}))
    if not (end := quarter.end_in(source)):
        return known
    own = [fact for fact in source.facts if abs((fact.end - end).days) <= SLACK]
    # The first filing repeats the release that goes with the call. Any later one may restate it.
    first = min((fact.published for fact in own if fact.published), default=None)
    first = first if first and (first - end).days <= LATEST_REPORT else None
    limit = max(filter(None, (first, quarter.call_date, end)))
    facts = [fact for fact in source.facts if (fact.published or limit) <= limit and (fact.end - end).days <= SLACK]
    by_line: dict[Line, list[Fact]] = {}
    for fact in facts:
        by_line.setdefault(fact.line, []).append(fact)
    lines = {line: series for line, found in by_line.items() if (series := _series(found, end)).value is not None}
    is_filed = any(fact.start for fact in own)
    notes = known.notes
    if is_filed and first and quarter.call_date and first > quarter.call_date:
        notes += (f"{source.source} figures for the quarter are as first filed, on {first}. No later filing is used.",)
    update = {"period_end": end, "reported": None if is_filed else first, "lines": lines, "notes": notes}
    return known.model_copy(update=update)


def _series(facts: Sequence[Fact], end: date) -> Series:
    """The earlier quarters keep to this one's tag where they have it, since two tags may differ in what they hold."""
    tags = list(dict.fromkeys(fact.tag for fact in facts))
    values: dict[str, float] = {}
    for name, lag in LAGS.items():
        day = end - timedelta(lag)
        found = {tag: value for tag in tags if (value := _value([f for f in facts if f.tag == tag], day)) is not None}
        if found:
            # Each of the sums for short-term debt may lack a part.
            tag = max(found, key=found.__getitem__) if facts[0].line == "short_term_debt" else next(iter(found))
            values[name], tags = found[tag], [tag, *tags]
    return Series(**values)


def _value(facts: Sequence[Fact], day: date) -> float | None:
    """A quarter that was not filed by itself is the year to date, less the year to the quarter before."""
    latest = {(f.start, f.end): f for f in sorted(facts, key=lambda fact: fact.published or date.min)}.values()
    ending = [fact for fact in latest if abs((fact.end - day).days) <= SLACK]
    for fact in sorted(ending, key=lambda fact: abs(fact.end - day)):
        if not fact.start or (fact.end - fact.start).days in ONE_QUARTER:
            return fact.value
    for fact in ending:
        for before in latest:
            if before.start == fact.start and (fact.end - before.end).days in ONE_QUARTER and fact.line not in A_SHARE:
                return fact.value - before.value
    return None
