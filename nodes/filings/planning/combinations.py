"""Plans of two steps: a share of a whole, a change over time, and a comparison of two subjects."""

from typing import Any

from ....schemas.catalogue import Dataset
from ....schemas.plan import Combination, Cut, Filter, InSegment, Named, Operation, Plan, Span, Step
from ..tagging.periods import period_before
from .conditions import Conditions
from .ranking import bounds
from .roles import SUBJECT_KINDS

Sides = dict[str, dict[str, Any]]
"""For the left step and then the right one, its id and what sets it apart."""


def combined(conditions: Conditions, step: Step) -> Plan | None:
    return _over_time(conditions, step) or _between_subjects(conditions, step) or _share(conditions, step)


def _over_time(conditions: Conditions, step: Step) -> Plan | None:
    """With one period named, the other is the one before."""
    says = conditions.syntax.affirms
    typed: list[Span] = [t.span for t in conditions.syntax.tags if t.span and any(t.span in s for s in step.periods)]
    if not typed or not says("change", "new", "exited"):
        return None
    typed.sort(key=lambda span: span.end)
    earlier, later = typed[0] if len(typed) > 1 else period_before(typed[0]), typed[-1]
    sides: Sides = {"later": {"periods": (later,)}, "earlier": {"periods": (earlier,)}}
    if says("change"):
        return _pair(step, _arithmetic(conditions), sides) if step.measures else None
    return _pair(step, "without", sides if says("new") else dict(reversed(sides.items()))) if step.group_by else None


def _between_subjects(conditions: Conditions, step: Step) -> Plan | None:
    subjects = [name for name in conditions.names if _is_subject(name, conditions.dataset)]
    if len(subjects) != 2 or subjects[0].dimension != subjects[1].dimension:
        return None
    first, second = sorted(subjects, key=lambda name: name.negated)
    rest = tuple(item for item in step.filters if item not in subjects)
    sides: Sides = {
        "first": {"filters": (first, *rest)},
        "second": {"filters": (second.model_copy(update={"negated": False}), *rest)},
    }
    if conditions.syntax.affirms("compare", "times") and step.measures and not second.negated:
        return _pair(step, _arithmetic(conditions), sides)
    if conditions.compares_sets and step.group_by and not first.negated:
        return _pair(step, "without" if second.negated else "both", sides)
    return None


def _arithmetic(conditions: Conditions) -> Operation:
    says = conditions.syntax.affirms
    return "ratio" if says("times") else "percent_difference" if says("share") else "difference"


def _pair(step: Step, operation: Operation, sides: Sides) -> Plan:
    left, right = (step.model_copy(update=side | {"id": name, "cut": Cut()}) for name, side in sides.items())
    combination = Combination(operation=operation, left=left.id, right=right.id, cut=step.cut)
    return Plan(steps=(left, right), combination=combination)


def _share(conditions: Conditions, step: Step) -> Plan | None:
    dataset, cut = conditions.dataset, bounds(conditions.syntax, in_percent=True)
    always = any(dataset.dimensions[name].with_share for name in step.group_by)
    if not step.measures or not (conditions.syntax.affirms("share") or always or cut != Cut()):
        return None
    measure, filters = dataset.measures[step.measures[0]], _whole_filters(conditions, step)
    if filters is None or measure.unit == "percent":
        return None
    # A counterparty's share fund by fund is of each fund's own total. Any other breakdown is of the one total.
    is_part = set(filters) != set(step.filters)
    group_by = tuple(name for name in step.group_by if name == "period" or (is_part and name == dataset.subject))
    whole = step.model_copy(update={"id": "whole", "filters": filters, "group_by": group_by, "cut": Cut()})
    if measure.share_of and all(_is_subject(item, dataset) for item in filters):
        bases = conditions.catalogue.datasets[measure.share_of]
        named = (base.id for base in bases.measures.values() if conditions.syntax.affirms(*base.terms))
        whole = whole.model_copy(update={"dataset": bases.id, "measures": (next(named, bases.measure),)})
    part = step.model_copy(update={"id": "part"})
    return Plan(steps=(part, whole), combination=Combination(operation="share", left="part", right="whole", cut=cut))


def _whole_filters(conditions: Conditions, step: Step) -> tuple[Filter, ...] | None:
    """What a share is a share of: the step without the one filter that makes it a part."""
    dataset, selection = conditions.dataset, conditions.selection
    parties = [item for item in conditions.names if not _is_subject(item, dataset) and not item.negated]
    segments = step.filters_of(InSegment)
    part: list[Filter] = []
    if parties:
        part += parties
    elif set(step.group_by) - {"period", dataset.subject}:
        pass
    elif conditions.dates:
        part += conditions.dates
    elif conditions.values:
        # "The share in Japanese equities" may be of the equities or of everything.
        return None if segments else tuple(item for item in step.filters if item not in conditions.values)
    elif selection.kept and (selection.excluded or (selection.segments[0].measure and not selection.broader)):
        return None  # the options that are no puts, or the swaps, may be a share of several things
    elif segments:
        broader = selection.filters(selection.broader[:1]) if selection.broader else []
        return (*(item for item in step.filters if item not in segments), *broader)
    elif not step.group_by:
        return None
    return tuple(item for item in step.filters if item not in part)


def _is_subject(item: Filter, dataset: Dataset) -> bool:
    return isinstance(item, Named) and dataset.dimensions[item.dimension].names in SUBJECT_KINDS
