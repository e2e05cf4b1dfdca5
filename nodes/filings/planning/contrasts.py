"""The two things of one sort that a question sets against each other: names, segments, countries, measures, periods."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from ....schemas.catalogue import Dataset
from ....schemas.plan import Equals, Filter, InSegment, Named, Step
from .negation import are_related
from .roles import SUBJECT_KINDS, Cast
from .segments import units
from .syntax import Syntax


@dataclass(frozen=True)
class Side:
    at: int
    """The position of its tag."""
    condition: Filter
    negated: bool = False


@dataclass(frozen=True)
class Contrast:
    """In the order of the question."""

    first: Side
    second: Side
    is_of_subjects: bool = False

    @property
    def sides(self) -> tuple[Side, Side]:
        return self.first, self.second

    def update(self, side: Side, step: Step) -> dict[str, Any]:
        """What makes a step about one side alone."""
        kept = [item for item in step.filters if not any(_overlaps(item, one.condition) for one in self.sides)]
        dimensions = {getattr(one.condition, "dimension", None) for one in self.sides}
        return {
            "filters": (side.condition, *kept),
            "group_by": tuple(name for name in step.group_by if name not in dimensions),
        }


def contrast(syntax: Syntax, dataset: Dataset, cast: Cast, names: dict[int, Named]) -> Contrast | None:
    """Where the question has just one such pair. Beside a pair of names, any other narrows both sides."""
    found = list(_of_names(dataset, cast, names)) or [*_of_segments(syntax), *_of_countries(syntax, dataset)]
    return found[0] if len(found) == 1 else None


def _of_names(dataset: Dataset, cast: Cast, names: dict[int, Named]) -> Iterator[Contrast]:
    by_role: dict[str, dict[str, Side]] = defaultdict(dict)
    for at, name in names.items():
        role = "holder" if dataset.subject == "holder" and cast[at].selects_reports else name.dimension
        side = Side(at, name.model_copy(update={"negated": False}), name.negated)
        by_role[role].setdefault(name.name.casefold(), side)
    for sides in by_role.values():
        if len(sides) == 2:
            first, second = sides.values()
            yield Contrast(first, second, cast[first.at].names in SUBJECT_KINDS)


def _of_segments(syntax: Syntax) -> Iterator[Contrast]:
    named = units(syntax, syntax.segments)
    for family in dict.fromkeys(segment.family for segment in named.values()):
        own = {at: segment for at, segment in named.items() if segment.family == family}
        if len(own) == 2 and (not are_related(*own.values()) or not own.keys() & syntax.negated):
            first, second = (Side(at, InSegment(segments=(s.id,)), at in syntax.negated) for at, s in own.items())
            yield Contrast(first, second)


def _of_countries(syntax: Syntax, dataset: Dataset) -> Iterator[Contrast]:
    places = syntax.of_kind("country")
    for dimension in dataset.dimensions.values() if len(places) == 2 else ():
        if dimension.takes == "country":
            conditions = (Equals(dimension=dimension.id, values=(str(syntax.tags[at].country),)) for at in places)
            first, second = (Side(at, c, at in syntax.negated) for at, c in zip(places, conditions, strict=True))
            yield Contrast(first, second)


def _overlaps(item: Filter, condition: Filter) -> bool:
    if isinstance(item, InSegment) and isinstance(condition, InSegment):
        return set(condition.segments) <= set(item.segments)
    if isinstance(item, Named) and isinstance(condition, Named):
        return item.name.casefold() == condition.name.casefold()
    return isinstance(item, Equals) and isinstance(condition, Equals)
