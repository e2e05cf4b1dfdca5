"""The Analyst's turn, whose findings reach the Writer as feedback."""

from ...schemas.earnings_state import EarningsState
from ...schemas.report import Feedback
from .agent import Update
from .analyst import Analyst
from .drafting.summary import summary


class Findings:
    name = Analyst.name

    def __init__(self, analyst: Analyst) -> None:
        self.analyst = analyst

    def __call__(self, state: EarningsState) -> Update:
        update = self.analyst({"call": state["call"], "calls": [], **state["given"]})
        pending = [
            Feedback(by="analyst", kind="finding", text=f"State this: {claim.text}", part="summary", claim=claim)
            for claim in summary(update["analysis"], state["call"])
        ]
        return update | {"pending": pending, "given": {}}
