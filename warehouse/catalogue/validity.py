"""Whether a plan is made of things that the catalogue has."""

from ...schemas.plan import About, Among, Cut, During, Equals, Filter, InSegment, Named, Plan, Step
from . import Catalogue


def fault_in(plan: Plan, catalogue: Catalogue) -> str | None:
    """A plan that we did not compose ourselves passes this before anything is looked up for it."""
    faults = (_fault_in_step(step, plan, catalogue) for step in plan.steps)
    return next(filter(None, faults), None) or _fault_in_shape(plan, catalogue)


def _fault_in_shape(plan: Plan, catalogue: Catalogue) -> str | None:
    """A cut, a percentage and a headline each need figures to work on, and two sides need groups that match."""

    def figures(step: Step) -> list[str]:
        return [measure.id for measure in catalogue.datasets[step.dataset].measures_of(step)]

    def is_numeric(step: Step) -> bool:
        return bool(figures(step)) and catalogue.datasets[step.dataset].measures_of(step)[0].unit != "text"

    main, combination = plan.main, plan.combination
    for step, cut in [*((step, step.cut) for step in plan.steps), *([(main, combination.cut)] if combination else [])]:
        is_bounded = cut.above is not None or cut.below is not None
        if cut != Cut() and not (step.group_by and figures(step) and (is_numeric(step) or not is_bounded)):
            return f"step {step.id} has no groups and figures to cut"
        if not {*cut.within} <= {*step.group_by} or cut.by not in (None, *figures(step)):
            return f"step {step.id} is cut by something that it does not work out"
    pairs = [(step, plan.step(step.percent_of)) for step in plan.steps if step.percent_of]
    is_of_sets = combination is not None and combination.operation in ("without", "both")
    if combination:
        pairs.append((main, plan.step(combination.right)))
    for left, right in pairs:
        is_usable = bool(right.group_by) if is_of_sets and left is main else is_numeric(left) and is_numeric(right)
        if not is_usable or not {*right.group_by} <= {*left.group_by}:
            return f"steps {left.id} and {right.id} do not go together"
    if plan.headline not in (None, "count", "name") and not is_numeric(main):
        return f"step {main.id} has no figures for a {plan.headline}"
    return None


def _fault_in_step(step: Step, plan: Plan, catalogue: Catalogue) -> str | None:
    if not (dataset := catalogue.datasets.get(step.dataset)):
        return f"there is no dataset {step.dataset}"
    if not step.forms or not (step.measures or step.group_by):
        return f"step {step.id} reads no form or works nothing out"
    unknown = {*step.forms} - dataset.forms.keys() | {*step.measures} - dataset.measures.keys()
    unknown |= {*step.group_by} - {name for name, dimension in dataset.dimensions.items() if dimension.key}
    unknown |= {step.report_kind} - {None, *dataset.report_kinds}
    if unknown:
        return f"{dataset.id} has no {', '.join(sorted(map(str, unknown)))}"
    bad = next((item for item in step.filters if not _is_possible(item, step, plan, catalogue)), None)
    return bad and f"{dataset.id} cannot be filtered by {bad!r}"


def _is_possible(item: Filter, step: Step, plan: Plan, catalogue: Catalogue) -> bool:
    dataset = catalogue.datasets[step.dataset]
    if isinstance(item, InSegment):
        return bool(item.segments) and {*item.segments} <= dataset.segments.keys()
    if not (dimension := dataset.dimensions.get(item.dimension)):
        return False
    match item:
        case Named():
            link = catalogue.datasets[dimension.supplied_by].segments.keys() if dimension.supplied_by else set()
            return bool(dimension.names) and {*item.through} <= link and bool(item.through) == bool(link)
        case Equals():
            return dimension.takes == "country"
        case About():
            return dimension.takes == "words"
        case During():
            return dimension.takes == "date"
        case Among():
            return item.dimension == dataset.subject and item.dimension in plan.step(item.step).group_by
