"""Whether a plan is made of things that the catalogue has."""

from ...schemas.plan import About, Among, During, Equals, Filter, InSegment, Named, Plan, Step
from . import Catalogue


def fault_in(plan: Plan, catalogue: Catalogue) -> str | None:
    """A plan that we did not compose ourselves passes this before anything is looked up for it."""
    return next(filter(None, (_fault_in_step(step, plan, catalogue) for step in plan.steps)), None)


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
