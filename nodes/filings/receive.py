"""The start of a turn."""

from langgraph.types import Overwrite

from ...schemas.answer import Decline
from ...schemas.filings_state import FilingsState
from .agent import Agent, Update

LONGEST_QUESTION = 1000


class Receive(Agent):
    """Clears what the thread's last turn left, and fixes the state of the store that this one reads."""

    name = "receive"

    def __call__(self, state: FilingsState) -> Update:
        question = state.get("question")
        wording = " ".join(question.split()) if isinstance(question, str) else ""
        directory = self.services.directory()
        fresh: Update = {
            "wording": wording,
            "unknown": [],
            "repairs": {},
            "is_settled": False,
            "readings": [],
            "tasks": [],
            "doubt": None,
            "calls": Overwrite([]),
        }
        fresh |= {"rounds": 0, "answer": None, "store_version": directory.snapshot.version, "board": Overwrite([])}
        if not wording:
            decline = Decline(status="unsupported", text="The question is empty.")
        elif len(wording) > LONGEST_QUESTION:
            decline = Decline(
                status="unsupported", text=f"A question can have at most {LONGEST_QUESTION:,} characters."
            )
        elif not directory.retrievers:
            decline = Decline(status="no_data", text="The store is empty. Add filings with `finswarm ingest PATH`.")
        else:
            return fresh | {"trace": Overwrite([])}
        declined = self.declines(state, decline)
        return fresh | declined | {"trace": Overwrite(declined["trace"])}
