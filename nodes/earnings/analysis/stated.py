"""The quarter's figures as the call states them. One that may be a part's, or another period's, is passed over."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Any

from ....schemas.transcript import Transcript
from ..cues import has, knowledge, pattern, plain, spelled
from ..figures import Figure, figures_in
from ..measures import subject_of
from .comparisons import Comparisons, comparisons_after
from .context import SMALLEST_TOTAL, Context, Period, contexts, follows_rule, is_own, names_a_part, period_of

LEAST_MONEY = 1e4
CHANGE_REACH = 2
ATTACHED = re.compile(
    r"(?: (?:per|a) (?:\w+ )?share)? (?:for|in|during|year[- ]to)[\w '-]*?"
    r"(?=[,.;]| (?:and|or|compared|versus|up|down) |$)"
)
"""A period that follows a figure, and is that figure's."""


@dataclass(frozen=True)
class Stated:
    name: str
    figure: Figure
    value: float
    """With its sign, which a loss does not carry in speech."""
    quote: str
    is_adjusted: bool
    names_quarter: bool
    comparisons: Comparisons
    change_place: int | None = None
    """The sentence that gives its change, where that is another."""

    def agrees_with(self, value: float) -> bool:
        """A speaker may cut digits off, in place of rounding. An amount a share is exact to the cent."""
        excess = (value - self.value) / self.figure.step * (-1 if self.value < 0 else 1)
        return -0.5001 <= excess < (0.5001 if self.name == "eps" else 1)


def stated_in(call: Transcript) -> list[Stated]:
    """For each metric and basis, the figure that the call gives most plainly."""
    rules = {name for name in _wording("rules") if follows_rule(name, call)}
    groups: dict[tuple[str, bool], list[Stated]] = {}
    every = list(contexts(call))
    largest = max((_quarters_revenue(context, call) for context in every), default=0)
    for context in (context for context in every if context.line.has_amount):
        for found in _Sentence(context, call, rules).stated():
            # A total is no smaller than any other revenue of the quarter.
            if found.name != "revenue" or found.value >= SMALLEST_TOTAL * largest:
                groups.setdefault((found.name, found.is_adjusted), []).append(found)
    return [_with_change(_plainest(group), every, call, rules) for group in groups.values()]


def is_lender(call: Transcript) -> bool:
    lending = pattern(_wording("lending"))
    return sum(len(lending.findall(s.text)) for s in call.remarks) >= _wording("lender_words")


def _wording(name: str) -> Any:
    return knowledge("metrics")[name]


def _plainest(group: list[Stated]) -> Stated:
    """The first that names the quarter. A repeat may have more digits, or give a change that the first does not."""
    first = next((found for found in group if found.names_quarter), group[0])
    same = [found for found in group if first.agrees_with(found.value) or found.agrees_with(first.value)]
    return min(same, key=lambda found: (found.figure.step, found.comparisons == Comparisons()))


def _with_change(found: Stated, every: list[Context], call: Transcript, rules: set[str]) -> Stated:
    """One of the next sentences may give the change alone, as in “Revenue was up 7% from last year”."""
    place = next(at for at, context in enumerate(every) if context.line.sentence.text == found.quote)
    for context in every[place + 1 : place + 1 + CHANGE_REACH] if found.comparisons == Comparisons() else ():
        if found.value > 0 and (compared := _Sentence(context, call, rules).change_in(found)):
            return replace(found, comparisons=compared, change_place=context.line.sentence.index)
    return found


def _quarters_revenue(context: Context, call: Transcript) -> float:
    """The first amount of revenue in a sentence, whoever's it is, unless it may be a longer period's."""
    text, quarter = context.line.text, call.fiscal_quarter
    first = next((figure for figure in figures_in(text) if figure.unit == "money"), None)
    if not first or context.line.measure != "Revenue" or subject_of(first, text) != "Revenue":
        return 0
    periods = {period_of(part, quarter) for part in (text[: first.start], text)} - {None}
    is_level = has("revenue_level", text[: first.start])
    return first.value if is_level and (periods or {context.period}) == {"quarter"} else 0


@cache
def _links() -> tuple[re.Pattern[str], re.Pattern[str]]:
    """What stands between a metric and its figure, and between earnings and their amount a share."""
    when, level, moves, about = (spelled(_wording(name)) for name in ("when", "level", "moves_to", "about"))
    link = rf"(?:{when})*,? ?(?:(?:{level}|{moves})(?:{when})* )?{about}"
    total = rf"(?:\S+ [mb]illion(?:{when})*,? or,? (?:a loss of )?)?"
    return re.compile(link, re.IGNORECASE), re.compile(link + total, re.IGNORECASE)


@dataclass
class _Sentence:
    context: Context
    call: Transcript
    rules: set[str]

    @cached_property
    def text(self) -> str:
        return plain(self.context.line.text)

    def stated(self) -> Iterator[Stated]:
        for name, entry in (_wording("metrics") | _wording("ratios")).items():
            figures = [figure for figure in figures_in(self.text) if _fits(figure, entry.get("unit", "money"))]
            for mention, figure in self._pairs(name, entry["words"], figures):
                if self._is_the_whole_companys(entry, mention, figure) and (
                    found := self._read(name, entry, mention, figure)
                ):
                    yield found

    def change_in(self, found: Stated) -> Comparisons | None:
        entry = (_wording("metrics") | _wording("ratios"))[found.name]
        mention, figures = pattern(entry["words"]).search(self.text), figures_in(self.text)
        if not (mention and figures) or self._start_of(mention) or " to " in self.text[: figures[-1].start][-4:]:
            return None
        is_direct = pattern(_wording("moves_by")).fullmatch(self.text[mention.end() + 1 : figures[0].start - 1])
        is_same = self._is_adjusted(entry, mention, figures[0]) == found.is_adjusted
        if not (is_direct and is_same and self._is_the_whole_companys(entry, mention, figures[0])):
            return None
        told, quarter = self.text[mention.end() :], self.call.fiscal_quarter
        compared = comparisons_after(told, found.figure, quarter, "on_the_year" in self.rules)
        is_quarterly = period_of(self.text, quarter) in (None, "quarter")
        return compared if is_quarterly and compared != Comparisons() else None

    def _pairs(self, name: str, words: str, figures: list[Figure]) -> Iterator[tuple[re.Match[str], Figure]]:
        link, link_to_share = _links()
        for figure in figures:
            for mention in pattern(words).finditer(self.text):
                is_later = mention.end() < figure.start and link.fullmatch(self.text[mention.end() : figure.start])
                if is_later or self.text[figure.end : self._start_of(mention)] in (" in ", " of "):
                    yield mention, figure
            if name == "eps" and pattern(_wording("a_share")).match(self.text, figure.end + 1):
                for mention in pattern(_wording("earned")).finditer(self.text, 0, figure.start):
                    if link_to_share.fullmatch(self.text[mention.end() : figure.start]):
                        yield mention, figure

    def _start_of(self, mention: re.Match[str]) -> int:
        """Where the words start that only say whose, when and on what basis."""
        start = mention.start()
        for word in reversed(list(re.finditer(r"\S+ ", self.text[:start]))):
            is_modifier = any(pattern(_wording(name)).fullmatch(word[0][:-1]) for name in ("modifiers", "other_basis"))
            is_name = word[0][0].isupper() and word[0][-2] not in ",;:" and is_own(word[0], self.call)
            if word.end() != start or not (is_modifier or is_name):
                break
            start = word.start()
        return start

    def _is_the_whole_companys(self, entry: dict[str, Any], mention: re.Match[str], figure: Figure) -> bool:
        line, opening = self.context.line, self.text[: min(self._start_of(mention), figure.start)]
        is_parts = line.is_in_doubt or (self.context.is_among_parts and entry.get("of_parts"))
        if is_parts or names_a_part(line, self.call):
            return False
        is_opened = not opening or re.search(rf"(?:{spelled(_wording('opener'))}) $", opening, re.IGNORECASE)
        is_narrowed = has("of_a_part", opening) or has("for_a_part", self.text[max(figure.end, mention.end()) :])
        return (
            bool(is_opened)
            and not is_narrowed
            and not has("compared_with", opening)
            and not has("looks_behind", opening)
        )

    def _read(self, name: str, entry: dict[str, Any], mention: re.Match[str], figure: Figure) -> Stated | None:
        text, quarter = self.text, self.call.fiscal_quarter
        rest = text[max(figure.end, mention.end()) :]
        attached = ATTACHED.match(rest)
        period = (attached and period_of(attached[0], quarter)) or period_of(text[: figure.start], quarter)
        if not self._is_of_the_quarter(entry, period) or has("is_a_gap", rest):
            return None
        is_loss = has("loss", text[mention.start() : max(figure.start, mention.end())])
        value = -abs(figure.value) if is_loss else figure.value
        compared = comparisons_after(text[mention.end() :], figure, quarter, "on_the_year" in self.rules)
        if value < 0:  # a loss that “rose 5%” is no figure up 5%
            compared = replace(compared, yoy=None, qoq=None)
        is_adjusted = self._is_adjusted(entry, mention, figure) or has("adjusted_after", rest)
        return Stated(name, figure, value, self.context.line.sentence.text, is_adjusted, period == "quarter", compared)

    def _is_adjusted(self, entry: dict[str, Any], mention: re.Match[str], figure: Figure) -> bool:
        """A profit that does not give its basis takes that of the one before it, or of the whole call."""
        modifiers, before = self.text[self._start_of(mention) : mention.start()], self.text[: figure.start]
        if pattern(_wording("other_basis")).search(modifiers):
            return True
        bases = [
            (m.end(), basis) for basis in ("adjusts", "as_filed") for m in pattern(_wording(basis)).finditer(before)
        ]
        if not entry.get("profit"):
            return bool(pattern(_wording("leaves_out")).search(before))
        return max(bases)[1] == "adjusts" if bases else "adjusted" in self.rules

    def _is_of_the_quarter(self, entry: dict[str, Any], period: Period | None) -> bool:
        subject, quarter = self.context.period, self.call.fiscal_quarter
        if entry.get("balance"):
            return period != "other" and not has("not_now", self.text)
        if period or quarter == 1:
            return (period or subject or "quarter") == "quarter"
        # The last call of a year gives the year's figures as readily as the quarter's.
        return (subject == "quarter" or (not subject and quarter in (2, 3))) and not entry.get("to_date")


def _fits(figure: Figure, unit: str) -> bool:
    if figure.high is not None or figure.unit != ("percent" if unit == "percent" else "money"):
        return False
    return unit == "percent" or (abs(figure.value) >= LEAST_MONEY) == (unit == "money")
