"""The earnings graph's input, working state and output."""

import datetime
from operator import add
from typing import Annotated, Any, NotRequired

from langgraph.channels import EphemeralValue as Once
from typing_extensions import TypedDict  # before Python 3.12, pydantic gives no schema for the standard one

from .analysis import Analysis
from .answer import Move
from .checklist import Checklist
from .fundamentals import Financials, Given, Headline
from .model import ModelCall
from .report import Draft, Feedback, Recommendation, Report
from .transcript import Transcript

Json = dict[str, Any]


class EarningsInput(TypedDict):
    """Data, and never a path. It lasts for one step, so that a thread's next report inherits none of it."""

    transcript: Annotated[Transcript | Json | str, Once]
    """A string is the call's text."""
    ticker: NotRequired[Annotated[str | None, Once]]
    quarter: NotRequired[Annotated[str | None, Once]]
    date: NotRequired[Annotated[datetime.date | str | None, Once]]
    fundamentals: NotRequired[Annotated[list[Financials | Json] | None, Once]]
    news: NotRequired[Annotated[list[Headline | Json] | None, Once]]
    previous: NotRequired[Annotated[Transcript | Json | str | None, Once]]
    """An earlier call of the same company."""
    checklist: NotRequired[Annotated[Checklist | Json | None, Once]]
    review: NotRequired[Annotated[bool | None, Once]]
    """Whether to wait for a person to approve or comment."""


class EarningsOutput(TypedDict):
    report: Report | None
    trace: Annotated[list[Move], add]


class EarningsState(EarningsInput, EarningsOutput):
    call: Transcript
    earlier_call: Transcript | None
    given: Given
    """The fundamentals and news, until the Analyst has read them."""
    demands: Checklist
    asks_person: bool
    tones: list[float]
    """One for each sentence of the call."""
    earlier_tones: list[float]
    draft: Draft
    analysis: Analysis
    advice: Recommendation | None
    """The Editor's calls, for the Writer to put in."""
    pending: list[Feedback]
    """What the next revision must answer."""
    answered: Annotated[list[Feedback], add]
    struck: Annotated[list[int], add]
    """Sentences that a reviewer had taken out, which stay out."""
    proofread: Annotated[list[str], add]
    """Rewordings that the Editor's model has read."""
    reviews: int
    """By the Editor, since the Client or a person last saw the draft."""
    returns: int
    """By the Client, since a person last saw the draft."""
    calls: Annotated[list[ModelCall], add]
