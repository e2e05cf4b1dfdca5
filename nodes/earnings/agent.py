"""What the agents of the earnings graph have in common."""

from typing import Any

from ...schemas.answer import Move
from ...schemas.model import ModelCall
from ..judges import Case, ModelJudge
from ..prompts import V
from ..services import Services

Update = dict[str, Any]


class Agent:
    name: str
    temperature = 0.0

    def __init__(self, services: Services) -> None:
        self.services = services

    def ask(self, case: Case[V], calls: list[ModelCall]) -> V | None:
        """The model's verdict, if there is a model and it gives one that passes. Its account is added to `calls`.

        Each judgement has the settings' tokens and seconds to itself, since a longer call needs more of them.
        """
        if not self.services.model or not case.is_open():
            return None
        judge = ModelJudge(self.services.model, self.name, temperature=self.temperature)
        verdict = judge.ask(case)
        calls += judge.calls
        return verdict

    def says(self, *texts: str) -> Update:
        """Lines for the trace."""
        return {"trace": [Move(agent=self.name, text=text) for text in texts]}


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"
