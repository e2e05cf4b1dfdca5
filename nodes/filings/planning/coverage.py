"""The check that keeps wrong answers out: every tag of the question must have left its mark on the plan.

It does not ask where a plan came from, so a recalled plan passes the same check as a new one.
"""

from dataclasses import dataclass
from functools import cached_property

from ....schemas.plan import During, Equals, InSegment, Named, Plan
from ....schemas.reading import Reading, Tag
from ....warehouse.catalogue import Catalogue
from ....warehouse.compiler import measures_of
from ..wording import entries_of
from .roles import SUBJECT_KINDS
from .syntax import Syntax

EXCLUDABLE = ("semi_annual", "annual_report", "private_funds", "notional", "net", "gross")


@dataclass(frozen=True)
class Coverage:
    leftovers: tuple[Tag, ...]
    lacks_topic: bool
    lacks_subject: bool

    @property
    def shortfall(self) -> int:
        return 2 * len(self.leftovers) + 3 * self.lacks_topic + self.lacks_subject

    @property
    def is_complete(self) -> bool:
        return not self.shortfall


def check(reading: Reading, plan: Plan, catalogue: Catalogue) -> Coverage:
    marks = _Marks(reading, plan, catalogue)
    leftovers = tuple(tag for at, tag in enumerate(reading.tags) if not marks.accounts_for(at))
    return Coverage(leftovers, not marks.has_topic(), not marks.has_subject())


class _Marks:
    def __init__(self, reading: Reading, plan: Plan, catalogue: Catalogue) -> None:
        self._reading = reading
        self._plan = plan
        self._catalogue = catalogue
        self._main = plan.main
        self._dataset = catalogue.datasets[self._main.dataset]
        self._syntax = Syntax(reading, self._dataset, catalogue.link_of(self._dataset))
        self._filters = [item for step in plan.steps for item in step.filters]
        self._entries = entries_of(plan, catalogue)
        self._cuts = [step.cut for step in plan.steps] + ([plan.combination.cut] if plan.combination else [])

    def accounts_for(self, at: int) -> bool:
        tag, negated = self._reading.tags[at], at in self._syntax.negated
        match tag.kind:
            case "name":
                return any(isinstance(f, Named) and (f.name, f.negated) == (tag.text, negated) for f in self._filters)
            case "country":
                return any(
                    isinstance(f, Equals) and tag.country in f.values and f.negated == negated for f in self._filters
                )
            case "period":
                return self._has_span(at)
            case "number":
                return any(tag.number in (cut.above, cut.below, cut.limit) for cut in self._cuts)
            case "term":
                return self._has_term(at, str(tag.term), negated)
        return tag.kind == "pause"

    def has_topic(self) -> bool:
        if self._dataset.needs_segment and not any(not f.negated for f in self._main.filters_of(InSegment)):
            return False
        weak = {"fund"} | self._catalogue.vocabulary.operators.keys()
        return any(term in self._terms and term not in weak for term in self._reading.terms) or bool(
            self._main.filters_of(Equals)
        )

    def has_subject(self) -> bool:
        """With no name, the question must say that it is about everything."""
        dimensions = self._dataset.dimensions
        named = [dimensions[f.dimension] for f in self._main.filters_of(Named) if not f.negated]
        if len(self._plan.steps) > 1 and any(
            step.dataset != self._main.dataset and step.group_by for step in self._plan.steps
        ):
            return True
        if any(dimension.names in SUBJECT_KINDS for dimension in named):
            return True
        if self._dataset.segment:
            return False
        is_wallet = bool(named) and self._operation == "share"
        return is_wallet or self._reading.has("all", "funds", "firms") or self._reading.has("by_fund")

    @property
    def _operation(self) -> str | None:
        return self._plan.combination and self._plan.combination.operation

    def _has_span(self, at: int) -> bool:
        span, own = self._syntax.spans[at], self._reading.tags[at].span
        periods = [period for step in self._plan.steps for period in step.periods]
        dates = [item.span for item in self._filters if isinstance(item, During)]
        is_range = span != own
        narrower = any(period in span for period in periods) and not is_range and span.is_closed
        return span in periods or span in dates or narrower or (own in periods and self._operation is not None)

    def _has_term(self, at: int, term: str, negated: bool) -> bool:
        vocabulary = self._catalogue.vocabulary
        if at in self._syntax.segments or at in self._syntax.link_segments:
            return self._has_segment(at, negated)
        if negated:
            return self._does_without(at, term)
        if term in vocabulary.operators:
            return self._has_operator(at, term)
        if term == "including":  # cut off from what it includes, it would be lost
            following = self._syntax.neighbour(at, 1)
            return (
                following in (None, len(self._reading.tags) - 1) or self._reading.tags[following or 0].kind != "pause"
            )
        return term in vocabulary.cues or term in self._terms

    def _does_without(self, at: int, term: str) -> bool:
        """As in "not N-PORT", "rather than market value" and "no breakdown"."""
        if term in ("total", "amount"):
            return bool(self._main.group_by) or not self._has_operator(at, "amount") or self._operation == "share"
        if term in ("split", "share", "count"):
            return not self._has_operator(at, term)
        if term == "list":
            return not self._main.group_by
        measures = {term for measure in self._dataset.measures.values() for term in (*measure.terms, *measure.vague_terms)}
        excludable = {*self._catalogue.vocabulary.form_terms, *measures, *EXCLUDABLE}
        return term in excludable and term not in self._chosen_terms

    def _has_segment(self, at: int, negated: bool) -> bool:
        is_link = at in self._syntax.link_segments
        segment = (self._syntax.link_segments if is_link else self._syntax.segments)[at]
        dataset = (is_link and self._catalogue.link_of(self._dataset)) or self._dataset
        steps = [step for step in self._plan.steps if step.dataset == dataset.id]
        chosen = {name for step in steps for f in step.filters_of(InSegment) if not f.negated for name in f.segments}
        excluded = {name for step in steps for f in step.filters_of(InSegment) if f.negated for name in f.segments}
        if is_link:
            chosen |= {name for item in self._filters if isinstance(item, Named) for name in item.through}
            if negated:
                return bool(chosen) and segment.id not in chosen
        if not negated and not chosen and not is_link and self._syntax.conjunction(self._list_start(at)) == "including":
            return segment.id not in excluded
        used = [dataset.segments[name] for name in (excluded if negated else chosen)]
        return any(segment.id == other.id or segment.id in other.within for other in used)

    def _list_start(self, at: int) -> int:
        """The first segment of "puts and calls"."""
        while (before := self._syntax.neighbour(at, -1, frozenset({"and"}))) in self._syntax.segments:
            at = before or 0
        return at

    def _has_operator(self, at: int, term: str) -> bool:
        step, operation = self._main, self._operation
        measures = measures_of(step, self._dataset)
        has_bound = {side: any(getattr(cut, side) is not None for cut in self._cuts) for side in ("above", "below")}
        is_ranked = bool(step.group_by and step.measures)
        return {
            "count": self._plan.headline == "count" or any(measure.unit == "number" for measure in measures),
            "amount": any(measure.unit == "dollars" for measure in measures),
            "total": True,
            "portion": self._reading.has("value", "market_value", "amount", "share"),
            "share": operation in ("share", "percent_difference"),
            "split": bool(step.group_by and step.measures),
            "not": bool(self._syntax.negations.get(at)),
            "excluded": bool(self._syntax.negations.get(at)),
            "largest": is_ranked and any(cut.order == "largest" for cut in self._cuts),
            "smallest": is_ranked and any(cut.order == "smallest" for cut in self._cuts),
            "rank": is_ranked,
            "above": has_bound["above"],
            "at_least": has_bound["above"],
            "below": has_bound["below"],
            "at_most": has_bound["below"],
            "change": operation is not None and len({s.periods for s in self._plan.steps}) > 1,
            "compare": operation in ("difference", "percent_difference"),
            "times": operation == "ratio",
        }[term]

    @cached_property
    def _chosen_terms(self) -> set[str]:
        forms = {form for step in self._plan.steps for form in step.forms}
        by_form = {term for term, form in self._catalogue.vocabulary.form_terms.items() if form in forms}
        return by_form | {term for entry in self._entries for term in entry.terms}

    @cached_property
    def _terms(self) -> set[str]:
        """All that the plan says, or makes needless to say."""
        terms = self._chosen_terms | {
            *self._dataset.implies,
            *(term for entry in self._entries for term in entry.implies),
        }
        if (
            self._main.measures
            and not self._reading.has("count")
            or self._plan.headline
            or len(self._main.measures) > 1
        ):
            terms |= {term for measure in self._dataset.measures.values() for term in measure.vague_terms}
        if self._main.every_report:
            terms.add("by_period")
        link = self._catalogue.link_of(self._dataset)
        if link and any(item.through for item in self._main.filters_of(Named)):
            terms |= {
                term for term, form in self._catalogue.vocabulary.form_terms.items() if form == next(iter(link.forms))
            }
        return terms
