"""Whose turn it is: the conditions on the filings graph's edges."""

from typing import Literal

from langgraph.types import Send

from ...schemas.filing import FORMS
from ...schemas.filings_state import Assignment, FilingsState
from .expert import expert_name


def after_receive(state: FilingsState) -> Literal["screen", "__end__"]:
    return "__end__" if state["answer"] else "screen"


def after_screen(state: FilingsState) -> Literal["rewrite", "split", "__end__"]:
    if state["answer"]:
        return "__end__"
    return "split" if state["readings"] else "rewrite"


def to_experts(state: FilingsState) -> list[Send] | Literal["execute"]:
    """Every expert who has a step to ground, at once."""
    forms = {form for task in state["tasks"] for step in task.open_steps for form in step.forms}
    work = Assignment(**{key: state[key] for key in Assignment.__annotations__})
    return [Send(expert_name(form), work) for form in FORMS if form in forms] or "execute"


def after_harmonize(state: FilingsState) -> list[Send] | Literal["execute", "revise"]:
    return "revise" if any(task.wants_revision for task in state["tasks"]) else to_experts(state)


def after_execute(state: FilingsState) -> Literal["remember", "__end__"]:
    return "remember" if state["answer"] and state["answer"].status == "answered" else "__end__"
