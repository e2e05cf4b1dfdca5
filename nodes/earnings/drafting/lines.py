"""Management's sentences that say something, each with what the sentences around it add."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from ....schemas.report import Claim
from ....schemas.transcript import Sentence, Transcript
from ..cues import cue, has, plain
from ..figures import Figure, figures_in
from ..measures import is_cost, main_measure, measures_in, spans_in
from .segments import scopes

FEWEST_WORDS = 4
LONG_WORDS = 40
CLEAR_TONE = 0.35
OUTLOOK_REACH = 8
"""Sentences after a turn to the outlook in which a range is taken as guidance."""


@dataclass(frozen=True)
class Line:
    sentence: Sentence
    tone: float = 0
    segment: str = ""
    """The part of the company that the speaker is going through."""
    is_in_doubt: bool = False
    """Whether its figures may be those of a part that it does not name."""
    outlook: str | None = None
    """Where the speaker has turned to the outlook: the period that it was said to be for, or "" if none was."""

    @cached_property
    def text(self) -> str:
        return to_the_point(self.sentence.text)

    @property
    def figures(self) -> tuple[Figure, ...]:
        return figures_in(self.text)

    @cached_property
    def measure(self) -> str:
        return main_measure(self.text)

    @property
    def has_amount(self) -> bool:
        """A bare number may be no more than a product's name."""
        return any(figure.unit != "count" or figure.scale > 1 or "," in figure.text for figure in self.figures)

    @property
    def is_prepared(self) -> bool:
        return self.sentence.section == "remarks"

    @cached_property
    def is_forward(self) -> bool:
        is_listed = self.outlook is not None and any(figure.high for figure in self.figures) and not self.has("past")
        return is_listed or (self.has("forward") and not (self.has("looks_back") and self.has("past")))

    @cached_property
    def dangles(self) -> bool:
        return bool(cue("dangling").match(plain(self.text))) or not self.text[0].isalnum()

    @cached_property
    def substance(self) -> float:
        """How well it stands alone in a report: concrete, prepared, of a readable length and free of chatter."""
        words = len(self.text.split())
        concrete = 1.5 * self.has_amount + 0.5 * min(len(re.findall(r"(?<=[a-z,] )[A-Z]\w+", self.text)), 2)
        chatter = len(cue("filler").findall(plain(self.text))) + 3 * (self.has("garbled") or "--" in self.text)
        chatter += 1.5 * self.has("unexplained")
        chatter += 0 if self.is_prepared else len(cue("points_back").findall(plain(self.text)))
        length = max(words - LONG_WORDS, 0) / 8 + max(12 - words, 0) / 3 + max(len(self.figures) - 4, 0) / 2
        return concrete + 1.5 * self.is_prepared - 0.7 * chatter - length - 3 * (self.dangles or self.is_in_doubt)

    @property
    def is_about_costs(self) -> bool:
        mentions = measures_in(self.text)
        return bool(mentions) and is_cost(mentions[0].label)

    def has(self, name: str) -> bool:
        return has(name, self.text)

    def fields(self, topic: str = "", text: str | None = None) -> dict[str, Any]:
        """Of a claim that rests on it."""
        return cited(self.sentence) | {"text": text or self.text, "topic": topic, "segment": self.segment or None}

    def claim(self, topic: str = "", text: str | None = None) -> Claim:
        return Claim(**self.fields(topic, text))


def cited(sentence: Sentence) -> dict[str, Any]:
    speaker = sentence.speaker
    is_known = speaker.name or speaker.title or speaker.role != "unknown"
    return {"quote": sentence.text, "sentence": sentence.index, "speaker": str(speaker) if is_known else None}


def lines_of(call: Transcript, tones: Sequence[float] = ()) -> list[Line]:
    spoken = [sentence for sentence in call.sentences if sentence.by_management]
    return [
        Line(sentence, tones[sentence.index] if tones else 0, *scope, outlook)
        for sentence, scope, outlook in zip(spoken, scopes(spoken, call.company or ""), _outlooks(spoken), strict=True)
        if says_something(sentence.text)
    ]


@lru_cache(maxsize=16_384)
def says_something(text: str) -> bool:
    if len(text.split()) < FEWEST_WORDS or text.endswith(("?", ":")) or has("boilerplate", text):
        return False
    has_amount = any(figure.unit != "count" for figure in figures_in(text))
    return has_amount or not (has("courtesy", text) or has("agenda", text))


def to_the_point(text: str) -> str:
    """Without the lead-in, and the transcriber's marks."""
    text = re.sub(r"\s*[\[(](?:phonetic|ph|sic)[\])]", "", text, flags=re.IGNORECASE)
    while (lead := cue("lead_in").match(plain(text))) and text[lead.end() :].startswith(" "):
        text = text[lead.end() :].lstrip()
    is_name = text[1:2].isupper()  # iPhone, eBay
    return text if is_name else text[:1].upper() + text[1:]


def _outlooks(spoken: Sequence[Sentence]) -> Iterator[str | None]:
    left, period = 0, ""
    for sentence in spoken:
        opens = has("guides", sentence.text) and not has("looks_back", sentence.text)
        left = OUTLOOK_REACH if opens else left - 1
        if (spans := spans_in(sentence.text)) or left <= 0:
            is_heading = opens and len(spans) == 1 and has("guidance", sentence.text) and not figures_in(sentence.text)
            period = spans[0] if is_heading else ""
        yield period if left > 0 else None
