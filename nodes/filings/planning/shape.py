"""What an answer's rows and columns are: one figure, a breakdown, a count or a list."""

from functools import cached_property

from ....schemas.catalogue import Dimension
from ....schemas.plan import Step
from .conditions import OVER_TIME, Conditions
from .measures import named_measures
from .ranking import RANKING, cut, thresholds

COMPARING = ("change", "compare", "times")


class Shape:
    def __init__(self, conditions: Conditions) -> None:
        self.conditions = conditions
        self._syntax = conditions.syntax
        self._says = conditions.syntax.affirms
        self._dataset = conditions.dataset
        self._bound = conditions.bound
        self._named = named_measures(self._syntax, self._dataset, self._bound)
        self._is_ranked = self._says(*RANKING) or bool(thresholds(self._syntax))
        self._is_by_period = conditions.is_series or (len(conditions.periods) > 1 and not self._says(*OVER_TIME))

    def step(self) -> Step:
        conditions = self.conditions
        return Step(
            dataset=self._dataset.id,
            forms=conditions.forms,
            measures=self._measures,
            group_by=self._group_by,
            filters=conditions.filters,
            report_kind=conditions.report_kind and conditions.report_kind.id,
            periods=conditions.periods,
            every_report=conditions.is_series,
            cut=cut(self._syntax, [self._dataset.dimensions[name] for name in self._group_by]),
        )

    @property
    def is_coherent(self) -> bool:
        """Treasuries have no notional, and a security has no counterparty."""
        dataset = self._dataset
        entries = [*self.conditions.dimensions, *(dataset.measures[name] for name in self._measures)]
        kinds = {entry.lists for entry in entries if entry.lists}
        return len(kinds | {segment.lists or dataset.lists[0] for segment in self.conditions.segments}) < 2

    @cached_property
    def is_list(self) -> bool:
        """Whether the rows are the things themselves, as opposed to a figure or a breakdown."""
        if self.conditions.compares_sets:
            return True
        is_breakdown = bool(set(self._asked) - {self.counted, *self._side_by_side})
        if is_breakdown or self._is_by_period or self._says(*COMPARING) or not self._listed:
            return False
        if self._is_ranked:
            return True
        if self._says("share") or (self._says("total") and (self._named or self._dataset.measure)):
            return False
        if self.counted or self._syntax.asks_which:
            return self._syntax.asks_which
        if self._dataset.per_subject:
            return True
        asks_amount = self._says("amount") or any(segment.asks_amount for segment in self.conditions.segments)
        return not (self._named or asks_amount)

    @cached_property
    def _group_by(self) -> tuple[str, ...]:
        if self.is_list:
            return tuple(dict.fromkeys([*self._side_by_side, str(self.counted or self._listed)]))
        groups = [name for name in self._asked if name != self.counted]
        if not self._is_by_period:
            return tuple(groups)
        # Funds report on different days, so a sum for one day would hold only some of them.
        subject = self._dataset.subject
        return (*dict.fromkeys(groups if self._bound[subject] == 1 else [*groups, subject]), "period")

    @cached_property
    def _measures(self) -> tuple[str, ...]:
        if self.counted and not self.is_list:
            also = [measure.id for measure in self._named if self._says(*measure.terms, "and")]
            return (self._dataset.counter(self.counted), *also)
        if self._named:
            return tuple(measure.id for measure in self._named)
        wants_figure = self._is_ranked or self._says("amount", "share", "split", "total")
        shows_own = any(self._dataset.dimensions[name].shows for name in self._group_by)
        is_bare = (self.is_list and not self._dataset.per_subject) or (shows_own and self._syntax.asks_which)
        if not (self._group_by or wants_figure or self.conditions.segments):
            return ()  # "What does Acme advise?" does not ask how much
        return () if (is_bare and not wants_figure) or not self._usual_measure else (self._usual_measure,)

    @cached_property
    def _usual_measure(self) -> str | None:
        """Swaps and counterparties go by notional."""
        by_dimension = (dimension.measure for dimension in self.conditions.dimensions if dimension.measure)
        by_segment = {segment.measure for segment in self.conditions.segments}
        agreed = by_segment.pop() if len(by_segment) == 1 else None
        return next(by_dimension, None) or agreed or self._dataset.measure

    @cached_property
    def _listed(self) -> str | None:
        """What a list would have a row for."""
        if self.conditions.compares_sets:
            return self._dataset.compared_by
        wanted = [*(segment.lists for segment in self.conditions.segments), *self._dataset.lists]
        return next((name for name in wanted if name and self._bound[name] != 1), None)

    @cached_property
    def _asked(self) -> list[str]:
        """The dimensions that the question groups by in so many words."""
        asked = [dimension.id for dimension in self._groupable if self._is_asked(dimension)]
        subject = self._dataset.lists[0] if self._dataset.per_subject else self._dataset.subject
        return asked or ([subject] if not self._bound[subject] and self._points_at(subject) else [])

    @cached_property
    def _side_by_side(self) -> list[str]:
        """Where there is no figure to compare, a list for two subjects has each one's rows."""
        is_listed = (
            not self._dataset.measure and not self._named and not self.counted and not self.conditions.compares_sets
        )
        return [name for name in self._asked if self._bound[name] > 1] if is_listed else []

    def _is_asked(self, dimension: Dimension) -> bool:
        if count := self._bound[dimension.id]:
            return count > 1 and not self._says("total", "compare", "times")
        return self._says(*dimension.terms)

    def _points_at(self, subject: str) -> bool:
        """As "which funds", "the largest fund" and "for each" do, and "the funds' swaps" and "each swap" do not."""
        syntax, nouns = self._syntax, self._dataset.dimensions[subject].implies
        if self._says("each") and not self._says("by_period"):
            following = [syntax.neighbour(at, 1, frozenset()) for at in syntax.positions("each")]
            return not any(at in syntax.segments or syntax.term_at(at) == "holdings" for at in following)
        places = [syntax.noun_place(at) for at in syntax.positions("list", *RANKING)]
        return any(
            syntax.term_at(at) in nouns and syntax.term_at(syntax.neighbour(at, 1, frozenset())) != "owner"
            for at in places
            if at is not None
        )

    @cached_property
    def counted(self) -> str | None:
        """The dimension whose keys "how many" counts. A measure that is a number answers it by itself."""
        operators = self._syntax.positions("count")
        if not operators or any(measure.unit == "number" for measure in self._named):
            return None
        noun = self._syntax.counted_noun(operators[0])
        for dimension in self._groupable:
            is_subject = dimension.id == self._dataset.subject and noun in dimension.implies
            if not self._bound[dimension.id] and (noun in dimension.terms or is_subject):
                return dimension.id
        # The stocks in a basket, and the shares of a stock, are not rows.
        kept = {term for segment in self.conditions.segments for term in segment.terms}
        is_other = noun == "shares" or (noun == "equities" and noun not in kept)
        return None if is_other else self._listed

    @property
    def _groupable(self) -> list[Dimension]:
        return [d for d in self._dataset.dimensions.values() if d.key and d.id != "period" and d.takes != "date"]
