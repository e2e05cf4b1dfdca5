"""The conditions that a question's segment words add up to."""

from dataclasses import dataclass, field

from ....schemas.catalogue import Dataset, Segment
from ....schemas.plan import InSegment
from .negation import are_related
from .syntax import Syntax
from .tag_row import CONJUNCTIONS

Group = list[Segment]
"""Alternatives: "puts and calls"."""


@dataclass
class Selection:
    kept: list[Group] = field(default_factory=list)
    """At most one for each family."""
    broader: list[Group] = field(default_factory=list)
    """Named too, and narrowed by one that is kept: the swaps of "swaps, single-stock only"."""
    excluded: Group = field(default_factory=list)

    @property
    def segments(self) -> Group:
        return [segment for group in self.kept for segment in group]

    def filters(self, groups: list[Group] | None = None) -> list[InSegment]:
        filters = [InSegment(segments=_ids(group)) for group in (self.kept if groups is None else groups)]
        return filters + ([InSegment(segments=_ids(self.excluded), negated=True)] if self.excluded else [])


def select(syntax: Syntax, named: dict[int, Segment], dataset: Dataset) -> Selection:
    """Where two segments neither join nor narrow each other, the first is kept, and the check finds the other."""
    found = units(syntax, named)
    selection = Selection(excluded=[segment for at, segment in found.items() if at in syntax.negated])
    default = dataset.segments.get(dataset.segment or "")
    for first, group in _groups(syntax, {at: s for at, s in found.items() if at not in syntax.negated}).items():
        if syntax.conjunction(first) == "including":
            if not default or default.family != group[0].family:
                continue  # "the portfolio, including options" is the whole portfolio
            group.insert(0, default)
        _add(selection, group)
    if default and all(segment.family != default.family for segment in selection.segments):
        selection.kept.insert(0, [default])
    return selection


def units(syntax: Syntax, named: dict[int, Segment]) -> dict[int, Segment]:
    """Side by side, a segment and a broader one are the narrower: "put options"."""
    found: dict[int, Segment] = {}
    start = -1
    for at, segment in named.items():
        if at - 1 in named and not syntax.tags[at].after_filler and are_related(found[start], segment):
            found[start] = segment if found[start].id in segment.within else found[start]
        else:
            start, found[at] = at, segment
    return found


def _groups(syntax: Syntax, named: dict[int, Segment]) -> dict[int, Group]:
    """Read from the end, since a comma joins only in a list that a conjunction closes."""
    groups: dict[int, Group] = {}
    start = None
    for at, segment in reversed(named.items()):
        if start is not None and _joins(syntax, segment, range(at + 1, start), groups[start]):
            groups[at] = [segment, *groups.pop(start)]
        else:
            groups[at] = [segment]
        start = at
    return dict(sorted(groups.items()))


def _joins(syntax: Syntax, segment: Segment, between: range, group: Group) -> bool:
    # "Equity and rate swaps" does not add shares to swaps.
    if (segment.family, segment.lists) != (group[0].family, group[0].lists):
        return False
    start = between.stop
    # "Funds that it advises, and those where it is sub-adviser": relations are joined from afar.
    if segment.family != "kind" and any(syntax.tags[at].term in CONJUNCTIONS for at in between):
        return True
    in_list = len(group) > 1 and syntax.is_comma(syntax.neighbour(start, -1)) and not are_related(segment, group[0])
    return in_list or syntax.conjunction(start) is not None


def _add(selection: Selection, group: Group) -> None:
    for at, other in enumerate(selection.kept):
        if other[0].family == group[0].family:
            if set(_ids(other)) <= set(_ids(group)):
                selection.kept[at] = group
            elif _narrows(group, other):
                selection.kept[at] = group
                selection.broader.append(other)
            elif _narrows(other, group):
                selection.broader.append(group)
            return
    selection.kept.append(group)


def _narrows(group: Group, other: Group) -> bool:
    return all(any(wider.id in segment.within for wider in other) for segment in group)


def _ids(group: Group) -> tuple[str, ...]:
    return tuple(dict.fromkeys(segment.id for segment in group))
