"""Keeps the plans that worked."""

import sqlite3

from langgraph.runtime import Runtime

from ...schemas.filings_state import FilingsState
from .agent import Agent, Update


class Remember(Agent):
    """A revised plan is kept as revised, so the next question of its shape goes straight to the right experts."""

    name = "remember"

    def __call__(self, state: FilingsState, runtime: Runtime) -> Update:
        # A fallback suits this subject's filings only, and a second reading this question's words only.
        plans = [(t.readings[0], t.plan) for t in state["tasks"] if t.plan and t.is_plain and not t.first_decline]
        try:
            memory = self.services.plan_memory(runtime.store)
            kept = sum(memory.remember(reading, plan) for reading, plan in plans)
        except (sqlite3.Error, OSError) as error:
            return self.says(f"Cannot write to plan memory: {error}.")
        return self.says("Keeps the plan, without its names and dates." if kept else "Has nothing new to keep.")
