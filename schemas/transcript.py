"""An earnings call as it was read: who spoke, in which part, and in exactly which words."""

import datetime
from typing import Literal

from pydantic import Field

from .plan import Frozen

Role = Literal["ceo", "cfo", "executive", "investor_relations", "analyst", "operator", "unknown"]
Section = Literal["remarks", "qa"]


class Speaker(Frozen):
    name: str | None = None
    """None where the transcript gives only a role, or no speakers at all."""
    role: Role = "unknown"
    title: str | None = None
    """As the transcript has it: an officer's post, or an analyst's firm."""

    def __str__(self) -> str:
        labels = {"ceo": "CEO", "cfo": "CFO", "investor_relations": "Investor relations", "unknown": ""}
        label = labels.get(self.role, self.role.capitalize())
        if self.name:
            return f"{self.name}, {label if self.role in ('ceo', 'cfo') else self.title or label}".rstrip(", ")
        return self.title or label or "Unnamed speaker"


class Sentence(Frozen):
    index: int
    """Its place in `Transcript.sentences`, by which a claim cites it."""
    text: str
    """The call's own words, with runs of white space made one space."""
    speaker: Speaker = Speaker()
    section: Section = "remarks"
    turn: int = 0
    """Counts the changes of speaker from the start of the call."""
    paragraph: int = 0
    """Counts the paragraphs from the start of the call."""
    page: int | None = None
    """Of a PDF, from 1."""

    @property
    def by_management(self) -> bool:
        """Prepared remarks are the company's even where the transcript does not say who reads them."""
        role = self.speaker.role
        return self.section == "remarks" if role == "unknown" else role not in ("analyst", "operator")


class Transcript(Frozen):
    """What the call does not state is None."""

    company: str | None = None
    ticker: str | None = None
    fiscal_year: int | None = None
    fiscal_quarter: int | None = Field(default=None, ge=1, le=4)
    date: datetime.date | None = None
    period_end: datetime.date | None = None
    sentences: tuple[Sentence, ...]
    notes: tuple[str, ...] = ()
    """What a reader of the report should know about the transcript, such as that it breaks off."""

    @property
    def quarter(self) -> str | None:
        """The company's own fiscal quarter, as "2021Q3"."""
        return f"{self.fiscal_year}Q{self.fiscal_quarter}" if self.fiscal_year and self.fiscal_quarter else None

    @property
    def speakers(self) -> list[Speaker]:
        return list(dict.fromkeys(sentence.speaker for sentence in self.sentences))

    @property
    def turns(self) -> list[list[Sentence]]:
        turns: dict[int, list[Sentence]] = {}
        for sentence in self.sentences:
            turns.setdefault(sentence.turn, []).append(sentence)
        return list(turns.values())

    @property
    def remarks(self) -> list[Sentence]:
        """What management had prepared."""
        return [s for s in self.sentences if s.section == "remarks" and s.by_management]

    @property
    def questions(self) -> list[Sentence]:
        return [s for s in self.sentences if s.speaker.role == "analyst"]

    @property
    def answers(self) -> list[Sentence]:
        return [s for s in self.sentences if s.section == "qa" and s.by_management]
