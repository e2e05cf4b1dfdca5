"""One step, from the words that a dataset understands."""

from functools import cached_property

from ....schemas.catalogue import Dataset, Dimension, Measure
from ....schemas.filing import Form
from ....schemas.plan import Cut, During, Equals, Filter, Named, Span, Step
from ....warehouse.catalogue import Catalogue
from .roles import Cast
from .segments import select
from .syntax import Syntax

BOUNDS = {
    "above": "above",
    "over": "above",
    "at_least": "above",
    "below": "below",
    "under": "below",
    "at_most": "below",
}
RANKING = ("largest", "smallest", "rank")
COMPARING = ("change", "compare", "times")
USUAL_TOP = 10


class Slots:
    """Binds words to the slots of a step. What finds no slot is left out here, and found by the coverage check."""

    def __init__(self, syntax: Syntax, dataset: Dataset, cast: Cast, catalogue: Catalogue) -> None:
        self.syntax = syntax
        self.dataset = dataset
        self.cast = cast
        self._catalogue = catalogue
        self._says = syntax.affirms
        self.selection = select(syntax, syntax.segments, dataset)

    def step(self) -> Step:
        kind = next((kind for kind in self.dataset.report_kinds.values() if self._says(*kind.terms)), None)
        is_range = any(span not in [tag.span for tag in self.syntax.tags] for span in self.periods)
        is_series = (self._says("by_period") or is_range) and not self._says("change")
        return Step(
            dataset=self.dataset.id,
            forms=tuple(form for form in self._forms() if not kind or not kind.forms or form in kind.forms)
            or tuple(self.dataset.forms),
            measures=self.measures,
            group_by=(*self.group_by, "period") if is_series or self._is_by_period else self.group_by,
            filters=(*self.names, *self.selection.filters(), *self._default_segment(), *self.values, *self.dates),
            report_kind=kind and kind.id,
            periods=self.periods,
            every_report=is_series,
        )

    # Filters

    @cached_property
    def names(self) -> list[Named]:
        names = []
        for at, dimension in self.cast.items():
            through: tuple[str, ...] = ()
            if dimension.supplied_by:
                selection = select(
                    self.syntax, self.syntax.link_segments, self._catalogue.datasets[dimension.supplied_by]
                )
                through = selection.filters()[0].segments
            negated = at in self.syntax.negated
            names.append(
                Named(dimension=dimension.id, name=self.syntax.tags[at].text, through=through, negated=negated)
            )
        return list(dict.fromkeys(names))

    @cached_property
    def values(self) -> list[Equals]:
        filters = []
        for dimension in self._taking("country"):
            for negated in (False, True):
                chosen = [at for at in self.syntax.of_kind("country") if (at in self.syntax.negated) == negated]
                if codes := tuple(dict.fromkeys(str(self.syntax.tags[at].country) for at in chosen)):
                    filters.append(Equals(dimension=dimension.id, values=codes, negated=negated))
        return filters

    @cached_property
    def dates(self) -> list[During]:
        return [
            During(dimension=dimension.id, span=span)
            for dimension in self._taking("date")
            for at in self.syntax.positions(*dimension.terms)[:1]
            if at not in self.syntax.negated and (span := self.syntax.span_beside(at))
        ]

    @cached_property
    def periods(self) -> tuple[Span, ...]:
        """Of "the 2023 report, for the year ended October 2023", the narrower period holds."""
        spans = list(dict.fromkeys(self.syntax.spans.values()))
        for during in self.dates:
            if list(self.syntax.spans.values()).count(during.span) == 1 or during.span not in self._single_spans:
                spans.remove(during.span)
        spans = [span for span in spans if span.is_closed]
        return tuple(sorted((s for s in spans if not any(o != s and o in s for o in spans)), key=lambda s: s.end))

    @property
    def _single_spans(self) -> list[Span | None]:
        return [tag.span for tag in self.syntax.tags]

    @property
    def _is_by_period(self) -> bool:
        return len(self.periods) > 1 and not self._says("change")

    def _taking(self, kind: str) -> list[Dimension]:
        return [dimension for dimension in self.dataset.dimensions.values() if dimension.takes == kind]

    def _forms(self) -> list[Form]:
        terms = self._catalogue.vocabulary.form_terms
        said = {terms[tag.term]: at for at, tag in enumerate(self.syntax.tags) if tag.term and tag.term in terms}
        named = [form for form in self.dataset.forms if form in said and said[form] not in self.syntax.negated]
        return named or [form for form in self.dataset.forms if form not in said]

    def _default_segment(self) -> list[Filter]:
        implied = [d.segment for d in self._involved if d.segment and not self.selection.kept]
        return [*self.selection.filters([[self.dataset.segments[implied[0]]]])[:1]] if implied else []

    # Groups

    @cached_property
    def _involved(self) -> list[Dimension]:
        return [*self.cast.values(), *(d for d in self.dataset.dimensions.values() if self._says(*d.terms))]

    @cached_property
    def _bound(self) -> dict[str, int]:
        """For each dimension that the question gives values of, how many."""
        counts = {item.dimension: len(item.values) for item in self.values if not item.negated}
        for name in self.names:
            counts[name.dimension] = counts.get(name.dimension, 0) + (not name.negated)
        return {dimension: count for dimension, count in counts.items() if count}

    @cached_property
    def listed(self) -> str | None:
        """What a plain list would have a row for."""
        wanted = [*(segment.lists for segment in self.selection.segments), *self.dataset.lists]
        if any(dimension.segment for dimension in self._involved) or self.dates:
            implied = (self.dataset.segments[d.segment].lists for d in self._involved if d.segment)
            wanted = [*implied, *wanted] if not self.selection.kept else wanted
        return next((name for name in wanted if name and self._bound.get(name) != 1), None)

    @cached_property
    def _asked_dimensions(self) -> list[str]:
        """Those that the question groups by in so many words."""
        asked = []
        for dimension in self.dataset.dimensions.values():
            several = self._bound.get(dimension.id, 0) > 1 and not self._says("total", "compare", "times")
            named = self._says(*dimension.terms) and dimension.id not in self._bound and dimension.takes != "date"
            if dimension.key and dimension.id != "period" and (several or named or self._is_pointed_at(dimension)):
                asked.append(dimension.id)
        subject = self.dataset.lists[0] if self.dataset.per_subject else self.dataset.subject
        if not asked and self._says("each") and subject not in self._bound and not self._says("by_period"):
            asked.append(subject)
        return asked

    def _is_pointed_at(self, dimension: Dimension) -> bool:
        """As the funds are by "which funds" and "the largest fund", and not by "the swaps of Acme's funds"."""
        if dimension.id != self.dataset.subject or dimension.id in self._bound:
            return False
        return any(self._noun_after(at) in dimension.implies for at in self.syntax.positions("list", *RANKING))

    def _noun_after(self, at: int) -> str | None:
        tags = self.syntax.tags[at + 1 :]
        skipped = ("owner", "all", "they", "list", "money_market", "largest", "smallest")
        noun = next((tag for tag in tags if tag.kind not in ("name", "number") and tag.term not in skipped), None)
        return noun and noun.term

    @cached_property
    def _counted(self) -> str | None:
        """The dimension whose keys "how many" counts."""
        operators = self.syntax.positions("count")
        if not operators or any(measure.unit == "number" for measure in self._named_measures):
            return None
        noun = self._noun_after(operators[0]) or self.syntax.term_at(
            self.syntax.neighbour(operators[0], -1, frozenset())
        )
        for dimension in self.dataset.dimensions.values():
            is_subject = dimension.id == self.dataset.subject and noun in dimension.implies
            if dimension.key and dimension.id not in self._bound and (noun in dimension.terms or is_subject):
                return dimension.id
        return self.listed

    @cached_property
    def lists_rows(self) -> bool:
        """Whether the answer is a list of things, as opposed to a figure or a breakdown that was asked for."""
        if self._asked_dimensions and self._asked_dimensions != [self._counted]:
            return False
        if self._says(*COMPARING, "by_period") or len(self.periods) > 1 or self.listed is None:
            return False
        if self._says(*RANKING) or self._threshold:
            return True
        if self._says("share") or (self._says("total") and self.dataset.measure):
            return False
        if self._counted:
            return any(
                self.syntax.tags[at].text.lower() not in ("which",) or self._opens_clause(at)
                for at in self.syntax.positions("list")
            )
        if any(self._opens_clause(at) for at in self.syntax.positions("list")):
            return True
        if self.dataset.per_subject:
            return not self._says("total") and bool(self.dataset.lists) and self.listed == self.dataset.lists[0]
        wants_figure = (
            self._named_measures or self._says("amount") or any(s.asks_amount for s in self.selection.segments)
        )
        return not wants_figure

    def _opens_clause(self, at: int) -> bool:
        """In "the notional of the swaps which expire", `which` asks nothing."""
        before = self.syntax.tags[at - 1] if at else None
        return (
            self.syntax.tags[at].text.lower() not in ("which", "who")
            or not before
            or before.kind != "term"
            or before.term in ("and", "with", "at")
        )

    @cached_property
    def group_by(self) -> tuple[str, ...]:
        if self.lists_rows:
            return (str(self._counted or self.listed),)
        return tuple(name for name in self._asked_dimensions if name != self._counted)

    # Measures

    @cached_property
    def _named_measures(self) -> list[Measure]:
        """A vague word counts where it stands alone, or is joined to another measure: "notional and value"."""
        exact: dict[int, Measure] = {}
        vague: dict[int, Measure] = {}
        for measure in reversed(self.dataset.measures.values()):
            exact |= dict.fromkeys(self.syntax.positions(*measure.terms), measure)
            vague |= dict.fromkeys(self.syntax.positions(*measure.vague_terms), measure)
        joined = {
            at: m
            for at, m in vague.items()
            if any(abs(at - o) == 2 and self.syntax.tags[(at + o) // 2].term == "and" for o in exact)
        }
        named = {at: m for at, m in (exact | joined).items() if at not in self.syntax.negated}
        named = named or dict(
            list({at: m for at, m in sorted(vague.items()) if at not in self.syntax.negated}.items())[:1]
        )
        # "Discretionary regulatory AUM" is one measure.
        kept = [m for at, m in sorted(named.items()) if at - 1 not in named or m.id not in named[at - 1].implies]
        return list({measure.id: measure for measure in kept}.values())

    @cached_property
    def measures(self) -> tuple[str, ...]:
        named = [measure.id for measure in self._named_measures]
        if self._counted and not self.lists_rows:
            exact = [measure.id for measure in self._named_measures if self._says(*measure.terms) or self._says("and")]
            return (self.dataset.counter(self._counted), *exact)
        if named:
            return tuple(named)
        is_plain = not self._says("amount", "share", "split", "total", *RANKING) and not self._threshold
        shown = any(self.dataset.dimensions[name].shows for name in self.group_by)
        if self.lists_rows and not self.dataset.per_subject and (is_plain or not self._usual_measure):
            return ()
        if shown and is_plain and self._says("list"):
            return ()
        return (self._usual_measure,) if self._usual_measure else ()

    @property
    def _usual_measure(self) -> str | None:
        by_dimension = [dimension.measure for dimension in self._involved if dimension.measure]
        by_segment = {segment.measure for segment in self.selection.segments}
        is_weight = self._says("share") and not self.selection.broader and not self._asked_dimensions
        usual = by_segment.pop() if len(by_segment) == 1 and not is_weight else None
        return next(iter(by_dimension), None) or usual or self.dataset.measure

    # Order and limit

    @cached_property
    def _threshold(self) -> dict[str, int]:
        """The position of the number that follows "more than" or "less than"."""
        numbers = self.syntax.of_kind("number")
        return {
            BOUNDS[str(self.syntax.tags[at].term)]: at + 1 for at in self.syntax.positions(*BOUNDS) if at + 1 in numbers
        }

    def cut(self, *, in_percent: bool) -> Cut:
        """The bounds on the step's own figure, or on its share."""
        tags = self.syntax.tags
        bounds = {
            side: tags[at].number for side, at in self._threshold.items() if (tags[at].unit == "percent") == in_percent
        }
        inclusive = self._says("at_least", "at_most")
        if in_percent or not self._says(*RANKING):
            return Cut(above=bounds.get("above"), below=bounds.get("below"), inclusive=inclusive and bool(bounds))
        order = "smallest" if self._says("smallest") else "largest"
        return Cut(
            above=bounds.get("above"), below=bounds.get("below"), inclusive=inclusive, order=order, limit=self._limit()
        )

    def _limit(self) -> int | None:
        for at in self.syntax.of_kind("number"):
            tag = self.syntax.tags[at]
            if at not in self._threshold.values() and not tag.unit and tag.number and tag.number.is_integer():
                return int(tag.number)
        if self._says("rank"):
            return None
        dimensions = [self.dataset.dimensions[name] for name in self.group_by]
        nouns = self.syntax.positions(*(term for d in dimensions for term in (*d.terms, *d.implies))) or list(
            self.syntax.segments
        )
        return USUAL_TOP if nouns and self.syntax.tags[nouns[0]].text.lower().endswith("s") else 1
