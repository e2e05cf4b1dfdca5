"""A follow-up that keeps the last question's topic, and changes what is measured, kept, grouped or shown."""

from collections.abc import Iterator

from ....schemas.catalogue import Dataset
from ....warehouse.catalogue import load_catalogue
from ..planning.ranking import BOUNDS
from .edits import appended, beside, dropped, opened, put, replaced, run_of
from .message import RESULT, Message, pointers
from .parts import TOPICS, Part, Parts, joined, places


class Refinement:
    """No word of the follow-up that asks for something is lost: one with no role of its own goes at the end."""

    def __init__(self, message: Message, fragment: Parts, dataset: Dataset | None) -> None:
        self._message = message
        self._adds = message.adds
        self._dataset = dataset
        self._fragment = _with_whole_share(fragment)

    def of(self, frame: Parts) -> Iterator[Parts]:
        """The likeliest first."""
        part, whole = self._new("kind"), places(frame, "kind")
        if part and whole and self._new("share") and pointers(self._message.core, *RESULT):
            yield replaced(frame, whole, part._replace(words=f"{part.text} as a percentage of {frame[whole[0]].text}"))
        for edit in (self._kinds, self._measures, self._groups, self._ranks, self._rest):
            frame = edit(frame)
        yield from self._shapes(frame)

    def _new(self, *roles: str) -> Part | None:
        return run_of(self._fragment, *roles)

    def _kinds(self, frame: Parts) -> Parts:
        """Puts take the place of calls, and "long" stands beside either."""
        if new := self._new("kind"):
            families = self._families(new)
            old = [at for at in places(frame, "kind") if not families or self._families(frame[at]) & families]
            if old or not self._adds:  # with none, all kinds are in the answer already
                frame = put(frame, old, new, ", only", adds=self._adds)
        for role, lead in (("country", "in"), ("source", "in the"), ("bound", "")):
            if new := self._new(role):
                old = [at for at in places(frame, role) if role != "bound" or not _makes_range(frame[at], new)]
                frame = put(frame, old, new, lead, adds=self._adds)
        return frame

    def _families(self, part: Part) -> set[str]:
        datasets = filter(None, [self._dataset, self._dataset and load_catalogue().link_of(self._dataset)])
        return {s.family for dataset in datasets for s in dataset.segments.values() if part.has(*s.terms)}

    def _measures(self, frame: Parts) -> Parts:
        if not (new := self._new("measure")):
            return frame
        if not self._adds and (counts := places(frame, "count")):
            opening = "How much" if counts == [0] and not new.has("shares") else ""
            frame = replaced(frame, counts, Part(opening, "filler"))
        return put(frame, places(frame, "measure"), new, ",", adds=self._adds)

    def _groups(self, frame: Parts) -> Parts:
        if not (new := self._new("group")):
            return frame
        is_series = new.has("by_period")
        old = [at for at in places(frame, "group") if frame[at].has("by_period") == is_series and not self._adds]
        has_own_lead = is_series or new.has("by_fund")
        return appended(dropped(frame, old), new, "" if has_own_lead else "by")

    def _ranks(self, frame: Parts) -> Parts:
        """With no number, "the largest" is one, unless the last question gave a number or this one a plural."""
        rank, limit, text = self._new("rank"), self._new("limit"), self._message.text
        if rank and not places(frame, "group"):  # the largest of the things that were counted
            frame = [part for part in frame if part.role != "count"]
        if ordinal := self._new("ordinal"):
            frame = [part for part in frame if part.role not in ("ordinal", "limit")]
            old = places(frame, "rank")
            end = rank.text if rank else frame[old[0]].text if old else "largest"
            return put(frame, old, Part(f"{ordinal.text} {end}", "rank"), ",")
        if rank and not limit and not rank.has("rank") and not pointers(text, "plural"):
            limit = Part("1", "limit") if pointers(text, "singular") or not places(frame, "rank") else None
        if rank:
            frame = put(frame, places(frame, "rank"), rank, ",")
        if limit and (old := places(frame, "limit")):
            return replaced(frame, old[:1], limit)
        if limit and (ranks := places(frame, "rank")):
            return beside(frame, ranks[0], limit, "")
        return appended(frame, limit, ",") if limit else frame

    def _rest(self, frame: Parts) -> Parts:
        if share := self._new("share"):
            counted = [at for at in places(frame, "measure") if frame[at].has("shares", "share_count")]
            if counted and not places(frame, "change"):  # a weight is a share of value
                frame = [part for part in replaced(frame, counted, Part("value", "measure")) if part.role != "count"]
            share = share if len(share.tags) > 1 else share._replace(words="percentage")
            frame = appended(dropped(frame, places(frame, "share")), share, ", as a")
        elif self._new("amount") and places(frame, "share"):
            frame = [part for part in frame if part.role != "share" and part.text != ", as a"]
        said = {thing for part in frame for thing in part.things}
        said |= {"holdings"} if self._new("count", "list") else set()  # "how many positions is that?"
        is_dated = bool(self._new("period"))
        for at in places(self._fragment, "noun", "other", "unknown", *(() if is_dated else ("expiry",))):
            if not self._fragment[at].things <= said:
                frame = appended(frame, self._fragment[at])
        return frame

    def _shapes(self, frame: Parts) -> Iterator[Parts]:
        asks = ("count", "list", "amount")
        if self._new("count") and not self._new("measure"):
            frame = [Part("holders of", "noun") if part.has("holders") and part.has("list") else part for part in frame]
            if places(frame, "list"):
                yield opened(frame, "How many", without=(*asks, "measure"))
            yield opened(frame, "Number of", without=(*asks, "measure"))
            yield opened(frame, "Number of", without=asks)
        elif self._new("list") and not self._new("rank", "group"):
            yield opened(frame, "List", without=asks)
        elif self._new("amount") and not places(frame, "amount", "measure"):
            yield opened(frame, "Amount of", without=asks)
        elif any(part.has("total") for part in self._fragment):
            ungrouped = dropped(frame, places(frame, "group"))
            yield [part for part in ungrouped if part.role != "list" and not part.has("split")]
        else:
            yield frame


def _with_whole_share(fragment: Parts) -> Parts:
    """In "as a percentage of net assets", net assets are the base, and no new measure."""
    for at in places(fragment, "share"):
        rest = fragment[at + 1 :]
        is_base = all(part.role in (*TOPICS, "filler", "cue", "other") for part in rest) and places(rest, *TOPICS)
        if is_base and not pointers("".join(part.words for part in rest), *RESULT, "singular", "plural"):
            return [*fragment[:at], joined(fragment[at:], "share")]
    return fragment


def _makes_range(one: Part, other: Part) -> bool:
    """As "over 5" and "under 20" do."""
    low, high = sorted((one, other), key=lambda bound: bound.tags[-1].number or 0)
    return low.has(*BOUNDS["above"]) and high.has(*BOUNDS["below"])
