"""Whether a message leans on the last question at all, and how."""

from functools import cached_property

from ....warehouse.catalogue.lexicon import REFUSAL
from .message import Message, pointers
from .parts import GLUE, TOPICS, Part, Parts, joined, places
from .reader import Reader
from .times import leans_in_time

LONGEST_SCRAP = 4
SCRAP_OPENERS = frozenset({"by", "per", "in", "for", "as", "top"})
OWNERS = ("subject_owns", "subjects_own")
PRONOUNS = ("subject", "subjects", *OWNERS)


class Leaning:
    """`core` is the message without its openers and closers."""

    def __init__(self, message: Message, core: str, reader: Reader) -> None:
        self._message = message
        self._core = core
        self._reader = reader
        self._parts = reader.parts(core)
        self._has_topic = bool(places(self._parts, *TOPICS, "group") or any(p.has("hold") for p in self._parts))
        self._has_pronoun = bool(pointers(core, *PRONOUNS))
        self._points_at_rows = bool(pointers(core, "rows"))

    @cached_property
    def is_whole(self) -> bool:
        """Whether it says both whom it is about and what it wants."""
        if self._message.whole or not self._has_topic:
            return False
        pronouns = pointers(self._core, *PRONOUNS, "rows")
        names = [part for part in self._parts if self._is_subject(part)]
        if names and (not pronouns or self._core.find(names[0].text) < pronouns[0][0]):
            return True
        if pronouns or self._message.cues - {"corrects", "goes_on"}:
            return False
        is_about_all = any(part.has("all", "holders", "list") for part in self._parts)
        return (is_about_all or not self._message.cues) and self._reader.plan(self._core) is not None

    def leans(self, *, wants_name: bool) -> bool:
        """With `wants_name`, the last question was about nobody."""
        message, parts = self._message, self._parts
        if self.is_whole:
            return bool(pointers(self._core, "period")) or (
                leans_in_time(self._core) and not self._reader.plan(self._core)
            )
        if any((tag.term or "").startswith(REFUSAL) for part in parts for tag in part.tags):
            return bool(message.cues)
        if message.whole:
            return message.whole in ("unranked", "everyone", "swapped")
        if message.cues - {"corrects"} or leans_in_time(self._core) or pointers(self._core, "latest"):
            return True
        if not places(parts, "unknown") or message.cues:
            return not self.is_empty
        is_scrap = len(message.keys) <= LONGEST_SCRAP and (wants_name or message.keys[0] in SCRAP_OPENERS)
        is_pointed = self._points_at_rows or bool(pointers(self._core, *OWNERS)) or parts[0].role == "exclusion"
        return is_scrap or is_pointed or (self._has_pronoun and self._has_topic)

    @property
    def is_empty(self) -> bool:
        """As a greeting is."""
        return all(part.role in GLUE for part in self._parts)

    @property
    def changes_topic(self) -> bool:
        """As "its prime brokers" and "portfolio value" do. "The calls" may only change a part of it."""
        is_named = bool(places(self._parts, *TOPICS)) or any(part.has("hold") for part in self._parts)
        is_own = (self._has_pronoun and is_named) or (
            bool(places(self._parts, "noun")) and not places(self._parts, "share", "rank", "bound", "change")
        )
        return self.may_change_topic and is_own

    @property
    def may_change_topic(self) -> bool:
        is_tied = self._points_at_rows or bool(self._message.cues & {"narrows", "compares"}) or self._message.whole
        return self._has_topic and not is_tied

    @property
    def fragment(self) -> Parts:
        """Unknown words that are all there is, as in "what about Acme?", are taken for a name."""
        unknown = places(self._parts, "unknown")
        is_name = unknown and "narrows" not in self._message.cues and self._message.keys[0] not in ("by", "per", "in")
        if not is_name or not all(part.role in (*GLUE, "unknown", "name", "period") for part in self._parts):
            return self._parts
        words = places(self._parts, "unknown", "name")
        run = self._parts[words[0] : words[-1] + 1]
        return [*self._parts[: words[0]], joined(run, "name"), *self._parts[words[-1] + 1 :]]

    def _is_subject(self, part: Part) -> bool:
        """A name that the store lacks is still someone else than the last question was about."""
        if part.role == "unknown":
            is_owner = f"{part.text}'s" in self._core.replace("’", "'")
            return is_owner or (part.text[0].isupper() and not (self._has_pronoun or leans_in_time(part.text)))
        return part.role == "name" and "subject" in self._reader.fits(part, securities=False)
