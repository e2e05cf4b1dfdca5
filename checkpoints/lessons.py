"""Each user's own clarifications and corrections. They outlast the catalogue's version, and hold no answers."""

import hashlib
from collections.abc import Iterator
from datetime import date
from typing import Literal

from langgraph.store.base import BaseStore, Item
from pydantic import ValidationError

from ..schemas.conversation import Lesson
from ..schemas.names import name_words
from ..schemas.plan import Plan, Span
from ..schemas.reading import Reading
from .masks import SLOT_KINDS, filled, masked, slots

NAMESPACE = ("finswarm", "lessons")
PAGE = 500


class Lessons:
    def __init__(self, store: BaseStore, user: str) -> None:
        self._store = store
        self._namespace = namespace_of(user)

    def on_words(self, words: str) -> Lesson | None:
        return _lesson(self._store.get(self._namespace, _id_of_words(words)))

    def on_question(self, reading: Reading) -> tuple[Lesson, Plan] | None:
        """The lesson for questions of these words, and its plan with this question's names, periods and numbers."""
        lesson = _lesson(self._store.get(self._namespace, _id_of_question(reading)))
        if not lesson or lesson.only_for not in (None, slots(reading)):
            return None
        timeless, periods = _timeless(reading)
        plan = filled(lesson.plan, timeless)
        return plan and (lesson, plan if lesson.only_for is not None else _dated(plan, periods))

    def keep(self, lesson: Lesson) -> None:
        """It takes the place of an earlier one on the same words."""
        self._store.put(self._namespace, lesson.id, lesson.model_dump(mode="json"), index=False)

    def all(self) -> list[Lesson]:
        return sorted(filter(None, map(_lesson, self._items())), key=lambda lesson: (lesson.learned, lesson.said))

    def forget(self, lesson_id: str) -> None:
        self._store.delete(self._namespace, lesson_id)

    def _items(self) -> Iterator[Item]:
        offset = 0
        while page := self._store.search(self._namespace, limit=PAGE, offset=offset):
            yield from page
            offset += len(page)


def namespace_of(user: str) -> tuple[str, ...]:
    """A namespace takes no full stop and is searched by its start, so "ann" would see what "anna" keeps."""
    return (*NAMESPACE, _digest(user, 16))


def lesson_on_words(said: str, meant: str, *, was_offered: bool) -> Lesson:
    return Lesson(
        id=_id_of_words(said), kind="words", said=said, meant=meant, was_offered=was_offered, learned=date.today()
    )


def lesson_on_question(
    kind: Literal["choice", "correction"], said: str, reading: Reading, meant: str, plan: Plan
) -> Lesson:
    lesson = Lesson(id=_id_of_question(reading), kind=kind, said=said, meant=meant, learned=date.today())
    timeless, periods = _timeless(reading)
    if plan == _dated(plan, periods) and (mask := masked(_dated(plan, ()), timeless)):
        return lesson.model_copy(update={"plan": mask})
    return lesson.model_copy(update={"plan": plan.model_dump(mode="json"), "only_for": slots(reading)})


def _timeless(reading: Reading) -> tuple[Reading, tuple[Span, ...]]:
    """A word means the same whether or not a period is named. Two periods make another question."""
    periods = tuple(tag.span for tag in reading.tags if tag.span)
    if len(periods) != 1:
        return reading, ()
    return reading.model_copy(update={"tags": tuple(tag for tag in reading.tags if not tag.span)}), periods


def _dated(plan: Plan, periods: tuple[Span, ...]) -> Plan:
    steps = tuple(step.model_copy(update={"periods": periods}) for step in plan.steps)
    return plan.model_copy(update={"steps": steps})


def _lesson(item: Item | None) -> Lesson | None:
    try:
        return item and Lesson.model_validate(item.value | {"id": item.key})
    except (TypeError, ValidationError):  # anyone may write to a LangGraph store
        return None


def _id_of_words(words: str) -> str:
    return _digest(f"words: {' '.join(name_words(words)) or words}")


def _id_of_question(reading: Reading) -> str:
    """Its terms in any order, and the kinds of its names and periods. A plan that is found by it is still checked."""
    reading = _timeless(reading)[0]
    values = [tag for tag in reading.tags if tag.kind in SLOT_KINDS]
    kinds = ["firm" if "firm" in tag.fits else tag.unit or tag.kind for tag in values]
    others = [
        tag for tag in reading.tags if tag not in values and tag.kind != "pause" and tag.term not in ("owner", "as_of")
    ]
    words = sorted(f"{tag.term}:{tag.text.casefold()}" for tag in others)
    return _digest(repr([kinds, words, [tag.term or tag.country for tag in reading.background]]))


def _digest(text: str, size: int = 5) -> str:
    return hashlib.blake2b(text.encode(errors="replace"), digest_size=size).hexdigest()
