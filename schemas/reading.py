"""A question as a row of tags, which is all that the planner sees of it."""

from enum import IntEnum
from typing import Literal

from .filing import Form
from .plan import Frozen, Span


class Fit(IntEnum):
    """How well typed words fit a name."""

    SOME = 1
    """Some of its words, in order."""
    START = 2
    WHOLE = 3
    """All but its legal form."""
    EXACT = 4


class Match(Frozen):
    entity_id: str
    name: str
    kind: str
    fit: Fit
    forms: tuple[Form, ...]
    """The forms in which the entity appears in its own right."""


class Tag(Frozen):
    kind: Literal["term", "name", "period", "number", "country", "topic", "pause", "unknown"]
    text: str
    after_filler: bool = False
    """It tells "the bonds of the fund" from "the bond fund"."""
    lead: str = ""
    """The filler word before it, which tells swaps "on" a bank from swaps with it."""
    term: str | None = None
    """For a topic, the dimension whose text it is sought in."""
    span: Span | None = None
    number: float | None = None
    unit: Literal["dollars", "percent"] | None = None
    country: str | None = None
    fits: dict[str, Fit] = {}
    """For a name, its best fit to each kind of entity."""
    forms: tuple[Form, ...] = ()
    """For a name, the forms in which the entities that it fits appear."""

    def __hash__(self) -> int:
        return hash((self.kind, self.text, self.term))


class Reading(Frozen):
    """One way to tag a question. Filler is left out."""

    tags: tuple[Tag, ...]
    background: tuple[Tag, ...] = ()
    """What the talk around the question speaks of, and the question itself does not."""
    asides: tuple[str, ...] = ()
    """The talk whose unknown words were passed over."""

    def of(self, kind: str) -> list[Tag]:
        return [tag for tag in self.tags if tag.kind == kind]

    @property
    def terms(self) -> list[str]:
        return [tag.term for tag in self.tags if tag.term]

    def has(self, *terms: str) -> bool:
        return any(tag.term in terms for tag in self.tags)
