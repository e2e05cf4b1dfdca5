"""The last question with a follow-up's names, periods and exclusions in it. Each way that is possible is a frame."""

import re
from collections.abc import Iterator
from itertools import permutations

from ....schemas.reading import Fit
from .dating import Dating
from .edits import appended, beside, dropped, replaced, run_of
from .message import Message
from .parts import Part, Parts, places
from .reader import Reader
from .times import Clock

SORTS = ("subject", "counterparty", "security")
LEADS = {"subject": "for", "counterparty": "with", "security": "in"}


class Frames:
    """The last question's names have their sort as their role. The follow-up's are yet to be placed."""

    def __init__(self, message: Message, fragment: Parts, reader: Reader, clock: Clock) -> None:
        self._message = message
        self._fragment = fragment
        self._reader = reader
        self._dating = Dating(message, fragment, clock)
        contrasts = (part for part in fragment if part.role == "exclusion" and part.has("instead"))
        self._unwanted = {thing for part in contrasts for thing in part.things}

    def of(self, last: Parts) -> list[Parts]:
        frames = [last]
        for edit in (self._whole, self._names, self._dating.of, self._exclusions):
            frames = [edited for frame in frames for edited in edit(frame)]
        return frames

    def _whole(self, frame: Parts) -> list[Parts]:
        if self._message.whole == "unranked":
            return [[part for part in dropped(frame, places(frame, "bound")) if part.role not in ("rank", "limit")]]
        if self._message.whole == "everyone":
            everyone = Part(" ".join(self._message.keys).removeprefix("for "), "subject")
            return [_renamed(frame, places(frame, "subject"), everyone)]
        if self._message.whole == "swapped":
            names = {tag.text for part in frame for tag in part.tags if tag.kind == "name"}
            return [_swapped(frame, *names)] if len(names) == 2 else []
        affirmed = {thing for part in self._fragment if part.role != "exclusion" for thing in part.things}
        return [dropped(frame, [at for at in places(frame, "exclusion") if frame[at].things <= affirmed])]

    def _names(self, frame: Parts) -> Iterator[Parts]:
        names = [self._fragment[at] for at in places(self._fragment, "name")]
        if not (new := run_of(self._fragment, "name")):
            yield frame
            return
        fits = [self._fits(name, frame) for name in names]
        sorts = [sort for sort in SORTS if all(sort in fit for fit in fits)]
        if not sorts:
            yield from self._one_by_one(frame, names)
            return
        old = [at for at in places(frame, *sorts) if frame[at].things & self._unwanted]
        if old:
            yield _renamed(frame, old, new)
            return
        best = max(sorts, key=fits[0].__getitem__)
        has_party = bool(places(frame, *set(sorts) - {"subject"}))
        for sort in sorts:
            if places(frame, sort) or (sort == best and not has_party):
                yield from self._named(frame, new._replace(role=sort), len(names))
        if not self._message.cues & {"narrows", "adds", "compares"} and best != "subject":
            for at in places(frame, "exclusion"):  # after "excluding Acme", is "what about Apex?" to exclude Apex?
                if any(tag.kind == "name" for tag in frame[at].tags):
                    yield replaced(frame, [at], Part(f"excluding {new.text}", "exclusion"))

    def _fits(self, name: Part, frame: Parts) -> dict[str, Fit]:
        """A name that the store lacks may be of any sort."""
        securities = bool(places(frame, "security")) or "narrows" in self._message.cues
        fits = self._reader.fits(name, securities=securities)
        unknown = {sort: Fit.SOME for sort in SORTS if places(frame, sort)} or {"subject": Fit.SOME}
        return {sort: fit for sort, fit in fits.items() if fit >= min(Fit.START, max(fits.values()))} or unknown

    def _named(self, frame: Parts, new: Part, count: int) -> Iterator[Parts]:
        old = places(frame, new.role)
        if self._message.adds and old:
            is_side_by_side = "compares" in self._message.cues
            yield [_untotalled(part) if is_side_by_side else part for part in beside(frame, old[-1], new)]
            return
        if self._message.adds and new.role != "subject":  # it is in the answer already, unless it was excluded
            yield frame
            return
        texts = list(dict.fromkeys(frame[at].text for at in old))
        if len(texts) > 1 and count == 1 and not any(frame[at].things == new.things for at in old):
            yield from (_renamed(frame, [at for at in old if frame[at].text == text], new) for text in texts)
        yield _renamed(frame, old, new)

    def _one_by_one(self, frame: Parts, names: list[Part]) -> Iterator[Parts]:
        """Names of several sorts, as in "what about Acme and Apple?"."""
        for sorts in permutations(SORTS, len(names)):
            if all(sort in self._fits(name, frame) for name, sort in zip(names, sorts, strict=True)):
                edited = frame
                for name, sort in zip(names, sorts, strict=True):
                    edited = _renamed(edited, places(edited, sort), name._replace(role=sort))
                yield edited

    def _exclusions(self, frame: Parts) -> Iterator[Parts]:
        """With one there already, another may be in its place or beside it."""
        new = [self._fragment[at] for at in places(self._fragment, "exclusion")]
        new = [part for part in new if not (part.has("instead") and len(self._fragment_roles) > 1)]
        old = places(frame, "exclusion")
        both, only = frame, dropped(frame, old)
        for part in new:
            both, only = appended(both, part, ","), appended(only, part, ",")
        is_instead = "corrects" in self._message.cues or "instead" in self._message.text.lower()
        yield from [both] if not (new and old) or self._message.adds else [only] if is_instead else [both, only]

    @property
    def _fragment_roles(self) -> set[str]:
        return {part.role for part in self._fragment if part.things}


def _renamed(frame: Parts, old: list[int], new: Part) -> Parts:
    """A fund takes the place of "Acme's funds" as a whole."""
    if not old:
        return appended(frame, new, LEADS.get(new.role, "for"))
    following = frame[old[0] + 1 : old[0] + 3]
    has_funds = len(following) == 2 and following[0].has("owner") and following[1].has("funds")
    is_firm = any(tag.fits.keys() & {"firm", "registrant"} for tag in new.tags) and not new.has("funds")
    edited = replaced(frame, old, new._replace(role=frame[old[0]].role))
    return edited[: old[0] + 1] + edited[old[0] + 3 :] if has_funds and not is_firm else edited


def _untotalled(part: Part) -> Part:
    return (
        part._replace(words=re.sub(r"(?i)\b(total|aggregate|combined)\b", "", part.words))
        if part.has("total")
        else part
    )


def _swapped(frame: Parts, one: str, other: str) -> Parts:
    return [
        part._replace(words=other.join(words.replace(other, one) for words in part.words.split(one))) for part in frame
    ]
