"""What a question narrows a dataset to: names, segments, countries, dates, periods and forms."""

from collections import Counter
from functools import cached_property

from ....schemas.catalogue import Dataset, Dimension, ReportKind, Segment
from ....schemas.filing import Form
from ....schemas.plan import About, During, Equals, Filter, InSegment, Named, Span
from ....warehouse.catalogue import Catalogue
from .roles import SUBJECT_KINDS, Cast
from .segments import select
from .syntax import Syntax

QUARTER_DAYS = 92
OVER_TIME = ("change", "new", "exited")


class Conditions:
    """A word that finds no place here is left out, and the coverage check then rejects the plan."""

    def __init__(self, syntax: Syntax, dataset: Dataset, cast: Cast, catalogue: Catalogue) -> None:
        self.syntax = syntax
        self.dataset = dataset
        self._cast = cast
        self.catalogue = catalogue
        self.selection = select(syntax, syntax.segments, dataset)

    @cached_property
    def filters(self) -> tuple[Filter, ...]:
        implied = [InSegment(segments=(segment.id,)) for segment in self._implied_segments]
        return (*self.names, *implied, *self.selection.filters(), *self.values, *self.dates, *self.topics)

    @cached_property
    def dimensions(self) -> list[Dimension]:
        """Those that the question speaks of, by a name or by a word."""
        worded = [dimension for dimension in self.dataset.dimensions.values() if self.syntax.affirms(*dimension.terms)]
        return [*self._cast.values(), *worded]

    @cached_property
    def segments(self) -> list[Segment]:
        return self.selection.segments or self._implied_segments

    @cached_property
    def bound(self) -> Counter[str]:
        """For each dimension, how many values the question gives it."""
        names = [name.dimension for name in self.names if not name.negated]
        return Counter(names + [item.dimension for item in self.values if not item.negated for _ in item.values])

    @cached_property
    def names(self) -> list[Named]:
        names = [
            Named(
                dimension=dimension.id,
                name=self.syntax.tags[at].text,
                through=self._relation(dimension),
                negated=at in self.syntax.negated,
            )
            for at, dimension in self._cast.items()
        ]
        return list(dict.fromkeys(names))

    @cached_property
    def values(self) -> list[Equals]:
        codes: dict[bool, dict[str, None]] = {}
        for at in self.syntax.of_kind("country"):
            codes.setdefault(at in self.syntax.negated, {})[str(self.syntax.tags[at].country)] = None
        return [
            Equals(dimension=dimension.id, values=tuple(values), negated=negated)
            for dimension in self.dataset.dimensions.values()
            if dimension.takes == "country"
            for negated, values in codes.items()
        ]

    @cached_property
    def topics(self) -> list[About]:
        tags = [tag for tag in self.syntax.reading.of("topic") if tag.term in self.dataset.dimensions]
        return [About(dimension=str(tag.term), words=tag.text) for tag in tags]

    @cached_property
    def dates(self) -> list[During]:
        return [During(dimension=name, span=self.syntax.spans[at]) for name, at in self.syntax.date_places.items()]

    @cached_property
    def periods(self) -> tuple[Span, ...]:
        """Of "the 2023 report, for the year ended October 2023", the narrower period holds."""
        taken = {end for at in self.syntax.date_places.values() for end in self.syntax.ends_of(at)}
        spans = {span for at, span in self.syntax.spans.items() if at not in taken and span.is_closed}
        narrowest = [span for span in spans if not any(other != span and other in span for other in spans)]
        return tuple(sorted(narrowest, key=lambda span: span.end))

    @cached_property
    def is_series(self) -> bool:
        """A range of periods asks for every report in it, unless it gives the two ends of a change."""
        typed = [tag.span for tag in self.syntax.tags]
        is_range = any(span not in typed for span in self.periods)
        is_long = any((span.end - span.start).days > QUARTER_DAYS for span in self.periods)
        is_range = is_range or (is_long and self.syntax.affirms("periodic"))
        return (is_range or self.syntax.affirms("by_period")) and not self.syntax.affirms(*OVER_TIME)

    @cached_property
    def compares_sets(self) -> bool:
        """What is new or gone, what two subjects both hold, or what one holds and another does not."""
        named = {name.dimension for name in self.names if name.negated and self.bound[name.dimension]}
        is_contrast = any(self.dataset.dimensions[name].names in SUBJECT_KINDS for name in named)
        has_two = any(count > 1 and self.dataset.dimensions[name].names for name, count in self.bound.items())
        is_contrast = is_contrast or (has_two and self.syntax.affirms("both") and self.syntax.asks_which)
        return bool(self.dataset.compared_by) and (is_contrast or self.syntax.affirms("new", "exited", "common"))

    @cached_property
    def report_kind(self) -> ReportKind | None:
        return next((kind for kind in self.dataset.report_kinds.values() if self.syntax.affirms(*kind.terms)), None)

    @cached_property
    def forms(self) -> tuple[Form, ...]:
        terms = self.catalogue.vocabulary.form_terms
        possible: tuple[Form, ...] = (self.report_kind and self.report_kind.forms) or tuple(self.dataset.forms)
        named = {form for term, form in terms.items() if self.syntax.affirms(term)}
        mentioned = {form for term, form in terms.items() if self.syntax.positions(term)}
        chosen: list[Form] = [form for form in possible if form in named]
        return tuple(chosen) or tuple(form for form in possible if form not in mentioned) or possible

    @cached_property
    def _implied_segments(self) -> list[Segment]:
        """A counterparty implies derivatives, unless another segment is named."""
        implied = {dimension.segment for dimension in self.dimensions if dimension.segment}
        return [] if self.selection.kept else [self.dataset.segments[name] for name in sorted(implied)]

    def _relation(self, dimension: Dimension) -> tuple[str, ...]:
        if not dimension.supplied_by:
            return ()
        link = self.catalogue.datasets[dimension.supplied_by]
        return select(self.syntax, self.syntax.link_segments, link).filters()[0].segments
