"""The Analyst's two tools. Each works on what the user gave, and otherwise asks the providers in the settings."""

from collections.abc import Sequence
from datetime import date

from langchain_core.runnables import Runnable
from langchain_core.tools import BaseTool, tool

from ....schemas.analysis import News
from ....schemas.fundamentals import Financials, Headline, History
from ....schemas.settings import Settings
from ....sources.fundamentals.clients import AlphaVantage, ProviderError, Sec
from .history import history_of
from .news import news_in, window
from .quarter import Quarter


def financials_tool(settings: Settings, given: Sequence[Financials] = ()) -> BaseTool:
    @tool
    def historical_financials(
        ticker: str | None = None,
        year: int | None = None,
        quarter: int | None = None,
        period_end: date | None = None,
        call_date: date | None = None,
        revenue: float | None = None,
    ) -> list[History]:
        """A fiscal quarter's figures from each source, with their changes on the quarter and on the year.

        The quarter is found by its last day, else by the day of its call, else by its fiscal year and number.
        Its revenue settles a doubt. Later quarters and restatements are never used.
        """
        wanted = Quarter(year, quarter, period_end, call_date, revenue)
        return [history_of(source, wanted) for source in given or _fetched(settings, ticker, call_date)]

    return historical_financials


def news_tool(settings: Settings, sentiment: Runnable, given: Sequence[Headline] = ()) -> BaseTool:
    @tool
    def news_sentiment(call_date: date, ticker: str | None = None) -> News | None:
        """The tone of a company's news over the 30 days before its call, or nothing where there was none."""
        asks = not given and ticker and settings.alpha_vantage_key
        headlines = AlphaVantage(settings).headlines(ticker, *window(call_date)) if asks and ticker else given
        return news_in(headlines, ticker, call_date, sentiment)

    return news_sentiment


def _fetched(settings: Settings, ticker: str | None, call_date: date | None) -> list[Financials]:
    """A provider that fails gives no figures, and a note."""
    if not ticker:
        return []
    found = []
    for client, is_set in ((Sec(settings), settings.sec_contact), (AlphaVantage(settings), settings.alpha_vantage_key)):
        try:
            found += [client.financials(ticker, call_date)] if is_set else []
        except ProviderError as error:
            found.append(Financials(source=client.source, notes=(str(error),)))
    return found
