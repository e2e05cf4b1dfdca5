"""What an answer's rows and columns are: one figure, a breakdown, a count or a list."""

from functools import cached_property

from ....schemas.catalogue import Dimension
from ....schemas.plan import Cut, Step
from .conditions import Conditions
from .ranking import RANKING, cut, thresholds
from .timing import EACH

COMPARING = ("change", "against", "compare", "times")
WHOLES = ("portfolio", "form_13f", "total")


class Shape:
    def __init__(self, conditions: Conditions) -> None:
        self.conditions = conditions
        self._syntax = conditions.syntax
        self._says = conditions.syntax.affirms
        self._dataset = conditions.dataset
        self._bound = conditions.bound
        self._named = conditions.measures
        self.names_measure = bool(self._named)
        self._is_ranked = self._says(*RANKING) or bool(thresholds(self._syntax))
        self._is_averaged = self._says("mean", "median")

    def step(self) -> Step:
        conditions, timing = self.conditions, self.conditions.timing
        is_series = timing.is_series or self._ranks_periods or self._spans_time
        return Step(
            dataset=self._dataset.id,
            forms=conditions.forms,
            measures=self._measures,
            group_by=self._group_by,
            filters=conditions.filters,
            report_kind=conditions.report_kind and conditions.report_kind.id,
            periods=timing.periods,
            every_report=is_series,
            grain=timing.grain if is_series and timing.grain != "month" else None,
            recent_months=timing.recent_months if is_series else None,
            cut=self._cut,
        )

    @property
    def is_coherent(self) -> bool:
        """Treasuries have no notional, a security has no counterparty, and the shares of two issuers no sum."""
        dataset, measures = self._dataset, [self._dataset.measures[name] for name in self._measures]
        if any(m.per and not any(self._bound[name] or name in self._group_by for name in m.per) for m in measures):
            return False
        if self._most_of and self.is_list and self.counted in self._group_by:
            return False
        kinds = {entry.lists for entry in (*self.conditions.dimensions, *measures) if entry.lists}
        segments = [segment for segment in self.conditions.segments if segment.family == "kind" or segment.lists]
        return len(kinds | {segment.lists or dataset.lists[0] for segment in segments}) < 2

    @cached_property
    def is_list(self) -> bool:
        """Whether the rows are the things themselves, as opposed to a figure or a breakdown."""
        if self.conditions.set_dimension or (self.conditions.lists_changes and not self._asked):
            return True
        is_breakdown = bool(set(self._asked) - {self.counted, *self._side_by_side})
        if is_breakdown or self._is_by_period or self._spans_time or not self._listed:
            return False
        if self._says(*COMPARING):
            return self.counted == self._dataset.subject and self._says("rose", "fell")
        if self._is_ranked or self._is_averaged:
            return True
        if self._says("share") or (self._says("total") and (self._named or self._dataset.measure)):
            return False
        if self.counted or self._syntax.asks_which:
            return self._syntax.asks_which
        if self._dataset.per_subject:
            return True
        asks_amount = self._says("amount") or any(segment.asks_amount for segment in self.conditions.segments)
        return not (self._named or asks_amount) or any(m.per and not m.additive for m in self._named)

    @cached_property
    def is_choice(self) -> bool:
        """As in "Which is larger, A or B?"."""
        is_compared = self._says("larger", "smaller") or (self._says("above", "below") and not thresholds(self._syntax))
        return is_compared and any(self._bound[name] == 2 for name in self._asked)

    @cached_property
    def _cut(self) -> Cut:
        kept = cut(self._syntax, [self._dataset.dimensions[name] for name in self._group_by], in_percent=self._is_rate)
        if self._is_only_shown:
            kept = kept.model_copy(update={"by": self._usual_measure})
        if self._ranked_rows and kept.limit:
            return kept.model_copy(
                update={
                    "within": tuple(
                        name for name in self._group_by if name != self._ranked_rows and self._is_each(name)
                    )
                }
            )
        if self.is_choice:
            order = "smallest" if self._says("smaller", "below") else "largest"
            return Cut(order=order, limit=None if self._says("by_how_much") else 1)
        return kept.model_copy(update={"limit": 1}) if self._ranks_periods and not self._says("periods") else kept

    @cached_property
    def _ranked_rows(self) -> str | None:
        """What is ranked inside a breakdown, as the holdings are in "the top three holdings of each fund"."""
        syntax = self._syntax
        if self.is_list or self._ranks_periods or self.counted:
            return None
        for at in syntax.positions("largest", "smallest") if not self._says("most") else ():
            noun = syntax.noun_place(at)
            if asked := next(
                (name for name in self._asked if syntax.term_at(noun) in self._dataset.dimensions[name].terms), None
            ):
                return asked
            is_bare = syntax.term_touching(at) is None and at + 1 in syntax.of_kind("number")
            is_row = noun in syntax.segments or syntax.term_at(noun) in ("holdings", "securities") or is_bare
            is_named = any(self._bound[name] for name in ("security", "counterparty", "country"))
            if is_row and not is_named and (self._is_by_period or any(map(self._is_each, self._asked))):
                return self._listed
        return None

    def _is_each(self, name: str) -> bool:
        """Whether the question wants something for each of a dimension's values, and not the best of them."""
        terms = self._dataset.dimensions[name].terms
        is_worded = any(self._syntax.tags[at].text.lower().startswith(EACH) for at in self._syntax.positions(*terms))
        return (
            name == "period"
            or self._bound[name] > 1
            or is_worded
            or (name == self._dataset.subject and self._says("each"))
        )

    @cached_property
    def _is_only_shown(self) -> bool:
        """In "the shares of its largest position" and "the top five with their coupons", the ranking is by value."""
        syntax, places = self._syntax, self._syntax.positions("largest", "smallest")
        if not places or len(self._named) != 1 or self._says("most", "by_date", *COMPARING) or not self._named[0].per:
            return False
        at = min(self.conditions.compared_measures, default=0)
        joint = syntax.term_at(syntax.neighbour(at, -1, frozenset({"they", "list"})))
        is_beside = joint in ("with", "and", "including") and at > places[0]
        is_of_row = (
            syntax.term_at(syntax.noun_place(places[0])) in ("holdings", "holders") or places[0] + 1 in syntax.segments
        )
        is_before = at < places[0] and is_of_row and not syntax.tags[at].text.lower().startswith(("by ", "in "))
        return (is_beside or is_before) and self._usual_measure not in (None, self._named[0].id)

    @property
    def _is_rate(self) -> bool:
        return bool(self._named) and self._named[0].unit == "percent"

    @cached_property
    def _spans_time(self) -> bool:
        return self.counted == "period" or any(measure.spans_time for measure in self._named)

    @cached_property
    def _ranks_periods(self) -> bool:
        """As "when was it largest" and "its highest portfolio value" do, and "its largest holding" does not."""
        syntax = self._syntax
        if not self._says("largest", "smallest") or any(measure.ranks_by for measure in self._named):
            return False
        if self._says("when", "periods"):
            return True
        following = (syntax.term_at(syntax.noun_place(at, over=("owner",))) for at in syntax.positions(*RANKING))
        own = {term for measure in self._named for term in measure.terms} if self._dataset.per_subject else set()
        is_one = self._bound[self._dataset.subject] == 1 and (
            not own or self._dataset.lists[0] == self._dataset.subject
        )
        has_rows = self._says("holdings", "securities") or syntax.segments or self._asked
        return is_one and not has_rows and any(term in (*WHOLES, *own) for term in following)

    @cached_property
    def _is_by_period(self) -> bool:
        timing = self.conditions.timing
        is_several = timing.is_series or self._ranks_periods or (len(timing.periods) > 1 and not timing.is_change)
        return is_several and not self._spans_time

    @cached_property
    def _group_by(self) -> tuple[str, ...]:
        if self.is_list:
            is_fixed = self.conditions.set_dimension or (self.conditions.lists_changes and not self._asked)
            return tuple(
                dict.fromkeys([*self._side_by_side, str(self._listed if is_fixed else self.counted or self._listed)])
            )
        groups = [name for name in self._asked if name != self.counted]
        inner = [self._ranked_rows] if self._ranked_rows and self._ranked_rows not in groups else []
        if not self._is_by_period:
            return (*groups, *inner)
        # Funds report on different days, so a sum for one day would hold only some of them.
        subject = self._dataset.subject
        is_one = self._bound[subject] == 1 or subject not in self._dataset.dimensions
        return (*dict.fromkeys(groups if is_one else [*groups, subject]), "period", *inner)

    @cached_property
    def _measures(self) -> tuple[str, ...]:
        if self.counted and not self.is_list:
            also = [measure.id for measure in self._named if self._says(*measure.terms, "and")]
            return (self._dataset.counter(self.counted), *also)
        if self._named:
            return (*(measure.id for measure in self._named), *([str(self._usual_measure)] * self._is_only_shown))
        wants_figure = self._is_ranked or self._is_averaged or self.is_choice
        wants_figure = wants_figure or self._says("amount", "share", "split", "total", *COMPARING)
        shows_own = any(self._dataset.dimensions[name].shows for name in self._group_by)
        is_bare = (self.is_list and not self._dataset.per_subject) or (shows_own and self._syntax.asks_which)
        is_bare = is_bare or (self.is_list and bool(self.conditions.set_dimension))
        if not (self._group_by or wants_figure or self.conditions.segments):
            return ()  # "What does Acme advise?" does not ask how much
        return () if (is_bare and not wants_figure) or not self._usual_measure else (self._usual_measure,)

    @cached_property
    def _usual_measure(self) -> str | None:
        """Swaps and counterparties go by notional."""
        by_dimension = (dimension.measure for dimension in self.conditions.dimensions if dimension.measure)
        by_segment = {s.measure for s in self.conditions.segments if s.family == "kind" or s.measure}
        agreed = by_segment.pop() if len(by_segment) == 1 else None
        return next(by_dimension, None) or agreed or self._dataset.measure

    @cached_property
    def _listed(self) -> str | None:
        """What a list would have a row for."""
        if self.conditions.set_dimension or self.conditions.lists_changes:
            return self.conditions.set_dimension or self._dataset.compared_by
        wanted = [*(segment.lists for segment in self.conditions.segments), *self._dataset.lists]
        return next((name for name in wanted if name and self._bound[name] != 1), None)

    @cached_property
    def _asked(self) -> list[str]:
        """The dimensions that the question groups by in so many words."""
        asked = [dimension.id for dimension in self._groupable if self._is_asked(dimension)]
        subject = self._dataset.lists[0] if self._dataset.per_subject else self._dataset.subject
        subject = self._dataset.subject if self._bound[subject] and self._says("who") else subject
        is_pointed_at = not self._bound[subject] and subject in self._dataset.dimensions and self._points_at(subject)
        if self.counted == subject and self._is_ranked and not set(asked) - {subject}:  # what the most funds have
            return [name for name in (self._dataset.compared_by,) if name and name != subject]
        nouns = {self._syntax.term_at(self._syntax.noun_place(at)) for at in self._syntax.positions("list")}
        inner = [
            d.id
            for d in self._groupable
            if d.names == "private_fund" and nouns & set(d.implies) and self._dataset.needs_segment
        ]
        return asked or inner or ([subject] if is_pointed_at else [])

    @cached_property
    def _side_by_side(self) -> list[str]:
        """Where there is no figure to compare, a list for two subjects has each one's rows."""
        asks_what = self._says("hold") and not self.conditions.segments and not (self._is_ranked or self.is_choice)
        asks_what = asks_what and not self._says("amount", "share", "total", "split", *COMPARING)
        has_figure = self._dataset.measure and not (asks_what and self._bound[self._dataset.subject] > 1)
        is_listed = not (has_figure or self._named or self.counted or self.conditions.set_dimension)
        return [name for name in self._asked if self._bound[name] > 1] if is_listed else []

    def _is_asked(self, dimension: Dimension) -> bool:
        if count := self._bound[dimension.id]:
            return count > 1 and not self._syntax.sums_up and not self._says("compare", "times")
        terms, listed = set(dimension.terms), self._dataset.dimensions[self._dataset.lists[0]]
        if dimension.id == self._dataset.subject != listed.id and self._bound and not self._bound[listed.id]:
            terms -= set(listed.implies)  # "which firms serve the fund" asks for its providers
        places = [at for at in self._syntax.positions(*terms) if at not in self._syntax.negated]
        return any(self._syntax.term_before(at) != "all" or not self._syntax.sums_up for at in places)

    def _points_at(self, subject: str) -> bool:
        """As "which funds", "the largest fund" and "for each" do, and "the funds' swaps" and "each swap" do not."""
        syntax, nouns = self._syntax, self._dataset.dimensions[subject].implies
        if self._says("each") and not self._says("by_period") and not self.conditions.timing.is_series:
            following = [syntax.neighbour(at, 1, frozenset()) for at in syntax.positions("each")]
            return not any(at in syntax.segments or syntax.term_at(at) == "holdings" for at in following)
        if self._says("who") and subject == "firm" and self._dataset.measure:  # who holds a security may be a fund
            return not self._bound["security"] or any(
                segment.within or segment.id == "options" for segment in self.conditions.segments
            )
        places = [syntax.noun_place(at) for at in syntax.positions("list", *RANKING)] + syntax.asked_nouns
        places += [0] if self._is_ranked and syntax.term_at(1) == "with" else []
        return any(
            syntax.term_at(at) in nouns and syntax.term_at(syntax.neighbour(at, 1, frozenset())) != "owner"
            for at in places
            if at is not None
        )

    @cached_property
    def counted(self) -> str | None:
        """The dimension whose keys "how many" counts. A measure that is a number answers it by itself."""
        syntax = self._syntax
        operators = syntax.positions("count")
        is_trade = self.conditions.timing.is_change and self._says("rose", "fell", "unchanged")
        noun = syntax.counted_noun(operators[0]) if operators else self._most_of
        if not (operators or noun) or (
            any(m.unit == "number" for m in self._named) and not (is_trade or self._is_ranked)
        ):
            return None
        if noun in ("periods", "in_quarters", "in_months", "in_years"):
            return "period"
        for dimension in self._groupable:
            is_subject = dimension.id == self._dataset.subject and noun in dimension.implies
            if not self._bound[dimension.id] and (noun in dimension.terms or is_subject):
                return dimension.id
        # The stocks in a basket, and the shares of a stock, are not rows.
        kept = {term for segment in self.conditions.segments for term in segment.terms}
        is_other = noun == "shares" or (noun == "equities" and noun not in kept and syntax.generic_noun is None)
        return None if is_other or any(noun in measure.terms for measure in self._named) else self._listed

    @property
    def _most_of(self) -> str | None:
        """The noun of "the most positions" and of "more than ten funds". "The most Treasuries" goes by value."""
        syntax = self._syntax
        places = [*syntax.positions("most"), *(at for at in thresholds(syntax).values() if not syntax.tags[at].unit)]
        nouns = {"holdings", "funds", "firms", "holders", "private_funds", "counterparty", "country", "securities"}
        nouns |= set() if self._dataset.measure else {term for s in self.conditions.segments for term in s.terms}
        return next((noun for at in places if (noun := syntax.term_touching(at)) in nouns), None)

    @property
    def _groupable(self) -> list[Dimension]:
        return [d for d in self._dataset.dimensions.values() if d.key and d.id != "period" and d.takes != "date"]
