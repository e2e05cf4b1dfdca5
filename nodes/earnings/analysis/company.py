"""Refuses figures that are another company's."""

from collections.abc import Sequence
from typing import TypeVar

from ....schemas.errors import FinswarmError
from ....schemas.fundamentals import Financials, History
from ....schemas.names import core_words
from ....schemas.transcript import Transcript
from ....sources.transcript.company import resembles, same_ticker
from ..amounts import amount
from .stated import Stated

Source = TypeVar("Source", Financials, History)
TELLING = ("revenue", "net_income", "operating_income", "operating_cash_flow")
NEAR, FAR = 1.05, 1.6
"""Ratios between the call's figure and a source's."""


def own_sources(sources: Sequence[Source], call: Transcript) -> list[Source]:
    """Of a table with several companies, only this one's rows."""
    own = [source for source in sources if _is_named(source, call) is not False]
    if lost := next((s for s in sources if not any(kept.source == s.source for kept in own)), None):
        raise FinswarmError(f"{_clash(lost, call)}. Give the fundamentals of the company that held the call.")
    if len(tickers := sorted({source.ticker for source in own if source.ticker})) > 1 and not call.ticker:
        named = [source for source in own if _is_named(source, call)]
        if not named:
            raise FinswarmError(f"The fundamentals are of {' and '.join(tickers)}. Say which with --ticker.")
        return named
    return own


def check_figures(history: History, stated: Sequence[Stated], call: Transcript) -> None:
    """Where no name settles it, a source must agree with the call's figures, or have a ticker like its name."""
    pairs = [
        (found, series.value)
        for found in stated
        if found.name in TELLING and not found.is_adjusted and found.value
        if (series := history.lines.get(found.name)) and series.value is not None  # pyright: ignore[reportArgumentType]
    ]
    if any(1 / NEAR < value / found.value < NEAR for found, value in pairs):
        return
    is_alike = not (history.ticker and call.company) or resembles(history.ticker, call.company)
    far = [(found, value) for found, value in pairs if not 1 / FAR < value / found.value < FAR]
    if far and len(far) == len(pairs) and (len(far) > 1 or not is_alike or not history.ticker):
        found, value = far[0]
        raise FinswarmError(
            f"The call gives {found.name.replace('_', ' ')} of {found.figure.text}, and {history.source} has "
            f"{amount(value, 'money', history.currency or 'USD')} for {history.ticker or 'that quarter'}. "
            "Check that they are of one company and quarter, and that amounts are in whole units."
        )
    if not (is_alike or call.ticker or history.company):
        raise FinswarmError(f"{_clash(history, call)}. If that is its ticker, say so with --ticker.")


def _is_named(source: Financials | History, call: Transcript) -> bool | None:
    """None where the two have no kind of name in common."""
    if source.ticker and call.ticker and not same_ticker(source.ticker, call.ticker):
        return False
    if source.company and call.company:
        one, other = ("".join(core_words(name)) for name in (source.company, call.company))
        initials = ["".join(word[0] for word in core_words(name)) for name in (source.company, call.company)]
        is_one = core_words(source.company)[0] in other or core_words(call.company)[0] in one
        is_short = (
            other.startswith(initials[0]) or one.startswith(initials[1]) or other == (source.ticker or "").lower()
        )
        return is_one or (is_short and min(len(one), len(other)) <= 5)
    return True if source.ticker and call.ticker else None


def _clash(source: Financials | History, call: Transcript) -> str:
    theirs, own = (
        f"{x.company} ({x.ticker})" if x.company and x.ticker else x.company or x.ticker for x in (source, call)
    )
    return f"The fundamentals from {source.source} are of {theirs}, and the call is of {own}"
