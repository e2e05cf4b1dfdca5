"""Whether a question's words can bear the plan that its asker put in place of the planner's."""

from ....schemas.plan import Named, Plan
from ....schemas.reading import Reading, Tag
from ....warehouse.catalogue import Catalogue
from ....warehouse.catalogue.validity import fault_in
from ..planning.coverage import check


def bears(reading: Reading, plan: Plan, catalogue: Catalogue) -> bool:
    """The planner's own check, but that unknown and vague words may mean what the asker says.

    "Assets" can come to mean total assets. "Puts" can never come to mean calls, nor "net assets" total assets.
    """
    if fault_in(plan, catalogue):
        return False
    coverage = check(reading, plan, catalogue)
    if not all(tag.kind == "unknown" or _is_vague(tag, plan, catalogue) for tag in coverage.leftovers):
        return False
    if not reading.of("unknown"):
        return not (coverage.has_additions or coverage.lacks_subject)
    names = {item.name for step in plan.steps for item in step.filters_of(Named)}
    is_dated = any(step.periods for step in plan.steps)
    return names <= {tag.text for tag in reading.of("name")} and is_dated <= bool(reading.of("period"))


def measures_otherwise(one: Plan, other: Plan) -> bool:
    """Another breakdown, ranking or period is a new question, and says nothing about the last one's words."""

    def measured(plan: Plan) -> object:
        return plan.main.dataset, plan.main.forms, plan.main.measures, plan.main.report_kind

    def shown(plan: Plan) -> object:
        return plan.main.cut, plan.combination, "period" in plan.main.group_by

    return measured(one) != measured(other) and shown(one) == shown(other)


def _is_vague(tag: Tag, plan: Plan, catalogue: Catalogue) -> bool:
    """Whether the word asks loosely for some measure of a like name: net assets, where the plan has total assets."""
    measures = [measure for dataset in catalogue.datasets.values() for measure in dataset.measures.values()]
    usual = {word for measure in measures if tag.term in measure.vague_terms for word in measure.label.split()[-1:]}
    own = catalogue.datasets[plan.main.dataset].measures_of(plan.main)
    return bool(own) and all(measure.label.split()[-1] in usual for measure in own)
