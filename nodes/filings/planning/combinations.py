"""Plans of two sides: a change over time, a comparison of two things, and what two have in common."""

from typing import Any

from ....schemas.plan import Combination, Cut, Named, Operation, Plan, Step
from .conditions import Conditions
from .ranking import RANKING, bounds, thresholds
from .shares import as_share, whole_of

Sides = dict[str, dict[str, Any]]
"""For the left step and then the right one, its id and what sets it apart."""


def combined(conditions: Conditions, step: Step) -> Plan | None:
    return (
        _over_time(conditions, step)
        or _as_sets(conditions, step)
        or _compared(conditions, step)
        or as_share(conditions, step)
    )


def _over_time(conditions: Conditions, step: Step) -> Plan | None:
    syntax, says = conditions.syntax, conditions.syntax.affirms
    if not conditions.timing.is_change or not (ends := conditions.timing.ends(step.forms)):
        return None
    sides: Sides = {"later": ends[0], "earlier": ends[1]}
    if gap := conditions.timing.gap:
        sides = dict(reversed(sides.items())) if gap == "exited" else sides
        return (
            _pair(conditions, step, "both" if gap == "both" else "without", sides, step.cut) if step.group_by else None
        )
    if not step.measures:
        return None
    of_weights = syntax.speaks_of_weight
    in_percent = not of_weights and (says("share") or bounds(syntax, in_percent=True) != Cut())
    cut = step.cut.model_copy(update=bounds(syntax, in_percent=True).model_dump(exclude_defaults=True))
    picks = step.group_by and (syntax.asks_which or conditions.lists_changes or says("count", *RANKING))
    is_rise, is_fall = says("rose"), says("fell")
    if says("unchanged"):
        cut = Cut(above=0, below=0, inclusive=True)
    elif picks and is_rise != is_fall and "above" not in thresholds(syntax):
        cut = cut.model_copy(update={"above": 0, "inclusive": False})
    is_adjusted = (
        says("deliberate")
        and not says("traded", *RANKING)
        and conditions.dataset.measures[step.measures[0]].topic == "shares"
    )
    is_narrowed = says("continuing", "unchanged") or is_adjusted or bool(syntax.positions("new", "exited"))
    continuing = bool(picks) and is_narrowed and not says("new", "exited")
    operation = _arithmetic(conditions, in_percent=in_percent, downwards=is_fall and not is_rise)
    changed = bool(picks) and is_rise == is_fall and not says("unchanged")
    return _pair(conditions, step, operation, sides, cut, of_weights=of_weights, continuing=continuing, changed=changed)


def _as_sets(conditions: Conditions, step: Step) -> Plan | None:
    if not conditions.set_dimension or not step.group_by:
        return None
    if not conditions.contrast and conditions.syntax.lacked:
        return _lacking(conditions, step)
    if not (pair := conditions.contrast):  # what three or more have in common is what that many have
        [(dimension, count)] = conditions.bound.most_common(1) or [("", 0)]
        is_countable = not step.measures and conditions.dataset.counter(dimension) in conditions.dataset.measures
        update = {"measures": (conditions.dataset.counter(dimension),), "cut": Cut(above=count, inclusive=True)}
        return Plan(steps=(step.model_copy(update=update),)) if count > 2 and is_countable else None
    kept, other = sorted(pair.sides, key=lambda side: side.negated)
    if kept.negated:
        return None
    sides: Sides = {"first": pair.update(kept, step), "second": pair.update(other, step)}
    return _pair(conditions, step, "without" if other.negated else "both", sides, step.cut)


def _lacking(conditions: Conditions, step: Step) -> Plan | None:
    """All the subjects, without those that have the one thing which is denied."""
    denied = [item for item in step.filters if getattr(item, "negated", False)]
    if len(denied) != 1 or conditions.measures or conditions.syntax.lacked != conditions.syntax.negated:
        return None
    whose = tuple(item for item in step.filters_of(Named) if not conditions.dataset.dimensions[item.dimension].adds_up)
    having = tuple(item.model_copy(update={"negated": False}) if item in denied else item for item in step.filters)
    is_of_subjects = denied[0] in whose
    sides: Sides = {"first": {"filters": whose, "measures": ()}, "second": {"filters": having, "measures": ()}}
    return None if is_of_subjects else _pair(conditions, step, "without", sides, step.cut)


def _compared(conditions: Conditions, step: Step) -> Plan | None:
    """The first is set against the second, except in "what share of A is B"."""
    syntax, says = conditions.syntax, conditions.syntax.affirms
    if not step.measures or not (found := _things(conditions, step)):
        return None
    (first, one), (second, other) = found
    sides: Sides = {"first": one, "second": other}
    is_margin = says("by_how_much") and says("above", "below") and not conditions.is_of_names
    if says("compare", "times") or is_margin:
        of_weights = syntax.speaks_of_weight
        operation = _arithmetic(
            conditions,
            in_percent=says("share") and not of_weights,
            downwards=says("less") or (is_margin and says("below")),
        )
        return _pair(conditions, step, operation, sides, step.cut, of_weights=of_weights)
    shares = syntax.positions("share")
    if not shares or any(first < at < second for at in syntax.positions("and")):
        return None
    if shares[0] < first and syntax.is_partitive(shares[0]) and ("measures" in one or conditions.is_of_names):
        sides = {"second": other, "first": one}
    elif not (first < shares[0] < second and syntax.is_partitive(shares[0])):
        return None
    cut = step.cut.model_copy(update=bounds(syntax, in_percent=True).model_dump(exclude_defaults=True))
    return _pair(conditions, step, "share", dict(zip(("part", "whole"), sides.values(), strict=True)), cut)


def _things(conditions: Conditions, step: Step) -> list[tuple[int, dict[str, Any]]] | None:
    """The two that are compared, each with its position and with what sets its step apart."""
    syntax, found = conditions.syntax, []
    if (pair := conditions.contrast) and not any(side.negated for side in pair.sides):
        found.append([(side.at, pair.update(side, step)) for side in pair.sides])
    if len(measures := conditions.compared_measures) == 2:
        found.append([(at, {"measures": (measure.id,)}) for at, measure in measures.items()])
    if len(step.periods) == 2:
        group_by = tuple(name for name in step.group_by if name != "period")
        spans = {span: at for at, span in syntax.spans.items() if span in step.periods}
        found.append([(at, {"periods": (span,), "group_by": group_by}) for span, at in spans.items()])
    return found[0] if len(found) == 1 else None


def _arithmetic(conditions: Conditions, *, in_percent: bool, downwards: bool) -> Operation:
    if conditions.syntax.affirms("times"):
        return "ratio"
    if downwards:
        return "percent_decrease" if in_percent else "decrease"
    return "percent_difference" if in_percent else "difference"


def _pair(
    conditions: Conditions,
    step: Step,
    operation: Operation,
    sides: Sides,
    cut: Cut,
    *,
    of_weights: bool = False,
    **kept: bool,
) -> Plan | None:
    steps = [step.model_copy(update=side | {"id": name, "cut": Cut()}) for name, side in sides.items()]
    combination = Combination(operation=operation, left=steps[0].id, right=steps[1].id, cut=cut, **kept)
    if not of_weights:
        return Plan(steps=tuple(steps), combination=combination)
    wholes = [whole for part in steps if (whole := whole_of(conditions, part, f"{part.id}_whole"))]
    parts = [part.model_copy(update={"percent_of": f"{part.id}_whole"}) for part in steps]
    return Plan(steps=(*wholes, *parts), combination=combination) if len(wholes) == 2 else None
