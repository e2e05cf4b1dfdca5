"""What a plan says, in the catalogue's terms."""

from functools import cached_property

from ....schemas.plan import About, Among, During, Equals, InSegment, Named, Plan, Step
from ....warehouse.catalogue import Catalogue
from .ranking import PLACES, mirrored


class Imprint:
    def __init__(self, plan: Plan, catalogue: Catalogue) -> None:
        self.plan = plan
        self.main = plan.main
        self.dataset = catalogue.datasets[self.main.dataset]
        self.link = catalogue.link_of(self.dataset)
        self.measures = self.dataset.measures_of(self.main)
        self.operation = plan.combination and plan.combination.operation
        self.is_continuing = bool(plan.combination and plan.combination.continuing)
        self.cuts = [step.cut for step in plan.steps] + ([plan.combination.cut] if plan.combination else [])
        if any(
            self.dataset.segments[name].is_negative
            for f in self.main.filters_of(InSegment)
            if not f.negated
            for name in f.segments
        ):
            is_signed = self.measures and self.measures[0].unit == "dollars"
            self.cuts = [mirrored(cut) if is_signed else cut for cut in self.cuts]
        self.periods = {span for step in plan.steps for span in step.periods}
        self.dates = {item.span for step in plan.steps for item in step.filters_of(During)}
        self._steps = _as_worded(plan)
        self.names = {(item.name, item.negated) for step in self._steps for item in step.filters_of(Named)}
        self.codes = {(code, f.negated) for step in self._steps for f in step.filters_of(Equals) for code in f.values}
        self.topics = {(item.dimension, item.words) for step in plan.steps for item in step.filters_of(About)}
        self._entries = catalogue.entries_of(plan)
        self._form_terms = catalogue.vocabulary.form_terms

    def segments(self, dataset: str, *, negated: bool = False) -> set[str]:
        steps = [step for step in self._steps if step.dataset == dataset]
        found = {name for s in steps for f in s.filters_of(InSegment) if f.negated == negated for name in f.segments}
        if self.link and dataset == self.link.id and not negated:
            found |= {name for step in self.plan.steps for item in step.filters_of(Named) for name in item.through}
        return found

    @cached_property
    def is_linked(self) -> bool:
        return bool(self.main.filters_of(Among)) or any(item.through for item in self.main.filters_of(Named))

    @cached_property
    def stated_terms(self) -> set[str]:
        forms = {form for step in self.plan.steps for form in step.forms}
        by_form = {term for term, form in self._form_terms.items() if form in forms}
        return by_form | {term for entry in self._entries for term in entry.terms}

    @cached_property
    def terms(self) -> set[str]:
        """All that it states, or makes needless to say."""
        terms = self.stated_terms | {*self.dataset.implies, *(term for e in self._entries for term in e.implies)}
        if self.plan.headline or any(measure.unit != "number" for measure in self.measures):
            terms |= {
                term for measure in self.dataset.measures.values() if not measure.per for term in measure.vague_terms
            }
        terms |= {term for measure in self.measures for term in measure.vague_terms}
        if self.main.every_report:
            terms |= {"by_period", "periods"}
        if self.plan.is_over_time or len(self.main.periods) > 1:
            terms.add("periods")
        if self.plan.is_over_time and self.operation == "without":
            terms.add("traded")
        if "period" in self.main.group_by and self.main.cut.order:
            terms.add("when")
        if self.link and self.is_linked:
            terms |= {term for term, form in self._form_terms.items() if form == next(iter(self.link.forms))}
        return terms

    @cached_property
    def operators(self) -> dict[str, bool]:
        """Whether it does what each operator asks."""
        is_breakdown = bool(self.main.group_by and self.main.measures)
        orders = {cut.order for cut in self.cuts if is_breakdown}
        has_floor = any(cut.above is not None for cut in self.cuts)
        has_ceiling = any(cut.below is not None for cut in self.cuts)
        units = {measure.unit for measure in self.measures}
        is_over_time, headline = self.plan.is_over_time, self.plan.headline
        is_gap = is_over_time and self.operation == "without"
        is_latest = self.main.id == "later"
        is_change = is_over_time and self.operation not in ("without", "both") and is_latest
        is_decrease = self.operation in ("decrease", "percent_decrease")
        is_difference = is_decrease or self.operation in ("difference", "percent_difference")
        is_percentage = self.operation in ("share", "percent_difference", "percent_decrease")
        is_choice = (headline in ("name", "lead") and len(self.names) > 1) or (is_difference and not is_over_time)
        is_course = "period" in self.main.group_by and self.main.every_report and not self.main.cut.order
        is_of_all = self.main.cut.inclusive and self.main.cut.above == len(self.names) > 2
        is_either_way = not self.main.group_by or bool(self.plan.combination and self.plan.combination.changed)
        is_of_all_rows = is_change and bool(self.main.group_by) and not self.is_continuing
        skips = {cut.skip for cut in self.cuts}
        return {place: skip in skips for skip, place in enumerate(PLACES, 1)} | {
            "count": headline == "count" or "number" in units,
            "amount": "dollars" in units,
            "total": True,
            "share": is_percentage or "percent" in units or bool(self.main.percent_of),
            "mean": headline == "mean",
            "median": headline == "median",
            "larger": "largest" in orders,
            "smaller": "smallest" in orders,
            "or_more": has_floor,
            "or_less": has_ceiling,
            "by_how_much": headline == "lead" or is_difference,
            "last": bool(self.main.recent_months) or any(step.lag for step in self.plan.steps),
            "rose": (is_change and not is_decrease) or (is_gap and is_latest) or is_course,
            "fell": (is_change and (is_decrease or is_either_way)) or (is_gap and not is_latest),
            "less": is_decrease,
            "each": bool(self.main.group_by) or len(self.main.measures) > 1 or not (self.periods or self.is_linked),
            "ever": self.main.group_by == ("period",),
            "but": self.operation == "without",
            "unchanged": is_change and any(cut.above == 0 == cut.below for cut in self.cuts),
            "against": is_over_time,
            "split": is_breakdown,
            "largest": "largest" in orders,
            "smallest": "smallest" in orders,
            "rank": is_breakdown,
            "above": has_floor or is_choice,
            "at_least": has_floor,
            "below": has_ceiling or is_choice,
            "at_most": has_ceiling,
            "change": is_change or is_gap or is_course,
            "new": (is_gap and is_latest) or (is_of_all_rows and not is_decrease),
            "exited": (is_gap and not is_latest) or (is_of_all_rows and is_decrease),
            "previous": is_over_time,
            "common": self.operation == "both" or is_of_all,
            "compare": is_difference,
            "times": self.operation == "ratio",
        }


def _as_worded(plan: Plan) -> list[Step]:
    """In a set difference, what only the right side asks for is what the question leaves out."""
    if not plan.combination or plan.combination.operation != "without" or plan.is_over_time:
        return list(plan.steps)
    right = plan.step(plan.combination.right)
    own = [item for item in right.filters if item not in plan.main.filters]
    own = [item for item in own if not isinstance(item, InSegment)] or own  # "no swaps with Acme" denies Acme
    links = {item.step for item in own if isinstance(item, Among)}
    own += [item for name in links for item in plan.step(name).filters_of(Named)]

    def worded(step: Step) -> Step:
        filters = (
            f.model_copy(update={"negated": True}) if f in own and hasattr(f, "negated") else f for f in step.filters
        )
        return step.model_copy(update={"filters": tuple(filters)})

    return [worded(step) if step.id in (right.id, *links) else step for step in plan.steps]
