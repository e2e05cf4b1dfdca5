"""Which tables a question needs, by one model's word or by the vote of a swarm."""

from collections import Counter
from dataclasses import dataclass, replace

from ....schemas.verdicts import Routing
from ....warehouse.catalogue import Catalogue
from ...judges import Case, ModelJudge
from ...prompts import Prompt, RejectedError
from . import prompt_of

NOWHERE = Routing(form=None, tables=())
MOST_ROUNDS = 3


@dataclass(frozen=True)
class Dispatch(Case[Routing]):
    question: str
    catalogue: Catalogue
    voice: str | None = None
    history: tuple[tuple[Routing, ...], ...] = ()
    """In a swarm, this agent's standpoint, and every vote so far, round by round."""

    def prompt(self) -> Prompt:
        return prompt_of("route")

    def facts(self) -> dict[str, object]:
        tables = {name: f"{', '.join(d.forms)}: {d.description}" for name, d in self.catalogue.datasets.items()}
        facts: dict[str, object] = {"tables": tables, "question": self.question}
        if self.voice:
            facts["earlier_votes"] = [[vote.model_dump() for vote in votes] for votes in self.history]
            facts["your_standpoint"] = self.voice
        return facts

    def checked(self, verdict: Routing) -> Routing:
        datasets = self.catalogue.datasets
        if unknown := set(verdict.tables) - {*datasets, *self.local.tables}:
            raise RejectedError(f"there is no table {', '.join(sorted(unknown))}")
        if verdict.form not in (datasets[verdict.tables[0]].forms if verdict.tables else [None]):
            raise RejectedError("the form must be one of the first table's")
        return verdict


def generative_route(question: str, catalogue: Catalogue, judge: ModelJudge) -> Routing | None:
    """None where the model gives no valid route: no local rule stands in, so that this can be measured."""
    return judge.ask(Dispatch(NOWHERE, question, catalogue))


def swarm_route(question: str, catalogue: Catalogue, judge: ModelJudge, rounds: int = MOST_ROUNDS) -> Routing | None:
    """Five agents start from the generative route and vote, each seeing all earlier reasons.

    They stop once they agree, from the second round on. The last round's most common route wins.
    """
    first = generative_route(question, catalogue, judge)
    case = Dispatch(NOWHERE, question, catalogue, history=((first,),) if first else ())
    for number in range(rounds):
        votes = tuple(filter(None, (judge.ask(replace(case, voice=voice)) for voice in case.prompt().voices)))
        if not votes:
            break
        case = replace(case, history=(*case.history, votes))
        if number and len(set(map(_ballot, votes))) == 1:
            break
    votes = case.history[-1] if case.history else ()
    tally = Counter(map(_ballot, votes))
    return max(votes, key=lambda vote: tally[_ballot(vote)], default=None)


def _ballot(vote: Routing) -> tuple[object, ...]:
    return vote.form, vote.tables[:1]
