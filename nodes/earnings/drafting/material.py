"""All that the Writer has to draw on."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from statistics import fmean

from ....schemas.earnings_state import EarningsState
from ....schemas.report import Claim, Draft, Part, Tone
from ....schemas.transcript import Transcript
from ..analysis.context import contexts
from ..words import is_on
from . import market
from .changes import changes
from .charges import charges
from .guidance import guidance
from .highlights import highlights
from .lines import Line, lines_of
from .questions import questions
from .risks import FEW_RISKS, analysts_risks, risks

# How many claims a first draft gives each part. An earlier part has the first choice of sentences.
LENGTHS: dict[Part, int] = {
    "highlights": 8, "charges": 1, "guidance": 6, "segments": 6, "risks": 6, "questions": 4, "opening": 2,
    "catalysts": 3, "drivers": 3, "competitors": 3, "growth": 4, "industry": 4, "themes": 6, "changes": 10,
}  # fmt: skip
# A highlight that is a forecast is printed once, under guidance, and one that is a driver leaves the cause out.
# A result may also be the evidence of a risk.
SHARING = [{"highlights", "guidance"}, {"highlights", "segments"}, {"highlights", "drivers"}, {"highlights", "charges"}]
SHARING += [{"risks", "highlights"}, {"risks", "guidance"}, {"risks", "segments"}, {"risks", "questions"}]
FEWEST_FOR_TONE = 10


@dataclass
class Material:
    call: Transcript
    tones: list[float]
    earlier_call: Transcript | None = None
    earlier_tones: list[float] | None = None

    @classmethod
    def of(cls, state: EarningsState) -> "Material":
        return cls(state["call"], state["tones"], state["earlier_call"], state["earlier_tones"])

    @cached_property
    def lines(self) -> list[Line]:
        """A result that follows a part's, and does not say whose it is, is in doubt."""
        among_parts = {context.line.sentence.index for context in contexts(self.call) if context.is_among_parts}
        return [
            replace(line, is_in_doubt=True)
            if line.sentence.index in among_parts and not line.segment and line.has("bare_result")
            else line
            for line in lines_of(self.call, self.tones)
        ]

    @cached_property
    def earlier(self) -> list[Line]:
        return lines_of(self.earlier_call, self.earlier_tones or ()) if self.earlier_call else []

    def draft(self) -> Draft:
        draft = Draft(tone=self.tone())
        for part, length in LENGTHS.items():
            draft = draft.with_part(part, self.more(draft, part, 1 if part == "opening" else length))
        # The rest of the opening is chosen last, since it is often the best that is said on some topic.
        return draft.with_part("opening", [*draft.opening, *self.more(draft, "opening", LENGTHS["opening"] - 1)])

    def more(
        self, draft: Draft, part: Part, count: int, struck: Collection[int] = (), is_pressed: bool = False
    ) -> list[Claim]:
        """Up to `count` claims that the draft does not have yet, on topics that the part lacks."""
        used = {claim.sentence for other, claim in draft.claims() if not may_share(part, other)}
        used |= {question.answer.sentence for question in draft.questions if question.answer}
        taken = frozenset(index for index in (*used, *struck) if index is not None)
        topics = {claim.topic for claim in draft.part(part) if part not in ("highlights", "drivers", "catalysts")}
        fresh = (claim for claim in self._offers(draft, part, taken, is_pressed) if claim.sentence not in taken)
        return list(islice((claim for claim in fresh if not claim.topic or claim.topic not in topics), count))

    def line(self, index: int | None) -> Line | None:
        return next((line for line in self.lines if line.sentence.index == index), None)

    def on(self, words: str) -> list[Line]:
        """The lines that have all the words, in any form, the most substantial first."""
        found = [line for line in self.lines if is_on(words, line.segment, line.text)]
        return sorted(found, key=lambda line: -line.substance)

    def tone(self) -> Tone:
        now, before = (_by_section(lines) for lines in (self.lines, self.earlier))
        return Tone(
            remarks=_mean(now[0]),
            answers=_mean(now[1]),
            remarks_sentences=len(now[0]),
            answers_sentences=len(now[1]),
            previous_remarks=_mean(before[0]),
            previous_answers=_mean(before[1]),
        )

    def _offers(self, draft: Draft, part: Part, taken: frozenset[int], is_pressed: bool) -> Iterable[Claim]:
        free = [line for line in self.lines if line.sentence.index not in taken]
        match part:
            case "risks":
                found = risks(self.lines, self.call, {c.sentence or 0 for _, c in draft.claims()}, taken)
                return [*found, *islice(analysts_risks(self.call, found), max(FEW_RISKS - len(found), 0))]
            case "questions":
                return questions(self.call, free)
            case "changes":
                return changes(self.call, self.lines, self.earlier_call, self.earlier) if self.earlier_call else ()
            case "themes" | "competitors" | "industry" | "growth":
                return market.by_topic(part, free)
            case "charges":
                return charges(free, self.lines)
            case "highlights":
                return highlights(self.lines, is_pressed)
        simple = {"guidance": guidance, "opening": market.opening, "segments": market.segments}
        simple |= {"drivers": market.drivers, "catalysts": market.catalysts}
        return simple[part](free) if part in simple else ()


def may_share(part: Part, other: Part) -> bool:
    """Whether one sentence may stand in both."""
    return part != other and bool({part, other} & {"changes", "summary"} or {part, other} in SHARING)


def _by_section(lines: list[Line]) -> tuple[list[float], list[float]]:
    return [line.tone for line in lines if line.is_prepared], [line.tone for line in lines if not line.is_prepared]


def _mean(tones: list[float]) -> float | None:
    return round(fmean(tones), 3) if len(tones) >= FEWEST_FOR_TONE else None
