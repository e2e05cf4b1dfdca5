"""The plans that a reading allows, ranked by how much of it they account for."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ....schemas.catalogue import Dataset
from ....schemas.plan import Combination, Cut, Filter, InSegment, Named, Operation, Plan, Step
from ....schemas.reading import Reading
from ....warehouse.catalogue import Catalogue
from ..tagging.periods import quarter_before
from .conditions import Conditions
from .coverage import Coverage, check
from .ranking import bounds
from .roles import SUBJECT_KINDS, casts
from .shape import Shape
from .syntax import Syntax


@dataclass(frozen=True)
class Candidate:
    plan: Plan
    coverage: Coverage
    support: int
    """How strongly the word order speaks for the parts that it gives the names."""


def candidates(reading: Reading, datasets: Iterable[str], catalogue: Catalogue) -> list[Candidate]:
    """The best first. Among equals, the catalogue's order of datasets holds."""
    found = [candidate for name in datasets for candidate in _over(catalogue.datasets[name], reading, catalogue)]
    order = list(catalogue.datasets)
    return sorted(found, key=lambda c: (c.coverage.shortfall, order.index(c.plan.main.dataset), -c.support))


def _over(dataset: Dataset, reading: Reading, catalogue: Catalogue) -> Iterator[Candidate]:
    syntax = Syntax(reading, dataset, catalogue.link_of(dataset))
    for cast, support in casts(syntax, dataset):
        conditions = Conditions(syntax, dataset, cast, catalogue)
        shape = Shape(conditions)
        step = shape.step()
        if step.measures or step.group_by:
            plan = _comparison(conditions, step) or _share(conditions, step) or _single(shape, step)
            yield Candidate(plan, check(reading, plan, catalogue), support)


def _single(shape: Shape, step: Step) -> Plan:
    """A list that was not asked for in so many words also gives the figure that may have been meant."""
    if shape.is_list and shape.conditions.syntax.affirms("count"):
        return Plan(steps=(step,), headline="count")
    measures = shape.conditions.dataset.measures_of(step)
    adds_up = shape.is_list and bool(measures) and measures[0].additive and not step.cut.order
    return Plan(steps=(step,), headline="sum" if adds_up and len(step.measures) < 2 else None)


def _comparison(conditions: Conditions, step: Step) -> Plan | None:
    """Between two periods, or between two subjects."""
    says = conditions.syntax.affirms
    operation: Operation = "ratio" if says("times") else "percent_difference" if says("share") else "difference"
    if says("change") and step.periods and step.measures:
        spans = [
            tag.span for tag in conditions.syntax.tags if tag.span and any(tag.span in span for span in step.periods)
        ]
        spans = sorted(spans, key=lambda span: span.end) if len(spans) > 1 else [quarter_before(spans[0]), spans[0]]
        sides = [{"id": "later", "periods": (spans[-1],)}, {"id": "earlier", "periods": (spans[0],)}]
    elif says("compare", "times") and step.measures:
        subjects = [
            name for name in conditions.names if conditions.dataset.dimensions[name.dimension].names in SUBJECT_KINDS
        ]
        if len(subjects) != 2:
            return None
        sides = [
            {"id": side, "filters": tuple(item for item in step.filters if item != other)}
            for side, other in zip(("first", "second"), reversed(subjects), strict=True)
        ]
    else:
        return None
    left, right = (step.model_copy(update=side | {"cut": Cut()}) for side in sides)
    combination = Combination(operation=operation, left=left.id, right=right.id, cut=step.cut)
    return Plan(steps=(left, right), combination=combination)


def _share(conditions: Conditions, step: Step) -> Plan | None:
    dataset, cut = conditions.dataset, bounds(conditions.syntax, in_percent=True)
    always = any(dataset.dimensions[name].with_share for name in step.group_by)
    if not step.measures or not (conditions.syntax.affirms("share") or always or cut != Cut()):
        return None
    filters = _whole_filters(conditions, step)
    if filters is None:
        return None
    # A counterparty's share fund by fund is of each fund's own total. Any other breakdown is of the one total.
    is_part = set(filters) != set(step.filters)
    group_by = tuple(name for name in step.group_by if name == "period" or (is_part and name == dataset.subject))
    whole = step.model_copy(update={"id": "whole", "filters": filters, "group_by": group_by, "cut": Cut()})
    share_of = dataset.measures[step.measures[0]].share_of
    if share_of and all(_is_subject(item, dataset) for item in filters):
        whole = whole.model_copy(update={"dataset": share_of[0], "measures": share_of[1:]})
    part = step.model_copy(update={"id": "part"})
    return Plan(steps=(part, whole), combination=Combination(operation="share", left="part", right="whole", cut=cut))


def _whole_filters(conditions: Conditions, step: Step) -> tuple[Filter, ...] | None:
    """What a share is a share of: the step without the one filter that makes it a part."""
    dataset, selection = conditions.dataset, conditions.selection
    parties = [item for item in conditions.names if not _is_subject(item, dataset) and not item.negated]
    segments = step.filters_of(InSegment)
    if parties:
        part: list[Filter] = [*parties]
    elif set(step.group_by) - {"period", dataset.subject}:
        part = []
    elif conditions.dates:
        part = [*conditions.dates]
    elif conditions.values:
        # "The share in Japanese equities" may be of the equities or of everything.
        return None if segments else tuple(item for item in step.filters if item not in conditions.values)
    elif segments:
        broader = selection.filters(selection.broader[:1]) if selection.broader else []
        return (*(item for item in step.filters if item not in segments), *broader)
    elif step.group_by:
        part = []
    else:
        return None
    return tuple(item for item in step.filters if item not in part)


def _is_subject(item: Filter, dataset: Dataset) -> bool:
    return isinstance(item, Named) and dataset.dimensions[item.dimension].names in SUBJECT_KINDS
