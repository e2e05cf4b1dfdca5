"""Plans that are made of the catalogue's parts, and still give a figure that means nothing."""

from collections.abc import Iterator

from ....schemas.catalogue import Dataset
from ....schemas.plan import About, Combination, Cut, During, Equals, InSegment, Named, Plan, Step
from ....warehouse.catalogue import Catalogue

SETS = ("without", "both")
GAPS = ("difference", "decrease")


def flaws(plan: Plan, catalogue: Catalogue) -> Iterator[str]:
    """Each as a rule that a model can follow. The composer keeps them by the way it builds."""
    main, combination = plan.main, plan.combination
    if len(plan.steps) != (2 if combination else 1) or (combination and combination.left == combination.right):
        yield "a plan is one step, or two steps and their combination"
        return
    for step in plan.steps:
        yield from _in_step(step, catalogue.datasets[step.dataset])
    measures = catalogue.datasets[main.dataset].measures_of(main)
    cuts = [cut for cut in (main.cut, combination and combination.cut) if cut and cut != Cut()]
    if (plan.headline or cuts) and not main.group_by:
        yield "a headline or a cut needs a group_by"
    if any(not set(cut.within) < set(main.group_by) for cut in cuts):
        yield "a cut can be within only some of the group_by"
    if cuts and not measures:
        yield "a cut needs a measure"
    if any((cut.limit and not cut.order) or (cut.skip and not cut.limit) for cut in cuts):
        yield "a limit needs an order, and a skip a limit"
    is_sum = bool(measures) and measures[0].additive and measures[0].unit != "text"
    if plan.headline in ("mean", "median", "lead") and (not measures or measures[0].unit == "text"):
        yield "this headline needs a measure that is a number"
    is_of_one_whole = combination and combination.operation == "share" and not plan.step(combination.right).group_by
    is_sum = is_sum and (not combination or combination.operation in (*SETS, *GAPS) or is_of_one_whole)
    if plan.headline == "sum" and not is_sum and not (measures and any(cut.limit == 1 for cut in cuts)):
        yield "these figures do not add up, so leave out the headline"
    if combination:
        yield from _in_combination(combination, main, plan.step(combination.right), catalogue)


def _in_step(step: Step, dataset: Dataset) -> Iterator[str]:
    yield from _in_time(step, dataset)
    named = [item.dimension for item in step.filters_of(Named) if not item.negated]
    segments = [
        dataset.segments[name] for item in step.filters_of(InSegment) if not item.negated for name in item.segments
    ]
    measures = [dataset.measures[name] for name in step.measures]
    if any(len(set(parts)) < len(parts) for parts in (step.forms, step.measures, step.group_by, step.periods)):
        yield "a step names nothing twice"
    kept = [item for item in step.filters_of(InSegment) if not item.negated]
    wanted = [family for item in kept for family in {dataset.segments[name].family for name in item.segments}]
    wanted += [f"={item.dimension}" for item in step.filters_of(Equals) if not item.negated]
    if len(set(wanted)) < len(wanted):  # no row is a put and a call, and "puts, calls" would read as their sum
        yield "alternatives go into one filter"
    if any(
        item.negated and not dataset.segments[name].label
        for item in step.filters_of(InSegment)
        for name in item.segments
    ):
        yield "this segment cannot be negated"
    if step.percent_of:
        yield "in place of percent_of, use a combination"
    if dataset.needs_name and not named:
        yield f"{dataset.id} needs a name"
    if (dataset.needs_segment or dataset.segment) and not segments:
        yield f"{dataset.id} needs a segment"
    if any(dimension.takes == "words" for dimension in dataset.dimensions.values()) and not step.filters_of(About):
        yield f"{dataset.id} needs a filter of kind about"
    for measure in measures:
        if measure.per and not {*named, *step.group_by} & set(measure.per):
            yield f"{measure.id} needs a name of, or a group by, {' or '.join(measure.per)}"
    entries = [*measures, *(dataset.dimensions[name] for name in (*named, *step.group_by))]
    kinds = {s.lists or dataset.lists[0] for s in segments if s.family == "kind" or s.lists}
    if len({entry.lists for entry in entries if entry.lists} | kinds) > 1:
        yield "its measures, dimensions and segments are of different kinds of row"
    if any(item.negated and item.through for item in step.filters_of(Named)):
        yield "a name with `through` cannot be negated"


def _in_time(step: Step, dataset: Dataset) -> Iterator[str]:
    spans_time = bool(step.measures) and all(dataset.measures[name].spans_time for name in step.measures)
    if (len(step.periods) > 1 or step.every_report) and "period" not in step.group_by and not spans_time:
        yield "several reports of one filer need a group by period"
    if (step.lag and step.periods) or ((step.grain or step.recent_months) and not step.every_report):
        yield "a lag goes with no period, and a grain or recent_months with every_report"
    if any(span.start > span.end for span in (*step.periods, *(item.span for item in step.filters_of(During)))):
        yield "a span must not end before it starts"


def _in_combination(combination: Combination, left: Step, right: Step, catalogue: Catalogue) -> Iterator[str]:
    if right.cut != Cut():
        yield "the right step takes no cut"
    if not set(right.group_by) <= set(left.group_by):
        yield "the right step can group only by what the left one does"
    shared = {"period", catalogue.datasets[left.dataset].subject}
    is_alike = (left.periods, left.lag) == (right.periods, right.lag) and set(right.group_by) <= shared
    if left.dataset != right.dataset and not is_alike:
        yield "two tables combine only for the same periods, and by subject or period"
    if (combination.continuing or combination.changed) and (combination.operation in SETS or not right.group_by):
        yield "continuing and changed go with arithmetic on groups"
    if combination.operation in SETS:
        if not left.group_by or left.group_by != right.group_by:
            yield "both steps need the same group_by"
        return
    measures = [catalogue.datasets[step.dataset].measures_of(step) for step in (left, right)]
    units = {measure.unit for side in measures for measure in side}
    if not all(measures) or len(left.measures) > 1 or len(right.measures) > 1 or "text" in units:
        yield "each step needs one measure, which is a number"
    elif len(units) > 1 and combination.operation != "ratio":
        yield "both measures need the same unit"
