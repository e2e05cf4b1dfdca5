"""The start of a turn."""

from langgraph.types import Overwrite

from ...schemas.answer import Decline
from ...schemas.errors import FinswarmError
from ...schemas.filings_state import FilingsState
from .agent import Agent, Update
from .inputs import day_of

LONGEST_QUESTION = 1000


class Receive(Agent):
    """Clears what the thread's last turn left, and fixes the state of the store that this one reads."""

    name = "receive"

    def __call__(self, state: FilingsState) -> Update:
        question = state.get("question")
        wording = " ".join(question.split()) if isinstance(question, str) else ""
        day, fault = None, None
        try:
            day = day_of(state.get("as_known_on"))
        except FinswarmError as error:
            fault = str(error)
        directory = self.services.directory(self.services.warehouse.snapshot(day).version)
        fresh: Update = {
            "wording": wording,
            "unknown": [],
            "repairs": {},
            "offers": [],
            "notes": [],
            "as_known_on": None,
            "is_settled": False,
            "readings": [],
            "tasks": [],
            "doubt": None,
            "calls": Overwrite([]),
        }
        fresh |= {"rounds": 0, "answer": None, "store_version": directory.snapshot.version, "board": Overwrite([])}
        if fault:
            decline = Decline(status="unsupported", text=fault)
        elif not wording:
            decline = Decline(status="unsupported", text="The question is empty.")
        elif len(wording) > LONGEST_QUESTION:
            decline = Decline(
                status="unsupported", text=f"A question can have at most {LONGEST_QUESTION:,} characters."
            )
        elif day and not directory.retrievers:
            decline = Decline(status="no_data", text=f"Nothing in the store is known to have been filed by {day}.")
        elif not directory.retrievers:
            decline = Decline(status="no_data", text="The store is empty. Add filings with `finswarm ingest PATH`.")
        else:
            return fresh | {"trace": Overwrite([])}
        declined = self.declines({**state, "calls": [], "notes": []}, decline)
        return fresh | declined | {"trace": Overwrite(declined["trace"])}
