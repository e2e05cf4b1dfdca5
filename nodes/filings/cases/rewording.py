"""A question in other words, or in several. Nothing can vouch for a model's words, so they are only ever offered."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from ....retrievers.directory import Directory
from ....schemas.board import Task
from ....schemas.reading import Reading
from ....schemas.verdicts import Asks, Rewordings
from ....warehouse.catalogue import Catalogue
from ....warehouse.catalogue.lexicon import Lexicon
from ...judges import Case
from ...prompts import Prompt, RejectedError
from ..planning.composer import complete_plan
from ..tagging.tagger import read
from . import prompt_of
from .menu import Menu

MOST_LABELS = 12
MOST_NAMES = 3
NEAR_NAME = 0.5
LEEWAY = 200
"""How many characters longer than the question a rewording may be."""
JOINT = re.compile(r"\b(and|also|plus|as well as|then)\b|[,;&+?.] \w", re.IGNORECASE)


@dataclass(frozen=True)
class Rehearsal:
    """Tries other words for a question on the local agents, so that a choice is offered only if it would run."""

    question: str
    catalogue: Catalogue
    lexicon: Lexicon
    directory: Directory
    split: Callable[[str, list[Reading], Directory], list[tuple[str, Task]]]

    @cached_property
    def readings(self) -> list[Reading]:
        return read(self.question, self.lexicon, self.directory)

    def has_plan(self, readings: tuple[Reading, ...] | list[Reading]) -> bool:
        return any(complete_plan(reading, self.catalogue.datasets, self.catalogue) for reading in readings)

    def asks_in(self, text: str) -> int:
        """How many asks these words make. They must keep to the question, and every one must have a plan."""
        if not text.isprintable() or not 0 < len(text) <= len(self.question) + LEEWAY:
            raise RejectedError("a question must be one short line")
        readings = read(text, self.lexicon, self.directory)
        if unknown := [*(tag.text for tag in readings[0].of("unknown")), *readings[0].asides]:
            raise RejectedError(f"these words are not known either: {', '.join(unknown)}")
        self._keeps_to_question(text, readings[0])
        tasks = self.split(text, readings, self.directory)
        if not all(self.has_plan(task.readings) for _, task in tasks):
            raise RejectedError(f"no plan accounts for every word of: {text}")
        return len(tasks)

    def _keeps_to_question(self, text: str, new: Reading) -> None:
        old = self.readings[0]
        lost = [tag.text for tag in old.of("name") if tag.text.casefold() not in text.casefold()]
        lost += [tag.text for tag in old.of("period") if tag.span not in {other.span for other in new.tags}]
        if lost:
            raise RejectedError(f"it must keep {', '.join(lost)}")
        if {tag.number for tag in new.of("number")} - {tag.number for tag in old.tags}:
            raise RejectedError("it must add no number")
        if not old.of("name") and not new.has(*old.terms):
            raise RejectedError("it is another question")


@dataclass(frozen=True)
class Rewording(Case[Rewordings]):
    rehearsal: Rehearsal

    def is_open(self) -> bool:
        return bool(self._unknown)

    def prompt(self) -> Prompt:
        return prompt_of("rewrite")

    def facts(self) -> dict[str, object]:
        rehearsal, reading = self.rehearsal, self.rehearsal.readings[0]
        near = (pair for word in self._unknown[:MOST_NAMES] for pair in rehearsal.directory.nearest(word, MOST_NAMES))
        return {
            "known": Menu(rehearsal.catalogue, rehearsal.question, reading.terms).labels(MOST_LABELS),
            "similar_names": list(dict.fromkeys(spelling.name for spelling, score in near if score >= NEAR_NAME)),
            "question": rehearsal.question,
            "unknown": self._unknown,
        }

    def checked(self, verdict: Rewordings) -> Rewordings:
        """Those that pass. With none, the first one's fault."""
        texts = [text for text in dict.fromkeys(verdict.questions) if text not in self.local.questions]
        kept = []
        for text in texts:
            with suppress(RejectedError):
                kept += [text] * bool(self.rehearsal.asks_in(text))
        if texts and not kept:
            self.rehearsal.asks_in(texts[0])
        return Rewordings(questions=tuple(kept)) if kept else self.local

    @property
    def _unknown(self) -> list[str]:
        return [tag.text for tag in self.rehearsal.readings[0].of("unknown")]


@dataclass(frozen=True)
class Splitting(Case[Asks]):
    rehearsal: Rehearsal

    def is_open(self) -> bool:
        rehearsal = self.rehearsal
        is_joined = len(self.local.asks) == 1 and bool(JOINT.search(rehearsal.question))
        return is_joined and not rehearsal.has_plan(rehearsal.readings)

    def prompt(self) -> Prompt:
        return prompt_of("split")

    def facts(self) -> dict[str, object]:
        return {"question": self.rehearsal.question}

    def checked(self, verdict: Asks) -> Asks:
        if verdict == self.local or len(verdict.asks) == 1:
            return self.local
        asks = tuple(f"{ask.strip().rstrip('.?')}?" for ask in verdict.asks)
        if self.rehearsal.asks_in(" ".join(asks)) != len(asks):
            raise RejectedError("each ask must open with What, Who, Which or How, and stand alone")
        return Asks(asks=asks)
