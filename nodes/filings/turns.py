"""Whose turn it is: the conditions on the filings graph's edges."""

from typing import Literal

from langchain_core.runnables import RunnableConfig
from langgraph.types import Send

from ...schemas.filing import FORMS
from ...schemas.filings_state import Assignment, FilingsState
from .expert import expert_name


def after_receive(state: FilingsState) -> Literal["follow_up", "screen", "adopt", "__end__"]:
    if state["answer"]:
        return "__end__"
    return "follow_up" if state["topic"] or state["pending"] else _onward(state)


def onward_or_back(state: FilingsState, config: RunnableConfig) -> Literal["screen", "adopt", "ask_back", "__end__"]:
    """Once the thread or the asker's memory has had its say."""
    return _to_asker(state, config) if state["answer"] else _onward(state)


def after_screen(state: FilingsState) -> Literal["rewrite", "split", "recall", "__end__"]:
    if state["answer"]:
        return "recall" if _asks_back(state) else "__end__"
    return "split" if state["readings"] else "rewrite"


def to_experts(state: FilingsState) -> list[Send] | Literal["execute"]:
    """Every expert who has a step to ground, at once."""
    forms = {form for task in state["tasks"] for step in task.open_steps for form in step.forms}
    work = Assignment(**{key: state[key] for key in Assignment.__annotations__})
    return [Send(expert_name(form), work) for form in FORMS if form in forms] or "execute"


def after_harmonize(state: FilingsState) -> list[Send] | Literal["execute", "revise"]:
    return "revise" if any(task.wants_revision for task in state["tasks"]) else to_experts(state)


def after_execute(state: FilingsState) -> Literal["recall", "remember", "__end__"]:
    """A name stays clarified though the store lacks its filing."""
    if _asks_back(state):
        return "recall"
    status = state["answer"] and state["answer"].status
    return "remember" if status == "answered" or (status == "no_data" and state.get("lessons")) else "__end__"


def _onward(state: FilingsState) -> Literal["screen", "adopt"]:
    return "adopt" if state["given"] else "screen"


def _asks_back(state: FilingsState) -> bool:
    return bool(state["answer"] and state["answer"].status == "clarify")


def _to_asker(state: FilingsState, config: RunnableConfig) -> Literal["ask_back", "__end__"]:
    """Only a thread can be resumed."""
    has_thread = config.get("configurable", {}).get("thread_id")
    return "ask_back" if has_thread and _asks_back(state) else "__end__"
