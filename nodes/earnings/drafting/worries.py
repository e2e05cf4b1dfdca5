"""Which of the usual risks a sentence speaks of."""

from functools import lru_cache
from typing import Any

from ..cues import cue, has, knowledge, live_matches, plain

NEAR = 35
"""Characters between a subject and the word that makes it a worry."""


@lru_cache(maxsize=16_384)
def troubles_in(text: str) -> tuple[str, ...]:
    """The subjects that it names which are trouble in themselves."""
    table = knowledge("topics")["risks"].items()
    return tuple(topic for topic, w in table if w.get("is_trouble") and live_matches(w["subject"], plain(text)))


@lru_cache(maxsize=16_384)
def worries_in(text: str) -> tuple[str, ...]:
    """The topics that it speaks ill of, and does not deny."""
    return tuple(topic for topic, wording in knowledge("topics")["risks"].items() if is_worry(plain(text), wording))


def is_worry(text: str, wording: dict[str, Any]) -> bool:
    subjects = live_matches(wording["subject"], text) if "subject" in wording else []
    starts = [sign.start() for sign in live_matches(wording["signs"], text)]
    for subject in subjects:
        for word in cue("adverse").finditer(text):
            gap = text[min(word.end(), subject.end()) : max(word.start(), subject.start())]
            starts += [word.start()] * (len(gap) < NEAR and "," not in gap)
    return any(not has("negation", text[:start].rpartition(",")[2]) for start in starts)
