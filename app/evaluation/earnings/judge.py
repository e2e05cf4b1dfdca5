"""The paper's judge: a language model that scores a report, and that chooses between two."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Annotated, Literal

from pydantic import Field

from ....nodes.judges import Case, ModelJudge
from ....nodes.llm import Model
from ....nodes.prompts import Prompt, V, load_prompt
from ....schemas.plan import Frozen
from .shares import Share, share_of

Score = Annotated[int, Field(ge=1, le=7)]


class Scores(Frozen):
    clarity: Score
    logic: Score
    persuasiveness: Score
    readability: Score
    usefulness: Score


class Choice(Frozen):
    better: Literal["first", "second"]


class Judgement(Frozen):
    judge: str
    scored: int
    means: dict[str, float]
    wins: Share | None = None
    """Wins over wins and losses. A report wins only if it is chosen in both orders."""
    ties: int = 0
    faults: tuple[str, ...] = ()
    """Why the judge gave no verdict, each time that it gave none."""


@dataclass(frozen=True)
class Reading(Case[V]):
    name: str
    reports: dict[str, str]

    def prompt(self) -> Prompt:
        return prompt_of(self.name)

    def facts(self) -> dict[str, str]:
        return self.reports

    def checked(self, verdict: V) -> V:
        return verdict


def prompt_of(name: str) -> Prompt:
    return load_prompt(__name__.rpartition(".")[0], name)


def judged(model: Model, reports: Sequence[tuple[str, str | None]]) -> Judgement:
    """Each report comes with its rival, if it has one."""
    faults: list[str] = []

    def ask(kind: V, name: str, **texts: str) -> V | None:
        judge = ModelJudge(model, name, temperature=0)
        verdict = judge.ask(Reading(kind, name, texts))
        faults.extend(call.fault for call in judge.calls if call.fault)
        return verdict

    scores = [found for own, _ in reports if (found := ask(Scores.model_construct(), "scoring", report=own))]
    votes = []
    for own, rival in reports:
        if rival:
            first = ask(Choice.model_construct(), "choosing", first=own, second=rival)
            second = ask(Choice.model_construct(), "choosing", first=rival, second=own)
            votes += [(first.better == "first") + (second.better == "second")] if first and second else []
    return Judgement(
        judge=model.name,
        scored=len(scores),
        means={name: round(fmean(getattr(one, name) for one in scores), 2) for name in Scores.model_fields if scores},
        wins=share_of(count == 2 for count in votes if count != 1) if votes else None,
        ties=votes.count(1),
        faults=tuple(faults),
    )
