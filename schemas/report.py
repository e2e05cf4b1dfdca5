"""An investment report on one earnings call, and the feedback that shaped it."""

from collections.abc import Iterable, Iterator
from datetime import date as Day
from typing import Literal, NamedTuple, Self, get_args

from pydantic import Field

from .analysis import Analysis, Metric, Ratio
from .model import Usage
from .plan import Frozen

Part = Literal[
    "highlights", "charges", "guidance", "summary", "opening", "themes", "competitors", "industry", "growth",
    "segments", "questions", "risks", "changes", "drivers", "catalysts", "requested",
]  # fmt: skip
PARTS: tuple[Part, ...] = get_args(Part)
Call = Literal["Buy", "Hold", "Sell"]
GuidanceMove = Literal["raised", "kept", "cut", "narrowed", "withdrawn", "updated", "given"]
Effect = Literal["positive", "negative", "mixed", "neutral"]
Flaw = Literal["quote", "figure", "unit", "period", "direction", "wording", "boilerplate", "repeated"]
Wish = Literal["missing", "too_long", "finding", "recommendation", "ask", "comment"]


class Claim(Frozen):
    """One thing that the report says. It rests on a `quote`, or else on a `source`."""

    text: str
    topic: str = ""
    segment: str | None = None
    """The part of the company that the speaker was going through, where it was not the whole."""
    quote: str = ""
    """The call's own words."""
    sentence: int | None = None
    """Where the quote starts, as an index into the transcript's sentences."""
    speaker: str | None = None
    source: str | None = None
    """The tool, or the calculation, that the figures come from."""
    measure: str | None = None
    """What its figures are figures of."""
    effect: Effect | None = None


class Guidance(Claim):
    move: GuidanceMove = "given"
    period: str | None = None
    """What the speaker had just said the outlook was for, where the sentence itself does not say."""


class Risk(Claim):
    likelihood: Literal["Low", "Medium", "High"]
    impact: int = Field(ge=1, le=5)
    basis: str = ""
    """Why it has those grades."""
    is_analysts: bool = False
    """Whether only analysts spoke of it, so that its evidence is a question."""


class Question(Claim):
    """What analysts pressed on, by one of their questions."""

    askers: int = 1
    answer: Claim | None = None


class Change(Claim):
    """A difference from the previous call."""

    before: Claim | None = None
    """What that call said. Its place is in that call."""


class Tone(Frozen):
    """Management's sentences, scored from -1 to 1 by the sentiment graph."""

    remarks: float | None = None
    answers: float | None = None
    remarks_sentences: int = 0
    answers_sentences: int = 0
    previous_remarks: float | None = None
    previous_answers: float | None = None


class Signal(Frozen):
    """One piece of evidence for or against the stock, from -1 to 1."""

    name: str
    strength: float
    reason: Claim


class Decision(Frozen):
    call: Call
    score: float
    """The weighted signals, from -1 to 1."""
    reasons: tuple[Signal, ...] = ()


class Recommendation(Frozen):
    day: Decision
    week: Decision
    month: Decision
    signals: tuple[Signal, ...] = ()
    """All the evidence that was weighed."""
    caution: str

    def horizons(self) -> dict[str, Decision]:
        return {"day": self.day, "week": self.week, "month": self.month}


class Feedback(Frozen):
    """One point that a reviewer makes, and what the Writer did about it."""

    by: Literal["analyst", "editor", "client", "person"]
    kind: Flaw | Wish
    text: str
    part: Part | None = None
    claim: Claim | Guidance | Risk | Question | Change | None = None
    """The claim that is at fault, or the finding to add."""
    count: int | None = None
    """How many claims the part should have."""
    topic: str | None = None
    """What the report should speak of."""
    answer: str | None = None
    is_met: bool = False


class Entry(NamedTuple):
    part: Part
    claim: Claim


class Draft(Frozen):
    highlights: tuple[Claim, ...] = ()
    """The most important first."""
    charges: tuple[Claim, ...] = ()
    """Charges and reserves that are large beside the quarter's revenue."""
    guidance: tuple[Guidance, ...] = ()
    summary: tuple[Claim, ...] = ()
    opening: tuple[Claim, ...] = ()
    themes: tuple[Claim, ...] = ()
    competitors: tuple[Claim, ...] = ()
    industry: tuple[Claim, ...] = ()
    growth: tuple[Claim, ...] = ()
    segments: tuple[Claim, ...] = ()
    questions: tuple[Question, ...] = ()
    risks: tuple[Risk, ...] = ()
    changes: tuple[Change, ...] = ()
    """Since the previous call."""
    drivers: tuple[Claim, ...] = ()
    catalysts: tuple[Claim, ...] = ()
    requested: tuple[Claim, ...] = ()
    """What the call says on topics that the checklist or a person asked for."""
    tone: Tone = Tone()
    recommendation: Recommendation | None = None

    def part(self, part: Part) -> tuple[Claim, ...]:
        return getattr(self, part)

    def with_part(self, part: Part, claims: Iterable[Claim]) -> Self:
        return self.model_copy(update={part: tuple(claims)})

    def replacing(self, part: Part, old: Claim, new: Claim | None) -> Self:
        """Of two claims that are alike, the later goes."""
        claims = list(self.part(part))
        if old in claims:
            place = len(claims) - 1 - claims[::-1].index(old)
            claims[place : place + 1] = [new] if new else []
        return self.with_part(part, claims)

    def claims(self) -> Iterator[Entry]:
        return (Entry(part, claim) for part in PARTS for claim in self.part(part))


class Report(Draft):
    status: Literal["approved", "needs_review"]
    company: str | None = None
    ticker: str | None = None
    quarter: str | None = None
    """The company's own, as 2021Q3."""
    date: Day | None = None
    metrics: tuple[Metric, ...] = ()
    ratios: tuple[Ratio, ...] = ()
    places: dict[str, int] = {}
    """The sentence that each metric or ratio was taken from, where it was taken from the call."""
    analysis: Analysis = Analysis()
    open_points: tuple[Feedback, ...] = ()
    feedback: tuple[Feedback, ...] = ()
    """All of it, in order, each point with its answer."""
    caveats: tuple[str, ...] = ()
    usage: Usage | None = None
    markdown: str = ""

    def _repr_markdown_(self) -> str:
        return self.markdown
