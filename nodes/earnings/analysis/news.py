"""The tone of the news in the days before a call."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, timedelta
from statistics import fmean

from langchain_core.runnables import Runnable

from ....schemas.analysis import News, Story
from ....schemas.fundamentals import Headline
from ....schemas.sentiment import Label
from ....sources.fundamentals.alpha_vantage import SOURCE
from ....sources.transcript.company import same_ticker

DAYS = 30
LEANS = 0.15
"""The score from which Alpha Vantage calls news bullish or bearish."""
SHOWN = 4
OWN = "your headlines"


def window(call_date: date) -> tuple[date, date]:
    """Without the day of the call, whose news may be about the call itself."""
    return call_date - timedelta(DAYS), call_date - timedelta(1)


def news_in(headlines: Sequence[Headline], ticker: str | None, call_date: date, sentiment: Runnable) -> News | None:
    """A headline with no ticker is taken to be the company's. A story that several papers ran counts once."""
    start, end = window(call_date)
    tickers = {headline.ticker for headline in headlines if headline.ticker}
    own = {t for t in tickers if same_ticker(t, ticker)} if ticker else tickers if len(tickers) == 1 else set()
    found = {h.title.casefold(): h for h in headlines if start <= h.day <= end and (not h.ticker or h.ticker in own)}
    unscored = [headline.title for headline in found.values() if headline.score is None]
    judged = sentiment.invoke({"texts": unscored, "ask_below": 0})["sentiments"] if unscored else []
    scores = {title: result.score for title, result in zip(unscored, judged, strict=True)}
    stories = [
        Story(**h.model_dump(include={"day", "title", "publisher", "url"}), label=_label(score, h), score=score)
        for h in found.values()
        if (score := scores[h.title] if h.score is None else h.score) is not None
    ]
    if not stories:
        return None
    mean, counts = round(fmean(story.score for story in stories), 3), Counter(story.label for story in stories)
    return News(
        source=OWN if unscored else SOURCE,
        start=start,
        end=end,
        label=_leaning(mean, LEANS),
        score=mean,
        positive=counts["positive"],
        negative=counts["negative"],
        neutral=counts["neutral"],
        stories=tuple(sorted(stories, key=lambda story: -abs(story.score))[:SHOWN]),
    )


def _label(score: float, headline: Headline) -> Label:
    """The sentiment graph's score is a difference of chances, so it passes a half where its label does."""
    return _leaning(score, 0.5 if headline.score is None else LEANS)


def _leaning(score: float, least: float) -> Label:
    return "positive" if score >= least else "negative" if score <= -least else "neutral"
