"""Options in order of how likely they are meant. The reply is their numbers, so none can be added or changed."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from ....schemas.verdicts import Ranking
from ...judges import Case
from ...prompts import Prompt, RejectedError
from . import prompt_of


@dataclass(frozen=True)
class Ordering(Case[Ranking]):
    agent: str
    options: Sequence[str]
    context: dict[str, object]

    @classmethod
    def of(cls, agent: str, options: Sequence[str], **context: object) -> Self:
        """Locally they keep the order that they come in."""
        return cls(Ranking(order=tuple(range(1, len(options) + 1))), agent, options, context)

    def prompt(self) -> Prompt:
        return prompt_of(self.agent)

    def facts(self) -> dict[str, object]:
        return self.context | {"options": dict(enumerate(self.options, 1))}

    def checked(self, verdict: Ranking) -> Ranking:
        if len(set(verdict.order) & set(self.local.order)) != len(verdict.order):
            raise RejectedError("the order must hold numbers of options, each at most once")
        return verdict

    def picked(self, verdict: Ranking) -> tuple[str, ...]:
        return tuple(self.options[number - 1] for number in verdict.order)

    def sorted(self, verdict: Ranking) -> tuple[str, ...]:
        """Those left out come last, and are not lost."""
        return tuple(dict.fromkeys((*self.picked(verdict), *self.options)))
