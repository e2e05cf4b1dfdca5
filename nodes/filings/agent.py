"""What the agents of the filings graph have in common."""

from typing import Any

from ...schemas.answer import Answer, Decline, Move
from ...schemas.filings_state import FilingsState
from ..services import Services

Update = dict[str, Any]


class Agent:
    name: str

    def __init__(self, services: Services) -> None:
        self.services = services

    def says(self, *texts: str) -> Update:
        """Lines for the trace."""
        return {"trace": [Move(agent=self.name, text=text) for text in texts]}

    def delivers(self, state: FilingsState, answer: Answer) -> Update:
        """Every answer leaves through here."""
        return {"answer": answer}

    def declines(self, state: FilingsState, decline: Decline) -> Update:
        question = str(state.get("question") or "")
        answer = Answer(question=question, status=decline.status, text=decline.text, choices=list(decline.choices))
        return self.delivers(state, answer) | {"doubt": decline} | self.says(f"{decline.status}: {decline.text}")


def listing(words: list[str], last: str = "and", most: int = 8) -> str:
    if len(words) > most:
        return f"{', '.join(words[:most])} {last} {len(words) - most:,} more"
    return f" {last} ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def quoted(words: list[str]) -> str:
    return listing([f"“{word}”" for word in dict.fromkeys(words)])
