"""The Writer's judgements: which sentences to report, and in which words."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ....schemas.earnings_verdicts import Edits, Point, Points
from ....schemas.report import Claim, Entry, Guidance, Risk
from ...judges import Case
from ...prompts import Prompt, RejectedError
from ..drafting.guidance import measure_of, move_of
from ..drafting.lines import Line
from ..drafting.market import effect_of
from . import prompt_of


@dataclass(frozen=True)
class Writing(Case[Points]):
    """One stretch of the call."""

    lines: Sequence[Line]

    def prompt(self) -> Prompt:
        return prompt_of("writer")

    def facts(self) -> dict[str, object]:
        return {"sentences": _numbered(self.lines)}

    def checked(self, verdict: Points) -> Points:
        _check_cited([point.sentence for point in verdict.points], self.lines)
        return verdict


@dataclass(frozen=True)
class Revising(Case[Edits]):
    feedback: Sequence[str]
    claims: Sequence[Entry]
    lines: Sequence[Line]
    """Those that the claims rest on, and any others that bear on the feedback."""

    def is_open(self) -> bool:
        return bool(self.feedback and self.lines)

    def prompt(self) -> Prompt:
        return prompt_of("revise")

    def facts(self) -> dict[str, object]:
        claims = [{"part": part, "sentence": claim.sentence, "text": claim.text} for part, claim in self.claims]
        return {"feedback": list(self.feedback), "claims": claims, "sentences": _numbered(self.lines)}

    def checked(self, verdict: Edits) -> Edits:
        _check_cited([*verdict.drop, *(point.sentence for point in verdict.write)], self.lines)
        return verdict


def claim_of(point: Point, line: Line) -> Claim:
    """The words and grades are the model's. The quote, the speaker and a move in guidance are read from the call."""
    fields = line.fields(" ".join(point.topic.split()), " ".join(point.text.split()))
    if point.part == "risks":
        return Risk(**fields, likelihood=point.likelihood, impact=point.importance, basis="Graded by the model")
    if point.part == "guidance":
        return Guidance(**fields, move=move_of(line.sentence.text), measure=measure_of(line.text) or None)
    return Claim(**fields, effect=effect_of(line))


def _numbered(lines: Iterable[Line]) -> dict[int, str]:
    return {line.sentence.index: f"({line.segment}) " * bool(line.segment) + line.text for line in lines}


def _check_cited(cited: Iterable[int], lines: Iterable[Line]) -> None:
    if unknown := set(cited) - {line.sentence.index for line in lines}:
        raise RejectedError(f"{min(unknown)} is not the number of one of the sentences")
