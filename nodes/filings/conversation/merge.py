"""A message and the last question, made into one wording that stands alone."""

from collections.abc import Iterator

from ....schemas.decline import Decline
from ....schemas.plan import Named, Plan
from ..tagging.mentions import typed_name
from ..tagging.periods import find_periods
from .frames import Frames
from .last import Last
from .leaning import LONGEST_SCRAP, Leaning
from .message import PRONOUNS, RESULT, Message, pointers
from .new_topic import NewTopic
from .parts import GLUE, TOPICS, Parts, places, text_of
from .reader import Reader, Way
from .refinements import Refinement
from .times import may_count_from_today

MOST_CHOICES = 6


class Merge:
    def __init__(self, message: Message, last: Last, reader: Reader) -> None:
        self._message = message
        self._reader = reader
        self._last = last

    def result(self) -> str | Decline:
        spelled = self._last.clock.spelled(self._message.core)
        if not spelled:
            text = "The last question gives no period to go by. Write this one in full, such as Q2 2024."
            return Decline(status="clarify", text=text)
        ways = [way for core in spelled for way in self._ways(core) if self._loses_nothing(core, way.wording)]
        sound = list({way.plan: way for way in reversed(ways) if way.plan}.values())
        sound.sort(key=ways.index)
        if len(sound) > 1 or any(way.needs_consent or may_count_from_today(self._message.core) for way in sound):
            text = "This can follow on in more than one way. Which is meant?" if sound[1:] else "Is this what is meant?"
            return Decline(status="clarify", text=text, choices=tuple(way.wording for way in sound)[:MOST_CHOICES])
        if not sound and self._stands_alone(self._message.core):
            return self._message.core
        if ways:
            return (sound or ways)[0].wording
        text = f"It is not clear how this changes “{self._last.turn.wording}”. Ask the question in full."
        return Decline(status="clarify", text=text)

    def _stands_alone(self, core: str) -> bool:
        """In "is it true that Acme holds Apple?", "it" means nobody."""
        has_own_name = pointers(core, *PRONOUNS) and places(self._reader.parts(core), "name")
        return bool(has_own_name and not pointers(core, *RESULT) and self._reader.plan(core))

    def _loses_nothing(self, core: str, wording: str) -> bool:
        """Each period, name, country and number that the follow-up asks for must be in the new wording."""
        asked = [tag for part in self._reader.parts(core) if part.role != "exclusion" for tag in part.tags]
        spans = [period.span for period in find_periods(wording) if period.span]
        words = [tag.text for tag in asked if tag.kind in ("name", "country", "number", "topic")]
        is_lifting = "adds" in self._message.cues  # "including Apple" may only take an exclusion away
        return all(any(span in tag.span for span in spans) for tag in asked if tag.span) and (
            is_lifting or all(typed_name(text).casefold() in typed_name(wording).casefold() for text in words)
        )

    def _ways(self, core: str) -> Iterator[Way]:
        leaning = Leaning(self._message, core, self._reader)
        if leaning.is_whole and core != self._message.core:  # it wanted nothing but a period
            yield self._reader.way(core)
            return
        is_swap = not (self._message.adds or pointers(core, *PRONOUNS, *RESULT) or "narrows" in self._message.cues)
        if is_swap and len(self._message.keys) <= LONGEST_SCRAP and (way := self._last.about(core)):
            yield way
            return
        fragment = leaning.fragment
        for frame in Frames(self._message, fragment, self._reader, self._last.clock).of(self._last.parts):
            refined = self._refined(frame, fragment, core)
            changed = (
                list(NewTopic(core, fragment, self._last, self._reader).of(frame)) if leaning.may_change_topic else []
            )
            first, second = (changed, refined) if leaning.changes_topic(self._last) else (refined, changed)
            if any(way.needs_consent for way in changed):
                yield from (*refined, *changed)
            elif first is changed or any(way.plan for way in first):
                yield from first
            else:
                yield from second if any(way.plan for way in second) or not first else first

    def _refined(self, frame: Parts, fragment: Parts, core: str) -> list[Way]:
        is_reframed = all(part.role in (*GLUE, "name", "period") for part in fragment)
        if len(self._last.turn.tasks) > 1 and not is_reframed:  # it does not say which ask it is about
            return []
        refinement = Refinement(self._message, fragment, self._last.dataset)
        ways = [self._reader.way(text_of(parts)) for parts in refinement.of(frame)]
        faithful = [way for way in ways if way.plan and self._is_faithful(way.plan, fragment, core)]
        return (faithful if any(way.plan for way in ways) else ways)[:1]

    def _is_faithful(self, plan: Plan, fragment: Parts, core: str) -> bool:
        """Whether a refinement does what the follow-up asked, and to the same filings."""
        last, before = self._last, self._last.draft
        if not before:
            return True
        keeps_forms = places(fragment, *TOPICS, "group") and not places(fragment, "source", "name")
        if keeps_forms and not last.shares_forms(plan):
            return False
        if pointers(core, *RESULT) and places(fragment, "kind", "country", "name", "bound"):
            # The puts among the top five are not the top five puts, nor Acme's stocks those among Apex's.
            if last.is_cut_short or (pointers(core, "rows") and not _names(before) <= _names(plan)):
                return False
            if places(fragment, "share") and plan.combination:
                return set(plan.step(plan.combination.right).filters) == set(before.main.filters)
        return plan != before or all(part.things <= last.things for part in fragment)


def _names(plan: Plan) -> set[str]:
    return {item.name for step in plan.steps for item in step.filters_of(Named)}
