"""The last question with a follow-up's periods in it."""

from collections.abc import Iterator

from ....schemas.plan import Span
from ....schemas.reading import Tag
from .edits import appended, dropped, put, replaced, run_of
from .message import Message, pointers
from .parts import Part, Parts, places
from .times import Clock, is_year, shifted


class Dating:
    def __init__(self, message: Message, fragment: Parts, clock: Clock) -> None:
        self._message = message
        self._fragment = fragment
        self._clock = clock

    def of(self, frame: Parts) -> Iterator[Parts]:
        """Each way that is possible."""
        fragment = self._fragment
        new, spans = run_of(fragment, "period"), [tag.span for part in fragment for tag in part.tags if tag.span]
        window = run_of(fragment, "window")
        frame = dropped(frame, places(frame, "window")) if new or window else frame
        if window:
            yield appended(dropped(frame, places(frame, "period")), window, "for the")
        elif places(fragment, "change"):
            yield from self._changes(frame, [span for span in spans if span.start.year > 1])
        elif not new:
            is_latest = pointers(self._message.core or self._message.text, "latest")
            is_series = any(part.has("by_period") for part in fragment)
            short = [at for at in places(frame, "period") if not is_year(_span(frame[at]))]
            yield dropped(frame, places(frame, "period") if is_latest else short if is_series else [])
        elif places(fragment, "expiry"):
            yield put(frame, places(frame, "expiry_period"), new, "expiring in", adds=self._message.adds)
        elif self._message.adds and not places(frame, "period", "expiry_period"):
            yield from (appended(frame, new, f"in {spans[0]} and") for spans in self._clock.anchors())
        elif any(part.has("as_of", "report") for part in fragment) or not places(frame, "expiry_period"):
            lead = "as of" if places(frame, "expiry_period") else "in"
            yield from self._dated(frame, places(frame, "period"), new, lead)
        else:
            for role in ("expiry_period", "period"):
                yield from self._dated(frame, places(frame, role), new, "in") if places(frame, role) else ()

    def _dated(self, frame: Parts, old: list[int], new: Part, lead: str) -> Iterator[Parts]:
        fresh = [self._fragment[at] for at in places(self._fragment, "period")]
        if self._message.adds or not old:
            yield put(frame, old, new, lead, adds=True)
            return
        year, before = _span(fresh[0]), [_span(frame[at]) for at in old]
        is_part_of_year = all(s.is_closed and s.start.year == s.end.year == before[0].end.year for s in before)
        if (
            len(fresh) == 1
            and is_year(year)
            and not new.has("since")
            and is_part_of_year
            and not any(map(is_year, before))
        ):
            # After Q2 2024, "2023" may be Q2 2023 or the year's last report.
            moved = [shifted(span, 12 * (year.end.year - span.end.year)) for span in before]
            yield _each(frame, old, [_period(span) for span in moved])
            if len(old) > 1 or moved[0].end == year.end or pointers(self._message.text, "period"):
                return
        if len(fresh) == len(old):
            yield _each(frame, old, [_like(frame[at], part) for at, part in zip(old, fresh, strict=True)])
            return
        if len(fresh) == 1 and "narrows" not in self._message.cues:
            yield from (replaced(frame, [at], new) for at in old)
        yield replaced(frame, old, new)

    def _changes(self, frame: Parts, spans: list[Span]) -> Iterator[Parts]:
        """A change with one period named runs between that and the last question's."""
        since = [self._fragment[at].text.removeprefix("since ") for at in places(self._fragment, "period")]
        named = list(zip((span.start for span in spans), since, strict=False))
        bare = dropped(frame, places(frame, "period", "change"))
        verb = self._fragment[places(self._fragment, "change")[0]].text
        for anchors in self._clock.anchors() if len(named) < 2 else [[]]:
            ends = [words for _, words in sorted([*named, *((span.start, str(span)) for span in anchors)])]
            when = f"from {ends[0]} to {ends[-1]}" if len(ends) > 1 else f"in {ends[0]}"
            yield appended(bare, Part(f"{verb} {when}", "change"), ",")


def _each(frame: Parts, old: list[int], new: list[Part]) -> Parts:
    for at, part in zip(old, new, strict=True):
        frame = replaced(frame, [at], part._replace(role=frame[at].role))
    return frame


def _like(old: Part, new: Part) -> Part:
    """A year after a fiscal year is a fiscal year."""
    is_fiscal = old.has("fiscal", "year_ended") and len(new.tags) == 1 and is_year(_span(new))
    return new._replace(words=f"FY{_span(new)}") if is_fiscal else new


def _span(part: Part) -> Span:
    return next(tag.span for tag in part.tags if tag.span)


def _period(span: Span) -> Part:
    return Part(str(span), "period", (Tag(kind="period", text=str(span), span=span),))
