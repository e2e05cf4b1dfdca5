"""A message and the last question, made into one wording that stands alone."""

from collections.abc import Iterator
from typing import NamedTuple

from ....schemas.answer import Decline
from ....schemas.conversation import Turn
from ....schemas.plan import Plan
from ..agent import listing
from .frames import Frames
from .last import Last
from .leaning import Leaning
from .message import Message, pointers
from .parts import TOPICS, Parts, places, text_of
from .reader import Reader
from .refinements import Refinement

MOST_CHOICES = 6
PRONOUNS = ("subject", "subjects", "subject_owns", "subjects_own")


class Way(NamedTuple):
    wording: str
    plan: Plan | None
    """None where the local planner finds none. The screen then says why, or a model may find one."""
    needs_consent: bool = False


class Merge:
    def __init__(self, message: Message, turn: Turn, reader: Reader) -> None:
        self._message = message
        self._reader = reader
        self._last = Last(turn, reader)

    def result(self) -> str | Decline:
        spelled = self._last.clock.spelled(self._message.core)
        if not spelled:
            text = "The last question gives no period to go by. Write this one in full, such as Q2 2024."
            return Decline(status="clarify", text=text)
        ways = [way for core in spelled for way in self._ways(core)]
        sound = list({way.plan: way for way in reversed(ways) if way.plan}.values())
        sound.sort(key=ways.index)
        if len(sound) > 1 or any(way.needs_consent for way in sound):
            text = "This can follow on in more than one way. Which is meant?" if sound[1:] else "Is this what is meant?"
            return Decline(status="clarify", text=text, choices=tuple(way.wording for way in sound)[:MOST_CHOICES])
        if ways:
            return (sound or ways)[0].wording
        text = f"It is not clear how this changes “{self._last.turn.wording}”. Ask the question in full."
        return Decline(status="clarify", text=text)

    def _ways(self, core: str) -> Iterator[Way]:
        leaning = Leaning(self._message, core, self._reader)
        if leaning.is_whole:  # it wanted nothing but a period
            yield Way(core, self._reader.plan(core))
            return
        fragment = [] if self._message.whole else leaning.fragment
        for frame in Frames(self._message, fragment, self._reader, self._last.clock).of(self._last.parts):
            refined = list(self._refined(frame, fragment, core))
            changed = list(self._changed_topic(frame, fragment, core)) if leaning.may_change_topic else []
            first, second = (changed, refined) if leaning.changes_topic else (refined, changed)
            if any(way.needs_consent for way in changed):
                yield from (*refined, *changed)
            elif leaning.changes_topic or any(way.plan for way in first):
                yield from first
            else:
                yield from second if any(way.plan for way in second) or not first else first

    def _refined(self, frame: Parts, fragment: Parts, core: str) -> Iterator[Way]:
        refinement = Refinement(self._message, fragment, self._last.dataset)
        wordings = list(filter(None, map(text_of, refinement.of(frame))))
        planned = [Way(wording, plan) for wording in wordings if (plan := self._reader.plan(wording))]
        yield from [way for way in planned if self._is_faithful(way, fragment, core)][:1]
        yield from () if planned else (Way(wordings[0], None),)

    def _is_faithful(self, way: Way, fragment: Parts, core: str) -> bool:
        """Whether a refinement does what the follow-up asked, and to the same filings."""
        last, before = self._last, self._reader.plan(self._last.turn.wording)
        assert way.plan
        if not before:
            return True
        if places(fragment, *TOPICS, "group") and not places(fragment, "source", "name") and not self._is_alike(way):
            return False
        if pointers(core, "rows") and places(fragment, "kind", "country", "name", "bound"):
            if last.is_cut_short:  # the puts among the top five are not the top five puts
                return False
            if places(fragment, "share") and (combination := way.plan.combination):
                return set(way.plan.step(combination.right).filters) == set(before.main.filters)
        said = {thing for part in last.parts for thing in part.things}
        return way.plan != before or all(part.things <= said for part in fragment)

    def _is_alike(self, way: Way) -> bool:
        return bool(way.plan and (not self._last.forms or self._last.forms & set(way.plan.main.forms)))

    def _changed_topic(self, frame: Parts, fragment: Parts, core: str) -> Iterator[Way]:
        """The follow-up in its own words, about whomever the last question was about."""
        pronouns = pointers(core, *PRONOUNS)[:1]
        start, end, cue = pronouns[0] if pronouns else (len(core), len(core), "")
        is_object = cue == "subject" and any(part.has("hold", "holders") for part in fragment) and end == len(core)
        for name in self._referents(frame, cue, is_object=is_object):
            words = f"{name}'s" if cue.endswith(("own", "owns")) else name if cue else f" for {name}"
            way = self._dated(f"{core[:start]}{words}{core[end:]}", frame, fragment)
            if not (cue or places(fragment, *TOPICS) or self._is_alike(way)):
                continue
            # After a list, "their value" may be that of the rows, or of whoever holds them.
            is_same_table = way.plan and self._last.dataset and way.plan.main.dataset == self._last.dataset.id
            may_be_rows = cue.startswith("subjects") and self._last.turn.is_list and places(fragment, "measure")
            yield way._replace(needs_consent=bool(may_be_rows and is_same_table and not places(fragment, "kind")))

    def _referents(self, frame: Parts, cue: str, *, is_object: bool) -> list[str]:
        """Whom a pronoun may mean: a name in the last question, or the one thing that its answer named."""

        def names(*roles: str) -> list[str]:
            return list(dict.fromkeys(frame[at].text for at in places(frame, *roles)))

        found = [self._last.turn.named] if self._last.turn.named and cue else []
        if is_object:
            return names("security") or found or names("subject")
        subjects = names("subject")
        if len(subjects) > 1 and cue not in ("subject", "subject_owns"):
            return [listing(subjects)]
        return [*subjects, *found] or (names("security", "counterparty") if cue else [])

    def _dated(self, wording: str, frame: Parts, fragment: Parts) -> Way:
        """The last question's period and kind of report hold only for the same forms: a 13F's date is no ADV's."""
        bare = Way(wording, self._reader.plan(wording))
        periods = [] if places(fragment, "period") else [frame[at].text for at in places(frame, "period")]
        sources = [] if places(fragment, "source") else [frame[at].text for at in places(frame, "source")]
        when = [f"in {listing(periods)}"] if periods else []
        tails = [[*when, f"in the {sources[0]}"]] if sources and self._last.forms == {"N-CSR"} else []
        tails += [when] if when else []
        if not (periods or bare.plan):  # "what did it exit?" needs a quarter
            tails += [[f"in {spans[0]}"] for spans in self._last.clock.anchors()[:1]]
        dated = [" ".join([wording, *tail]) for tail in tails]
        ways = [Way(text, self._reader.plan(text)) for text in dated]
        return next(filter(self._is_alike, ways), ways[0] if when and not any(w.plan for w in (bare, *ways)) else bare)
