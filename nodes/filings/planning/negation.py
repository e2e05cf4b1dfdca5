"""How far a "not" or an "excluded" reaches."""

from collections.abc import Iterator

from ....schemas.catalogue import Segment
from .tag_row import TRANSPARENT, TagRow

VERBS = ("hold", "own", "have", "use")


class Negation:
    def __init__(self, row: TagRow, segments: dict[int, Segment]) -> None:
        self._row = row
        self._segments = segments

    def of(self, operator: int) -> set[int]:
        """The positions of the tags that it governs."""
        return set(self._governed(operator, self._direction(operator)))

    def _direction(self, operator: int) -> int:
        """Forwards in "do not hold Acme", and backwards in "that Acme does not hold" and "that Acme does not"."""
        following, before = self._row.neighbour(operator, 1), self._row.neighbour(operator, -1, frozenset({"instead"}))
        has_object = following is not None and (
            self._row.tags[following].kind in ("name", "country") or following in self._segments
        )
        if self._row.tags[operator].term == "excluded":
            return 1 if has_object and self._row.tags[operator].text.endswith(VERBS) else -1
        is_last = (
            following is None
            or self._row.tags[following].kind in ("pause", "period")
            or self._row.tags[following].term == "but"
        )
        return -1 if is_last and before is not None and self._row.tags[before].kind == "name" else 1

    def _governed(self, operator: int, step: int) -> Iterator[int]:
        """One thing, or a list of things of one sort: "not puts, calls or bonds"."""
        first = self._row.neighbour(operator, step, TRANSPARENT | {"instead"} | self._leading_in(operator))
        if first is None or self._row.tags[first].kind not in ("term", "name", "country", "period"):
            return
        yield first
        if step < 0 and (self._row.tags[operator].term == "not" or self._row.tags[operator].text.endswith(VERBS)):
            return  # "that Acme holds and Birch does not"
        last, held_back = first, list[int]()
        while (joint := self._row.neighbour(last, step)) is not None:
            if self._are_related(last, joint):  # "put options"
                following = joint
            elif self._row.tags[joint].term == "and" or self._row.is_comma(joint):
                following = self._row.neighbour(joint, step)
            else:
                return
            if following is None or self._sort(following) != self._sort(first):
                return
            last = following
            held_back.append(last)
            # After a comma, the list goes on only if an "and" closes it.
            if self._row.tags[joint].term == "and" or (joint == last and len(held_back) == 1):
                yield from held_back
                held_back = []

    def _leading_in(self, operator: int) -> set[str]:
        """The words before what is denied in "no exposure to Japan" and "does not trade with Acme"."""
        following = [tag.term for tag in self._row.tags[operator + 1 : operator + 3]]
        return {"amount", "to"} if following == ["amount", "to"] else {"face"}

    def _are_related(self, one: int, other: int) -> bool:
        segments = self._segments
        return one in segments and other in segments and are_related(segments[one], segments[other])

    def _sort(self, at: int) -> str:
        tag = self._row.tags[at]
        if at in self._segments:
            return "segment"
        return (tag.term or tag.kind).partition("_")[0]


def are_related(one: Segment, other: Segment) -> bool:
    return one.id == other.id or one.id in other.within or other.id in one.within
