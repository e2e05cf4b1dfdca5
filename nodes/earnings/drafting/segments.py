"""The parts of a company, as its call names them, and which of them a speaker is going through."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from ....schemas.transcript import Sentence
from ..cues import cue, has, knowledge, pattern, plain
from ..figures import figures_in

REACH = 12
"""Sentences for which a part stays the subject, if the speaker names no other."""
SHORT_REACH = 3
"""The same, for a part that a sentence only starts with."""


def scopes(spoken: Sequence[Sentence], company: str = "") -> Iterator[str]:
    """For each sentence, the part that it is about, or "" for the whole company."""
    names = _names(spoken, company)
    scope, left, turn = "", 0, None
    for sentence in spoken:
        text = sentence.text
        if sentence.turn != turn or left <= 0 or sentence.section == "qa":
            scope, turn = "", sentence.turn
        heading, subject = (
            name if name in names else "" for name in (_named("heading", text), _named("subject", text))
        )
        if heading:
            scope, left = heading, REACH
        elif has("whole_company", text) or has("changes_subject", text):
            scope = ""
        elif subject and subject != scope and re.match(r"(?:Our |The )?" + re.escape(subject), text):
            scope, left = subject, SHORT_REACH
        left -= 1
        yield heading or subject or scope


def _names(spoken: Sequence[Sentence], company: str) -> set[str]:
    """A name counts where results are given under it, or where it is more than once called a segment."""
    votes: Counter[str] = Counter()
    remarks = [sentence.text for sentence in spoken if sentence.section == "remarks"]
    for place, text in enumerate(remarks):
        if heading := _named("heading", text):
            votes[heading] += 2 * any(figures_in(near) and has("result", near) for near in remarks[place : place + 3])
        votes[_named("subject", text)] += 2 * bool(figures_in(text))
        votes[_named("unit", text)] += 1
    people = {word for sentence in spoken for word in (sentence.speaker.name or "").split()}
    own = {name for name in votes if company.casefold().startswith(name.casefold())}
    return {name for name, count in votes.items() if count >= 2} - people - own


@lru_cache(maxsize=16_384)
def _named(form: str, text: str) -> str:
    for phrase in knowledge("cues")["segment_forms"][form]:
        match = pattern(phrase).search(plain(text))
        words = match["name"].removesuffix("'s").rstrip(".").split() if match else []
        while words and cue("no_segment").fullmatch(words[0].rstrip(",")):
            words.pop(0)
        while words and cue("no_segment").fullmatch(words[-1]):
            words.pop()
        if words:
            return " ".join(words).rstrip(",")
    return ""
