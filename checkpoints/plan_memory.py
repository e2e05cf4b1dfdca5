"""Long-term memory of plans, by the shape of their questions. It holds no answers."""

import hashlib
import json
from typing import Any

from langgraph.store.base import BaseStore
from pydantic import ValidationError

from ..schemas.plan import Plan
from ..schemas.reading import Reading, Tag

NAMESPACE = ("finswarm", "plans")
SLOT = "$slot"
SLOT_FIELDS = frozenset({"name", "values", "span", "periods", "above", "below", "limit"})


class PlanMemory:
    """A plan is kept with its names, periods, countries and numbers masked, and is recalled with the new question's."""

    def __init__(self, store: BaseStore, catalogue_version: str) -> None:
        self._store = store
        self._namespace = (*NAMESPACE, catalogue_version)

    def recall(self, reading: Reading) -> Plan | None:
        item = self._store.get(self._namespace, _key(reading))
        try:
            return item and Plan.model_validate(_filled(item.value["plan"], _slots(reading)))
        except (LookupError, TypeError, ValidationError):  # anyone may write to a LangGraph store
            return None

    def remember(self, reading: Reading, plan: Plan) -> bool:
        """A plan is not kept if it has a value that is not one tag's, such as a range or the quarter before."""
        try:
            masked = _masked(plan.model_dump(mode="json"), _slots(reading))
        except LookupError:
            return False
        self._store.put(self._namespace, _key(reading), {"shape": shape(reading), "plan": masked}, index=False)
        return True


def shape(reading: Reading) -> str:
    """All that the planner and the choice of form go by, and none of the values."""
    spans = [tag.span for tag in reading.tags if tag.span]
    slots = _slots(reading)

    def word(tag: Tag) -> str:
        if tag.kind == "name":
            fits = ",".join(f"{kind}{fit:d}" for kind, fit in tag.fits.items())
            return f"<name{slots.index(tag.text)} {fits} {','.join(tag.forms)}>"
        if tag.span:
            order = "".join(
                "=" if tag.span in o or o in tag.span else "<" if tag.span.end < o.end else ">" for o in spans
            )
            return f"<period{order}{'' if tag.span.is_closed else ' open'}>"
        if tag.kind in ("country", "number"):
            return f"<{tag.unit or tag.kind}>"
        return f"{tag.term}:{tag.text.lower()}" if tag.term else tag.text

    return " ".join(
        [
            *("_" * tag.after_filler + word(tag) for tag in reading.tags),
            *(f"({tag.term or tag.kind})" for tag in reading.background),
        ]
    )


def _key(reading: Reading) -> str:
    return hashlib.blake2b(shape(reading).encode(), digest_size=16).hexdigest()


def _slots(reading: Reading) -> list[Any]:
    return [
        json.loads(tag.span.model_dump_json()) if tag.span else tag.country or tag.number or tag.text
        for tag in reading.tags
        if tag.kind in ("name", "period", "country", "number")
    ]


def _masked(node: Any, slots: list[Any], is_slot: bool = False) -> Any:
    if isinstance(node, list):
        return [_masked(item, slots, is_slot) for item in node]
    if is_slot and node is not None:
        if slots.count(node) != 1:
            raise LookupError(node)
        return {SLOT: slots.index(node)}
    if isinstance(node, dict):
        return {field: _masked(value, slots, field in SLOT_FIELDS) for field, value in node.items()}
    return node


def _filled(node: Any, slots: list[Any]) -> Any:
    if isinstance(node, list):
        return [_filled(item, slots) for item in node]
    if isinstance(node, dict):
        return slots[node[SLOT]] if SLOT in node else {field: _filled(value, slots) for field, value in node.items()}
    return node
