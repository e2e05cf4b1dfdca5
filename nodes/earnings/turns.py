"""Who goes next in the earnings graph. Every loop is bounded here."""

from typing import Literal

from ...schemas.earnings_state import EarningsState

MOST_REVIEWS = 4
"""By the Editor, before the draft goes to the Client as it is."""
MOST_RETURNS = 3
"""Readings by the Client, before the report is delivered as it is."""


def after_editor(state: EarningsState) -> Literal["revise", "client"]:
    return "revise" if state["pending"] and state["reviews"] < MOST_REVIEWS else "client"


def after_client(state: EarningsState) -> Literal["revise", "deliver"]:
    """A point that the Writer could not meet is not sent back a second time."""
    hopeless = {point.text for point in state["answered"] if not point.is_met}
    is_worth_it = any(point.by == "client" and point.text not in hopeless for point in state["pending"])
    return "revise" if is_worth_it and state["returns"] < MOST_RETURNS else "deliver"


def after_deliver(state: EarningsState) -> Literal["person", "__end__"]:
    return "person" if state["asks_person"] else "__end__"


def after_person(state: EarningsState) -> Literal["revise", "__end__"]:
    return "revise" if state["asks_person"] else "__end__"
