"""What the sentences before a figure say of whose it is, and for which period."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from ....schemas.transcript import Transcript
from ..cues import cue, has, knowledge, pattern, plain
from ..drafting.lines import Line, lines_of
from ..measures import periods_in, subject_of

Period = Literal["quarter", "longer", "other"]
REACH = 6
"""Sentences for which a period that was named stays the subject."""
PARTS_REACH = 15
LONGER = ("the year", "year to date", "first half", "second half", "next year", "next quarter")
WHOLE_YEAR = re.compile(r"\b(?:in|for|of|ended|during) (?:fiscal )?(?:year )?20\d\d\b|(?:12|twelve)[- ]months?", re.I)
DATES_QUARTER = 16
"""Characters after a quarter within which a year only dates it."""
SMALLEST_TOTAL = 0.8
HEADING_WORDS = 16


@dataclass(frozen=True)
class Context:
    line: Line
    period: Period | None
    """The one that the speaker last gave results for."""
    is_among_parts: bool
    """Whether the speaker is going through the parts' results."""


def contexts(call: Transcript) -> Iterator[Context]:
    """Of the prepared remarks on what has happened."""
    lines = [line for line in lines_of(call) if line.is_prepared and not line.is_forward]
    periods = list(_periods(lines, call.fiscal_quarter))
    return map(Context, lines, periods, _among_parts(lines, periods, call))


def _periods(lines: Sequence[Line], quarter: int | None) -> Iterator[Period | None]:
    period, until = None, 0
    for line in lines:
        # The last call of a year goes through the year's figures at length.
        if line.sentence.index > until and not (period == "longer" and quarter in (4, None)):
            period = None
        yield period
        own, is_heading = (
            period_of(line.text, quarter),
            len(line.text.split()) <= HEADING_WORDS and line.has("turns_to"),
        )
        if own in ("quarter", "longer") and (is_heading or (line.measure and line.has_amount)):
            period, until = own, line.sentence.index + REACH


def _among_parts(lines: Sequence[Line], periods: Sequence[Period | None], call: Transcript) -> Iterator[bool]:
    """From a part's name or its revenue, until the whole company is named, or has a figure that no part has."""
    until, total, turn, have_shares = -1, 0.0, 0, False
    for line, period in zip(lines, periods, strict=True):
        is_quarterly = (period_of(line.text, call.fiscal_quarter) or period) != "longer" and not line.has("effect")
        sales = [f.value for f in line.figures if f.unit == "money" and subject_of(f, line.text) == "Revenue"]
        sales, has_eps = max(sales, default=0) * is_quarterly, line.measure == "EPS"
        if names_a_part(line, call) or 0 < sales < SMALLEST_TOTAL * total:
            until, have_shares = line.sentence.index + PARTS_REACH, has_eps and not line.has("effect")
        elif sales or line.has("says_whole") or line.sentence.turn != turn or (has_eps and not have_shares):
            until, total = -1, total or sales
        turn = line.sentence.turn
        yield line.sentence.index <= until


def period_of(text: str, quarter: int | None) -> Period | None:
    """The period that the text names last, but for those that it compares with."""
    mentions = [m for m in periods_in(text) if " on " not in m.label]
    quarters = [m for m in mentions if m.label not in LONGER]
    years = [(m.start, m.end) for m in mentions if m.label in LONGER] + [m.span() for m in WHOLE_YEAR.finditer(text)]
    named: list[tuple[int, Period]] = [
        (m.start, "quarter" if m.label in ("the quarter", f"Q{quarter}") or not quarter else "other") for m in quarters
    ]
    named.extend((start, "longer") for start, _ in years if not _dates(start, [m.end for m in quarters], text))
    named = [(start, period) for start, period in named if not has("compared_with", text[:start])]
    return max(named)[1] if named else None


def is_own(name: str, call: Transcript) -> bool:
    """Whether these words are the company's name, or a short form of it."""
    own = {*re.findall(r"\w+", f"{call.company or ''} {call.ticker or ''}".casefold()), "the", "company", "firm", "co"}
    return all(word in own or word[:-1] in own for word in re.findall(r"\w\w+", name.casefold()))


def follows_rule(name: str, call: Transcript) -> bool:
    """Whether the remarks lay down a rule for all their figures."""
    rule = pattern(knowledge("metrics")["rules"][name])
    return any(rule.search(plain(sentence.text)) for sentence in call.remarks)


def _dates(start: int, quarter_ends: Sequence[int], text: str) -> bool:
    """As in “the third quarter of fiscal year 2021”."""
    return any(
        0 <= start - end < DATES_QUARTER and re.fullmatch(r",? (?:of )?", text[end:start]) for end in quarter_ends
    )


def names_a_part(line: Line, call: Transcript) -> bool:
    reporter = cue("part_reports").search(plain(line.text)) if line.has_amount else None
    name = line.segment or (reporter["name"] if reporter else "")
    return (bool(name) and not is_own(name, call)) or (line.has("part_revenue"))
