"""What a plan says, in the catalogue's terms."""

from functools import cached_property

from ....schemas.plan import About, Among, During, Equals, InSegment, Named, Plan
from ....warehouse.catalogue import Catalogue


class Imprint:
    def __init__(self, plan: Plan, catalogue: Catalogue) -> None:
        self.plan = plan
        self.main = plan.main
        self.dataset = catalogue.datasets[self.main.dataset]
        self.link = catalogue.link_of(self.dataset)
        self.measures = self.dataset.measures_of(self.main)
        self.operation = plan.combination and plan.combination.operation
        self.cuts = [step.cut for step in plan.steps] + ([plan.combination.cut] if plan.combination else [])
        self.periods = {span for step in plan.steps for span in step.periods}
        self.dates = {item.span for step in plan.steps for item in step.filters_of(During)}
        self.names = {(item.name, item.negated) for step in plan.steps for item in step.filters_of(Named)}
        if plan.combination and self.operation == "without":  # whoever is only on the right is the one left out
            right = {(item.name, False) for item in plan.step(plan.combination.right).filters_of(Named)}
            right -= {(item.name, False) for item in self.main.filters_of(Named)}
            self.names = self.names - right | {(name, True) for name, _ in right}
        self.codes = {(code, f.negated) for step in plan.steps for f in step.filters_of(Equals) for code in f.values}
        self.topics = {(item.dimension, item.words) for step in plan.steps for item in step.filters_of(About)}
        self._entries = catalogue.entries_of(plan)
        self._form_terms = catalogue.vocabulary.form_terms

    def segments(self, dataset: str, *, negated: bool = False) -> set[str]:
        steps = [step for step in self.plan.steps if step.dataset == dataset]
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
            terms.add("by_period")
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
        is_over_time = self.operation is not None and len({step.periods for step in self.plan.steps}) > 1
        is_gap = is_over_time and self.operation == "without"
        is_latest = all(span.end <= own.end for span in self.periods for own in self.main.periods)
        return {
            "count": self.plan.headline == "count" or "number" in units,
            "amount": "dollars" in units,
            "total": True,
            "share": self.operation in ("share", "percent_difference") or "percent" in units,
            "split": is_breakdown,
            "largest": "largest" in orders,
            "smallest": "smallest" in orders,
            "rank": is_breakdown,
            "above": has_floor,
            "at_least": has_floor,
            "below": has_ceiling,
            "at_most": has_ceiling,
            "change": is_over_time and not is_gap and is_latest,
            "new": is_gap and is_latest,
            "exited": is_gap and not is_latest,
            "previous": is_over_time,
            "common": self.operation == "both",
            "compare": self.operation in ("difference", "percent_difference"),
            "times": self.operation == "ratio",
        }
