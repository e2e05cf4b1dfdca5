"""A question without its names, periods, countries and numbers, and a plan with slots in their place."""

import json
from typing import Any

from pydantic import ValidationError

from ..schemas.plan import Plan
from ..schemas.reading import Reading, Tag

SLOT = "$slot"
SLOT_KINDS = ("name", "period", "country", "number")
SLOT_FIELDS = frozenset({"name", "values", "span", "periods", "above", "below", "limit"})


def masked(plan: Plan, reading: Reading) -> dict[str, Any] | None:
    """None if the plan has a value that is not one tag's, such as a range or the quarter before."""
    try:
        return _masked(plan.model_dump(mode="json"), slots(reading))
    except LookupError:
        return None


def filled(mask: Any, reading: Reading) -> Plan | None:
    try:
        return Plan.model_validate(_filled(mask, slots(reading)))
    except (LookupError, TypeError, ValidationError):  # anyone may write to a LangGraph store
        return None


def shape(reading: Reading) -> str:
    """All that the planner and the choice of form go by, and none of the values."""
    spans = [tag.span for tag in reading.tags if tag.span]
    values = slots(reading)

    def word(tag: Tag) -> str:
        if tag.kind == "name":
            fits = ",".join(f"{kind}{fit:d}" for kind, fit in tag.fits.items())
            return f"<name{values.index(tag.text)} {fits} {','.join(tag.forms)}>"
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


def slots(reading: Reading) -> list[Any]:
    return [
        json.loads(tag.span.model_dump_json()) if tag.span else tag.country or tag.number or tag.text
        for tag in reading.tags
        if tag.kind in SLOT_KINDS
    ]


def _masked(node: Any, values: list[Any], is_slot: bool = False) -> Any:
    if isinstance(node, list):
        return [_masked(item, values, is_slot) for item in node]
    if is_slot and node is not None:
        if values.count(node) != 1:
            raise LookupError(node)
        return {SLOT: values.index(node)}
    if isinstance(node, dict):
        return {field: _masked(value, values, field in SLOT_FIELDS) for field, value in node.items()}
    return node


def _filled(node: Any, values: list[Any]) -> Any:
    if isinstance(node, list):
        return [_filled(item, values) for item in node]
    if isinstance(node, dict):
        return values[node[SLOT]] if SLOT in node else {field: _filled(value, values) for field, value in node.items()}
    return node
