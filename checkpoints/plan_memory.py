"""Long-term memory of plans, by the shape of their questions. It holds no answers."""

import hashlib

from langgraph.store.base import BaseStore

from ..schemas.plan import Plan
from ..schemas.reading import Reading
from .lessons import Lessons
from .masks import filled, masked, shape

NAMESPACE = ("finswarm", "plans")


class PlanMemory:
    """A plan is kept with its names, periods, countries and numbers masked, and is recalled with the new question's."""

    def __init__(self, store: BaseStore, catalogue_version: str) -> None:
        self._store = store
        self._namespace = (*NAMESPACE, catalogue_version)

    def recall(self, reading: Reading) -> Plan | None:
        item = self._store.get(self._namespace, _key(reading))
        return filled(item.value.get("plan"), reading) if item and isinstance(item.value, dict) else None

    def remember(self, reading: Reading, plan: Plan) -> bool:
        """A plan that cannot be masked is not kept."""
        if mask := masked(plan, reading):
            self._store.put(self._namespace, _key(reading), {"shape": shape(reading), "plan": mask}, index=False)
        return mask is not None

    def lessons(self, user: str) -> Lessons:
        """Plans are shared by all. What one user said that they meant is theirs alone."""
        return Lessons(self._store, user)


def _key(reading: Reading) -> str:
    return hashlib.blake2b(shape(reading).encode(), digest_size=16).hexdigest()
